#include "fl-pane.h"

#include "fl-canvas-private.h"
#include "fl-pointer.h"

#include <math.h>

/* In the pane's pixels. */
#define WHEEL_PAN 48
/* How far a smooth scroll goes for one level of zoom. */
#define SCROLL_STEP 30.0

struct _FlPane
{
  GtkWidget parent_instance;
  GtkEventController *pinch; /* owned by the widget */

  FlCanvas *canvas;
  FlLayer layer;
  gboolean overview;

  FlPointer pointer;
  gboolean pointer_is_inside;
  gboolean is_panning;
  graphene_point_t last_point;
  double zoom_owed; /* the part of a level that scrolling has built up */
  double pinch_scale;

  GtkEventController *root_events; /* on the root, which owns it */
  GPtrArray *palms; /* the GdkEventSequences that are kept from the window until they end */
  gboolean space_is_down;
  gboolean keys_are_aiming;
  gboolean key_is_pressing;
};

G_DEFINE_FINAL_TYPE (FlPane, fl_pane, GTK_TYPE_WIDGET)

FlViewport
fl_pane_get_viewport (FlPane *self)
{
  g_return_val_if_fail (FL_IS_PANE (self), (FlViewport){ 0 });

  GtkWidget *widget = GTK_WIDGET (self);
  FlViewport view = { .layer = self->layer,
                      .width = gtk_widget_get_width (widget),
                      .height = gtk_widget_get_height (widget) };

  fl_canvas_update_viewport (self->canvas, self->overview, gtk_widget_get_scale_factor (widget),
                             &view);
  return view;
}

static void
fl_pane_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  FlPane *self = FL_PANE (widget);
  FlViewport view = fl_pane_get_viewport (self);
  g_autoptr (cairo_t) cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, view.width, view.height));

  view.cr = cr;
  fl_canvas_draw (self->canvas, &view);
}

static void
update_cursor (FlPane *self)
{
  const char *idle = self->space_is_down ? "grab" : "crosshair";

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->is_panning ? "grabbing" : idle);
}

static GArray *
read_samples (FlPane *self, GdkEvent *event)
{
  const FlViewport view = fl_pane_get_viewport (self);

  return fl_pointer_read (&self->pointer, GTK_WIDGET (self), &view, event);
}

static FlTouch *
get_touch (FlPane *self)
{
  return fl_canvas_get_touch (self->canvas);
}

static FlSample
read_finger (FlPane *self, GdkEvent *event, FlTouchPoint point)
{
  const FlViewport view = fl_pane_get_viewport (self);

  return fl_pointer_read_at (GTK_WIDGET (self), &view, event, point.x, point.y);
}

/* The release ends what is left of the gesture of an overlay. */
static void
drop_finger_stroke (FlPane *self, FlTouchAction action)
{
  const FlSample *pointer = fl_canvas_get_pointer (self->canvas);
  const FlSample last = pointer != NULL ? *pointer : (FlSample){ 0 };

  if (!action.cancels)
    return;
  fl_canvas_cancel (self->canvas);
  fl_canvas_release (self->canvas, &last);
}

static void
apply_touch_action (FlPane *self, GdkEvent *event, FlTouchAction action)
{
  FlSample sample;

  drop_finger_stroke (self, action);
  if (action.presses)
    {
      sample = read_finger (self, event, action.start);
      gtk_widget_grab_focus (GTK_WIDGET (self));
      fl_pointer_tap (&self->pointer, GTK_WIDGET (self), event, action.start.x, action.start.y);
      fl_canvas_press (self->canvas, &sample, FL_BUTTON_PRIMARY, self->pointer.n_presses);
    }
  if (action.pinches)
    fl_canvas_pan (self->canvas, action.offset.x, action.offset.y);
  sample = read_finger (self, event, action.point);
  if (action.drags || action.pinches)
    fl_canvas_move (self->canvas, &sample, 1);
  if (action.zoom_steps != 0)
    fl_canvas_zoom (self->canvas, action.zoom_steps);
  if (action.releases)
    fl_canvas_release (self->canvas, &sample);
}

static FlTouchAction
read_touch (FlPane *self, GdkEvent *event)
{
  GdkEventSequence *finger = gdk_event_get_event_sequence (event);
  FlTouchPoint point = { 0 };

  gdk_event_get_position (event, &point.x, &point.y);
  switch (gdk_event_get_event_type (event))
    {
    case GDK_TOUCH_BEGIN:
      return fl_touch_begin (get_touch (self), finger, point, gdk_event_get_time (event));
    case GDK_TOUCH_UPDATE:
      return fl_touch_move (get_touch (self), finger, point);
    case GDK_TOUCH_END:
      return fl_touch_end (get_touch (self), finger, point);
    default:
      return fl_touch_cancel (get_touch (self));
    }
}

