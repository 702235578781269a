#include "fl-watch-row.h"

#include "fl-items.h"

struct _FlWatchRow
{
  GtkBox parent_instance;
  FlPlayback *playback;
  FlWatch watch; /* without its name */
  int shown;     /* the game's value, as last shown */

  /* Owned by the template. */
  GtkLabel *name;
  GtkSpinButton *number;
  GtkCheckButton *check;
};

G_DEFINE_FINAL_TYPE (FlWatchRow, fl_watch_row, GTK_TYPE_BOX)

static gboolean
is_on (const FlWatchRow *self)
{
  return self->watch.kind == FL_VALUE_ITEM ? self->shown == FL_ITEM_CARRIED : self->shown != 0;
}

/* Only a change is shown, so that a running game leaves half-typed numbers alone. */
static void
show_value (FlWatchRow *self)
{
  const FlEngine *engine = fl_playback_get_engine (self->playback);

  if (engine == NULL || fl_watch_get (&self->watch, engine) == self->shown)
    return;
  self->shown = fl_watch_get (&self->watch, engine);
  if (self->watch.kind == FL_VALUE_VARIABLE)
    gtk_spin_button_set_value (self->number, self->shown);
  else
    gtk_check_button_set_active (self->check, is_on (self));
}

static void
change_value (FlWatchRow *self, guint8 value)
{
  FlEngine *engine = fl_playback_get_engine (self->playback);

  if (engine == NULL || value == self->shown)
    return;
  self->shown = value;
  fl_watch_set (&self->watch, engine, value);
  fl_playback_wake (self->playback);
}

static void
on_number_changed (FlWatchRow *self)
{
  change_value (self, gtk_spin_button_get_value_as_int (self->number));
}

static void
on_toggled (FlWatchRow *self)
{
  const gboolean active = gtk_check_button_get_active (self->check);

  if (active == is_on (self))
    return;
  if (self->watch.kind == FL_VALUE_ITEM)
    change_value (self, active ? FL_ITEM_CARRIED : self->watch.home);
  else
    change_value (self, active);
}

static void
fl_watch_row_finalize (GObject *object)
{
  g_object_unref (FL_WATCH_ROW (object)->playback);
  G_OBJECT_CLASS (fl_watch_row_parent_class)->finalize (object);
}

static void
fl_watch_row_class_init (FlWatchRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_watch_row_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/play/watch-row.ui");
  gtk_widget_class_bind_template_child (widget_class, FlWatchRow, name);
  gtk_widget_class_bind_template_child (widget_class, FlWatchRow, number);
  gtk_widget_class_bind_template_child (widget_class, FlWatchRow, check);
  gtk_widget_class_bind_template_callback (widget_class, on_number_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
}

static void
fl_watch_row_init (FlWatchRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fl_watch_row_new (FlPlayback *playback, const FlWatch *watch)
{
  FlWatchRow *self = g_object_new (FL_TYPE_WATCH_ROW, NULL);
  GtkWidget *control =
      watch->kind == FL_VALUE_VARIABLE ? GTK_WIDGET (self->number) : GTK_WIDGET (self->check);

  g_return_val_if_fail (FL_IS_PLAYBACK (playback), NULL);

  self->playback = g_object_ref (playback);
  self->watch = (FlWatch){ watch->kind, watch->number, NULL, watch->home };
  gtk_label_set_text (self->name, watch->name);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->name), watch->name);
  gtk_widget_set_visible (control, TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  watch->name, -1);
  g_signal_connect_object (playback, "changed", G_CALLBACK (show_value), self, G_CONNECT_SWAPPED);
  show_value (self);
  return GTK_WIDGET (self);
}
