#include "fl-import-dialog.h"

#include "fl-dialogs.h"
#include "fl-image-file.h"
#include "fl-layer-images.h"
#include "fl-layer-import.h"
#include "fl-link-consent.h"
#include "fl-notes.h"

#include <glib/gi18n.h>

/* One import, from the choice of its file to its undo step. */
#define FL_TYPE_IMPORT (fl_import_get_type ())
G_DECLARE_FINAL_TYPE (FlImport, fl_import, FL, IMPORT, GObject)

struct _FlImport
{
  GObject parent_instance;

  FlShell *shell;
  GtkBuilder *form;
  int room;
  char *path;
  FlLayer layer;
  gboolean is_linked;
};

G_DEFINE_FINAL_TYPE (FlImport, fl_import, G_TYPE_OBJECT)

static GtkCheckButton *
get_layer_button (FlImport *self, FlLayer layer)
{
  static const char *const ids[FL_N_LAYERS] = { "visual", "priority", "control" };

  return GTK_CHECK_BUTTON (gtk_builder_get_object (self->form, ids[layer]));
}

/* A layer has one link at most, and none once another image has replaced it. */
static void
replace_link (FlImport *self, FlRoom *room, GBytes *values)
{
  const int index = fl_room_find_link (room, self->layer);
  FlLink *link;

  if (index >= 0)
    g_ptr_array_remove_index (room->links, index);
  if (!self->is_linked)
    return;
  fl_link_consent_give (self->path);
  link = fl_node_new (&fl_link_type);
  link->layer = self->layer;
  link->imported = g_bytes_ref (values);
  fl_node_set_string (&link->path, self->path);
  g_ptr_array_add (room->links, link);
}

static void
commit (FlImport *self, FlSession *session, GBytes *values, const GPtrArray *notes)
{
  g_autofree char *changes = fl_notes_join (notes);
  g_autoptr (FlRoom) room = NULL;

  fl_drawing_editor_finish (fl_session_get_drawing_editor (session));
  if (fl_project_get_room (fl_session_get_project (session), self->room) == NULL)
    return;
  room = fl_room_copy (fl_project_get_room (fl_session_get_project (session), self->room));
  fl_layer_import_apply (fl_node_edit (&room->drawing), self->layer, values, NULL);
  replace_link (self, room, values);
  fl_session_commit_room (session, room, _ ("Import Image"));
  /* A notice has room for one sentence. */
  if (notes->len == 1)
    fl_session_notice (session, "%s", changes);
  else if (notes->len > 1)
    fl_show_message (GTK_WIDGET (self->shell), _ ("Imported, with Changes"), changes);
}

static void
on_read (gpointer data, GBytes *values, const GPtrArray *notes, const GError *error)
{
  g_autoptr (FlImport) self = data;

  if (values != NULL)
    commit (self, fl_shell_get_session (self->shell), values, notes);
  else
    fl_show_error (GTK_WIDGET (self->shell), _ ("Could Not Import the Image"), error);
}

static void
on_answered (const char *reply, gpointer data)
{
  FlImport *self = data;

  if (!g_str_equal (reply, "import"))
    return;
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    if (gtk_check_button_get_active (get_layer_button (self, layer)))
      self->layer = layer;
  self->is_linked =
      gtk_check_button_get_active (GTK_CHECK_BUTTON (gtk_builder_get_object (self->form, "link")));
  fl_layer_import_read (NULL, g_object_ref (self), self->path, self->layer, on_read);
}

static void
on_chosen (const char *path, gpointer data)
{
  FlImport *self = data;
  const FlQuestion question = {
    .heading = _ ("Import into Which Layer?"),
    .body = _ ("The image replaces that layer of the background, and is stretched to the room’s "
               "size. Objects and the other layers stay as they are."),
    .extra = GTK_WIDGET (gtk_builder_get_object (self->form, "form")),
    .answers = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                 { "import", _ ("_Import"), ADW_RESPONSE_SUGGESTED } },
  };

  self->path = g_strdup (path);
  fl_layer_images_find_layer (path, &self->layer);
  gtk_check_button_set_active (get_layer_button (self, self->layer), TRUE);
  /* A project's files hold only UTF-8 text. */
  gtk_widget_set_sensitive (GTK_WIDGET (gtk_builder_get_object (self->form, "link")),
                            g_utf8_validate (path, -1, NULL));
  fl_ask (GTK_WIDGET (self->shell), &question, on_answered, self);
}

static void
fl_import_finalize (GObject *object)
{
  FlImport *self = FL_IMPORT (object);

  g_object_unref (self->shell);
  g_object_unref (self->form);
  g_free (self->path);
  G_OBJECT_CLASS (fl_import_parent_class)->finalize (object);
}

static void
fl_import_class_init (FlImportClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_import_finalize;
}

static void
fl_import_init (FlImport *self)
{
  self->form = gtk_builder_new_from_resource (FL_RESOURCE_PATH "/ui/tracing/import-form.ui");
}

void
fl_import_dialog_present (FlShell *shell)
{
  const FlFileRequest request = { .title = _ ("Import an Image into a Layer"),
                                  .action = GTK_FILE_CHOOSER_ACTION_OPEN,
                                  .filter_name = _ ("Images"),
                                  .patterns = fl_image_file_get_patterns () };
  FlSession *session = fl_shell_get_session (shell);
  g_autoptr (FlImport) self = g_object_new (FL_TYPE_IMPORT, NULL);

  self->shell = g_object_ref (shell);
  self->room = fl_session_get_room (session)->number;
  self->layer = fl_drawing_editor_get_layer (fl_session_get_drawing_editor (session));
  fl_choose_file (GTK_WIDGET (shell), &request, on_chosen, self);
}
