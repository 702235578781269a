#pragma once

#include "fl-renderer.h"
#include "fl-room.h"

typedef enum
{
  FL_QUICK_FIX_NONE,
  FL_QUICK_FIX_PAINT,
  FL_QUICK_FIX_ADD_FOOTPRINT,
  FL_QUICK_FIX_USE_GROUND, /* for both depth and a footprint */
  FL_QUICK_FIX_MOVE_START,
} FlQuickFixKind;

/* The edit that should remove a finding. Only fl_checker_try_fix() can tell whether it does. */
typedef struct
{
  FlQuickFixKind kind;
  const char *label;      /* translated and static */
  FlLayer layer;          /* walls join the object that drew @point on this layer */
  FlPoint point;          /* or the new start */
  int object;             /* the id of the one that gets a footprint */
  FlEgoSize ego;          /* that a footprint keeps out */
  GArray *painted_pixels; /* nullable; what fl_quick_fix_paint() has added */
} FlQuickFix;

void fl_quick_fix_clear (FlQuickFix *self);
/* Ignores what lies outside the room. */
void fl_quick_fix_paint (FlQuickFix *self, FlRect pixels, FlLayer layer, guint8 value);
FlRect fl_quick_fix_get_painted_bounds (const FlQuickFix *self);

/* Returns a new version of @room. @renderer has last drawn that room. */
FlRoom *fl_quick_fix_apply (const FlQuickFix *self, const FlRoom *room, const FlRenderer *renderer);
