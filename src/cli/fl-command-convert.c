#include "fl-agi-sync.h"
#include "fl-batch.h"
#include "fl-cli.h"
#include "fl-document.h"
#include "fl-error.h"
#include "fl-file.h"
#include "fl-losses.h"
#include "fl-notes.h"
#include "fl-open.h"
#include "fl-output.h"
#include "fl-picture-cache.h"
#include "fl-project-file.h"
#include "fl-receipt.h"
#include "fl-sound-file.h"

#include <glib/gi18n.h>

enum
{
  N_ROOM_FORMATS = 5,
};

typedef struct
{
  const char *path;
  char *name;  /* of what is written */
  char *input; /* the same for all paths that lead to one room */
  gboolean is_repeat;
  GPtrArray *notes;
  GError *error;
} Job;

typedef struct
{
  const FlRules *rules;
  const char *folder;
  FlExportOptions options;
  gboolean writes_sounds;
  FlSoundFormat sound_format;
  Job *jobs;
  guint n_jobs;
  int status;
} Conversion;

/* A project's pictures are cached as an export's are. Loose files would only litter the cache. */
static gboolean
write_rooms (const Conversion *self, const FlProject *project, const Job *job, GError **error)
{
  g_autofree char *stem = g_build_filename (self->folder, job->name, NULL);
  g_autofree char *cache_folder = fl_picture_cache_dup_folder ();
  FlExportOptions options = self->options;

  options.origin = job->input;
  if (project->rooms->len == 1)
    return fl_output_room (project, fl_room_at (project->rooms, 0), stem, &options, job->notes,
                           error);
  options.cache_folder = cache_folder;
  return fl_output_rooms (project, stem, &options, job->notes, error);
}

static gboolean
write_sound (
    const Conversion *self, const FlSound *sound, const char *stem, const Job *job, GError **error)
{
  g_autofree char *path = g_strconcat (stem, fl_sound_format_get_suffix (self->sound_format), NULL);
  g_autofree char *writer = fl_project_dup_exporter_id (job->input);
  g_autoptr (GBytes) contents = NULL;

  if (!self->options.replace && !fl_file_check_absent (path, error))
    return FALSE;
  contents = fl_sound_to_file (sound, self->sound_format, error);
  return contents != NULL && fl_replace_with_backup (path, contents, writer, job->notes, error);
}

/* One that cannot be written does not keep the others from it. */
static void
write_sounds (const Conversion *self, const FlProject *project, const char *folder, Job *job)
{
  if (project->sounds->len == 0)
    g_set_error (&job->error, FL_ERROR, FL_ERROR_INVALID, _ ("It has no sounds"));
  for (guint i = 0; i < project->sounds->len; i++)
    {
      const FlSound *sound = fl_sound_at (project->sounds, i);
      g_autofree char *slug = fl_document_dup_slug (sound->name);
      g_autofree char *name =
          g_strdup_printf ("%03d%s%s", sound->number, *slug != '\0' ? "-" : "", slug);
      g_autofree char *stem = g_build_filename (folder, name, NULL);
      g_autoptr (GError) error = NULL;

      if (write_sound (self, sound, stem, job, &error))
        continue;
      g_prefix_error (&error, "%s: ", sound->name);
      if (job->error == NULL)
        job->error = g_steal_pointer (&error);
      else
        fl_notes_add (job->notes, "%s", error->message);
    }
}

static void
convert_sounds (const Conversion *self, Job *job)
{
  g_autofree char *stem = g_build_filename (self->folder, job->name, NULL);
  g_autoptr (FlProject) project = NULL;
  g_autoptr (FlSound) sound = NULL;

  if (fl_path_is_sound (job->path))
    sound = fl_sound_load (job->path, job->notes, &job->error);
  else
    project = fl_open (job->path, self->rules, job->notes, &job->error);
  if (sound != NULL)
    write_sound (self, sound, stem, job, &job->error);
  else if (project != NULL)
    {
      fl_agi_sync_in_place (&project, job->path, job->notes);
      write_sounds (self, project, stem, job);
    }
  else
    return;
  if (job->error != NULL)
    fl_error_prefix_path (job->path, &job->error);
}

