#pragma once

#include "fl-planes.h"

enum
{
  FL_DRAW_ANIMATION_FRAME_TIME = 25, /* milliseconds */
};

/* A picture appearing instruction by instruction, as it did on the PCjr. */
typedef struct _FlDrawAnimation FlDrawAnimation;

FlDrawAnimation *fl_draw_animation_new (GBytes *picture, const FlRules *rules);
void fl_draw_animation_free (FlDrawAnimation *self);

/* Draws one frame's worth. Returns FALSE once the picture is whole. */
gboolean fl_draw_animation_advance (FlDrawAnimation *self);
const guint8 *fl_draw_animation_get_pixels (const FlDrawAnimation *self);
