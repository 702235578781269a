#include "fl-areas.h"

#include "fl-clipboard.h"
#include "fl-convert-dialog.h"
#include "fl-corners-dialog.h"
#include "fl-dialogs.h"
#include "fl-import-dialog.h"
#include "fl-link-consent.h"
#include "fl-link-watcher.h"
#include "fl-tracing-bar.h"
#include "fl-underlay-grip.h"
#include "fl-underlay-view.h"

#include <glib/gi18n.h>

#define REQUEST_KEY "fl-link-request"

enum
{
  MAX_AT_ONCE = 10, /* links, so that every path that is agreed to fits in the dialog */
};

static FlTracer *
get_tracer (gpointer window)
{
  return fl_session_get_tracer (fl_window_get_session (window));
}

static void
on_photo_chosen (const char *path, gpointer window)
{
  fl_tracer_open_path (get_tracer (window), path);
}

static void
open_underlay (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const FlFileRequest request = { .title = _ ("Trace an Image"),
                                  .action = GTK_FILE_CHOOSER_ACTION_OPEN,
                                  .filter_name = _ ("Images"),
                                  .patterns = fl_image_file_get_patterns () };

  fl_choose_file (window, &request, on_photo_chosen, window);
}

/* Takes a path or a URI, since only a URI can carry a name that is not UTF-8. */
static void
trace_file (GSimpleAction *action, GVariant *place, gpointer window)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (g_variant_get_string (place, NULL));

  if (g_file_peek_path (file) != NULL)
    fl_tracer_open_path (get_tracer (window), g_file_peek_path (file));
  else
    fl_show_not_local (window);
}

static void
trace_image (GSimpleAction *action, GVariant *bytes, gpointer window)
{
  g_autoptr (GBytes) file = g_variant_get_data_as_bytes (bytes);

  fl_tracer_open_bytes (get_tracer (window), file);
}

static void
on_clipboard_read (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) file = fl_clipboard_read_image_finish (result, &error);

  if (file != NULL)
    fl_tracer_open_bytes (get_tracer (window), file);
  else
    fl_session_notice (fl_window_get_session (FL_WINDOW (window)), "%s", error->message);
}

static void
paste_underlay (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  fl_clipboard_read_image_async (window, on_clipboard_read, NULL);
}

static void
remove_underlay (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  fl_tracer_commit (get_tracer (window), NULL, _ ("Remove Underlay"), NULL);
}

static void
reset_underlay (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  FlTracer *tracer = get_tracer (window);
  g_autoptr (FlUnderlay) draft = fl_underlay_copy (fl_tracer_get_underlay (tracer));

  draft->room = fl_photo_get_whole (fl_tracer_get_photo (tracer), FL_ROOM_ASPECT);
  fl_tracer_commit (tracer, draft, _ ("Place Underlay"), NULL);
}

static void
fit_corners (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  fl_corners_dialog_present (window, get_tracer (window));
}

/* Converted and imported pixels go to the background. */
static gboolean
check_background (FlWindow *window)
{
  FlDrawingEditor *drawing_editor = fl_session_get_drawing_editor (fl_window_get_session (window));

  fl_drawing_editor_finish (drawing_editor);
  return fl_drawing_editor_check_editable (
      drawing_editor,
      fl_drawing_get_background (fl_drawing_editor_get_drawing (drawing_editor))->id);
}

static void
convert_underlay (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (check_background (window))
    fl_convert_dialog_present (window, get_tracer (window));
}

static void
import_layer (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (check_background (window))
    fl_import_dialog_present (window);
}

static void
unlink_images (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  FlSession *session = fl_window_get_session (window);
  g_autoptr (FlRoom) room = fl_room_copy (fl_session_get_room (session));

  g_ptr_array_set_size (room->links, 0);
  fl_session_commit_room (session, room, _ ("Unlink Images"));
}

static void
on_links_answered (const char *answer, gpointer window)
{
  const GPtrArray *paths = g_object_get_data (window, REQUEST_KEY);
  FlSession *session = fl_window_get_session (window);

  if (!g_str_equal (answer, "allow"))
    return;
  for (guint i = 0; i < paths->len; i++)
    fl_link_consent_give (paths->pdata[i]);
  fl_link_watcher_refresh (fl_session_get_link_watcher (session));
  fl_window_enable (window, "allow-links",
                    fl_link_consent_is_wanted (fl_session_get_project (session)));
  g_action_group_activate_action (window, "allow-links", NULL); /* for those that did not fit */
}

