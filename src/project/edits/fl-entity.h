#pragma once

#include "fl-project.h"
#include "fl-view.h"

typedef enum
{
  FL_ENTITY_ROOM,
  FL_ENTITY_DOOR,
  FL_ENTITY_REGION,
  FL_ENTITY_ACTOR,
} FlEntityKind;

#define FL_N_ENTITY_KINDS 4

/* Names something that can be selected in a room, across versions of the project. */
typedef struct
{
  FlEntityKind kind;
  int room;    /* its number */
  guint index; /* in the room's doors or regions, or in the project's actors */
} FlEntityRef;

gboolean fl_entity_equal (FlEntityRef a, FlEntityRef b);
/* Of FlEntityRef, bottom first: the room, its regions, doors and actors, and actors in no room. */
GArray *fl_entity_list (const FlProject *project, int room);
/* Its node, or NULL if it is not in that list. */
gconstpointer fl_entity_get (FlEntityRef self, const FlProject *project);
/* The pixels that it covers; empty for the room itself and for an actor in no room. */
FlRect fl_entity_get_area (FlEntityRef self, const FlProject *project);

/* Just outside the door that leads from @target back to room @from, or else at its start. */
FlPoint fl_entity_guess_arrival (const FlProject *project, int from, const FlRoom *target);

/* The functions below change a draft. */
void fl_entity_put (FlEntityRef self, FlProject *project, gconstpointer node);
/* Keeps it inside the room. An actor keeps its size. */
void fl_entity_set_area (FlEntityRef self, FlProject *project, FlRect area);
void fl_entity_remove (FlEntityRef self, FlProject *project);
/* Adds a door or a region, or returns the room itself if that has as many as it can hold. */
FlEntityRef fl_entity_add (FlEntityKind kind, FlProject *project, int room, FlRect area);

/* How sprite @number looks at rest: a view whose first cel is @cel. NULL if it has no cel. */
FlView *fl_entity_decode_sprite (const FlProject *project, int number, const FlCel **cel);
/* The area of that cel when it stands at @position, moved inside the room. */
FlRect fl_entity_get_sprite_rect (const FlProject *project, int sprite, FlPoint position);

static inline FlPoint
fl_sprite_rect_get_position (FlRect rect)
{
  return (FlPoint){ rect.x, rect.y + rect.height - 1 };
}
/* Whether only an actor that ignores the horizon can be at @position in that room. */
gboolean fl_entity_is_above_horizon (const FlProject *project, int room, FlPoint position);
