#include "fl-sprite-files.h"

#include "fl-binary.h"
#include "fl-dialogs.h"
#include "fl-file.h"
#include "fl-notes.h"
#include "fl-png.h"
#include "fl-project-file.h"
#include "fl-receipt.h"
#include "fl-sheet-dialog.h"

#include <glib/gi18n.h>

struct _FlSpriteFiles
{
  GObject parent_instance;

  FlShell *shell; /* weak */
  FlSpriteEditor *editor;

  /* The view that is being asked about. */
  char *name;
  GBytes *view;
};

G_DEFINE_FINAL_TYPE (FlSpriteFiles, fl_sprite_files, G_TYPE_OBJECT)

/* A file that is being read or written on another thread. */
typedef struct
{
  char *path;
  GBytes *file; /* that was dropped, if there is no path */
  GBytes *view;
  FlSheet *sheet;   /* that was read, instead of a view */
  char *origin;     /* the project’s path; nullable */
  GPtrArray *notes; /* for when it is written */
} Job;

static Job *
job_new (const char *path)
{
  Job *job = g_new0 (Job, 1);

  job->path = g_strdup (path);
  job->notes = fl_notes_new ();
  return job;
}

static void
job_free (gpointer data)
{
  Job *job = data;

  g_free (job->path);
  g_clear_pointer (&job->file, g_bytes_unref);
  g_clear_pointer (&job->view, g_bytes_unref);
  g_clear_pointer (&job->sheet, fl_sheet_free);
  g_free (job->origin);
  g_ptr_array_unref (job->notes);
  g_free (job);
}

/* @done is given a reference to @self as its data. */
static void
run (FlSpriteFiles *self, Job *job, GTaskThreadFunc work, GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, done, g_object_ref (self));

  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, work);
}

static void
return_outcome (GTask *task, GError *error)
{
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

/* Returns NULL if the window has gone, or if the job failed, which is shown under @heading. */
static Job *
finish (FlSpriteFiles *self, GAsyncResult *result, const char *heading)
{
  g_autoptr (GError) error = NULL;

  if (self->shell == NULL)
    return NULL;
  if (g_task_propagate_boolean (G_TASK (result), &error))
    return g_task_get_task_data (G_TASK (result));
  fl_show_error (GTK_WIDGET (self->shell), heading, error);
  return NULL;
}

/* The bytes are kept as they are, so that a view goes out again just as it came in. */
static GBytes *
decode_view (GBytes *file, GError **error)
{
  g_autoptr (GBytes) resource =
      fl_finish_resource (g_bytes_unref_to_array (g_bytes_ref (file)), error);
  g_autoptr (FlView) view = resource != NULL ? fl_view_decode (resource, error) : NULL;

  return view != NULL ? g_steal_pointer (&resource) : NULL;
}

static gboolean
is_view_name (const char *path)
{
  return g_regex_match_simple ("(\\.agv|(^|/)view\\.[0-9]+)$", path, G_REGEX_CASELESS | G_REGEX_RAW,
                               0);
}

gboolean
fl_sprite_files_can_import (const char *path)
{
  g_return_val_if_fail (path != NULL, FALSE);

  return is_view_name (path) || fl_image_file_find_suffix (path) != NULL;
}

/* Where the name does not say, the content does. */
static gboolean
is_sheet (const Job *job)
{
  FlPoint size;

  if (job->path == NULL || fl_image_file_find_suffix (job->path) != NULL)
    return TRUE;
  return !is_view_name (job->path) && fl_image_file_measure (job->file, &size, NULL);
}

static void
decode (Job *job, GError **error)
{
  if (is_sheet (job))
    job->sheet = fl_sheet_decode (job->file, error);
  else
    job->view = decode_view (job->file, error);
  if (*error != NULL && job->path != NULL)
    fl_error_prefix_path (job->path, error);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  if (job->path != NULL)
    job->file = fl_file_read (job->path, &error);
  if (job->file != NULL)
    decode (job, &error);
  return_outcome (task, error);
}

static void
on_answered (const char *answer, gpointer owner)
{
  FlSpriteFiles *self = owner;
  g_autofree char *name = g_steal_pointer (&self->name);
  g_autoptr (GBytes) view = g_steal_pointer (&self->view);

  if (!g_str_equal (answer, "cancel"))
    fl_sprite_editor_import (self->editor, name, view, g_str_equal (answer, "replace"));
}

static void
ask_about_view (FlSpriteFiles *self, const char *name, GBytes *view)
{
  const FlSprite *sprite = fl_sprite_editor_get_sprite (self->editor);
  g_autofree char *heading = g_strdup_printf (_ ("Import “%s”"), name);
  g_autofree char *body = NULL;
  FlQuestion question = {
    .heading = heading,
    .answers = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                 { "add", _ ("_Add"), ADW_RESPONSE_SUGGESTED } },
  };

  if (sprite != NULL)
    {
      question.body = body =
          g_strdup_printf (_ ("Add it as a new sprite, or replace “%s”?"), sprite->name);
      question.answers[2] = question.answers[1];
      question.answers[1] = (FlAnswer){ "replace", _ ("_Replace"), ADW_RESPONSE_DEFAULT };
    }
  self->name = g_strdup (name);
  self->view = g_bytes_ref (view);
  fl_ask (GTK_WIDGET (self->shell), &question, on_answered, self);
}

