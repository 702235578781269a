#pragma once

#include "fl-opcodes.h"

/* Draws a picture a step at a time. A step is one line, fill or stamp. */
typedef struct _FlReplay FlReplay;

typedef struct
{
  guint command; /* its index in fl-commands.h's list */
  FlOpcode opcode;
  FlBrush brush;
  FlPoint point;         /* the line's end, the fill's seed or the stamp's centre */
  gsize n_bytes_read;    /* from the start of the picture to the end of this step */
  const guint16 *pixels; /* those painted, as y * FL_ROOM_WIDTH + x; borrowed until the next step */
  guint n_pixels;
} FlReplayStep;

/* Will draw over the flat @planes, which the caller clears first and keeps alive. */
FlReplay *fl_replay_new (GBytes *picture, const FlRules *rules, FlPlanes *planes);
void fl_replay_free (FlReplay *self);

guint fl_replay_get_n_steps (const FlReplay *self);
/* How many steps are drawn. */
guint fl_replay_get_position (const FlReplay *self);
/* Draws one more step and describes it in @step (nullable). Returns FALSE if none is left. */
gboolean fl_replay_step (FlReplay *self, FlReplayStep *step);
/* Goes forwards or back until @position steps, or all, are drawn. Quick enough for a scrubber. */
void fl_replay_seek (FlReplay *self, guint position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlReplay, fl_replay_free)
