#include "fl-pointer.h"

#include <math.h>

/* How near a handle counts as on it, in the pane's pixels. */
#define REACH 6.0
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

static void
count_presses (FlPointer *self, GtkWidget *widget, GdkEvent *event)
{
  const graphene_point_t point = fl_pointer_locate (widget, event);
  const guint32 time = gdk_event_get_time (event);
  int interval, distance;

  g_object_get (gtk_widget_get_settings (widget), "gtk-double-click-time", &interval,
                "gtk-double-click-distance", &distance, NULL);
  if (time - self->press_time > (guint32) interval ||
      !graphene_point_near (&point, &self->press_point, distance))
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

/* Wayland says which axes a tool has. On X11, only a pressure above nothing shows that. */
static gboolean
senses_pressure (GdkDeviceTool *tool, GdkEvent *press)
{
  double pressure = 0;

  return (gdk_device_tool_get_axes (tool) & GDK_AXIS_FLAG_PRESSURE) ||
         (gdk_event_get_axis (press, GDK_AXIS_PRESSURE, &pressure) && pressure > 0);
}

FlButton
fl_pointer_press (FlPointer *self, GtkWidget *widget, GdkEvent *event)
{
  /* The first mouse motion after a pen's can still carry its tool, so only the press is asked. */
  GdkDeviceTool *tool = gdk_event_get_device_tool (event);

  self->button = gdk_button_event_get_button (event);
  self->has_pressure = tool != NULL && senses_pressure (tool, event);
  count_presses (self, widget, event);

  if (tool == NULL || gdk_device_tool_get_tool_type (tool) == GDK_DEVICE_TOOL_TYPE_MOUSE)
    return self->button == GDK_BUTTON_PRIMARY ? FL_BUTTON_PRIMARY : FL_BUTTON_SECONDARY;
  if (self->button != GDK_BUTTON_PRIMARY)
    return FL_BUTTON_BARREL;
  return is_from_eraser (event) ? FL_BUTTON_ERASER : FL_BUTTON_PRIMARY;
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
static void
place_sample (FlSample *sample, GtkWidget *widget, const FlViewport *view, graphene_point_t point)
{
  const double density = gtk_widget_get_scale_factor (widget);

  sample->x = ((floor (point.x * density + ROUNDING) + 0.5) / density - view->x) /
              (FL_PIXEL_ASPECT * view->zoom);
  sample->y = ((floor (point.y * density + ROUNDING) + 0.5) / density - view->y) / view->zoom;
}

GArray *
fl_pointer_read (const FlPointer *self, GtkWidget *widget, const FlViewport *view, GdkEvent *event)
{
  const gboolean has_pressure = self->button != 0 && self->has_pressure;
  FlSample sample = { .pressure = FL_NO_PRESSURE,
                      .reach = REACH / view->zoom,
                      .layer = view->layer,
                      .modifiers = get_modifiers (event) };
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (FlSample));
  g_autofree GdkTimeCoord *history = NULL;
  guint n_merged = 0;

  if (gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY)
    history = gdk_event_get_history (event, &n_merged);
  for (guint i = 0; i < n_merged; i++)
    {
      const double *axes = history[i].axes;

      place_sample (&sample, widget, view,
                    from_surface (widget, axes[GDK_AXIS_X], axes[GDK_AXIS_Y]));
      if (has_pressure)
        sample.pressure = axes[GDK_AXIS_PRESSURE];
      g_array_append_val (samples, sample);
    }

  place_sample (&sample, widget, view, fl_pointer_locate (widget, event));
  if (has_pressure && !gdk_event_get_axis (event, GDK_AXIS_PRESSURE, &sample.pressure))
    sample.pressure = 0;
  return g_array_append_val (samples, sample);
}
