#include "fl-room-page-actions.h"

#include "fl-agi-import.h"
#include "fl-cost-bar.h"
#include "fl-dialogs.h"
#include "fl-remap-dialog.h"
#include "fl-room-edit.h"

#include <glib/gi18n.h>

static void
zoom_in (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  fl_canvas_zoom (canvas, 1);
}

static void
zoom_out (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  fl_canvas_zoom (canvas, -1);
}

static void
zoom_to_fit (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  fl_canvas_zoom_to_fit (canvas);
}

static void
on_picture_chosen (const char *path, gpointer shell)
{
  FlSession *session = fl_shell_get_session (shell);
  g_autoptr (GError) error = NULL;
  g_autoptr (FlDrawing) drawing =
      fl_agi_load_picture (path, fl_project_get_rules (fl_session_get_project (session)), &error);
  g_autoptr (FlRoom) room = fl_room_copy (fl_session_get_room (session));

  if (drawing == NULL)
    {
      fl_show_error (shell, _ ("Could Not Open the Picture"), error);
      return;
    }
  fl_node_set (&room->drawing, drawing);
  fl_session_commit_room (session, room, _ ("Replace Picture"));
}

static void
import_picture (GSimpleAction *action, GVariant *parameter, gpointer shell)
{
  const FlFileRequest request = {
    .title = _ ("Replace with an AGI Picture"),
    .action = GTK_FILE_CHOOSER_ACTION_OPEN,
    .filter_name = _ ("AGI pictures"),
    .patterns = "*.pic *.agp picture.*",
  };

  fl_shell_finish_edits (shell);
  fl_choose_file (shell, &request, on_picture_chosen, shell);
}

static void
mirror_room (GSimpleAction *action, GVariant *parameter, gpointer shell)
{
  FlSession *session = fl_shell_get_session (shell);
  g_autoptr (FlProject) draft = NULL;

  fl_shell_finish_edits (shell);
  draft = fl_project_copy (fl_session_get_project (session));
  fl_project_mirror_room (draft, fl_session_get_room (session)->number);
  fl_session_commit (session, draft, _ ("Mirror Room"));
  if (*fl_session_get_room (session)->logic != '\0' || draft->source != NULL)
    fl_session_notice (session, _ ("Mirrored the room. Any positions in its logic are as before."));
}

static void
remap_room (GSimpleAction *action, GVariant *parameter, gpointer shell)
{
  fl_remap_dialog_present (shell, FL_REMAP_ROOM);
}

void
fl_room_page_actions_add (FlShell *shell, FlCanvas *canvas, GActionMap *tools)
{
  static const GActionEntry zooms[] = {
    { .name = "zoom-in", .activate = zoom_in },
    { .name = "zoom-out", .activate = zoom_out },
    { .name = "zoom-to-fit", .activate = zoom_to_fit },
  };
  static const GActionEntry edits[] = {
    { .name = "import-picture", .activate = import_picture },
    { .name = "mirror-room", .activate = mirror_room },
    { .name = "remap-room", .activate = remap_room },
  };
  static const char *const guides[] = { "show-bands", "show-grid", "show-ghost" };
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (tools));

  g_action_map_add_action_entries (G_ACTION_MAP (shell), zooms, G_N_ELEMENTS (zooms), canvas);
  g_action_map_add_action_entries (G_ACTION_MAP (shell), edits, G_N_ELEMENTS (edits), shell);
  fl_shell_add_property (shell, "layer", fl_canvas_get_drawing_editor (canvas), "layer");
  for (guint i = 0; i < G_N_ELEMENTS (guides); i++)
    fl_shell_add_setting (shell, "view", guides[i], canvas, guides[i]);
  /* The Picture menu lies outside the toolbox, so the window has the room's tool actions too. */
  for (char **name = names; *name != NULL; name++)
    g_action_map_add_action (G_ACTION_MAP (shell), g_action_map_lookup_action (tools, *name));
}

/* Both bars cover the panes, so one gives way to the other. */
static void
on_bar_shown (FlShell *shell, GtkWidget *bar)
{
  GAction *other = g_action_map_lookup_action (G_ACTION_MAP (shell),
                                               FL_IS_COST_BAR (bar) ? "replay" : "show-costs");

  g_action_change_state (other, g_variant_new_boolean (FALSE));
  fl_session_set_page (fl_shell_get_session (shell), FL_PAGE_ROOM);
}

void
fl_room_page_actions_add_bar (FlShell *shell, const char *name, gpointer bar)
{
  fl_shell_add_property (shell, name, bar, "visible");
  g_signal_connect_object (bar, "show", G_CALLBACK (on_bar_shown), shell, G_CONNECT_SWAPPED);
}
