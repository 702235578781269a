#include "fl-areas.h"
#include "fl-toolbox.h"

void
fl_toolbox_area_install (FlWindow *window)
{
  GtkWidget *toolbox = fl_toolbox_new (fl_window_get_canvas (window));
  GActionMap *actions = fl_toolbox_get_actions (FL_TOOLBOX (toolbox));
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (actions));
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (FL_RESOURCE_PATH "/ui/toolbox/menu.ui");

  /* The Picture menu lies outside the toolbox, so the window has the room's tool actions too. */
  for (char **name = names; *name != NULL; name++)
    g_action_map_add_action (G_ACTION_MAP (window), g_action_map_lookup_action (actions, *name));
  fl_window_add_menu_section (window, FL_MENU_PICTURE,
                              G_MENU_MODEL (gtk_builder_get_object (builder, "clipboard")));
  fl_window_add_menu_section (window, FL_MENU_PICTURE,
                              G_MENU_MODEL (gtk_builder_get_object (builder, "selection")));
  fl_window_add (window, FL_SLOT_TOOLBOX, toolbox);
}