/* The end of "view.12" is no suffix. */
static char *
dup_sprite_name (const char *path)
{
  char *name = g_filename_display_basename (path);
  char *dot = strrchr (name, '.');

  if ((fl_image_file_find_suffix (path) != NULL || fl_file_has_suffix (path, ".agv")) &&
      dot != name)
    *dot = '\0';
  return name;
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (FlSpriteFiles) self = data;
  Job *job = finish (self, result, _ ("Could Not Import the Sprite"));
  g_autofree char *name = NULL;

  if (job == NULL)
    return;
  name = job->path != NULL ? dup_sprite_name (job->path) : g_strdup (_ ("Sprite"));
  if (job->sheet != NULL)
    fl_sheet_dialog_present (GTK_WINDOW (self->shell), self->editor, name,
                             g_steal_pointer (&job->sheet));
  else if (self->view == NULL)
    ask_about_view (self, name, job->view);
}

static void
on_import_chosen (const char *path, gpointer self)
{
  run (self, job_new (path), read_in_thread, on_read);
}

static void
import_sprite (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FlSpriteFiles *self = user_data;
  g_autofree char *patterns = g_strconcat (fl_image_file_get_patterns (), " *.agv view.*", NULL);
  const FlFileRequest request = { .title = _ ("Import Sprite"),
                                  .action = GTK_FILE_CHOOSER_ACTION_OPEN,
                                  .filter_name = _ ("Sprite sheets and AGI views"),
                                  .patterns = patterns };

  fl_choose_file (GTK_WIDGET (self->shell), &request, on_import_chosen, self);
}

static void
import_sprite_file (GSimpleAction *action, GVariant *path, gpointer self)
{
  on_import_chosen (g_variant_get_bytestring (path), self);
}

static void
import_sheet_image (GSimpleAction *action, GVariant *bytes, gpointer self)
{
  Job *job = job_new (NULL);

  job->file = g_variant_get_data_as_bytes (bytes);
  run (self, job, read_in_thread, on_read);
}

static void
write_file (const Job *job, GBytes *contents, GError **error)
{
  g_autofree char *writer = fl_project_dup_exporter_id (job->origin);

  fl_replace_with_backup (job->path, contents, writer, job->notes, error);
}

static void
write_sheet_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;
  g_autoptr (FlView) view = fl_view_decode (job->view, &error);
  g_autoptr (FlImage) sheet = view != NULL ? fl_view_draw_sheet (view, &error) : NULL;
  g_autoptr (GBytes) png =
      sheet != NULL ? fl_png_encode (sheet->pixels, sheet->width, sheet->height, (FlPoint){ 1, 1 })
                    : NULL;

  if (png != NULL)
    write_file (job, png, &error);
  return_outcome (task, error);
}