static void
allow_links (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GPtrArray) paths = fl_link_consent_list_wanted (
      fl_session_get_project (fl_window_get_session (window)), MAX_AT_ONCE);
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

  if (paths->len == 0)
    return;
  g_object_set_data_full (window, REQUEST_KEY, g_steal_pointer (&paths),
                          (GDestroyNotify) g_ptr_array_unref);
  fl_ask (GTK_WIDGET (window), &question, on_links_answered, window);
}

static void
offer_links (FlWindow *window, FlChange change, FlSession *session)
{
  gboolean is_wanted;
  AdwToast *toast;

  if (!(change & FL_CHANGE_SETTLED))
    return;
  is_wanted = fl_link_consent_is_wanted (fl_session_get_project (session));
  fl_window_enable (window, "allow-links", is_wanted);
  if (!is_wanted || !(change & FL_CHANGE_OPENED))
    return;
  toast = adw_toast_new (_ ("This project’s linked images are not being reloaded"));
  adw_toast_set_button_label (toast, _ ("_Allow…"));
  adw_toast_set_action_name (toast, "win.allow-links");
  fl_window_add_toast (window, toast);
}

static void
update_enabled (FlWindow *window)
{
  FlTracer *tracer = get_tracer (window);
  const gboolean has_photo = fl_tracer_get_photo (tracer) != NULL;

  fl_window_enable (window, "remove-underlay", fl_tracer_get_underlay (tracer) != NULL);
  fl_window_enable (window, "reset-underlay", has_photo);
  fl_window_enable (window, "fit-corners", has_photo);
  fl_window_enable (window, "convert-underlay", has_photo);
  fl_window_enable (window, "unlink-images",
                    fl_session_get_room (fl_window_get_session (window))->links->len > 0);
}

static void
on_failed (GtkWidget *window, const GError *error)
{
  fl_show_error (window, _ ("Could Not Read the Image"), error);
}

static void
keep (FlWindow *window, const char *key, gpointer object)
{
  g_object_set_data_full (G_OBJECT (window), key, object, g_object_unref);
}

void
fl_tracing_area_install (FlWindow *window)
{
  static const GActionEntry entries[] = {
    { .name = "open-underlay", .activate = open_underlay },
    { .name = "paste-underlay", .activate = paste_underlay },
    { .name = "trace-file", .activate = trace_file, .parameter_type = "s" },
    { .name = "trace-image", .activate = trace_image, .parameter_type = "ay" },
    { .name = "remove-underlay", .activate = remove_underlay },
    { .name = "reset-underlay", .activate = reset_underlay },
    { .name = "fit-corners", .activate = fit_corners },
    { .name = "convert-underlay", .activate = convert_underlay },
    { .name = "import-layer", .activate = import_layer },
    { .name = "allow-links", .activate = allow_links },
    { .name = "unlink-images", .activate = unlink_images },
  };
  FlSession *session = fl_window_get_session (window);
  FlTracer *tracer = fl_session_get_tracer (session);
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (FL_RESOURCE_PATH "/ui/tracing/menu.ui");

  keep (window, "fl-underlay-view", fl_underlay_view_new (tracer, GTK_WIDGET (window)));
  keep (window, "fl-underlay-grip", fl_underlay_grip_new (tracer, fl_window_get_canvas (window)));
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  fl_window_add (window, FL_SLOT_BARS, fl_tracing_bar_new (tracer));
  fl_window_add_menu_section (window, FL_MENU_PICTURE,
                              G_MENU_MODEL (gtk_builder_get_object (builder, "underlay")));
  fl_window_add_menu_section (window, FL_MENU_PICTURE,
                              G_MENU_MODEL (gtk_builder_get_object (builder, "import")));

  g_signal_connect_object (tracer, "failed", G_CALLBACK (on_failed), window, G_CONNECT_SWAPPED);
  g_signal_connect_object (tracer, "changed", G_CALLBACK (update_enabled), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (update_enabled), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (offer_links), window, G_CONNECT_SWAPPED);
  update_enabled (window);
  offer_links (window, FL_CHANGE_SETTLED, session);
}
