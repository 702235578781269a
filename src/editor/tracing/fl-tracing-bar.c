#include "fl-tracing-bar.h"

#include <glib/gi18n.h>

struct _FlTracingBar
{
  GtkBox parent_instance;

  FlUnderlayLoader *underlay_loader;
  gboolean is_updating;

  /* Owned by the template. */
  GtkWidget *controls, *reading, *place;
  GtkToggleButton *shown, *over_art;
  GtkAdjustment *opacity;
};

G_DEFINE_FINAL_TYPE (FlTracingBar, fl_tracing_bar, GTK_TYPE_BOX)

static void
update (FlTracingBar *self)
{
  const FlUnderlay *underlay = fl_underlay_loader_get_underlay (self->underlay_loader);
  const gboolean is_reading = fl_underlay_loader_is_reading (self->underlay_loader);

  gtk_widget_set_visible (GTK_WIDGET (self), underlay != NULL || is_reading);
  gtk_widget_set_visible (self->reading, is_reading);
  gtk_widget_set_visible (self->controls, underlay != NULL);
  if (underlay == NULL)
    return;
  self->is_updating = TRUE;
  gtk_toggle_button_set_active (self->shown, !underlay->hidden);
  gtk_toggle_button_set_active (self->over_art, underlay->over_art);
  gtk_adjustment_set_value (self->opacity, underlay->opacity);
  self->is_updating = FALSE;
  gtk_widget_set_sensitive (self->place, !underlay->hidden);
}

static void
on_control_changed (FlTracingBar *self, GObject *control)
{
  g_autoptr (FlUnderlay) draft = NULL;

  if (self->is_updating)
    return;
  draft = fl_underlay_copy (fl_underlay_loader_get_underlay (self->underlay_loader));
  draft->hidden = !gtk_toggle_button_get_active (self->shown);
  draft->over_art = gtk_toggle_button_get_active (self->over_art);
  draft->opacity = gtk_adjustment_get_value (self->opacity);
  fl_underlay_loader_commit (self->underlay_loader, draft, _ ("Change Underlay"), control);
}

static void
on_stop_clicked (FlTracingBar *self)
{
  fl_underlay_loader_stop_reading (self->underlay_loader);
}

static void
fl_tracing_bar_finalize (GObject *object)
{
  g_object_unref (FL_TRACING_BAR (object)->underlay_loader);
  G_OBJECT_CLASS (fl_tracing_bar_parent_class)->finalize (object);
}

static void
fl_tracing_bar_class_init (FlTracingBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_tracing_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/tracing/tracing-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, FlTracingBar, controls);
  gtk_widget_class_bind_template_child (widget_class, FlTracingBar, reading);
  gtk_widget_class_bind_template_child (widget_class, FlTracingBar, place);
  gtk_widget_class_bind_template_child (widget_class, FlTracingBar, shown);
  gtk_widget_class_bind_template_child (widget_class, FlTracingBar, over_art);
  gtk_widget_class_bind_template_child (widget_class, FlTracingBar, opacity);
  gtk_widget_class_bind_template_callback (widget_class, on_control_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_clicked);
}

static void
fl_tracing_bar_init (FlTracingBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fl_tracing_bar_setup (FlTracingBar *self, FlUnderlayLoader *underlay_loader)
{
  g_return_if_fail (FL_IS_TRACING_BAR (self));

  self->underlay_loader = g_object_ref (underlay_loader);
  g_signal_connect_object (underlay_loader, "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
}
