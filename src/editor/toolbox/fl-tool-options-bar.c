#include "fl-tool-options-bar.h"

#include "fl-text-entry.h"

/* There is always room for this: the brush size, or the entry without which no text is typed. */
#define FIRST_OPTION_WIDTH 130

/* The options that do not fit are in the popover of the last child, as a second bar on its end. */
struct _FlToolOptionsBar
{
  GtkWidget parent_instance;

  FlDrawingEditor *drawing_editor;
  GActionGroup *actions;
  FlToolOptionsBar *row; /* if this is the bar in the popover: the one that it continues */

  /* Owned by the template. */
  GtkRange *size, *gap;
  GtkWidget *more;
};

G_DEFINE_FINAL_TYPE (FlToolOptionsBar, fl_tool_options_bar, GTK_TYPE_WIDGET)

/* The template's children, and the option that each shows. */
static const struct
{
  const char *id;
  FlOptionSet option;
  gboolean is_mode; /* a menu whose every choice but the first changes what strokes do */
} controls[] = {
  { "text", FL_OPTION_TEXT, FALSE },
  { "font", FL_OPTION_TEXT, FALSE },
  { "scatter", FL_OPTION_SCATTER, FALSE },
  { "size_box", FL_OPTION_BRUSH, FALSE },
  { "floor", 0, FALSE },
  { "stop_at_colours", FL_OPTION_STOP_AT_COLOURS, FALSE },
  { "filled", FL_OPTION_FILLED, FALSE },
  { "fill_and_outline", FL_OPTION_FILLED, FALSE },
  { "line_width", FL_OPTION_LINE_WIDTH, FALSE },
  { "radial", FL_OPTION_GRADIENT, FALSE },
  { "everywhere", FL_OPTION_FLOOD, FALSE },
  { "gap_box", FL_OPTION_FLOOD, FALSE },
  { "brush", FL_OPTION_BRUSH, FALSE },
  { "pattern", FL_OPTION_PAINT, TRUE },
  { "inside", FL_OPTION_PAINT, TRUE },
  { "perspective", FL_OPTION_PERSPECTIVE, TRUE },
  { "mirror", FL_OPTION_MIRROR, TRUE },
  { "stabiliser", FL_OPTION_STABILISER, FALSE },
  { "make_object", FL_OPTION_SELECTION, FALSE },
  { "outline", FL_OPTION_SELECTION, FALSE },
  { "make_brush", FL_OPTION_SELECTION, FALSE },
  { "grow", FL_OPTION_SELECTION, FALSE },
  { "snap", FL_OPTION_SNAP, FALSE },
};

static GtkWidget *
get_control (FlToolOptionsBar *self, const char *id)
{
  return GTK_WIDGET (
      gtk_widget_get_template_child (GTK_WIDGET (self), FL_TYPE_TOOL_OPTIONS_BAR, id));
}

static gboolean
applies (FlToolOptionsBar *self, const char *id, FlOptionSet option)
{
  const FlToolId tool = fl_drawing_editor_get_tool (self->drawing_editor);
  FlOptionSet options = fl_tool_get_options (tool);

  if (g_str_equal (id, "floor"))
    return tool == FL_TOOL_FLOOR;
  if (fl_drawing_editor_is_for_cel (self->drawing_editor) &&
      (option == FL_OPTION_SNAP || g_str_equal (id, "make_object")))
    return FALSE;
  if (fl_drawing_editor_get_layer (self->drawing_editor) != FL_LAYER_CONTROL)
    options &= ~FL_OPTION_STOP_AT_COLOURS;
  return (options & option) != 0;
}

static void
show_options (FlToolOptionsBar *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (controls); i++)
    gtk_widget_set_visible (get_control (self, controls[i].id),
                            applies (self, controls[i].id, controls[i].option) &&
                                (self->row == NULL || !gtk_widget_get_child_visible (get_control (
                                                          self->row, controls[i].id))));
}

static void
set_in_use (GtkWidget *widget, gboolean is_in_use)
{
  if (is_in_use)
    gtk_widget_add_css_class (widget, "in-use");
  else
    gtk_widget_remove_css_class (widget, "in-use");
}

/* A menu of choices for @action_name is labelled with the one that has @state. */
static void
show_choice (GtkMenuButton *button, const char *action_name, GVariant *state, gboolean is_mode)
{
  GMenuModel *menu = gtk_menu_button_get_menu_model (button);

  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GVariant) target =
          g_menu_model_get_item_attribute_value (menu, i, G_MENU_ATTRIBUTE_TARGET, NULL);
      g_autofree char *action = NULL, *label = NULL;

      g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_ACTION, "s", &action);
      if (target == NULL || !g_str_equal (action + strlen ("tools."), action_name) ||
          !g_variant_equal (target, state))
        continue;
      if (!g_menu_model_get_item_attribute (menu, i, "short-label", "s", &label))
        g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_LABEL, "s", &label);
      gtk_menu_button_set_label (button, label);
      set_in_use (GTK_WIDGET (button), is_mode && i > 0);
    }
}

