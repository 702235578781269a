#pragma once

#include "fl-project.h"

/* The arrangement of a project's rooms on the map, and of its actors in the rooms. */

/* FALSE for an interior, and for a room whose cell is outside the map or is another room's. */
gboolean fl_world_is_on_map (const FlProject *self, const FlRoom *room);
/* Finds the free cell that is nearest to @cell. Returns FALSE if the map is full. */
gboolean fl_world_find_free_cell (const FlProject *self, FlPoint *cell);
/* The fewest columns and rows that hold every room on the map. */
FlPoint fl_world_get_min_size (const FlProject *self);
/* Whether @room can begin with one more actor. */
gboolean fl_world_can_add_actor (const FlProject *self, int room);
/* Returns NULL if no actor has that number. */
const FlActor *fl_world_get_actor (const FlProject *self, int number);
/* The lowest number that no actor has, or -1. */
int fl_world_get_free_actor_number (const FlProject *self);

/* @name, or it with the lowest number after it that no node in @list has as its name. */
char *fl_list_dup_free_name (const GPtrArray *list, const char *name);
/* Of a node that has a field called "name". */
const char *fl_node_get_name (gconstpointer node);
void fl_node_set_name (gpointer draft, const char *name);

/* The functions below change a draft. A NULL @cell is off the map. */

/* Adds a copy of @model with a free number and name. Returns the number, or FL_NO_ROOM. */
int fl_world_add_room (FlProject *self, const FlRoom *model, const FlPoint *cell);
/* A room that was in @cell goes to where this one came from. */
void fl_world_move_room (FlProject *self, int number, const FlPoint *cell);
/* Appends an actor that is named after its sprite. Returns FALSE if all numbers are in use. */
gboolean fl_world_add_actor (FlProject *self, const FlSprite *sprite, int room, FlPoint position);
