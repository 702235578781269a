#include "fl-toolbox.h"

#include "fl-aid-marks.h"
#include "fl-ink-bar.h"
#include "fl-tool-actions.h"
#include "fl-tool-button.h"
#include "fl-tool-keys.h"
#include "fl-tool-marks.h"
#include "fl-tool-options-bar.h"
#include "fl-tool-settings.h"
#include "fl-transform-controls.h"

struct _FlToolbox
{
  GtkBox parent_instance;

  FlToolActions *actions;
  GMenuModel *tools; /* owned by the template */
};

G_DEFINE_FINAL_TYPE (FlToolbox, fl_toolbox, GTK_TYPE_BOX)

static void
fl_toolbox_finalize (GObject *object)
{
  g_object_unref (FL_TOOLBOX (object)->actions);
  G_OBJECT_CLASS (fl_toolbox_parent_class)->finalize (object);
}

static void
fl_toolbox_class_init (FlToolboxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_toolbox_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/toolbox/toolbox.ui");
  gtk_widget_class_bind_template_child (widget_class, FlToolbox, tools);
}

static void
fl_toolbox_init (FlToolbox *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fl_toolbox_setup (FlToolbox *self, FlCanvas *canvas)
{
  FlDrawingEditor *drawing_editor = fl_canvas_get_drawing_editor (canvas);
  GtkWidget *widget = GTK_WIDGET (self);

  g_return_if_fail (FL_IS_TOOLBOX (self));

  fl_tool_settings_bind (drawing_editor);
  self->actions = fl_tool_actions_new (drawing_editor, widget);
  gtk_widget_insert_action_group (widget, "tools", G_ACTION_GROUP (self->actions));
  fl_tool_keys_add (widget, canvas);
  fl_aid_marks_add (canvas);
  fl_tool_marks_add (canvas);
  fl_transform_controls_add (canvas, G_ACTION_MAP (self->actions));

  for (int i = 0; i < g_menu_model_get_n_items (self->tools); i++)
    {
      g_autoptr (GMenuModel) group =
          g_menu_model_get_item_link (self->tools, i, G_MENU_LINK_SECTION);

      gtk_box_append (GTK_BOX (self), fl_tool_button_new (drawing_editor, group));
    }
  gtk_box_append (GTK_BOX (self), gtk_separator_new (GTK_ORIENTATION_VERTICAL));
  gtk_box_append (GTK_BOX (self),
                  fl_tool_options_bar_new (drawing_editor, G_ACTION_GROUP (self->actions)));
  gtk_box_append (GTK_BOX (self), fl_ink_bar_new (drawing_editor));
}

GActionMap *
fl_toolbox_get_actions (FlToolbox *self)
{
  g_return_val_if_fail (FL_IS_TOOLBOX (self), NULL);
  return G_ACTION_MAP (self->actions);
}
