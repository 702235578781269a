#include "fl-error-bar.h"

#include "fl-playback.h"
#include "preview-resources.h"

struct _FlErrorBar
{
  GtkBox parent_instance;
  FlPlayback *playback;
  GtkLabel *reason; /* owned by the template */
};

G_DEFINE_FINAL_TYPE (FlErrorBar, fl_error_bar, GTK_TYPE_BOX)

enum
{
  PROP_PLAYBACK = 1,
};

static void
fl_error_bar_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, FL_ERROR_BAR (object)->playback);
}

static void
fl_error_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FlErrorBar *self = FL_ERROR_BAR (object);

  g_return_if_fail (self->playback == NULL);
  self->playback = g_value_dup_object (value);
  g_object_bind_property (self->playback, "stopped", self, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->playback, "stop-reason", self->reason, "label",
                          G_BINDING_SYNC_CREATE);
}

static void
fl_error_bar_finalize (GObject *object)
{
  g_clear_object (&FL_ERROR_BAR (object)->playback);
  G_OBJECT_CLASS (fl_error_bar_parent_class)->finalize (object);
}

static void
fl_error_bar_class_init (FlErrorBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = fl_error_bar_get_property;
  object_class->set_property = fl_error_bar_set_property;
  object_class->finalize = fl_error_bar_finalize;
  g_object_class_install_property (
      object_class, PROP_PLAYBACK,
      g_param_spec_object ("playback", NULL, NULL, FL_TYPE_PLAYBACK,
                           G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  /* Naming the resource is what makes the linker take it from the static library. */
  preview_get_resource ();
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               FL_RESOURCE_PATH "/error-bar.ui");
  gtk_widget_class_bind_template_child (GTK_WIDGET_CLASS (klass), FlErrorBar, reason);
}

static void
fl_error_bar_init (FlErrorBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
