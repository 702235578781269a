#pragma once

#include "fl-planes.h"

#define FL_GIF_SUFFIX ".gif"

enum
{
  FL_GIF_MAX_MINUTES = 5,
  FL_GIF_HOLD_TIME = 2000, /* milliseconds; enough to take in a still picture */
};

/* Writes a looping GIF in the 16 colours. Times are in milliseconds. */
typedef struct _FlGif FlGif;

/* Each pixel of a frame becomes a block of @scale. */
FlGif *fl_gif_new (int width, int height, FlPoint scale);
void fl_gif_free (FlGif *self);

/* Fails with FL_ERROR_LIMIT if @duration is over FL_GIF_MAX_MINUTES. */
gboolean fl_gif_check_duration (guint64 duration, GError **error);
/* Copies @pixels. A frame that equals the last one makes that last longer. */
gboolean fl_gif_add_frame (FlGif *self, const guint8 *pixels, guint duration, GError **error);
/* Needs at least one frame. Afterwards @self can only be freed. */
GBytes *fl_gif_finish (FlGif *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlGif, fl_gif_free)
