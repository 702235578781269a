#include "fl-tracing-actions.h"

#include "fl-clipboard.h"
#include "fl-dialogs.h"
#include "fl-import-dialog.h"
#include "fl-link-consent.h"
#include "fl-link-watcher.h"
#include "fl-underlay-loader.h"

#include <glib/gi18n.h>

enum
{
  MAX_AT_ONCE = 10, /* links, so that every path that is agreed to fits in the dialog */
};

/* The linked images that the artist is being asked about. */
#define FL_TYPE_LINK_REQUEST (fl_link_request_get_type ())
G_DECLARE_FINAL_TYPE (FlLinkRequest, fl_link_request, FL, LINK_REQUEST, GObject)

struct _FlLinkRequest
{
  GObject parent_instance;
  FlShell *shell;
  GPtrArray *paths;
};

G_DEFINE_FINAL_TYPE (FlLinkRequest, fl_link_request, G_TYPE_OBJECT)

static void
fl_link_request_finalize (GObject *object)
{
  g_object_unref (FL_LINK_REQUEST (object)->shell);
  g_ptr_array_unref (FL_LINK_REQUEST (object)->paths);
  G_OBJECT_CLASS (fl_link_request_parent_class)->finalize (object);
}

static void
fl_link_request_class_init (FlLinkRequestClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_link_request_finalize;
}

static void
fl_link_request_init (FlLinkRequest *self)
{
}

static FlUnderlayLoader *
get_underlay_loader (gpointer shell)
{
  return fl_session_get_underlay_loader (fl_shell_get_session (shell));
}

static void
on_photo_chosen (const char *path, gpointer shell)
{
  fl_underlay_loader_open_path (get_underlay_loader (shell), path);
}

static void
open_underlay (GSimpleAction *action, GVariant *parameter, gpointer shell)
{
  const FlFileRequest request = { .title = _ ("Trace an Image"),
                                  .action = GTK_FILE_CHOOSER_ACTION_OPEN,
                                  .filter_name = _ ("Images"),
                                  .patterns = fl_image_file_get_patterns () };

  fl_choose_file (shell, &request, on_photo_chosen, shell);
}

/* Takes a path or a URI, since only a URI can carry a name that is not UTF-8. */
static void
trace_file (GSimpleAction *action, GVariant *place, gpointer shell)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (g_variant_get_string (place, NULL));

  if (g_file_peek_path (file) != NULL)
    fl_underlay_loader_open_path (get_underlay_loader (shell), g_file_peek_path (file));
  else
    fl_show_not_local (shell);
}

static void
trace_image (GSimpleAction *action, GVariant *bytes, gpointer shell)
{
  g_autoptr (GBytes) file = g_variant_get_data_as_bytes (bytes);

  fl_underlay_loader_open_bytes (get_underlay_loader (shell), file);
}

static void
on_clipboard_read (GObject *shell, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) file = fl_clipboard_read_image_finish (result, &error);

  if (file != NULL)
    fl_underlay_loader_open_bytes (get_underlay_loader (shell), file);
  else
    fl_session_notice (fl_shell_get_session (FL_SHELL (shell)), "%s", error->message);
}

static void
paste_underlay (GSimpleAction *action, GVariant *parameter, gpointer shell)
{
  fl_clipboard_read_image_async (shell, on_clipboard_read, NULL);
}

static void
remove_underlay (GSimpleAction *action, GVariant *parameter, gpointer shell)
{
  fl_underlay_loader_commit (get_underlay_loader (shell), NULL, _ ("Remove Underlay"), NULL);
}

/* Imported pixels go to the background. */
static gboolean
check_background (FlShell *shell)
{
  FlDrawingEditor *drawing_editor = fl_session_get_drawing_editor (fl_shell_get_session (shell));

  fl_drawing_editor_finish (drawing_editor);
  return fl_drawing_editor_check_editable (
      drawing_editor,
      fl_drawing_get_background (fl_drawing_editor_get_drawing (drawing_editor))->id);
}

static void
import_layer (GSimpleAction *action, GVariant *parameter, gpointer shell)
{
  if (check_background (shell))
    fl_import_dialog_present (shell);
}

static void
unlink_images (GSimpleAction *action, GVariant *parameter, gpointer shell)
{
  FlSession *session = fl_shell_get_session (shell);
  g_autoptr (FlRoom) room = fl_room_copy (fl_session_get_room (session));

  g_ptr_array_set_size (room->links, 0);
  fl_session_commit_room (session, room, _ ("Unlink Images"));
}

