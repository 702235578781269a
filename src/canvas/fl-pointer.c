#include "fl-pointer.h"

#include <math.h>

/* How near a handle counts as on it, in the pane's pixels. */
#define REACH 6.0
/* A finger is less exact than a cursor, and a double tap than a double click. */
#define FINGER_FACTOR 3
/* A whole position can arrive a hair short of itself, which must not be the pixel before. */
#define ROUNDING (1.0 / 256)

static graphene_point_t
from_surface (GtkWidget *widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_point_t point = GRAPHENE_POINT_INIT_ZERO;
  double left, top;

  gtk_native_get_surface_transform (native, &left, &top);
  g_warn_if_fail (gtk_widget_compute_point (GTK_WIDGET (native), widget,
                                            &GRAPHENE_POINT_INIT (x - left, y - top), &point));
  return point;
}

graphene_point_t
fl_pointer_locate (GtkWidget *widget, GdkEvent *event)
{
  double x = 0, y = 0;

  gdk_event_get_position (event, &x, &y);
  return from_surface (widget, x, y);
}

static int
get_tolerance_factor (GdkEvent *event)
{
  return gdk_event_get_event_sequence (event) != NULL ? FINGER_FACTOR : 1;
}

static void
count_presses (FlPointer *self, GtkWidget *widget, GdkEvent *event, graphene_point_t point)
{
  const guint32 time = gdk_event_get_time (event);
  int interval, distance;

  g_object_get (gtk_widget_get_settings (widget), "gtk-double-click-time", &interval,
                "gtk-double-click-distance", &distance, NULL);
  if (time - self->press_time > (guint32) interval ||
      !graphene_point_near (&point, &self->press_point, distance * get_tolerance_factor (event)))
    self->n_presses = 0;
  self->n_presses++;
  self->press_time = time;
  self->press_point = point;
}

static gboolean
is_from_eraser (GdkEvent *event)
{
  GdkDeviceTool *tool = gdk_event_get_device_tool (event);

  return tool != NULL && gdk_device_tool_get_tool_type (tool) == GDK_DEVICE_TOOL_TYPE_ERASER;
}

/* NULL for a motion that GTK made up, on which gdk_event_get_axis() crashes in GTK 4.8. */
static const double *
get_axes (GdkEvent *event)
{
  double *axes = NULL;
  guint n_axes;

  return gdk_event_get_axes (event, &axes, &n_axes) ? axes : NULL;
}

/* It is 0 for a device that has no such axis. */
static double
get_axis (GdkEvent *event, GdkAxisUse axis)
{
  return get_axes (event) != NULL ? get_axes (event)[axis] : 0;
}

static gboolean
seat_has_pen (GdkEvent *event)
{
  g_autoptr (GList) pens =
      gdk_seat_get_devices (gdk_event_get_seat (event), GDK_SEAT_CAPABILITY_TABLET_STYLUS);

  return pens != NULL;
}

/*
 * On X11 only the Wacom driver gives events a tool. With another, a pen shows by its pressure, or
 * while it hovers by having absolute axes, which a mouse lacks.
 */
gboolean
fl_pointer_is_pen (GdkEvent *event)
{
  GdkDeviceTool *tool;
  GdkEventType type;

  g_return_val_if_fail (GDK_IS_EVENT (event), FALSE);

  type = gdk_event_get_event_type (event);
  if ((type != GDK_MOTION_NOTIFY && type != GDK_BUTTON_PRESS && type != GDK_BUTTON_RELEASE) ||
      gdk_event_get_pointer_emulated (event))
    return FALSE;
  tool = gdk_event_get_device_tool (event);
  if (tool != NULL)
    return gdk_device_tool_get_tool_type (tool) != GDK_DEVICE_TOOL_TYPE_MOUSE;
  return get_axis (event, GDK_AXIS_PRESSURE) > 0 ||
         (get_axis (event, GDK_AXIS_X) != 0 && seat_has_pen (event));
}

