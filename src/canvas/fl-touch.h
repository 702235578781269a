#pragma once

#include <glib.h>

/*
 * What fingers on a touchscreen mean: one paints, two pan and zoom, and none counts while a pen or
 * the mouse is at work. Positions are in any one system of screen pixels, and times are in
 * milliseconds. All zeros is a screen that nothing touches.
 */

typedef struct
{
  double x, y;
} FlTouchPoint;

typedef enum
{
  FL_TOUCH_IDLE,
  FL_TOUCH_RESTING, /* one finger is down, and a second may yet follow */
  FL_TOUCH_PAINTING,
  FL_TOUCH_PINCHING,
  FL_TOUCH_LIFTING, /* one finger is left of a pinch */
} FlTouchState;

typedef struct
{
  FlTouchState state;
  struct
  {
    gconstpointer id;
    FlTouchPoint point;
  } fingers[2];
  FlTouchPoint start; /* of the first finger */
  double span;        /* between the two, when they last zoomed */

  gboolean button_is_down;
  gboolean has_seen_pen;
  guint32 pen_time;
} FlTouch;

/* What the caller is to do, in this order. */
typedef struct
{
  gboolean cancels; /* the stroke under way was not meant */
  gboolean presses; /* at start */
  gboolean drags;   /* to point */
  gboolean releases;
  gboolean pinches; /* pans by offset, and then zooms by zoom_steps about point */
  FlTouchPoint start, point, offset;
  int zoom_steps;
} FlTouchAction;

/* @id tells a finger from the others that are down. */
FlTouchAction fl_touch_begin (FlTouch *self, gconstpointer id, FlTouchPoint point, guint32 time);
FlTouchAction fl_touch_move (FlTouch *self, gconstpointer id, FlTouchPoint point);
FlTouchAction fl_touch_end (FlTouch *self, gconstpointer id, FlTouchPoint point);
/* Forgets the fingers that are down, and their stroke. */
FlTouchAction fl_touch_cancel (FlTouch *self);

/* A pen has hovered or moved, so whatever touches the screen is the hand that holds it. */
FlTouchAction fl_touch_notice_pen (FlTouch *self, guint32 time);
/* A button of the pen or the mouse has gone down in a pane, or up again. */
FlTouchAction fl_touch_set_button_down (FlTouch *self, gboolean is_down);
/* Whether a touch that begins now is to do nothing. */
gboolean fl_touch_is_palm (const FlTouch *self, guint32 time);

/* The levels of zoom for a pinch whose fingers are now @scale times as far apart. */
int fl_pinch_get_zoom_steps (double scale);
