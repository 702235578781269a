#pragma once

#include "fl-node.h"

enum
{
  FL_NO_SPRITE = -1,
  FL_MAX_ACTOR_NUMBER = 254, /* ScummVM has no room for an actor 255 */
  FL_MAX_SYNONYM_GROUPS = 9000,
};

typedef struct
{
  FlNode node;
  int id;     /* random if it was added in the editor; else 0, and its number identifies it */
  int number; /* of its view resource; unique in the project */
  const char *name;
  GBytes *view; /* as fl_view_encode() gives it, or as it was imported */
} FlSprite;

/* As much of a sprite as logic depends on. All zero if it cannot be shown. */
typedef struct
{
  int width, height;   /* of its largest cel */
  int n_loops, n_cels; /* the cels of its longest loop */
} FlSpriteExtent;

typedef enum
{
  FL_BEHAVIOUR_STAND,
  FL_BEHAVIOUR_WANDER,
  FL_BEHAVIOUR_FOLLOW,
  FL_BEHAVIOUR_GO,
} FlBehaviour;

typedef enum
{
  FL_HABITAT_ANY,
  FL_HABITAT_LAND,
  FL_HABITAT_WATER,
} FlHabitat;

/* An actor other than ego, as the game begins. */
typedef struct
{
  FlNode node;
  int id;     /* as for a sprite */
  int number; /* from 1; unique in the project */
  const char *name;
  int sprite;
  int room; /* 0 for none */
  FlPoint position;
  FlBehaviour behaviour;
  FlPoint target; /* for FL_BEHAVIOUR_GO */
  FlHabitat habitat;
  gboolean roams;           /* through edges into neighbouring rooms, and after ego if it follows */
  gboolean ignores_horizon; /* one that begins above the horizon does so there in any case */
  int step_size, step_time, cycle_time;
} FlActor;

typedef struct
{
  FlNode node;
  int id;
  const char *name;
  int room; /* where it lies as the game begins: 0 for nowhere, 255 if ego carries it */
} FlItem;

/* Words that mean the same. */
typedef struct
{
  FlNode node;
  int id;
  const char *words; /* separated by commas */
  gboolean ignored;
} FlSynonyms;

FL_DECLARE_NODE (FlSprite, fl_sprite)
FL_DECLARE_NODE (FlActor, fl_actor)
FL_DECLARE_NODE (FlItem, fl_item)
FL_DECLARE_NODE (FlSynonyms, fl_synonyms)

/* @view may be NULL. */
FlSpriteExtent fl_sprite_extent_measure (GBytes *view);
