#include "fl-sprite-files.h"

#include "fl-dialogs.h"
#include "fl-file.h"
#include "fl-sheet-form.h"
#include "fl-sheet.h"
#include "fl-sprite-edit.h"

#include <glib/gi18n.h>

#define FL_TYPE_SPRITE_FILES (fl_sprite_files_get_type ())
G_DECLARE_FINAL_TYPE (FlSpriteFiles, fl_sprite_files, FL, SPRITE_FILES, GObject)

struct _FlSpriteFiles
{
  GObject parent_instance;

  FlWindow *window; /* weak */
  FlSpriteEditor *editor;

  /* The import that is being asked about: a view as it is, or a sheet in its form. */
  char *name;
  GBytes *view;
  FlSheetForm *form;
};

G_DEFINE_FINAL_TYPE (FlSpriteFiles, fl_sprite_files, G_TYPE_OBJECT)

static void
report (FlSpriteFiles *self, const char *heading, const GError *error)
{
  if (error != NULL && self->window != NULL)
    fl_show_error (GTK_WIDGET (self->window), heading, error);
}

static void
replace_view (FlSpriteFiles *self, GBytes *view)
{
  g_autoptr (FlProject) draft = fl_sprite_editor_draft_project (self->editor);
  const int number = fl_sprite_editor_get_sprite (self->editor)->number;

  fl_project_set_view (draft, number, view);
  fl_sprite_editor_commit_project (self->editor, draft, number, _ ("Import Sprite"));
}

static void
on_answered (const char *answer, gpointer owner)
{
  FlSpriteFiles *self = owner;
  g_autoptr (FlSheetForm) form = g_steal_pointer (&self->form);
  g_autoptr (GBytes) view = g_steal_pointer (&self->view);
  g_autoptr (GError) error = NULL;

  if (g_str_equal (answer, "cancel"))
    return;
  if (form != NULL)
    view = fl_sheet_form_dup_view (form, &error);
  if (view == NULL)
    report (self, _ ("Could Not Import the Sprite"), error);
  else if (g_str_equal (answer, "replace") && fl_sprite_editor_get_sprite (self->editor) != NULL)
    replace_view (self, view);
  else
    fl_sprite_editor_add (self->editor, self->name, view, _ ("Import Sprite"));
}

