#include "fl-name-popover.h"

#define MAX_LENGTH 200

enum
{
  PROP_LABEL = 1,
};

struct _FlNamePopover
{
  GtkPopover parent_instance;
  GtkEditable *entry; /* its child */
};

G_DEFINE_FINAL_TYPE (FlNamePopover, fl_name_popover, GTK_TYPE_POPOVER)

static guint entered_signal;

void
fl_name_popover_offer (FlNamePopover *self, const char *name)
{
  g_return_if_fail (FL_IS_NAME_POPOVER (self));

  gtk_editable_set_text (self->entry, name);
  gtk_editable_select_region (self->entry, 0, -1);
}

/* On X11, a selection that replaces another at once is lost again, so none is left to replace. */
static void
on_closed (FlNamePopover *self)
{
  gtk_editable_set_text (self->entry, "");
}

static void
on_activated (FlNamePopover *self)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->entry)));

  gtk_popover_popdown (GTK_POPOVER (self));
  if (*name != '\0')
    g_signal_emit (self, entered_signal, 0, name);
}

static void
fl_name_popover_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (FL_NAME_POPOVER (object)->entry),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, g_value_get_string (value), -1);
}

static void
fl_name_popover_class_init (FlNamePopoverClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = fl_name_popover_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_LABEL,
      g_param_spec_string ("label", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  entered_signal = g_signal_new ("entered", FL_TYPE_NAME_POPOVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
fl_name_popover_init (FlNamePopover *self)
{
  self->entry = g_object_new (GTK_TYPE_ENTRY, "max-length", MAX_LENGTH, NULL);
  gtk_popover_set_child (GTK_POPOVER (self), GTK_WIDGET (self->entry));
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (on_activated), self);
  g_signal_connect (self, "closed", G_CALLBACK (on_closed), NULL);
}