static void
convert_rooms (const Conversion *self, Job *job)
{
  g_autoptr (FlProject) project = NULL;

  if (fl_path_is_sound (job->path))
    {
      g_set_error (&job->error, FL_ERROR, FL_ERROR_INVALID,
                   _ ("%s: It is a sound, which converts only to sound, midi or wav"), job->path);
      return;
    }
  project = fl_open (job->path, self->rules, job->notes, &job->error);
  if (project == NULL)
    return;
  fl_agi_sync_in_place (&project, job->path, job->notes);
  if (write_rooms (self, project, job, &job->error))
    fl_losses_list (project, NULL, self->options.format, job->notes);
  else
    fl_error_prefix_path (job->path, &job->error);
}

static void
run_job (guint index, gpointer user_data)
{
  const Conversion *self = user_data;
  Job *job = &self->jobs[index];

  if (!job->is_repeat && job->error == NULL)
    (self->writes_sounds ? convert_sounds : convert_rooms) (self, job);
}

static void
finish_job (guint index, gpointer user_data)
{
  Conversion *self = user_data;
  Job *job = &self->jobs[index];

  fl_cli_say_notes (job->path, job->notes);
  if (job->error != NULL)
    self->status = fl_cli_report (job->error);
  fl_cli_show_progress (index + 1, self->n_jobs);
  g_free (job->name);
  g_free (job->input);
  g_ptr_array_unref (job->notes);
  g_clear_error (&job->error);
}

/* “*.png” names each room several times, which is fine. Two rooms of one name are not. */
static void
prepare_job (Job *job, const char *path, GHashTable *job_by_name)
{
  const Job *earlier;

  job->path = path;
  job->name = fl_open_dup_name (path);
  job->input = fl_open_dup_identity (path);
  job->notes = fl_notes_new ();
  earlier = g_hash_table_lookup (job_by_name, job->name);
  if (earlier == NULL)
    g_hash_table_insert (job_by_name, job->name, job);
  else if (g_str_equal (earlier->input, job->input))
    job->is_repeat = TRUE;
  else
    g_set_error (&job->error, FL_ERROR, FL_ERROR_INVALID,
                 _ ("%s: It would be written over the result of %s; convert it to another folder"),
                 path, earlier->path);
}

static int
convert (Conversion *self, GStrv paths)
{
  g_autoptr (GHashTable) job_by_name = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree Job *jobs = g_new0 (Job, g_strv_length (paths));

  self->jobs = jobs;
  for (self->n_jobs = 0; paths[self->n_jobs] != NULL; self->n_jobs++)
    prepare_job (&jobs[self->n_jobs], paths[self->n_jobs], job_by_name);
  fl_cli_show_progress (0, self->n_jobs);
  fl_batch_run (self->n_jobs, run_job, finish_job, self);
  return self->status;
}

static int
run (const FlCliCommand *command, char **argv)
{
  /* In the order of FlFormat, and then of FlSoundFormat. */
  static const char *const formats[] = { "room",  "pic",  "pcjr", "png", "agi-png",
                                         "sound", "midi", "wav",  NULL };
  g_autofree char *to = NULL, *folder = NULL, *effort_name = NULL;
  gboolean force = FALSE;
  const GOptionEntry options[] = {
    { "to", 0, 0, G_OPTION_ARG_STRING, &to, N_ ("The format to write"),
      "room|pic|pcjr|png|agi-png|sound|midi|wav" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &folder, N_ ("The folder to write to"), N_ ("DIR") },
    FL_CLI_EFFORT_OPTION (&effort_name),
    FL_CLI_FORCE_OPTION (&force),
    G_OPTION_ENTRY_NULL,
  };
  g_auto (FlCliArguments) arguments = { 0 };
  Conversion conversion;
  int format, effort;

  if (!fl_cli_parse (command, argv, options, &arguments) ||
      (format = fl_cli_choose ("--to", to, formats)) < 0 ||
      (effort = fl_cli_choose_effort (effort_name)) < 0 || !fl_cli_check_output (folder))
    return FL_EXIT_BAD_INPUT;
  conversion = (Conversion){
    .rules = arguments.rules,
    .folder = folder,
    .writes_sounds = format >= N_ROOM_FORMATS,
    .sound_format = MAX (format - N_ROOM_FORMATS, 0),
    .options = { .format = FL_FORMAT_ROOM + format,
                 .effort = effort,
                 .encodes_imports = effort == FL_EFFORT_BEST,
                 .replace = force },
  };
  return convert (&conversion, arguments.paths);
}

const FlCliCommand fl_command_convert = {
  .name = "convert",
  .usage = N_ ("FILE... --to room|pic|pcjr|png|agi-png|sound|midi|wav -o DIR [--effort fast|best]"),
  .summary = N_ ("Write rooms or sounds in another format"),
  .takes_many_paths = TRUE,
  .run = run,
};