/* The hand that holds a pen rests on buttons as well as on panes, so this sees the whole window. */
static gboolean
reject_palm (FlPane *self, GdkEvent *event)
{
  const guint32 time = gdk_event_get_time (event);
  const GdkEventType type = gdk_event_get_event_type (event);
  GdkEventSequence *finger = gdk_event_get_event_sequence (event);

  if (fl_pointer_is_pen (event))
    drop_finger_stroke (self, fl_touch_notice_pen (get_touch (self), time));
  if (type == GDK_TOUCH_BEGIN && fl_touch_is_palm (get_touch (self), time))
    g_ptr_array_add (self->palms, finger);
  if (type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL)
    return g_ptr_array_remove_fast (self->palms, finger);
  return finger != NULL && g_ptr_array_find (self->palms, finger, NULL);
}

static void
on_press (FlPane *self, GdkEvent *event)
{
  const FlButton button = fl_pointer_press (&self->pointer, GTK_WIDGET (self), event);
  g_autoptr (GArray) samples = read_samples (self, event);

  drop_finger_stroke (self, fl_touch_set_button_down (get_touch (self), TRUE));
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->is_panning = self->space_is_down ||
                     (self->pointer.button == GDK_BUTTON_MIDDLE && button != FL_BUTTON_BARREL);
  self->last_point = self->pointer.press_point;
  update_cursor (self);
  if (!self->is_panning)
    fl_canvas_press (self->canvas, (const FlSample *) samples->data, button,
                     self->pointer.n_presses);
}

static void
on_motion (FlPane *self, GdkEvent *event)
{
  const graphene_point_t point = fl_pointer_locate (GTK_WIDGET (self), event);
  g_autoptr (GArray) samples = NULL;

  /* GTK repeats the last motion after a layout, which would undo aiming by key or touch. */
  if (get_touch (self)->state != FL_TOUCH_IDLE ||
      (self->keys_are_aiming && graphene_point_equal (&point, &self->last_point)))
    return;
  self->keys_are_aiming = FALSE;
  if (self->is_panning)
    fl_canvas_pan (self->canvas, point.x - self->last_point.x, point.y - self->last_point.y);
  self->last_point = point;
  samples = read_samples (self, event);
  fl_canvas_move (self->canvas, (const FlSample *) samples->data, samples->len);
}

static void
end_gesture (FlPane *self, const FlSample *sample)
{
  const gboolean was_panning = self->is_panning;

  self->pointer.button = 0;
  fl_touch_set_button_down (get_touch (self), FALSE);
  self->is_panning = self->key_is_pressing = FALSE;
  update_cursor (self);
  if (!was_panning && sample != NULL)
    fl_canvas_release (self->canvas, sample);
  if (!self->pointer_is_inside)
    fl_canvas_leave (self->canvas);
}

/* Gestures would drop a stroke when a second button is pressed, so this reads the events itself. */
static gboolean
on_event (FlPane *self, GdkEvent *event)
{
  g_autoptr (GArray) samples = NULL;

  switch (gdk_event_get_event_type (event))
    {
    case GDK_BUTTON_PRESS:
      if (self->pointer.button == 0 && gdk_button_event_get_button (event) <= GDK_BUTTON_SECONDARY)
        on_press (self, event);
      return GDK_EVENT_STOP;
    case GDK_MOTION_NOTIFY:
      on_motion (self, event);
      return GDK_EVENT_PROPAGATE;
    case GDK_BUTTON_RELEASE:
      if (gdk_button_event_get_button (event) != self->pointer.button)
        return GDK_EVENT_STOP;
      samples = read_samples (self, event);
      end_gesture (self, (const FlSample *) samples->data);
      return GDK_EVENT_STOP;
    case GDK_TOUCH_BEGIN:
    case GDK_TOUCH_UPDATE:
    case GDK_TOUCH_END:
    case GDK_TOUCH_CANCEL:
      apply_touch_action (self, event, read_touch (self, event));
      return GDK_EVENT_STOP;
    default:
      return GDK_EVENT_PROPAGATE;
    }
}

/* A dialog or another page can take the release away. The stroke then ends where it is. */
static void
interrupt (FlPane *self)
{
  const FlSample *last = fl_canvas_get_pointer (self->canvas);
  const FlSample sample = last != NULL ? *last : (FlSample){ 0 };

  self->space_is_down = FALSE;
  if (fl_touch_cancel (get_touch (self)).cancels || self->pointer.button != 0 ||
      self->key_is_pressing)
    end_gesture (self, last != NULL ? &sample : NULL);
}

