#include "fl-byte-meter.h"

#include <glib/gi18n.h>

struct _FlByteMeter
{
  AdwBin parent_instance;

  FlSizeEstimator *estimator;

  /* Owned by the template. */
  GtkMenuButton *button;
  GtkLabel *size_label, *summary_label;
  GtkLevelBar *level;
};

G_DEFINE_FINAL_TYPE (FlByteMeter, fl_byte_meter, ADW_TYPE_BIN)

char *
fl_bytes_describe (gsize size)
{
  /* Translators: a number of bytes, with its digits grouped. */
  return g_strdup_printf (_ ("%'u B"), (guint) size);
}

static char *
summarise (const FlSizeEstimate *result, guint size)
{
  if (result == NULL)
    return g_strdup (_ ("Measuring…"));
  if (result->error != NULL)
    return g_strdup (result->error->message);
  return g_strdup_printf (ngettext ("This room takes %'u byte of drawing instructions.",
                                    "This room takes %'u bytes of drawing instructions.", size),
                          size);
}

static void
follow_estimator (FlByteMeter *self)
{
  const FlSizeEstimate *result = fl_size_estimator_get (self->estimator);
  const gboolean has_failed = result != NULL && result->error != NULL;
  const guint size = result != NULL && !has_failed ? g_bytes_get_size (result->picture) : 0;
  const double most = gtk_level_bar_get_max_value (self->level);
  g_autofree char *figure = fl_bytes_describe (size);
  g_autofree char *summary = summarise (result, size);
  const char *style = has_failed ? "error" : NULL;

  gtk_label_set_text (self->size_label, result == NULL ? "…"
                                        : has_failed   ? _ ("Too large")
                                                       : figure);
  gtk_label_set_text (self->summary_label, summary);
  gtk_level_bar_set_value (self->level, has_failed ? most : MIN (size, most));
  gtk_widget_set_css_classes (
      GTK_WIDGET (self->size_label),
      (const char *[]){
          "numeric", fl_size_estimator_is_current (self->estimator) ? style : "dim-label", NULL });
}

static void
on_item_clicked (FlByteMeter *self)
{
  gtk_menu_button_popdown (self->button);
}

static void
fl_byte_meter_dispose (GObject *object)
{
  g_clear_object (&FL_BYTE_METER (object)->estimator);
  G_OBJECT_CLASS (fl_byte_meter_parent_class)->dispose (object);
}

static void
fl_byte_meter_class_init (FlByteMeterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_byte_meter_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/export/byte-meter.ui");
  gtk_widget_class_bind_template_child (widget_class, FlByteMeter, button);
  gtk_widget_class_bind_template_child (widget_class, FlByteMeter, size_label);
  gtk_widget_class_bind_template_child (widget_class, FlByteMeter, summary_label);
  gtk_widget_class_bind_template_child (widget_class, FlByteMeter, level);
  gtk_widget_class_bind_template_callback (widget_class, on_item_clicked);
}

static void
fl_byte_meter_init (FlByteMeter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fl_byte_meter_setup (FlByteMeter *self, FlSizeEstimator *estimator)
{
  g_return_if_fail (FL_IS_BYTE_METER (self));

  self->estimator = g_object_ref (estimator);
  g_signal_connect_object (estimator, "changed", G_CALLBACK (follow_estimator), self,
                           G_CONNECT_SWAPPED);
  follow_estimator (self);
}