FlButton
fl_pointer_press (FlPointer *self, GtkWidget *widget, GdkEvent *event)
{
  /* The first mouse motion after a pen's can still carry its tool, so only the press is asked. */
  GdkDeviceTool *tool = gdk_event_get_device_tool (event);

  self->button = gdk_button_event_get_button (event);
  self->pressure = get_axis (event, GDK_AXIS_PRESSURE);
  /* Wayland says which axes a tool has. On X11, only a pressure above nothing shows that. */
  self->has_pressure = self->pressure > 0 ||
                       (tool != NULL && gdk_device_tool_get_axes (tool) & GDK_AXIS_FLAG_PRESSURE);
  count_presses (self, widget, event, fl_pointer_locate (widget, event));

  if (!fl_pointer_is_pen (event))
    return self->button == GDK_BUTTON_PRIMARY ? FL_BUTTON_PRIMARY : FL_BUTTON_SECONDARY;
  if (self->button != GDK_BUTTON_PRIMARY)
    return FL_BUTTON_BARREL;
  return is_from_eraser (event) ? FL_BUTTON_ERASER : FL_BUTTON_PRIMARY;
}

void
fl_pointer_tap (FlPointer *self, GtkWidget *widget, GdkEvent *event, double x, double y)
{
  g_return_if_fail (self != NULL);

  count_presses (self, widget, event, from_surface (widget, x, y));
}

static FlModifiers
get_modifiers (GdkEvent *event)
{
  GdkModifierType state = gdk_event_get_modifier_state (event);

  return (state & GDK_SHIFT_MASK ? FL_MODIFIER_SHIFT : 0) |
         (state & GDK_CONTROL_MASK ? FL_MODIFIER_CONTROL : 0) |
         (state & GDK_ALT_MASK ? FL_MODIFIER_ALT : 0) |
         (is_from_eraser (event) ? FL_MODIFIER_ERASER : 0);
}

/* A device pixel shows what is at its centre, so that is what the pointer on it aims at. */
FlSample
fl_pointer_read_at (GtkWidget *widget, const FlViewport *view, GdkEvent *event, double x, double y)
{
  const double density = gtk_widget_get_scale_factor (widget);
  const graphene_point_t point = from_surface (widget, x, y);

  return (FlSample){
    .x = ((floor (point.x * density + ROUNDING) + 0.5) / density - view->x) /
         (FL_PIXEL_ASPECT * view->zoom),
    .y = ((floor (point.y * density + ROUNDING) + 0.5) / density - view->y) / view->zoom,
    .pressure = FL_NO_PRESSURE,
    .reach = REACH * get_tolerance_factor (event) / view->zoom,
    .layer = view->layer,
    .modifiers = get_modifiers (event),
  };
}

/* GTK keeps the pressure of merged motions only if they have a tool. Others get an even slope. */
static void
add_pressures (FlPointer *self, GdkEvent *event, const GdkTimeCoord *history, GArray *samples)
{
  const gboolean has_tool = gdk_event_get_device_tool (event) != NULL;
  const double first = self->pressure;
  const double last = get_axes (event) != NULL ? get_axis (event, GDK_AXIS_PRESSURE) : first;
  const guint n_merged = samples->len - 1;

  for (guint i = 0; i < n_merged; i++)
    g_array_index (samples, FlSample, i).pressure =
        has_tool ? history[i].axes[GDK_AXIS_PRESSURE]
                 : first + (last - first) * (i + 1) / samples->len;
  g_array_index (samples, FlSample, n_merged).pressure = self->pressure = last;
}

GArray *
fl_pointer_read (FlPointer *self, GtkWidget *widget, const FlViewport *view, GdkEvent *event)
{
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (FlSample));
  g_autofree GdkTimeCoord *history = NULL;
  guint n_merged = 0;
  double x = 0, y = 0;

  if (gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY)
    history = gdk_event_get_history (event, &n_merged);
  g_array_set_size (samples, n_merged + 1);
  for (guint i = 0; i < n_merged; i++)
    g_array_index (samples, FlSample, i) = fl_pointer_read_at (
        widget, view, event, history[i].axes[GDK_AXIS_X], history[i].axes[GDK_AXIS_Y]);
  gdk_event_get_position (event, &x, &y);
  g_array_index (samples, FlSample, n_merged) = fl_pointer_read_at (widget, view, event, x, y);
  if (self->button != 0 && self->has_pressure)
    add_pressures (self, event, history, samples);
  return samples;
}
