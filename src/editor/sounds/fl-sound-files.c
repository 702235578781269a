#include "fl-sound-files.h"

#include "fl-dialogs.h"
#include "fl-document.h"
#include "fl-job.h"
#include "fl-midi-form.h"
#include "fl-notes.h"
#include "fl-project-file.h"
#include "fl-receipt.h"
#include "fl-sound-file.h"

#include <glib/gi18n.h>

struct _FlSoundFiles
{
  GObject parent_instance;

  GtkWidget *page;
  FlSoundEditor *editor;
  FlSoundFormat format; /* that a file is being chosen for */
  FlMidiForm *form;     /* while it is shown */
};

G_DEFINE_FINAL_TYPE (FlSoundFiles, fl_sound_files, G_TYPE_OBJECT)

/* One file to read or write. */
typedef struct
{
  char *path;
  char *exporter_id;
  FlSoundFormat format;
  const FlSound *sound;
  FlMidi *midi;
  GPtrArray *notes;
  GError *error;
} Job;

static void
clear_job (gpointer data)
{
  Job *job = data;

  g_free (job->path);
  g_free (job->exporter_id);
  fl_node_unref (job->sound);
  g_clear_pointer (&job->midi, fl_midi_free);
  g_ptr_array_unref (job->notes);
  g_clear_error (&job->error);
}

static void
show_notes (const FlSoundFiles *self, const GPtrArray *notes)
{
  g_autofree char *text = fl_notes_join_sentences (notes);

  if (notes->len > 0)
    fl_session_notice (fl_sound_editor_get_session (self->editor), "%s", text);
}

static void
on_parts_chosen (const char *answer, gpointer files)
{
  FlSoundFiles *self = files;
  g_autoptr (FlMidiForm) form = g_steal_pointer (&self->form);

  if (form != NULL && g_str_equal (answer, "import"))
    fl_sound_editor_add (self->editor, fl_midi_form_get_sound (form), _ ("Import Sound"));
}

static void
ask_for_parts (FlSoundFiles *self, Job *job)
{
  g_autofree char *name = fl_sound_dup_name_from_path (job->path);
  FlQuestion question = {
    .heading = _ ("Choose the Voices"),
    .body = _ ("The sound chip plays three notes at a time, and a noise for drums."),
    .answers = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                 { "import", _ ("_Import"), ADW_RESPONSE_SUGGESTED } },
  };

  g_clear_object (&self->form);
  self->form = g_object_ref_sink (fl_midi_form_new (g_steal_pointer (&job->midi), name));
  question.extra = GTK_WIDGET (self->form);
  fl_ask (self->page, &question, on_parts_chosen, self);
}

static void
read_file (gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  if (fl_path_is_midi (job->path))
    job->midi = fl_midi_load (job->path, &job->error);
  else
    job->sound = fl_sound_load (job->path, job->notes, &job->error);
}

static void
on_read (gpointer files, gpointer data)
{
  FlSoundFiles *self = files;
  Job *job = data;

  show_notes (self, job->notes);
  if (job->error != NULL)
    fl_show_error (self->page, _ ("Could Not Import the Sound"), job->error);
  else if (job->midi != NULL)
    ask_for_parts (self, job);
  else
    fl_sound_editor_add (self->editor, job->sound, _ ("Import Sound"));
}

static void
on_source_chosen (const char *path, gpointer self)
{
  static const FlJobType type = { sizeof (Job), read_file, on_read, clear_job };

  fl_job_start (NULL, self, &type, &(Job){ .path = g_strdup (path), .notes = fl_notes_new () });
}

static void
import_sound (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const FlFileRequest request = { .title = _ ("Import a Sound"),
                                  .action = GTK_FILE_CHOOSER_ACTION_OPEN,
                                  .filter_name = _ ("MIDI files and AGI sounds"),
                                  .patterns = "*.mid *.midi *.ags sound.*" };

  fl_choose_file (FL_SOUND_FILES (self)->page, &request, on_source_chosen, self);
}

static void
write_file (gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  g_autoptr (GBytes) contents = fl_sound_to_file (job->sound, job->format, &job->error);

  if (contents != NULL)
    fl_replace_with_backup (job->path, contents, job->exporter_id, job->notes, &job->error);
}

static void
on_written (gpointer self, gpointer data)
{
  const Job *job = data;

  if (job->error != NULL)
    fl_show_error (FL_SOUND_FILES (self)->page, _ ("Could Not Export"), job->error);
  else
    show_notes (self, job->notes);
}

static void
on_target_chosen (const char *path, gpointer files)
{
  static const FlJobType type = { sizeof (Job), write_file, on_written, clear_job };
  FlSoundFiles *self = files;
  Job job = { .format = self->format,
              .sound = fl_node_ref (fl_sound_editor_get_sound (self->editor)) };

  if (job.sound == NULL)
    return;
  job.path = g_strdup (path);
  job.exporter_id =
      fl_project_dup_exporter_id (fl_session_get_path (fl_sound_editor_get_session (self->editor)));
  job.notes = fl_notes_new ();
  fl_notes_add (job.notes, _ ("Exported “%s”"), job.sound->name);
  fl_job_start (NULL, self, &type, &job);
}

static void
export_sound (GSimpleAction *action, GVariant *format, gpointer files)
{
  FlSoundFiles *self = files;
  g_autofree char *slug = fl_document_dup_slug (fl_sound_editor_get_sound (self->editor)->name);
  g_autofree char *name = NULL;
  FlFileRequest request = { .title = _ ("Export the Sound"),
                            .action = GTK_FILE_CHOOSER_ACTION_SAVE };

  self->format = g_variant_get_int32 (format);
  request.name = name = g_strconcat (slug, fl_sound_format_get_suffix (self->format), NULL);
  fl_choose_file (self->page, &request, on_target_chosen, self);
}

static void
follow_editor (FlSoundEditor *editor, GSimpleAction *export_action)
{
  g_simple_action_set_enabled (export_action, fl_sound_editor_get_sound (editor) != NULL);
}

static void
fl_sound_files_finalize (GObject *object)
{
  g_clear_object (&FL_SOUND_FILES (object)->form);
  g_object_unref (FL_SOUND_FILES (object)->editor);
  G_OBJECT_CLASS (fl_sound_files_parent_class)->finalize (object);
}

static void
fl_sound_files_class_init (FlSoundFilesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_sound_files_finalize;
}

static void
fl_sound_files_init (FlSoundFiles *self)
{
}

FlSoundFiles *
fl_sound_files_new (GtkWidget *page, GActionMap *actions, FlSoundEditor *editor)
{
  static const GActionEntry entries[] = {
    { .name = "import", .activate = import_sound },
    { .name = "export", .activate = export_sound, .parameter_type = "i" },
  };
  FlSoundFiles *self;
  GAction *action;

  g_return_val_if_fail (FL_IS_SOUND_EDITOR (editor), NULL);

  self = g_object_new (FL_TYPE_SOUND_FILES, NULL);
  self->page = page;
  self->editor = g_object_ref (editor);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  action = g_action_map_lookup_action (actions, "export");
  g_signal_connect_object (editor, "changed", G_CALLBACK (follow_editor), action, 0);
  follow_editor (editor, G_SIMPLE_ACTION (action));
  return self;
}
