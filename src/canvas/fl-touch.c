#include "fl-touch.h"

#include <math.h>

/* How far a finger moves before it paints. The bucket would have filled by then, for good. */
#define SLOP 8
/* X11 does not tell when a pen leaves, so it counts as near for this long after its last event. */
#define PEN_TIMEOUT_MS 1000
/* How far a pinch goes for one level of zoom. */
#define PINCH_STEP 1.3

int
fl_pinch_get_zoom_steps (double scale)
{
  g_return_val_if_fail (scale > 0, 0);

  return (int) (log (scale) / log (PINCH_STEP));
}

static double
get_distance (FlTouchPoint a, FlTouchPoint b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

static double
get_span (const FlTouch *self)
{
  return MAX (1, get_distance (self->fingers[0].point, self->fingers[1].point));
}

static FlTouchPoint
get_middle (const FlTouch *self)
{
  const FlTouchPoint a = self->fingers[0].point, b = self->fingers[1].point;

  return (FlTouchPoint){ (a.x + b.x) / 2, (a.y + b.y) / 2 };
}

/* Its index, or -1 for a finger that does not count. */
static int
find_finger (const FlTouch *self, gconstpointer id)
{
  if (self->state != FL_TOUCH_IDLE && self->fingers[0].id == id)
    return 0;
  return self->state == FL_TOUCH_PINCHING && self->fingers[1].id == id ? 1 : -1;
}

gboolean
fl_touch_is_palm (const FlTouch *self, guint32 time)
{
  g_return_val_if_fail (self != NULL, FALSE);

  /* Two devices' events need not arrive in the order of their times. */
  return self->button_is_down ||
         (self->has_seen_pen && ABS ((gint64) (gint32) (time - self->pen_time)) < PEN_TIMEOUT_MS);
}

FlTouchAction
fl_touch_begin (FlTouch *self, gconstpointer id, FlTouchPoint point, guint32 time)
{
  FlTouchAction action = { 0 };
  int index;

  g_return_val_if_fail (self != NULL, action);

  if (fl_touch_is_palm (self, time) || self->state == FL_TOUCH_PINCHING)
    return action;
  action.cancels = self->state == FL_TOUCH_PAINTING;
  index = self->state == FL_TOUCH_IDLE ? 0 : 1;
  self->fingers[index].id = id;
  self->fingers[index].point = self->start = point;
  self->span = get_span (self);
  self->state = index == 0 ? FL_TOUCH_RESTING : FL_TOUCH_PINCHING;
  return action;
}

static FlTouchAction
pinch (FlTouch *self, FlTouchPoint last_middle)
{
  const FlTouchPoint middle = get_middle (self);
  const int steps = fl_pinch_get_zoom_steps (get_span (self) / self->span);

  if (steps != 0)
    self->span = get_span (self);
  return (FlTouchAction){ .pinches = TRUE,
                          .point = middle,
                          .offset = { middle.x - last_middle.x, middle.y - last_middle.y },
                          .zoom_steps = steps };
}

FlTouchAction
fl_touch_move (FlTouch *self, gconstpointer id, FlTouchPoint point)
{
  FlTouchAction action = { .point = point };
  FlTouchPoint middle;
  int index;

  g_return_val_if_fail (self != NULL, action);

  index = find_finger (self, id);
  if (index < 0)
    return action;
  middle = get_middle (self);
  self->fingers[index].point = point;
  if (self->state == FL_TOUCH_PINCHING)
    return pinch (self, middle);

  action.start = self->start;
  action.presses = self->state == FL_TOUCH_RESTING && get_distance (point, self->start) >= SLOP;
  if (action.presses)
    self->state = FL_TOUCH_PAINTING;
  action.drags = self->state == FL_TOUCH_PAINTING;
  return action;
}

FlTouchAction
fl_touch_end (FlTouch *self, gconstpointer id, FlTouchPoint point)
{
  FlTouchAction action = { 0 };
  int index;

  g_return_val_if_fail (self != NULL, action);

  index = find_finger (self, id);
  if (index < 0)
    return action;
  if (self->state == FL_TOUCH_PINCHING)
    {
      self->fingers[0] = self->fingers[1 - index];
      self->state = FL_TOUCH_LIFTING;
      return action;
    }

  action = fl_touch_move (self, id, point);
  /* A fingertip rolls as it taps, which is no stroke. */
  if (self->state == FL_TOUCH_RESTING)
    action = (FlTouchAction){ .presses = TRUE, .start = self->start, .point = self->start };
  action.releases = self->state != FL_TOUCH_LIFTING;
  self->state = FL_TOUCH_IDLE;
  return action;
}

FlTouchAction
fl_touch_cancel (FlTouch *self)
{
  FlTouchAction action = { 0 };

  g_return_val_if_fail (self != NULL, action);

  action.cancels = self->state == FL_TOUCH_PAINTING;
  self->state = FL_TOUCH_IDLE;
  return action;
}

FlTouchAction
fl_touch_notice_pen (FlTouch *self, guint32 time)
{
  g_return_val_if_fail (self != NULL, (FlTouchAction){ 0 });

  self->has_seen_pen = TRUE;
  self->pen_time = time;
  return fl_touch_cancel (self);
}

FlTouchAction
fl_touch_set_button_down (FlTouch *self, gboolean is_down)
{
  g_return_val_if_fail (self != NULL, (FlTouchAction){ 0 });

  self->button_is_down = is_down;
  return fl_touch_cancel (self);
}
