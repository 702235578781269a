#include "fl-underlay-grip.h"

#include "fl-placing.h"

#include <glib/gi18n.h>

/* In a pane's pixels. */
#define HANDLE_RADIUS 6
/* The arms that carry the handles, as a part of the pane's height. */
#define ARM_LENGTH 0.33
#define SHIFT_ANGLE (G_PI / 12)
#define GRIP_COLOUR 0x3584E4

typedef enum
{
  HOLD_PHOTO,
  HOLD_SCALE,
  HOLD_TURN,
} Hold;

struct _FlUnderlayGrip
{
  GObject parent_instance;

  FlTraceEditor *trace_editor;
  FlUnderlayLoader *underlay_loader; /* the trace editor's */
  FlImagePoint pivot;                /* the middle of the visual pane, in the room's pixels */
  double arm;                        /* in rows */

  const FlUnderlay *held; /* as it was at the press; NULL between drags */
  Hold hold;
  FlImagePoint start, pointer;
};

G_DEFINE_FINAL_TYPE (FlUnderlayGrip, fl_underlay_grip, G_TYPE_OBJECT)

static FlDrawingEditor *
get_drawing_editor (FlUnderlayGrip *self)
{
  return fl_session_get_drawing_editor (fl_underlay_loader_get_session (self->underlay_loader));
}

static gboolean
is_in_hand (FlUnderlayGrip *self)
{
  return fl_drawing_editor_get_tool (get_drawing_editor (self)) == FL_TOOL_UNDERLAY;
}

static FlImagePoint
get_handle (FlUnderlayGrip *self, Hold hold)
{
  if (self->held != NULL && self->hold == hold)
    return self->pointer;
  return hold == HOLD_SCALE
             ? (FlImagePoint){ self->pivot.x + self->arm / FL_PIXEL_ASPECT, self->pivot.y }
             : (FlImagePoint){ self->pivot.x, self->pivot.y - self->arm };
}

static double
get_distance (FlImagePoint from, FlImagePoint to)
{
  return hypot ((to.x - from.x) * FL_PIXEL_ASPECT, to.y - from.y);
}

static double
get_angle (FlImagePoint from, FlImagePoint to)
{
  return atan2 (to.y - from.y, (to.x - from.x) * FL_PIXEL_ASPECT);
}

static void
draw_handle (FlUnderlayGrip *self, const FlViewport *view, Hold hold)
{
  const FlImagePoint at = get_handle (self, hold);
  const double x = fl_viewport_map_x (view, at.x), y = fl_viewport_map_y (view, at.y);

  cairo_move_to (view->cr, fl_viewport_map_x (view, self->pivot.x),
                 fl_viewport_map_y (view, self->pivot.y));
  cairo_line_to (view->cr, x, y);
  fl_cairo_set_colour (view->cr, GRIP_COLOUR, 1);
  cairo_stroke (view->cr);

  if (hold == HOLD_SCALE)
    cairo_rectangle (view->cr, x - HANDLE_RADIUS, y - HANDLE_RADIUS, 2 * HANDLE_RADIUS,
                     2 * HANDLE_RADIUS);
  else
    cairo_arc (view->cr, x, y, HANDLE_RADIUS, 0, 2 * G_PI);
  fl_cairo_set_colour (view->cr, 0xFFFFFF, 1);
  cairo_fill_preserve (view->cr);
  fl_cairo_set_colour (view->cr, GRIP_COLOUR, 1);
  cairo_stroke (view->cr);
  if (self->held == NULL)
    fl_viewport_label (view, (FlPoint){ ceil (at.x + HANDLE_RADIUS / view->zoom), at.y },
                       hold == HOLD_SCALE ? _ ("Scale") : _ ("Rotate"), GRIP_COLOUR, NULL);
}

static void
draw (const FlViewport *view, FlDrawPhase phase, gpointer data)
{
  FlUnderlayGrip *self = data;

  if (phase != FL_DRAW_MARKS || view->layer != FL_LAYER_VISUAL || !is_in_hand (self))
    return;
  if (self->held == NULL)
    {
      self->pivot = (FlImagePoint){ (view->width / 2.0 - view->x) / (FL_PIXEL_ASPECT * view->zoom),
                                    (view->height / 2.0 - view->y) / view->zoom };
      self->arm = ARM_LENGTH * MIN (view->height / view->zoom, FL_ROOM_HEIGHT);
    }
  draw_handle (self, view, HOLD_SCALE);
  draw_handle (self, view, HOLD_TURN);
}