static void
on_state_changed (FlToolOptionsBar *self, const char *action_name, GVariant *state)
{
  for (guint i = 0; i < G_N_ELEMENTS (controls); i++)
    if (GTK_IS_MENU_BUTTON (get_control (self, controls[i].id)))
      show_choice (GTK_MENU_BUTTON (get_control (self, controls[i].id)), action_name, state,
                   controls[i].is_mode);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static int
measure_width (GtkWidget *child, gboolean is_least)
{
  int least, natural;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
  return is_least ? least : natural;
}

/* The width is the same for every tool, so that the inks beside the bar stay where they are. */
static void
measure_row (GtkWidget *widget,
             GtkOrientation orientation,
             int for_size,
             int *minimum,
             int *natural,
             int *minimum_baseline,
             int *natural_baseline)
{
  FlToolOptionsBar *self = FL_TOOL_OPTIONS_BAR (widget);

  gtk_widget_measure (self->more, orientation, -1, minimum, NULL, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum += FIRST_OPTION_WIDTH;
  *natural = *minimum;
}

static gboolean
is_in_use (GtkWidget *control)
{
  return gtk_widget_has_css_class (control, "in-use") ||
         (GTK_IS_TOGGLE_BUTTON (control) &&
          gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (control)));
}

static void
allocate_row (GtkWidget *widget, int width, int height, int baseline)
{
  FlToolOptionsBar *self = FL_TOOL_OPTIONS_BAR (widget);
  const int more_width = measure_width (self->more, FALSE);
  gboolean overflows = FALSE, hides_a_mode = FALSE;
  int needed = 0, x = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != self->more;
       child = gtk_widget_get_next_sibling (child))
    needed += measure_width (child, FALSE);
  if (needed > width)
    width -= more_width;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != self->more;
       child = gtk_widget_get_next_sibling (child))
    {
      const int child_width = MIN (measure_width (child, FALSE), width - x);

      if (!gtk_widget_get_visible (child))
        continue;
      overflows |= child_width < measure_width (child, TRUE);
      hides_a_mode |= overflows && is_in_use (child);
      gtk_widget_set_child_visible (child, !overflows);
      if (overflows)
        continue;
      gtk_widget_size_allocate (child, &(GtkAllocation){ x, 0, child_width, height }, -1);
      x += child_width;
    }
  gtk_widget_set_child_visible (self->more, overflows);
  if (overflows)
    gtk_widget_size_allocate (self->more, &(GtkAllocation){ x, 0, more_width, height }, -1);
  set_in_use (self->more, hides_a_mode);
}

static void
fl_tool_options_bar_dispose (GObject *object)
{
  FlToolOptionsBar *self = FL_TOOL_OPTIONS_BAR (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), FL_TYPE_TOOL_OPTIONS_BAR);
  g_clear_object (&self->drawing_editor);
  g_clear_object (&self->actions);
  G_OBJECT_CLASS (fl_tool_options_bar_parent_class)->dispose (object);
}

static void
fl_tool_options_bar_class_init (FlToolOptionsBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_tool_options_bar_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/toolbox/tool-options.ui");
  gtk_widget_class_bind_template_child (widget_class, FlToolOptionsBar, size);
  gtk_widget_class_bind_template_child (widget_class, FlToolOptionsBar, gap);
  gtk_widget_class_bind_template_child (widget_class, FlToolOptionsBar, more);
  for (guint i = 0; i < G_N_ELEMENTS (controls); i++)
    gtk_widget_class_bind_template_child_full (widget_class, controls[i].id, FALSE, 0);
}

static void
fl_tool_options_bar_init (FlToolOptionsBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
bind_number (FlDrawingEditor *drawing_editor, const char *property, GtkRange *range)
{
  g_object_bind_property (drawing_editor, property, gtk_range_get_adjustment (range), "value",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
}

static FlToolOptionsBar *
create_bar (FlDrawingEditor *drawing_editor, GActionGroup *actions, GtkLayoutManager *layout)
{
  FlToolOptionsBar *self = g_object_new (FL_TYPE_TOOL_OPTIONS_BAR, NULL);
  g_auto (GStrv) names = g_action_group_list_actions (actions);

  self->drawing_editor = g_object_ref (drawing_editor);
  self->actions = g_object_ref (actions);
  gtk_widget_set_layout_manager (GTK_WIDGET (self), layout);
  bind_number (drawing_editor, "size", self->size);
  bind_number (drawing_editor, "gap", self->gap);
  g_signal_connect_object (actions, "action-state-changed", G_CALLBACK (on_state_changed), self,
                           G_CONNECT_SWAPPED);
  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autoptr (GVariant) state = g_action_group_get_action_state (actions, names[i]);

      if (state != NULL)
        on_state_changed (self, names[i], state);
    }
  return self;
}

static void
prepare_popover (GtkMenuButton *more, gpointer data)
{
  FlToolOptionsBar *self = data;

  if (gtk_menu_button_get_popover (more) == NULL)
    {
      FlToolOptionsBar *column = create_bar (self->drawing_editor, self->actions,
                                             gtk_box_layout_new (GTK_ORIENTATION_VERTICAL));

      column->row = self;
      gtk_widget_set_visible (column->more, FALSE);
      gtk_menu_button_set_popover (more, g_object_new (GTK_TYPE_POPOVER, "child", column, NULL));
    }
  show_options (FL_TOOL_OPTIONS_BAR (gtk_popover_get_child (gtk_menu_button_get_popover (more))));
}

GtkWidget *
fl_tool_options_bar_new (FlDrawingEditor *drawing_editor, GActionGroup *actions)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (drawing_editor) && G_IS_ACTION_GROUP (actions), NULL);

  FlToolOptionsBar *self =
      create_bar (drawing_editor, actions, gtk_custom_layout_new (NULL, measure_row, allocate_row));

  fl_text_entry_bind (GTK_ENTRY (get_control (self, "text")), drawing_editor);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->more), prepare_popover, self, NULL);
  g_signal_connect_object (drawing_editor, "notify::tool", G_CALLBACK (show_options), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (drawing_editor, "notify::layer", G_CALLBACK (show_options), self,
                           G_CONNECT_SWAPPED);
  show_options (self);
  return GTK_WIDGET (self);
}
