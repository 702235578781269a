#include "fl-focus-keeper.h"

struct _FlFocusKeeper
{
  GObject parent_instance;

  GtkWindow *window;
  GtkWidget *work;             /* weak; the last widget that had the focus in its own right */
  gboolean pointer_was_last;   /* and not a key */
  gboolean button_was_clicked; /* which may be the + or − of a spin button */
  gboolean was_in_popover;
  guint restore_source;
};

G_DEFINE_FINAL_TYPE (FlFocusKeeper, fl_focus_keeper, G_TYPE_OBJECT)

static gboolean
is_in_popover (GtkWidget *widget)
{
  return GTK_IS_POPOVER (gtk_widget_get_native (widget));
}

/* Whether a click on it is complete in itself, so that it has no use for the keys afterwards. */
static gboolean
is_control (FlFocusKeeper *self, GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget) ||
         GTK_IS_RANGE (widget) || (GTK_IS_SPIN_BUTTON (parent) && self->button_was_clicked);
}

static gboolean
restore_focus (gpointer user_data)
{
  FlFocusKeeper *self = user_data;
  GtkWidget *focus = gtk_window_get_focus (self->window);

  self->restore_source = 0;
  if (focus != NULL && is_control (self, focus) && !is_in_popover (focus) && self->work != NULL &&
      gtk_widget_get_mapped (self->work))
    gtk_widget_grab_focus (self->work);
  return G_SOURCE_REMOVE;
}

static void
on_focus_changed (FlFocusKeeper *self)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);
  const gboolean is_incidental = self->pointer_was_last || self->was_in_popover;

  if (focus == NULL)
    return;
  self->was_in_popover = is_in_popover (focus);
  if (self->was_in_popover)
    return;
  if (is_incidental && is_control (self, focus))
    {
      if (self->restore_source == 0)
        self->restore_source = g_idle_add_full (G_PRIORITY_HIGH, restore_focus, self, NULL);
    }
  /* An entry is done with once it has lost the focus, and would select its text on getting it. */
  else if (!GTK_IS_EDITABLE (focus))
    g_set_weak_pointer (&self->work, focus);
}

static gboolean
is_on_button (FlFocusKeeper *self, GdkEvent *event)
{
  GtkWidget *target;
  double x = 0, y = 0, left, top;

  gdk_event_get_position (event, &x, &y);
  gtk_native_get_surface_transform (GTK_NATIVE (self->window), &left, &top);
  target = gtk_widget_pick (GTK_WIDGET (self->window), x - left, y - top, GTK_PICK_DEFAULT);
  return target != NULL && gtk_widget_get_ancestor (target, GTK_TYPE_BUTTON) != NULL;
}

static gboolean
on_event (FlFocusKeeper *self, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type (event);

  if (type != GDK_BUTTON_PRESS && type != GDK_TOUCH_BEGIN && type != GDK_KEY_PRESS)
    return GDK_EVENT_PROPAGATE;
  self->pointer_was_last = type != GDK_KEY_PRESS;
  self->button_was_clicked = self->pointer_was_last && is_on_button (self, event);
  return GDK_EVENT_PROPAGATE;
}

static void
fl_focus_keeper_finalize (GObject *object)
{
  FlFocusKeeper *self = FL_FOCUS_KEEPER (object);

  g_clear_handle_id (&self->restore_source, g_source_remove);
  g_clear_weak_pointer (&self->work);
  G_OBJECT_CLASS (fl_focus_keeper_parent_class)->finalize (object);
}

static void
fl_focus_keeper_class_init (FlFocusKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_focus_keeper_finalize;
}

static void
fl_focus_keeper_init (FlFocusKeeper *self)
{
}

FlFocusKeeper *
fl_focus_keeper_new (GtkWindow *window)
{
  FlFocusKeeper *self;
  GtkEventController *events;

  g_return_val_if_fail (GTK_IS_WINDOW (window), NULL);

  self = g_object_new (FL_TYPE_FOCUS_KEEPER, NULL);
  self->window = window;
  events = gtk_event_controller_legacy_new ();
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_object (events, "event", G_CALLBACK (on_event), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (window), events);
  g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (on_focus_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