static void
on_links_answered (const char *answer, gpointer request)
{
  const GPtrArray *paths = FL_LINK_REQUEST (request)->paths;
  FlShell *shell = FL_LINK_REQUEST (request)->shell;
  FlSession *session = fl_shell_get_session (shell);

  if (!g_str_equal (answer, "allow"))
    return;
  for (guint i = 0; i < paths->len; i++)
    fl_link_consent_give (paths->pdata[i]);
  fl_link_watcher_refresh (fl_session_get_link_watcher (session));
  fl_shell_enable (shell, "allow-links",
                   fl_link_consent_is_wanted (fl_session_get_project (session)));
  g_action_group_activate_action (G_ACTION_GROUP (shell), "allow-links",
                                  NULL); /* for those that did not fit */
}

static void
allow_links (GSimpleAction *action, GVariant *parameter, gpointer shell)
{
  g_autoptr (GPtrArray) paths = fl_link_consent_list_wanted (
      fl_session_get_project (fl_shell_get_session (shell)), MAX_AT_ONCE);
  g_autofree char *list = g_strjoinv ("\n", (char **) paths->pdata);
  g_autofree char *body = g_strjoin ("\n\n",
                                     _ ("If you allow it, these files are copied into the "
                                        "project’s rooms, now and whenever they change."),
                                     list, NULL);
  const FlQuestion question = {
    .heading = _ ("Allow Linked Images?"),
    .body = body,
    .answers = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                 { "allow", _ ("_Allow"), ADW_RESPONSE_DEFAULT } },
  };
  g_autoptr (FlLinkRequest) request = NULL;

  if (paths->len == 0)
    return;
  request = g_object_new (FL_TYPE_LINK_REQUEST, NULL);
  request->shell = g_object_ref (shell);
  request->paths = g_steal_pointer (&paths);
  fl_ask (GTK_WIDGET (shell), &question, on_links_answered, request);
}

static void
offer_links (FlShell *shell, FlChange change, FlSession *session)
{
  gboolean is_wanted;
  AdwToast *toast;

  if (!(change & FL_CHANGE_SETTLED))
    return;
  is_wanted = fl_link_consent_is_wanted (fl_session_get_project (session));
  fl_shell_enable (shell, "allow-links", is_wanted);
  if (!is_wanted || !(change & FL_CHANGE_OPENED))
    return;
  toast = adw_toast_new (_ ("This project’s linked images are not being reloaded"));
  adw_toast_set_button_label (toast, _ ("_Allow…"));
  adw_toast_set_action_name (toast, "win.allow-links");
  fl_shell_add_toast (shell, toast);
}

static void
update_enabled (FlShell *shell)
{
  FlUnderlayLoader *underlay_loader = get_underlay_loader (shell);

  fl_shell_enable (shell, "remove-underlay",
                   fl_underlay_loader_get_underlay (underlay_loader) != NULL);
  fl_shell_enable (shell, "unlink-images",
                   fl_session_get_room (fl_shell_get_session (shell))->links->len > 0);
}

static void
on_failed (GtkWidget *shell, const GError *error)
{
  fl_show_error (shell, _ ("Could Not Read the Image"), error);
}

void
fl_tracing_actions_add (FlShell *shell)
{
  static const GActionEntry entries[] = {
    { .name = "open-underlay", .activate = open_underlay },
    { .name = "paste-underlay", .activate = paste_underlay },
    { .name = "trace-file", .activate = trace_file, .parameter_type = "s" },
    { .name = "trace-image", .activate = trace_image, .parameter_type = "ay" },
    { .name = "remove-underlay", .activate = remove_underlay },
    { .name = "import-layer", .activate = import_layer },
    { .name = "allow-links", .activate = allow_links },
    { .name = "unlink-images", .activate = unlink_images },
  };
  FlSession *session = fl_shell_get_session (shell);
  FlUnderlayLoader *underlay_loader = fl_session_get_underlay_loader (session);

  g_action_map_add_action_entries (G_ACTION_MAP (shell), entries, G_N_ELEMENTS (entries), shell);

  g_signal_connect_object (underlay_loader, "failed", G_CALLBACK (on_failed), shell,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (underlay_loader, "changed", G_CALLBACK (update_enabled), shell,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (update_enabled), shell,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (offer_links), shell, G_CONNECT_SWAPPED);
  update_enabled (shell);
  offer_links (shell, FL_CHANGE_SETTLED, session);
}
