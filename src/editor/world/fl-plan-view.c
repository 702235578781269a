#include "fl-plan-view.h"

#include "fl-camera.h"
#include "fl-images.h"

#define CONTROL_ALPHA 0.35
#define REACH 7 /* pixels on screen */
#define LONG_NUDGE 8

struct _FlPlanView
{
  GtkWidget parent_instance;

  const FlOverlay *overlay;
  gpointer owner;
  cairo_surface_t *art, *control;
  gboolean held;
};

G_DEFINE_FINAL_TYPE (FlPlanView, fl_plan_view, GTK_TYPE_WIDGET)

static guint nudge_signal;

void
fl_plan_view_set_overlay (FlPlanView *self, const FlOverlay *overlay, gpointer owner)
{
  g_return_if_fail (FL_IS_PLAN_VIEW (self));

  self->overlay = overlay;
  self->owner = owner;
}

void
fl_plan_view_set_planes (FlPlanView *self, const FlPlanes *planes)
{
  g_autofree guint8 *control = NULL;

  g_return_if_fail (FL_IS_PLAN_VIEW (self));

  g_clear_pointer (&self->art, cairo_surface_destroy);
  g_clear_pointer (&self->control, cairo_surface_destroy);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (planes == NULL)
    return;

  control = g_memdup2 (planes->layer[FL_LAYER_CONTROL], FL_ROOM_PIXELS);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (control[i] == FL_CONTROL_NONE)
      control[i] = FL_CLEAR;
  self->art = fl_image_new_colours (planes->layer[FL_LAYER_VISUAL], FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
  self->control = fl_image_new_colours (control, FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
}

static FlViewport
get_viewport (FlPlanView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  FlViewport view = { .width = gtk_widget_get_width (widget),
                      .height = gtk_widget_get_height (widget) };

  fl_camera_update_viewport (&(FlCamera){ 0 }, FL_ROOM_RECT, gtk_widget_get_scale_factor (widget),
                             &view);
  return view;
}

FlSample
fl_plan_view_sample (FlPlanView *self, double x, double y)
{
  g_return_val_if_fail (FL_IS_PLAN_VIEW (self), (FlSample){ 0 });

  const FlViewport view = get_viewport (self);

  /* A pixel of the screen shows what lies at its middle. */
  return (FlSample){ .x = (x + 0.5 - view.x) / (FL_PIXEL_ASPECT * view.zoom),
                     .y = (y + 0.5 - view.y) / view.zoom,
                     .pressure = FL_NO_PRESSURE,
                     .reach = REACH / view.zoom };
}

static void
fl_plan_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  FlPlanView *self = FL_PLAN_VIEW (widget);
  FlViewport view = get_viewport (self);
  g_autoptr (cairo_t) cr = NULL;

  if (self->art == NULL || view.zoom <= 0)
    return;
  view.cr = cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, view.width, view.height));
  fl_viewport_add_rect (&view, FL_ROOM_RECT);
  fl_cairo_set_colour (cr, 0x000000, 0.3);
  cairo_stroke (cr);
  fl_viewport_paint (&view, self->art, (FlPoint){ 0 }, 1);
  fl_viewport_paint (&view, self->control, (FlPoint){ 0 }, CONTROL_ALPHA);
  self->overlay->draw (&view, FL_DRAW_MARKS, self->owner);
}

static void
on_drag_begin (FlPlanView *self, double x, double y)
{
  const FlSample sample = fl_plan_view_sample (self, x, y);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->held = self->art != NULL && self->overlay->press (&sample, FL_BUTTON_PRIMARY, self->owner);
}

static FlSample
sample_drag (FlPlanView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x = 0, y = 0;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  return fl_plan_view_sample (self, x + dx, y + dy);
}

static void
on_drag_update (FlPlanView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  const FlSample sample = sample_drag (self, dx, dy, gesture);

  if (self->held)
    self->overlay->drag (&sample, self->owner);
}

static void
on_drag_end (FlPlanView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  const FlSample sample = sample_drag (self, dx, dy, gesture);

  if (self->held)
    self->overlay->release (&sample, self->owner);
  self->held = FALSE;
}

static gboolean
on_key_pressed (FlPlanView *self, guint key, guint code, GdkModifierType modifiers)
{
  const int size = modifiers & GDK_CONTROL_MASK ? LONG_NUDGE : 1;
  const int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  const int dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (dx == 0 && dy == 0)
    return GDK_EVENT_PROPAGATE;
  if (!self->held)
    g_signal_emit (self, nudge_signal, 0, dx * size, dy * size, (modifiers & GDK_SHIFT_MASK) != 0);
  return GDK_EVENT_STOP;
}

static void
fl_plan_view_finalize (GObject *object)
{
  g_clear_pointer (&FL_PLAN_VIEW (object)->art, cairo_surface_destroy);
  g_clear_pointer (&FL_PLAN_VIEW (object)->control, cairo_surface_destroy);
  G_OBJECT_CLASS (fl_plan_view_parent_class)->finalize (object);
}

static void
fl_plan_view_class_init (FlPlanViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_plan_view_finalize;
  widget_class->snapshot = fl_plan_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "scene");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  nudge_signal = g_signal_new ("nudge", FL_TYPE_PLAN_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 3, G_TYPE_INT, G_TYPE_INT, G_TYPE_BOOLEAN);
}

static void
fl_plan_view_init (FlPlanView *self)
{
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), drag);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}
