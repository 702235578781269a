#pragma once

#include "fl-planes.h"

enum
{
  FL_REVEAL_FRAME_TIME = 25, /* milliseconds */
};

/* A picture appearing instruction by instruction, as it did on the PCjr. */
typedef struct _FlReveal FlReveal;

FlReveal *fl_reveal_new (GBytes *picture, const FlRules *rules);
void fl_reveal_free (FlReveal *self);

/* Draws one frame's worth. Returns FALSE once the picture is whole. */
gboolean fl_reveal_advance (FlReveal *self);
const guint8 *fl_reveal_get_pixels (const FlReveal *self);
