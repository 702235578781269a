#include "fl-tool-button.h"

#include "fl-tooltip.h"

#define PROP_TIP 1

struct _FlToolButton
{
  GtkToggleButton parent_instance;
};

G_DEFINE_FINAL_TYPE (FlToolButton, fl_tool_button, GTK_TYPE_TOGGLE_BUTTON)

static void
fl_tool_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  fl_set_tooltip (object, g_value_get_string (value));
}

static void
fl_tool_button_class_init (FlToolButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = fl_tool_button_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_TIP,
      g_param_spec_string ("tip", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
fl_tool_button_init (FlToolButton *self)
{
}