static gboolean
press (const FlSample *sample, FlButton button, gpointer data)
{
  FlUnderlayGrip *self = data;

  if (!is_in_hand (self))
    return FALSE;
  self->start = self->pointer = (FlImagePoint){ sample->x, sample->y };
  self->hold = HOLD_PHOTO;
  for (Hold hold = HOLD_SCALE; hold <= HOLD_TURN && sample->layer == FL_LAYER_VISUAL; hold++)
    if (get_distance (self->start, get_handle (self, hold)) <= 2 * sample->reach)
      self->hold = hold;
  fl_node_set (&self->held, fl_underlay_loader_get_underlay (self->underlay_loader));
  return TRUE;
}

static FlAdjustment
get_adjustment (FlUnderlayGrip *self, FlModifiers modifiers)
{
  FlAdjustment adjustment = { .pivot = self->pivot, .scale = 1 };

  if (self->hold == HOLD_PHOTO)
    adjustment.offset =
        (FlImagePoint){ self->pointer.x - self->start.x, self->pointer.y - self->start.y };
  else if (self->hold == HOLD_SCALE)
    adjustment.scale =
        get_distance (self->pivot, self->pointer) / get_distance (self->pivot, self->start);
  else
    adjustment.angle =
        get_angle (self->pivot, self->pointer) - get_angle (self->pivot, self->start);
  if (modifiers & FL_MODIFIER_SHIFT)
    adjustment.angle = round (adjustment.angle / SHIFT_ANGLE) * SHIFT_ANGLE;
  return adjustment;
}

static void
drag (const FlSample *sample, gpointer data)
{
  FlUnderlayGrip *self = data;
  g_autoptr (FlUnderlay) draft = NULL;

  if (self->held == NULL || (sample->x == self->pointer.x && sample->y == self->pointer.y))
    return;
  self->pointer = (FlImagePoint){ sample->x, sample->y };
  draft = fl_underlay_copy (self->held);
  if (!fl_quad_adjust (&draft->room, get_adjustment (self, sample->modifiers)))
    return;
  /* An image that fills the room goes on filling it. */
  if (self->hold == HOLD_PHOTO && fl_quad_is_inside (&self->held->room) &&
      !(sample->modifiers & FL_MODIFIER_ALT))
    fl_quad_push_inside (&draft->room);
  fl_underlay_loader_show (self->underlay_loader, draft);
}

static void
release (const FlSample *sample, gpointer data)
{
  FlUnderlayGrip *self = data;

  drag (sample, self);
  if (self->held != NULL)
    fl_trace_editor_commit (self->trace_editor,
                            fl_underlay_loader_get_underlay (self->underlay_loader),
                            _ ("Place Underlay"), NULL);
}

/* Whatever settles the session ends the drag, be it the release, Undo or another room. */
static void
on_session_changed (FlUnderlayGrip *self, FlChange change)
{
  if (change & FL_CHANGE_SETTLED)
    fl_node_set (&self->held, NULL);
}

static void
put_down_if_useless (FlUnderlayGrip *self)
{
  const FlUnderlay *underlay = fl_underlay_loader_get_underlay (self->underlay_loader);

  if (is_in_hand (self) &&
      (underlay == NULL || underlay->done || (underlay->hidden && underlay->trace == NULL)))
    fl_drawing_editor_set_tool (get_drawing_editor (self), FL_TOOL_PENCIL);
}

static void
fl_underlay_grip_finalize (GObject *object)
{
  FlUnderlayGrip *self = FL_UNDERLAY_GRIP (object);

  fl_node_unref (self->held);
  g_object_unref (self->trace_editor);
  G_OBJECT_CLASS (fl_underlay_grip_parent_class)->finalize (object);
}

static void
fl_underlay_grip_class_init (FlUnderlayGripClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_underlay_grip_finalize;
}

static void
fl_underlay_grip_init (FlUnderlayGrip *self)
{
}

FlUnderlayGrip *
fl_underlay_grip_new (FlTraceEditor *trace_editor, FlCanvas *canvas)
{
  g_return_val_if_fail (FL_IS_TRACE_EDITOR (trace_editor), NULL);

  static const FlOverlay overlay = { draw, press, drag, release };
  FlUnderlayGrip *self = g_object_new (FL_TYPE_UNDERLAY_GRIP, NULL);
  FlUnderlayLoader *underlay_loader = fl_trace_editor_get_underlay_loader (trace_editor);
  FlSession *session = fl_underlay_loader_get_session (underlay_loader);

  self->trace_editor = g_object_ref (trace_editor);
  self->underlay_loader = underlay_loader;
  fl_canvas_add_overlay (canvas, &overlay, self);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (underlay_loader, "changed", G_CALLBACK (put_down_if_useless), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_drawing_editor (self), "notify::tool",
                           G_CALLBACK (put_down_if_useless), self, G_CONNECT_SWAPPED);
  put_down_if_useless (self);
  return self;
}