static void
on_state_changed (FlPane *self, GtkStateFlags previous)
{
  if (gtk_widget_get_state_flags (GTK_WIDGET (self)) & ~previous & GTK_STATE_FLAG_BACKDROP)
    interrupt (self);
}

static void
on_crossing (FlPane *self, GParamSpec *pspec, GtkEventControllerMotion *motion)
{
  self->pointer_is_inside = gtk_event_controller_motion_contains_pointer (motion);
  if (!self->pointer_is_inside && self->pointer.button == 0)
    fl_canvas_leave (self->canvas);
}

/* A wheel zooms, as in other pixel editors. Two fingers on a touchpad pan. */
static gboolean
on_scroll (FlPane *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  const GdkModifierType state =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));
  const gboolean is_wheel = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL;
  double steps;

  if (is_wheel && (dx != 0 || state & GDK_SHIFT_MASK))
    fl_canvas_pan (self->canvas, -WHEEL_PAN * (dx + dy), 0);
  else if (is_wheel || state & GDK_CONTROL_MASK)
    {
      self->zoom_owed = modf (self->zoom_owed - (is_wheel ? dy : dy / SCROLL_STEP), &steps);
      if (steps != 0)
        fl_canvas_zoom (self->canvas, (int) steps);
    }
  else
    fl_canvas_pan (self->canvas, -dx, -dy);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (FlPane *self)
{
  self->pinch_scale = 1;
}

/* On a touchpad. The gesture also reports a touchscreen's, which pans as well and is read above. */
static void
on_pinch (FlPane *self, double scale, GtkEventController *gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (gesture);
  const int steps = scale > 0 ? fl_pinch_get_zoom_steps (scale / self->pinch_scale) : 0;

  if (steps == 0 || event == NULL || gdk_event_get_event_type (event) != GDK_TOUCHPAD_PINCH)
    return;
  self->pinch_scale = scale;
  fl_canvas_zoom (self->canvas, steps);
}

/* Text is typed there, or it is a picture with keys of its own, such as a game. */
static gboolean
takes_typing (GtkWidget *focus)
{
  return GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus) ||
         (!FL_IS_PANE (focus) &&
          gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (focus)) == GTK_ACCESSIBLE_ROLE_IMG);
}

/* Space pans the pane under the pointer, whatever has the focus, unless it is typed. */
static gboolean
read_space_key (FlPane *self, GdkEvent *event)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (gdk_key_event_get_keyval (event) != GDK_KEY_space)
    return GDK_EVENT_PROPAGATE;
  self->space_is_down = gdk_event_get_event_type (event) == GDK_KEY_PRESS &&
                        gtk_widget_get_mapped (GTK_WIDGET (self)) &&
                        (focus == NULL || !takes_typing (focus));
  update_cursor (self);
  return self->space_is_down && self->pointer_is_inside;
}

static gboolean
on_root_event (FlPane *self, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type (event);

  return type == GDK_KEY_PRESS || type == GDK_KEY_RELEASE ? read_space_key (self, event)
                                                          : reject_palm (self, event);
}

/* Where the keys aim: at the pointer's pixel, or else at the middle of the pane. */
static FlSample
get_key_sample (FlPane *self, int dx, int dy)
{
  const FlViewport view = fl_pane_get_viewport (self);
  const FlSample *pointer = fl_canvas_get_pointer (self->canvas);
  const FlPoint at =
      pointer != NULL ? fl_sample_get_pixel (pointer) : fl_viewport_get_middle (&view);

  return (FlSample){ at.x + dx + 0.5, at.y + dy + 0.5, FL_NO_PRESSURE, 1, self->layer, 0 };
}

static void
aim_with_keys (GtkWidget *widget, const char *action, GVariant *parameter)
{
  FlPane *self = FL_PANE (widget);
  FlSample sample;
  FlPoint pixel;
  int dx, dy;

  g_variant_get (parameter, "(ii)", &dx, &dy);
  sample = get_key_sample (self, dx, dy);
  pixel = fl_sample_get_pixel (&sample);
  self->keys_are_aiming = TRUE;
  fl_canvas_move (self->canvas, &sample, 1);
  fl_canvas_reveal (self->canvas, (FlRect){ pixel.x, pixel.y, 1, 1 });
}

