#include "fl-tool-options-bar.h"

struct _FlToolOptionsBar
{
  GtkBox parent_instance;

  /* Owned by the template. */
  GtkWidget *brush, *pixel_perfect, *stabiliser, *filled, *snap, *flood, *paint;
  GtkWidget *grow, *make_object;
  GtkRange *size, *gap;
  GtkMenuButton *pattern, *inside;
};

G_DEFINE_FINAL_TYPE (FlToolOptionsBar, fl_tool_options_bar, GTK_TYPE_BOX)

static void
show_options (FlDrawingEditor *drawing_editor, GParamSpec *pspec, FlToolOptionsBar *self)
{
  const FlOptionSet options = fl_tool_get_options (fl_drawing_editor_get_tool (drawing_editor));
  const gboolean is_for_room = !fl_drawing_editor_is_for_cel (drawing_editor);

  gtk_widget_set_visible (self->brush, (options & FL_OPTION_BRUSH) != 0);
  gtk_widget_set_visible (self->pixel_perfect, (options & FL_OPTION_PIXEL_PERFECT) != 0);
  gtk_widget_set_visible (self->stabiliser, (options & FL_OPTION_STABILISER) != 0);
  gtk_widget_set_visible (self->filled, (options & FL_OPTION_FILLED) != 0);
  gtk_widget_set_visible (self->snap, (options & FL_OPTION_SNAP) && is_for_room);
  gtk_widget_set_visible (self->flood, (options & FL_OPTION_FLOOD) != 0);
  gtk_widget_set_visible (self->paint, (options & FL_OPTION_PAINT) != 0);
  gtk_widget_set_visible (self->grow, (options & FL_OPTION_SELECTION) != 0);
  gtk_widget_set_visible (self->make_object, (options & FL_OPTION_SELECTION) && is_for_room);
}

/* The icon is named after the property and its value. Any value but the first stands out. */
static void
show_choice (FlDrawingEditor *drawing_editor, GParamSpec *pspec, GtkMenuButton *button)
{
  g_autofree char *icon = NULL;
  int value;

  g_object_get (drawing_editor, pspec->name, &value, NULL);
  icon =
      g_strdup_printf ("fl-%s-%s-symbolic", pspec->name,
                       g_enum_get_value (G_PARAM_SPEC_ENUM (pspec)->enum_class, value)->value_nick);
  gtk_menu_button_set_icon_name (button, icon);
  gtk_menu_button_popdown (button);
  if (value != 0)
    gtk_widget_add_css_class (GTK_WIDGET (button), "in-use");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (button), "in-use");
}

static void
bind_choice (FlDrawingEditor *drawing_editor, const char *property, GtkMenuButton *button)
{
  g_autofree char *signal = g_strconcat ("notify::", property, NULL);

  g_signal_connect_object (drawing_editor, signal, G_CALLBACK (show_choice), button, 0);
  show_choice (drawing_editor,
               g_object_class_find_property (G_OBJECT_GET_CLASS (drawing_editor), property),
               button);
}

static void
bind_number (FlDrawingEditor *drawing_editor, const char *property, GtkRange *range)
{
  g_object_bind_property (drawing_editor, property, gtk_range_get_adjustment (range), "value",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
}

static void
fl_tool_options_bar_class_init (FlToolOptionsBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/toolbox/tool-options.ui");
  gtk_widget_class_bind_template_child (widget_class, FlToolOptionsBar, brush);
  gtk_widget_class_bind_template_child (widget_class, FlToolOptionsBar, pixel_perfect);
  gtk_widget_class_bind_template_child (widget_class, FlToolOptionsBar, stabiliser);
  gtk_widget_class_bind_template_child (widget_class, FlToolOptionsBar, filled);
  gtk_widget_class_bind_template_child (widget_class, FlToolOptionsBar, snap);
  gtk_widget_class_bind_template_child (widget_class, FlToolOptionsBar, flood);
  gtk_widget_class_bind_template_child (widget_class, FlToolOptionsBar, paint);
  gtk_widget_class_bind_template_child (widget_class, FlToolOptionsBar, grow);
  gtk_widget_class_bind_template_child (widget_class, FlToolOptionsBar, make_object);
  gtk_widget_class_bind_template_child (widget_class, FlToolOptionsBar, size);
  gtk_widget_class_bind_template_child (widget_class, FlToolOptionsBar, gap);
  gtk_widget_class_bind_template_child (widget_class, FlToolOptionsBar, pattern);
  gtk_widget_class_bind_template_child (widget_class, FlToolOptionsBar, inside);
}

static void
fl_tool_options_bar_init (FlToolOptionsBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fl_tool_options_bar_new (FlDrawingEditor *drawing_editor)
{
  FlToolOptionsBar *self = g_object_new (FL_TYPE_TOOL_OPTIONS_BAR, NULL);

  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (drawing_editor), NULL);

  bind_number (drawing_editor, "size", self->size);
  bind_number (drawing_editor, "gap", self->gap);
  bind_choice (drawing_editor, "pattern", self->pattern);
  bind_choice (drawing_editor, "inside", self->inside);
  g_signal_connect_object (drawing_editor, "notify::tool", G_CALLBACK (show_options), self, 0);
  show_options (drawing_editor, NULL, self);
  return GTK_WIDGET (self);
}
