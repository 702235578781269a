#pragma once

#include "fl-playback.h"

#include <cairo.h>

/* What there is to look at in a running game. The layers show the room alone, with its actors. */
typedef enum
{
  FL_SIGHT_VISUAL = FL_LAYER_VISUAL,
  FL_SIGHT_PRIORITY = FL_LAYER_PRIORITY,
  FL_SIGHT_CONTROL = FL_LAYER_CONTROL,
  FL_SIGHT_SCREEN,
} FlSight;

#define FL_TYPE_SIGHT (fl_sight_get_type ())
GType fl_sight_get_type (void);

/* Both count the screen's rows. The room's top is -1 if it is not in sight. */
int fl_sight_get_height (FlSight sight);
int fl_sight_get_room_top (FlSight sight, FlEngine *engine);

/* Fills the top of @surface, an RGB24 image of the screen's size. There must be an engine. */
void fl_sight_render (FlSight sight, FlPlayback *playback, cairo_surface_t *surface);