static void
press_with_keys (GtkWidget *widget, const char *action, GVariant *parameter)
{
  FlPane *self = FL_PANE (widget);
  const FlSample sample = get_key_sample (self, 0, 0);

  self->key_is_pressing = !self->key_is_pressing;
  if (self->key_is_pressing)
    fl_canvas_press (self->canvas, &sample, FL_BUTTON_PRIMARY, 1);
  else
    fl_canvas_release (self->canvas, &sample);
}

static GtkEventController *
listen (GtkWidget *target,
        GtkEventController *controller,
        const char *signal,
        GCallback handler,
        FlPane *self)
{
  g_signal_connect_swapped (controller, signal, handler, self);
  gtk_widget_add_controller (target, controller);
  return controller;
}

static void
fl_pane_root (GtkWidget *widget)
{
  FlPane *self = FL_PANE (widget);

  GTK_WIDGET_CLASS (fl_pane_parent_class)->root (widget);
  self->root_events =
      listen (GTK_WIDGET (gtk_widget_get_root (widget)), gtk_event_controller_legacy_new (),
              "event", G_CALLBACK (on_root_event), self);
  gtk_event_controller_set_propagation_phase (self->root_events, GTK_PHASE_CAPTURE);
}

static void
fl_pane_unroot (GtkWidget *widget)
{
  gtk_widget_remove_controller (GTK_WIDGET (gtk_widget_get_root (widget)),
                                g_steal_pointer (&FL_PANE (widget)->root_events));
  /* A gesture that missed a release keeps a reference to the pane, which would never be freed. */
  gtk_event_controller_reset (FL_PANE (widget)->pinch);
  GTK_WIDGET_CLASS (fl_pane_parent_class)->unroot (widget);
}

static void
fl_pane_finalize (GObject *object)
{
  g_object_unref (FL_PANE (object)->canvas);
  g_ptr_array_unref (FL_PANE (object)->palms);
  G_OBJECT_CLASS (fl_pane_parent_class)->finalize (object);
}

static void
fl_pane_class_init (FlPaneClass *klass)
{
  static const struct
  {
    guint key;
    int dx, dy;
  } arrows[] = {
    { GDK_KEY_Left, -1, 0 }, { GDK_KEY_Right, 1, 0 }, { GDK_KEY_Up, 0, -1 }, { GDK_KEY_Down, 0, 1 }
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_pane_finalize;
  widget_class->snapshot = fl_pane_snapshot;
  widget_class->root = fl_pane_root;
  widget_class->unroot = fl_pane_unroot;
  gtk_widget_class_set_css_name (widget_class, "pane");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  gtk_widget_class_install_action (widget_class, "pane.aim", "(ii)", aim_with_keys);
  gtk_widget_class_install_action (widget_class, "pane.press", NULL, press_with_keys);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, GDK_CONTROL_MASK, "pane.press",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_KP_Enter, GDK_CONTROL_MASK,
                                       "pane.press", NULL);
  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    gtk_widget_class_add_binding_action (widget_class, arrows[i].key, GDK_CONTROL_MASK, "pane.aim",
                                         "(ii)", arrows[i].dx, arrows[i].dy);
}

static void
fl_pane_init (FlPane *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *pinch = GTK_EVENT_CONTROLLER (gtk_gesture_zoom_new ());

  self->palms = g_ptr_array_new ();
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_hexpand (widget, TRUE);
  gtk_widget_set_vexpand (widget, TRUE);
  gtk_widget_set_size_request (widget, FL_ROOM_WIDTH, FL_ROOM_HEIGHT / 2);
  update_cursor (self);

  listen (widget, gtk_event_controller_legacy_new (), "event", G_CALLBACK (on_event), self);
  listen (widget, gtk_event_controller_motion_new (), "notify::contains-pointer",
          G_CALLBACK (on_crossing), self);
  listen (widget, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES), "scroll",
          G_CALLBACK (on_scroll), self);
  self->pinch = pinch;
  listen (widget, pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_after (self, "unmap", G_CALLBACK (interrupt), NULL);
  g_signal_connect (self, "state-flags-changed", G_CALLBACK (on_state_changed), NULL);
}

GtkWidget *
fl_pane_new (FlCanvas *canvas, FlLayer layer, const char *label)
{
  FlPane *self = g_object_new (FL_TYPE_PANE, NULL);

  g_return_val_if_fail (FL_IS_CANVAS (canvas), NULL);

  self->canvas = g_object_ref (canvas);
  self->layer = layer;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  g_signal_connect_object (canvas, "redraw", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
fl_pane_set_overview (FlPane *self, gboolean overview)
{
  g_return_if_fail (FL_IS_PANE (self));

  self->overview = overview;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
