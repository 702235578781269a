#include "fl-focus-keeper.h"

struct _FlFocusKeeper
{
  GObject parent_instance;

  GtkWindow *window;
  GtkWidget *work;           /* weak; the last widget that had the focus in its own right */
  gboolean pointer_was_last; /* and not a key */
  gboolean was_in_popover;
  guint restore_source;
};

G_DEFINE_FINAL_TYPE (FlFocusKeeper, fl_focus_keeper, G_TYPE_OBJECT)

static gboolean
is_in_popover (GtkWidget *widget)
{
  return GTK_IS_POPOVER (gtk_widget_get_native (widget));
}

static gboolean
is_button (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget);
}

static gboolean
restore_focus (gpointer user_data)
{
  FlFocusKeeper *self = user_data;
  GtkWidget *focus = gtk_window_get_focus (self->window);

  self->restore_source = 0;
  if (is_button (focus) && !is_in_popover (focus) && self->work != NULL &&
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
  /* An entry is done with once it has lost the focus, and would select its text on getting it. */
  if (!is_button (focus) || !is_incidental)
    g_set_weak_pointer (&self->work, GTK_IS_EDITABLE (focus) ? NULL : focus);
  else if (self->restore_source == 0)
    self->restore_source = g_idle_add_full (G_PRIORITY_HIGH, restore_focus, self, NULL);
}

static gboolean
on_event (FlFocusKeeper *self, GdkEvent *event)
{
  const GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN || type == GDK_KEY_PRESS)
    self->pointer_was_last = type != GDK_KEY_PRESS;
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
