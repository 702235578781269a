#include "fl-tool-button.h"

#include <glib/gi18n.h>

struct _FlToolButton
{
  GtkToggleButton parent_instance;

  GMenu *tools;
  GtkWidget *popover; /* made when it is first needed */
  gboolean is_in_hand;
};

G_DEFINE_FINAL_TYPE (FlToolButton, fl_tool_button, GTK_TYPE_TOGGLE_BUTTON)

static int
count_tools (FlToolButton *self)
{
  return g_menu_model_get_n_items (G_MENU_MODEL (self->tools));
}

static char *
dup_attribute (FlToolButton *self, int index, const char *name)
{
  char *value = NULL;

  g_menu_model_get_item_attribute (G_MENU_MODEL (self->tools), index, name, "s", &value);
  return value;
}

static char *
dup_tooltip (FlToolButton *self, int index, const char *name)
{
  g_autofree char *accelerator = dup_attribute (self, index, "accel");
  g_autofree char *hint = dup_attribute (self, index, "hint");
  g_autofree char *key = NULL, *text = NULL;
  GdkModifierType modifiers;
  guint keyval;

  gtk_accelerator_parse (accelerator, &keyval, &modifiers);
  key = gtk_accelerator_get_label (keyval, modifiers);
  text = g_strdup_printf ("%s (%s)\n%s", name, key, hint);
  return g_strjoin ("\n", text,
                    count_tools (self) > 1 ? _ ("Click again for related tools.") : NULL, NULL);
}

static void
show_tool (FlToolButton *self, int index)
{
  g_autofree char *nick = dup_attribute (self, index, G_MENU_ATTRIBUTE_TARGET);
  g_autofree char *name = dup_attribute (self, index, G_MENU_ATTRIBUTE_LABEL);
  g_autofree char *icon = g_strdup_printf ("fl-tool-%s-symbolic", nick);
  g_autofree char *tooltip = dup_tooltip (self, index, name);

  gtk_button_set_icon_name (GTK_BUTTON (self), icon);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "s", nick);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), tooltip);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
follow_tool (FlDrawingEditor *drawing_editor, GParamSpec *pspec, FlToolButton *self)
{
  const char *in_hand = fl_tool_id_get_nick (fl_drawing_editor_get_tool (drawing_editor));

  self->is_in_hand = FALSE;
  for (int i = 0; i < count_tools (self) && !self->is_in_hand; i++)
    {
      g_autofree char *nick = dup_attribute (self, i, G_MENU_ATTRIBUTE_TARGET);

      self->is_in_hand = g_str_equal (nick, in_hand);
      if (self->is_in_hand)
        show_tool (self, i);
    }
}

static void
list_tools (FlToolButton *self)
{
  if (count_tools (self) < 2)
    return;
  if (self->popover == NULL)
    {
      self->popover = gtk_popover_menu_new_from_model (G_MENU_MODEL (self->tools));
      gtk_widget_set_parent (self->popover, GTK_WIDGET (self));
    }
  gtk_popover_popup (GTK_POPOVER (self->popover));
}

/* This runs before the button's action, so the tool in hand is still the one before the click. */
static void
fl_tool_button_clicked (GtkButton *button)
{
  if (FL_TOOL_BUTTON (button)->is_in_hand)
    list_tools (FL_TOOL_BUTTON (button));
}

/* A group has a small stair in its corner. */
static void
fl_tool_button_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const float right = (float) gtk_widget_get_width (widget) - 1;
  const float bottom = (float) gtk_widget_get_height (widget) - 3;
  GdkRGBA colour;

  GTK_WIDGET_CLASS (fl_tool_button_parent_class)->snapshot (widget, snapshot);
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &colour);
  colour.alpha *= 0.6F;
  for (int step = 1; step <= 4 && count_tools (FL_TOOL_BUTTON (widget)) > 1; step++)
    gtk_snapshot_append_color (snapshot, &colour,
                               &GRAPHENE_RECT_INIT (right - step, bottom - 5 + step, step, 1));
}

static void
fl_tool_button_dispose (GObject *object)
{
  g_clear_pointer (&FL_TOOL_BUTTON (object)->popover, gtk_widget_unparent);
  G_OBJECT_CLASS (fl_tool_button_parent_class)->dispose (object);
}

static void
fl_tool_button_finalize (GObject *object)
{
  g_object_unref (FL_TOOL_BUTTON (object)->tools);
  G_OBJECT_CLASS (fl_tool_button_parent_class)->finalize (object);
}

static void
fl_tool_button_class_init (FlToolButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = fl_tool_button_dispose;
  G_OBJECT_CLASS (klass)->finalize = fl_tool_button_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = fl_tool_button_snapshot;
  GTK_BUTTON_CLASS (klass)->clicked = fl_tool_button_clicked;
}

static void
fl_tool_button_init (FlToolButton *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->tools = g_menu_new ();
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped (click, "released", G_CALLBACK (list_tools), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}

GtkWidget *
fl_tool_button_new (FlDrawingEditor *drawing_editor, GMenuModel *group)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (drawing_editor) && G_IS_MENU_MODEL (group), NULL);

  FlToolButton *self = g_object_new (FL_TYPE_TOOL_BUTTON, NULL);

  for (int i = 0; i < g_menu_model_get_n_items (group); i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new_from_model (group, i);

      if (!fl_drawing_editor_is_for_cel (drawing_editor) ||
          !g_menu_item_get_attribute (item, "rooms-only", "b", NULL))
        g_menu_append_item (self->tools, item);
    }
  gtk_widget_set_visible (GTK_WIDGET (self), count_tools (self) > 0);
  if (count_tools (self) == 0)
    return GTK_WIDGET (self);
  show_tool (self, 0);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "tools.tool");
  g_signal_connect_object (drawing_editor, "notify::tool", G_CALLBACK (follow_tool), self, 0);
  follow_tool (drawing_editor, NULL, self);
  return GTK_WIDGET (self);
}
