#pragma once

#include "fl-playback.h"

#include <cairo.h>

/* What there is to look at in a running game. The layers show the room alone, with its actors. */
typedef enum
{
  FL_PREVIEW_MODE_VISUAL = FL_LAYER_VISUAL,
  FL_PREVIEW_MODE_PRIORITY = FL_LAYER_PRIORITY,
  FL_PREVIEW_MODE_CONTROL = FL_LAYER_CONTROL,
  FL_PREVIEW_MODE_SCREEN,
} FlPreviewMode;

#define FL_TYPE_PREVIEW_MODE (fl_preview_mode_get_type ())
GType fl_preview_mode_get_type (void);

/* Height and top are in the screen's rows. The room's top is -1 if it is not in sight. */
int fl_preview_mode_get_height (FlPreviewMode mode);
int fl_preview_mode_get_room_top (FlPreviewMode mode, FlEngine *engine);

/* Fills the top of @surface, an RGB24 image of the screen's size. There must be an engine. */
void fl_preview_mode_render (FlPreviewMode mode, FlPlayback *playback, cairo_surface_t *surface);
