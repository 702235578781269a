#pragma once

#include "fl-renderer.h"
#include "fl-room.h"

typedef enum
{
  FL_CURE_NONE,
  FL_CURE_PAINT,
  FL_CURE_ADD_FOOTPRINT,
  FL_CURE_MOVE_START,
} FlCureKind;

/* The edit that should remove a finding. Only fl_checker_try_cure() can tell whether it does. */
typedef struct
{
  FlCureKind kind;
  const char *label; /* translated and static */
  FlLayer layer;     /* walls and a footprint join the object that drew @point on this layer */
  FlPoint point;     /* or the new start */
  FlEgoSize ego;     /* that a footprint keeps out */
  GArray *dabs;      /* nullable; what fl_cure_paint() has added */
} FlCure;

void fl_cure_clear (FlCure *self);
/* Ignores what lies outside the room. */
void fl_cure_paint (FlCure *self, FlRect pixels, FlLayer layer, guint8 value);
FlRect fl_cure_get_painted_bounds (const FlCure *self);

/* Returns a new version of @room. @renderer has last drawn that room. */
FlRoom *fl_cure_apply (const FlCure *self, const FlRoom *room, const FlRenderer *renderer);
