#include "fl-agi-import.h"
#include "fl-areas.h"
#include "fl-dialogs.h"
#include "fl-export-dialog.h"
#include "fl-game-watcher.h"

#include <glib/gi18n.h>

static void
write_back (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  fl_export_dialog_offer_write_back (fl_export_dialog_present (window));
}

static void
export_picture (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  fl_export_dialog_choose (fl_export_dialog_present (window), FL_FORMAT_PICTURE);
}

static void
on_picture_chosen (const char *path, gpointer window)
{
  FlSession *session = fl_window_get_session (window);
  g_autoptr (GError) error = NULL;
  g_autoptr (FlDrawing) drawing =
      fl_agi_load_picture (path, fl_project_get_rules (fl_session_get_project (session)), &error);
  g_autoptr (FlRoom) room = fl_room_copy (fl_session_get_room (session));

  if (drawing == NULL)
    {
      fl_show_error (window, _ ("Could Not Open the Picture"), error);
      return;
    }
  fl_node_set (&room->drawing, drawing);
  fl_session_commit_room (session, room, _ ("Replace Picture"));
}

static void
import_picture (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const FlFileRequest request = {
    .title = _ ("Replace with an AGI Picture"),
    .action = GTK_FILE_CHOOSER_ACTION_OPEN,
    .filter_name = _ ("AGI pictures"),
    .patterns = "*.pic *.agp picture.*",
  };

  fl_window_finish_edits (window);
  fl_choose_file (window, &request, on_picture_chosen, window);
}

static void
follow_project (GSimpleAction *write_back_action, FlChange change, FlSession *session)
{
  g_simple_action_set_enabled (write_back_action, fl_session_get_project (session)->source != NULL);
}

void
fl_agi_area_install (FlWindow *window)
{
  static const GActionEntry entries[] = {
    { .name = "write-back", .activate = write_back },
    { .name = "import-picture", .activate = import_picture },
    { .name = "export-picture", .activate = export_picture },
  };
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (FL_RESOURCE_PATH "/ui/agi/agi-area.ui");
  FlSession *session = fl_window_get_session (window);
  GAction *action;

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  action = g_action_map_lookup_action (G_ACTION_MAP (window), "write-back");
  g_signal_connect_object (session, "changed", G_CALLBACK (follow_project), action,
                           G_CONNECT_SWAPPED);
  follow_project (G_SIMPLE_ACTION (action), FL_CHANGE_OPENED, session);
  fl_window_add (window, FL_SLOT_HEADER_END,
                 GTK_WIDGET (gtk_builder_get_object (builder, "button")));
  fl_window_add_menu_section (window, FL_MENU_PICTURE,
                              G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
  fl_game_watcher_attach (window);
  fl_window_add_shortcut (window, "<Shift><Control>b", "win.write-back");
}
