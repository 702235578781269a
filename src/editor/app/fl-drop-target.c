#include "fl-drop-target.h"

#include "fl-clipboard.h"
#include "fl-dialogs.h"
#include "fl-image-file.h"
#include "fl-open.h"
#include "fl-sprite-files.h"

#include <glib/gi18n.h>

#define URI_LIST "text/uri-list"

typedef struct
{
  FlShell *shell;
  FlOpener *opener;
  GdkDrop *drop;
  gboolean is_pixels; /* else a list of URIs is being read */
} Transfer;

/*
 * A source that hears of a move deletes what it gave, so a drop ends as a copy or as nothing. On
 * X11, GTK's sources go by the last status and not by the outcome.
 */
static void
transfer_free (Transfer *self)
{
  const GdkDragAction action = gdk_drop_get_actions (self->drop) & GDK_ACTION_COPY;

  gdk_drop_status (self->drop, action, action);
  gdk_drop_finish (self->drop, action);
  g_object_unref (self->drop);
  g_object_unref (self->opener);
  g_object_unref (self->shell);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Transfer, transfer_free)

static gboolean
offers_pixels (GdkDrop *drop)
{
  for (const char *const *type = fl_image_file_get_mime_types (); *type != NULL; type++)
    if (gdk_content_formats_contain_mime_type (gdk_drop_get_formats (drop), *type))
      return TRUE;
  return FALSE;
}

static gboolean
offers_files (GdkDrop *drop)
{
  return gdk_content_formats_contain_mime_type (gdk_drop_get_formats (drop), URI_LIST);
}

static void
take_pixels (FlShell *shell, GBytes *file)
{
  FlSession *session = fl_shell_get_session (shell);

  if (fl_session_shows_page (session, FL_PAGE_SPRITES))
    {
      gtk_widget_activate_action_variant (
          GTK_WIDGET (shell), "win.import-sheet-image",
          g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, file, TRUE));
      return;
    }
  /* Only the welcome page has nothing to save. */
  if (!g_action_group_get_action_enabled (G_ACTION_GROUP (shell), "save"))
    g_action_group_activate_action (G_ACTION_GROUP (shell), "new", NULL);
  fl_session_set_page (session, FL_PAGE_ROOM);
  fl_clipboard_paste_image (GTK_WIDGET (shell), fl_session_get_drawing_editor (session), file);
}

/* The several images of one room count as one file. */
static gboolean
has_other_files (const char *path, GStrv uris)
{
  g_autofree char *identity = fl_open_dup_identity (path);

  for (; *uris != NULL; uris++)
    {
      g_autofree char *other_path = g_filename_from_uri (*uris, NULL, NULL);
      g_autofree char *other = other_path != NULL ? fl_open_dup_identity (other_path) : NULL;

      if (g_strcmp0 (identity, other) != 0)
        return TRUE;
    }
  return FALSE;
}

static void
take_file (const Transfer *self, GFile *file, GStrv other_uris)
{
  FlSession *session = fl_shell_get_session (self->shell);
  const char *path = g_file_peek_path (file);

  if (path != NULL && has_other_files (path, other_uris))
    fl_session_notice (session, _ ("Only the first of the dropped files was taken."));
  if (path != NULL && fl_session_shows_page (session, FL_PAGE_SPRITES) &&
      fl_sprite_files_can_import (path))
    gtk_widget_activate_action (GTK_WIDGET (self->shell), "win.import-sprite-file", "^ay", path);
  else
    fl_opener_open (self->opener, file, NULL);
}

static void start_reading (Transfer *self, gboolean is_pixels);

/* Takes @transfer. A browser names an address for an image, and offers its pixels too. */
static void
take_uris (Transfer *transfer, GBytes *list)
{
  g_autoptr (Transfer) self = transfer;
  g_autofree char *text = g_strndup (g_bytes_get_data (list, NULL), g_bytes_get_size (list));
  g_auto (GStrv) uris = g_uri_list_extract_uris (text != NULL ? text : "");
  g_autoptr (GFile) first = uris[0] != NULL ? g_file_new_for_uri (uris[0]) : NULL;

  if ((first == NULL || g_file_peek_path (first) == NULL) && offers_pixels (self->drop))
    start_reading (g_steal_pointer (&self), TRUE);
  else if (first != NULL)
    take_file (self, first, uris + 1);
  else
    fl_session_notice (fl_shell_get_session (self->shell), _ ("The drop held no file or image."));
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Transfer) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) content = g_task_propagate_pointer (G_TASK (result), &error);

  if (!gtk_widget_get_visible (GTK_WIDGET (self->shell)))
    return;
  if (content == NULL)
    fl_show_error (GTK_WIDGET (self->shell), _ ("Could Not Take the Drop"), error);
  else if (self->is_pixels)
    take_pixels (self->shell, content);
  else
    take_uris (g_steal_pointer (&self), content);
}

static void
on_opened (GObject *drop, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;
  g_autoptr (GInputStream) input = gdk_drop_read_finish (GDK_DROP (drop), result, NULL, &error);

  if (input == NULL)
    g_task_return_error (task, error);
  else
    fl_clipboard_read_stream (input, g_steal_pointer (&task));
}

/* Takes @self. GTK's own reader of URI lists cannot cope with an empty one. */
static void
start_reading (Transfer *self, gboolean is_pixels)
{
  static const char *uri_types[] = { URI_LIST, NULL };

  self->is_pixels = is_pixels;
  gdk_drop_read_async (self->drop,
                       is_pixels ? (const char **) fl_image_file_get_mime_types () : uri_types,
                       G_PRIORITY_DEFAULT, NULL, on_opened, g_task_new (NULL, NULL, on_read, self));
}

static gboolean
on_accept (GtkDropTargetAsync *target, GdkDrop *drop)
{
  return gdk_drop_get_drag (drop) == NULL && (offers_files (drop) || offers_pixels (drop));
}

static gboolean
on_drop (GtkEventController *target, GdkDrop *drop, double x, double y, FlOpener *opener)
{
  Transfer *self = g_new (Transfer, 1);

  *self = (Transfer){ .shell = g_object_ref (FL_SHELL (gtk_event_controller_get_widget (target))),
                      .opener = g_object_ref (opener),
                      .drop = g_object_ref (drop) };
  start_reading (self, !offers_files (drop));
  return TRUE;
}

void
fl_drop_target_install (FlShell *shell, FlOpener *opener)
{
  GtkDropTargetAsync *target;

  g_return_if_fail (FL_IS_SHELL (shell) && FL_IS_OPENER (opener));

  target = gtk_drop_target_async_new (NULL, GDK_ACTION_COPY | GDK_ACTION_MOVE | GDK_ACTION_LINK);
  g_signal_connect (target, "accept", G_CALLBACK (on_accept), NULL);
  g_signal_connect_object (target, "drop", G_CALLBACK (on_drop), opener, 0);
  gtk_widget_add_controller (GTK_WIDGET (shell), GTK_EVENT_CONTROLLER (target));
}
