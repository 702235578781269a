#pragma once

#include "fl-actors.h"
#include "fl-agi-source.h"
#include "fl-room.h"

/* The game document. A room on its own is a project with one room. */
typedef struct
{
  FlNode node;
  const char *title;
  int game_id; /* or 0; see fl_project_get_id() */
  FlRulesId rules;
  int first_room;   /* a room's number */
  FlPoint map_size; /* columns and rows */
  gboolean map_wraps;
  gboolean status_line;
  int actor_limit; /* in one room, ego included */
  int step_size;   /* ego's */
  int ego_sprite;
  int swim_sprite, jump_sprite, duck_sprite; /* or FL_NO_SPRITE */
  const char *logic;
  const FlUnreadLogic *unread_logic; /* nullable */
  GPtrArray *mentions;               /* of FlLogicMention; empty but in the stored form */
  GPtrArray *rooms;                  /* of FlRoom, in rising order of number; never empty */
  GPtrArray *sprites;                /* of FlSprite */
  GPtrArray *sounds;                 /* of FlSound; see fl-sound.h */
  GPtrArray *actors;                 /* of FlActor */
  GPtrArray *items;                  /* of FlItem */
  GPtrArray *words;                  /* of FlSynonyms */
  GPtrArray *start_states;           /* of FlStartState */
  GPtrArray *pieces;                 /* of FlObject: its own library; see fl-pieces.h */
  const FlAgiSource *source;         /* nullable */
} FlProject;

FL_DECLARE_NODE (FlProject, fl_project)

/* Tells players' saved games of this project from others'. Until it is set, the title gives it. */
int fl_project_get_id (const FlProject *self);
const FlRules *fl_project_get_rules (const FlProject *self);
/* These return NULL if nothing has that number or lies there. */
const FlRoom *fl_project_get_room (const FlProject *self, int number);
const FlRoom *fl_project_get_room_at (const FlProject *self, FlPoint cell);
const FlSprite *fl_project_get_sprite (const FlProject *self, int number);
/* Puts each sprite's view, borrowed, into @views, an array of 256 indexed by sprite number. */
void fl_project_index_views (const FlProject *self, GBytes **views);
/* The room that ego enters on leaving @room by @side, if any. */
const FlRoom *fl_project_get_neighbour (const FlProject *self, const FlRoom *room, FlSide side);
/* The largest of ego's walking cels, and its step. */
FlEgoSize fl_project_get_ego_size (const FlProject *self);
/* The lowest number that no room has, nor a logic or picture of an imported game; or FL_NO_ROOM. */
int fl_project_get_free_room_number (const FlProject *self);
/* The lowest number that no sprite has, nor a view of an imported game; or FL_NO_SPRITE. */
int fl_project_get_free_sprite_number (const FlProject *self);

/* The functions below change a draft. */
FlRoom *fl_project_edit_room (FlProject *self, int number);
/* Adds @room, in place of any that has its number. */
void fl_project_put_room (FlProject *self, const FlRoom *room);
/* Also removes the doors and exits that led there. The last room cannot be removed. */
void fl_project_remove_room (FlProject *self, int number);
/* Leaves nothing that refers to room @number, which is gone. */
void fl_project_remove_room_references (FlProject *self, int number);