static void
write_view_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;

  write_file (job, job->view, &error);
  return_outcome (task, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (FlSpriteFiles) self = data;
  const Job *job = finish (self, result, _ ("Could Not Export the Sprite"));

  /* A note about a backup follows the one about the export, and matters more. */
  if (job != NULL)
    fl_session_notice (fl_sprite_editor_get_session (self->editor), "%s",
                       (char *) job->notes->pdata[job->notes->len - 1]);
}

static void
export_to (FlSpriteFiles *self, const char *path, gboolean as_sheet)
{
  const FlSprite *sprite = fl_sprite_editor_get_sprite (self->editor);
  const FlPoint cell = fl_view_get_extent (fl_sprite_editor_get_view (self->editor));
  Job *job;

  if (sprite == NULL)
    return;
  job = job_new (path);
  job->view = g_bytes_ref (sprite->view);
  job->origin = g_strdup (fl_session_get_path (fl_sprite_editor_get_session (self->editor)));
  if (as_sheet)
    fl_notes_add (job->notes, _ ("Exported a sheet with cels of %d × %d"), cell.x, cell.y);
  else
    fl_notes_add (job->notes, _ ("Exported “%s”"), sprite->name);
  run (self, job, as_sheet ? write_sheet_in_thread : write_view_in_thread, on_written);
}

static void
on_sheet_chosen (const char *path, gpointer self)
{
  export_to (self, path, TRUE);
}

static void
on_view_chosen (const char *path, gpointer self)
{
  export_to (self, path, FALSE);
}

static void
choose_target (FlSpriteFiles *self, const char *title, const char *suffix, FlReplyFunc chosen)
{
  g_autofree char *name =
      g_strconcat (fl_sprite_editor_get_sprite (self->editor)->name, suffix, NULL);
  const FlFileRequest request = { .title = title,
                                  .action = GTK_FILE_CHOOSER_ACTION_SAVE,
                                  .name = g_strdelimit (name, "/", '-') };

  fl_choose_file (GTK_WIDGET (self->shell), &request, chosen, self);
}

static void
export_sheet (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  choose_target (self, _ ("Export Sprite Sheet"), ".png", on_sheet_chosen);
}

static void
export_view (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  choose_target (self, _ ("Export AGI View"), ".agv", on_view_chosen);
}

static void
update (FlSpriteEditor *editor, FlShell *shell)
{
  fl_shell_enable (shell, "export-sheet", fl_sprite_editor_get_view (editor)->loops->len > 0);
  fl_shell_enable (shell, "export-view", fl_sprite_editor_get_sprite (editor) != NULL);
}

static void
fl_sprite_files_finalize (GObject *object)
{
  FlSpriteFiles *self = FL_SPRITE_FILES (object);

  g_clear_weak_pointer (&self->shell);
  g_object_unref (self->editor);
  g_free (self->name);
  g_bytes_unref (self->view);
  G_OBJECT_CLASS (fl_sprite_files_parent_class)->finalize (object);
}

static void
fl_sprite_files_class_init (FlSpriteFilesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_sprite_files_finalize;
}

static void
fl_sprite_files_init (FlSpriteFiles *self)
{
}

FlSpriteFiles *
fl_sprite_files_new (FlShell *shell, FlSpriteEditor *editor)
{
  static const GActionEntry entries[] = {
    { .name = "import-sprite", .activate = import_sprite },
    { .name = "import-sprite-file", .activate = import_sprite_file, .parameter_type = "ay" },
    { .name = "import-sheet-image", .activate = import_sheet_image, .parameter_type = "ay" },
    { .name = "export-sheet", .activate = export_sheet },
    { .name = "export-view", .activate = export_view },
  };
  FlSpriteFiles *self = g_object_new (FL_TYPE_SPRITE_FILES, NULL);

  g_set_weak_pointer (&self->shell, shell);
  self->editor = g_object_ref (editor);
  g_action_map_add_action_entries (G_ACTION_MAP (shell), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (editor, "changed", G_CALLBACK (update), shell, 0);
  update (editor, shell);
  return self;
}
