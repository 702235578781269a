#pragma once

#include "fl-game.h"
#include "fl-project.h"
#include "fl-syntax.h"

enum
{
  FL_NAME_UNKNOWN = -1,
  FL_NAME_AMBIGUOUS = -2,
  FL_NO_ACTOR = -1,
  FL_NO_ITEM = 0, /* items count from 1 */
};

/* A region or door. */
typedef struct
{
  guint8 room;
  FlRect area;
  int id;
} FlNamedArea;

/* An actor, an item, or an actor that is an item. */
typedef struct
{
  int actor;
  guint8 item;
} FlActorOrItem;

/* The words by which logic knows what is in a project. */
typedef struct
{
  const FlProject *project;
  GHashTable *tables[FL_MEANING_AREA + 1];      /* from FL_MEANING_ACTOR on; the keys are words */
  const FlActor *actors[FL_N_RESOURCE_NUMBERS]; /* by number; NULL for ego and unused ones */
  guint8 item_of_actor[FL_N_RESOURCE_NUMBERS];
  guint8 actor_of_item[FL_N_RESOURCE_NUMBERS]; /* 0 for none */
} FlNames;

/* Keeps a reference to @project. */
FlNames *fl_names_new (const FlProject *project);
const FlNames *fl_names_ref (const FlNames *self);
void fl_names_unref (const FlNames *self);

/* The number of an actor, item, sprite or room; FL_NAME_UNKNOWN or FL_NAME_AMBIGUOUS. */
int fl_names_find (const FlNames *self, FlMeaning meaning, const char *word);
gboolean fl_names_has_number (const FlNames *self, FlMeaning meaning, guint8 number);
/* Borrows an array of FlNamedArea; NULL if no room has one by that name. */
const GArray *fl_names_get_areas (const FlNames *self, const char *word);
/* Whether the logic of @room, or the game's for NULL, knows a region or door by that name. */
gboolean fl_names_has_area (const FlNames *self, const FlRoom *room, const char *word);
/* What a resolved name stands for. An actor that is left out is ego. */
FlActorOrItem fl_names_get_actor_or_item (const FlNames *self, const FlAstNode *node);
FlActorOrItem fl_names_get_item (const FlNames *self, guint8 item);
/* Where the item lies as the game begins: with its actor, if that has a room. */
guint8 fl_names_get_item_home (const FlNames *self, guint8 item);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlNames, fl_names_unref)