static void
ask (FlSpriteFiles *self)
{
  const FlSprite *sprite = fl_sprite_editor_get_sprite (self->editor);
  g_autofree char *heading = g_strdup_printf (_ ("Import “%s”"), self->name);
  g_autofree char *body = NULL;
  FlQuestion question = {
    .heading = heading,
    .extra = GTK_WIDGET (self->form),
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
  fl_ask (GTK_WIDGET (self->window), &question, on_answered, self);
}

static void
load_sheet (GTask *task, gpointer self, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  FlSurface *sheet = fl_sheet_load (path, &error);

  if (sheet != NULL)
    g_task_return_pointer (task, sheet, (GDestroyNotify) fl_surface_free);
  else
    g_task_return_error (task, error);
}

static void
on_sheet_loaded (GObject *object, GAsyncResult *result, gpointer user_data)
{
  FlSpriteFiles *self = FL_SPRITE_FILES (object);
  g_autoptr (GError) error = NULL;
  g_autoptr (FlSurface) sheet = g_task_propagate_pointer (G_TASK (result), &error);

  report (self, _ ("Could Not Import the Sprite"), error);
  if (sheet == NULL || self->window == NULL || self->form != NULL || self->view != NULL)
    return;
  self->form = g_object_ref_sink (
      fl_sheet_form_new (sheet, fl_view_get_extent (fl_sprite_editor_get_view (self->editor))));
  ask (self);
}

/* The bytes are kept as they are, so that a view goes out again just as it came in. */
static GBytes *
load_view (const char *path, GError **error)
{
  g_autoptr (GBytes) resource = fl_file_read (path, error);
  g_autoptr (FlView) view = resource != NULL ? fl_view_decode (resource, error) : NULL;

  if (resource != NULL && view == NULL)
    fl_file_blame (path, error);
  return view != NULL ? g_steal_pointer (&resource) : NULL;
}

static void
on_import_chosen (const char *path, gpointer owner)
{
  FlSpriteFiles *self = owner;
  const gboolean is_sheet = fl_file_has_suffix (path, ".png");
  g_autoptr (GError) error = NULL;

  g_free (self->name);
  self->name = g_filename_display_basename (path);
  if ((is_sheet || fl_file_has_suffix (path, ".agv")) && strrchr (self->name, '.') != self->name)
    *strrchr (self->name, '.') = '\0';
  if (is_sheet)
    {
      g_autoptr (GTask) task = g_task_new (self, NULL, on_sheet_loaded, NULL);

      g_task_set_task_data (task, g_strdup (path), g_free);
      g_task_run_in_thread (task, load_sheet);
    }
  else if (self->window != NULL && (self->view = load_view (path, &error)) != NULL)
    ask (self);
  report (self, _ ("Could Not Import the Sprite"), error);
}

static void
import_sprite (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FlSpriteFiles *self = user_data;
  const FlFileRequest request = { .title = _ ("Import Sprite"),
                                  .action = GTK_FILE_CHOOSER_ACTION_OPEN,
                                  .filter_name = _ ("Sprite sheets and AGI views"),
                                  .patterns = "*.png *.agv view.*" };

  fl_choose_file (GTK_WIDGET (self->window), &request, on_import_chosen, self);
}

static void
on_sheet_chosen (const char *path, gpointer owner)
{
  FlSpriteFiles *self = owner;
  const FlView *view = fl_sprite_editor_get_view (self->editor);
  const FlPoint cell = fl_view_get_extent (view);
  g_autoptr (GError) error = NULL;
  g_autoptr (FlSurface) sheet = fl_sheet_from_view (view, &error);

  if (sheet != NULL && fl_sheet_save (sheet, path, &error))
    fl_session_notice (fl_sprite_editor_get_session (self->editor),
                       _ ("Exported a sheet with cels of %d × %d"), cell.x, cell.y);
  report (self, _ ("Could Not Export the Sprite"), error);
}

static void
on_view_chosen (const char *path, gpointer owner)
{
  FlSpriteFiles *self = owner;
  const FlSprite *sprite = fl_sprite_editor_get_sprite (self->editor);
  g_autoptr (GError) error = NULL;

  if (sprite != NULL && fl_file_write (path, sprite->view, &error))
    fl_session_notice (fl_sprite_editor_get_session (self->editor), _ ("Exported “%s”"),
                       sprite->name);
  report (self, _ ("Could Not Export the Sprite"), error);
}

static void
choose_target (FlSpriteFiles *self, const char *title, const char *suffix, FlReplyFunc chosen)
{
  g_autofree char *name =
      g_strconcat (fl_sprite_editor_get_sprite (self->editor)->name, suffix, NULL);
  const FlFileRequest request = { .title = title,
                                  .action = GTK_FILE_CHOOSER_ACTION_SAVE,
                                  .name = g_strdelimit (name, "/", '-') };

  fl_choose_file (GTK_WIDGET (self->window), &request, chosen, self);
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
update (FlSpriteEditor *editor, FlWindow *window)
{
  fl_window_enable (window, "export-sheet", fl_sprite_editor_get_view (editor)->loops->len > 0);
  fl_window_enable (window, "export-view", fl_sprite_editor_get_sprite (editor) != NULL);
}

static void
fl_sprite_files_finalize (GObject *object)
{
  FlSpriteFiles *self = FL_SPRITE_FILES (object);

  g_clear_weak_pointer (&self->window);
  g_object_unref (self->editor);
  g_free (self->name);
  g_bytes_unref (self->view);
  g_clear_object (&self->form);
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

void
fl_sprite_files_add (FlWindow *window, FlSpriteEditor *editor)
{
  static const GActionEntry entries[] = {
    { .name = "import-sprite", .activate = import_sprite },
    { .name = "export-sheet", .activate = export_sheet },
    { .name = "export-view", .activate = export_view },
  };
  FlSpriteFiles *self = g_object_new (FL_TYPE_SPRITE_FILES, NULL);

  g_set_weak_pointer (&self->window, window);
  self->editor = g_object_ref (editor);
  g_object_set_data_full (G_OBJECT (window), "fl-sprite-files", self, g_object_unref);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (editor, "changed", G_CALLBACK (update), window, 0);
  update (editor, window);
}
