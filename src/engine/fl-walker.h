#pragma once

#include "fl-planes.h"
#include "fl-reserved.h"

/*
 * The rules for standing, stepping and hiding, shared by the engine and the room checks.
 * They take flat planes, or the planes that fl_planes_separate() makes of those.
 */

typedef enum
{
  FL_DIRECTION_NONE,
  FL_DIRECTION_N,
  FL_DIRECTION_NE,
  FL_DIRECTION_E,
  FL_DIRECTION_SE,
  FL_DIRECTION_S,
  FL_DIRECTION_SW,
  FL_DIRECTION_W,
  FL_DIRECTION_NW,
} FlDirection;

/* Why an actor's last step was refused. */
typedef enum
{
  FL_STOP_NONE,
  FL_STOP_WALL,
  FL_STOP_GATE,
  FL_STOP_WATER, /* it must stay on land */
  FL_STOP_LAND,  /* it must stay on water */
  FL_STOP_HORIZON,
  FL_STOP_EDGE,
  FL_STOP_ACTOR,
  FL_STOP_BLOCK,
} FlStop;

typedef enum
{
  FL_FOOTING_ANY,
  FL_FOOTING_LAND,  /* never wholly on water */
  FL_FOOTING_WATER, /* always wholly on water */
} FlFooting;

/* An actor in a room, as far as the scenery is concerned. */
typedef struct
{
  const FlPlanes *planes;
  const FlRules *rules;
  int width, height; /* of its cel */
  int horizon;       /* FL_NO_HORIZON if there is none, or the actor ignores it */
  FlFooting footing;
  gboolean passes_gates;
  gboolean flies; /* at priority 15 its foot-line meets nothing */
} FlWalker;

/* What a foot-line rests on. */
typedef struct
{
  FlStop stop;         /* FL_STOP_NONE if the actor may stand there */
  gboolean on_water;   /* all of it */
  gboolean on_trigger; /* any of it */
} FlStandResult;

typedef struct
{
  FlPoint position;     /* where the step ends: where it began, if it was refused */
  FlEdgeCode edge;      /* the edge that it tried to pass, unless it was refused */
  FlStandResult ground; /* at the place that it tried; a stop there refuses it */
} FlStep;

/* Each of x and y is -1, 0 or 1. A value that is no direction counts as none. */
FlPoint fl_direction_get_offset (FlDirection direction);
/* Only the signs of @offset matter. */
FlDirection fl_direction_from_offset (FlPoint offset);

/* Tests the screen's edges, the horizon and the foot-line, whose left end is at @position. */
FlStandResult fl_walker_stand (const FlWalker *self, FlPoint position);
/* Only the step's end is tested, so a long one can jump a thin wall. */
FlStep fl_walker_step (const FlWalker *self, FlPoint from, FlDirection direction, int size);
/* Moves @position to the nearest place to stand. Returns FALSE if the room has none. */
gboolean fl_walker_find_nearest (const FlWalker *self, FlPoint *position);

/* The scenery's priority at @pixel, which must be in the room. */
guint8 fl_planes_get_depth (const FlPlanes *self, const FlRules *rules, FlPoint pixel);

/* Whether the scenery at @pixel hides an actor of @priority. */
static inline gboolean
fl_planes_hide (const FlPlanes *self, const FlRules *rules, FlPoint pixel, guint8 priority)
{
  return fl_planes_get_depth (self, rules, pixel) > priority;
}
