#include "fl-agi-sync.h"
#include "fl-batch.h"
#include "fl-cli.h"
#include "fl-error.h"
#include "fl-file.h"
#include "fl-losses.h"
#include "fl-notes.h"
#include "fl-open.h"
#include "fl-output.h"
#include "fl-picture-cache.h"

#include <glib/gi18n.h>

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

static void
run_job (guint index, gpointer user_data)
{
  const Conversion *self = user_data;
  Job *job = &self->jobs[index];
  g_autoptr (FlProject) project = NULL;

  if (job->is_repeat || job->error != NULL)
    return;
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
  /* In the order of FlFormat. */
  static const char *const formats[] = { "room", "pic", "pcjr", "png", "agi-png", NULL };
  g_autofree char *to = NULL, *folder = NULL, *effort_name = NULL;
  gboolean force = FALSE;
  const GOptionEntry options[] = {
    { "to", 0, 0, G_OPTION_ARG_STRING, &to, N_ ("The format to write"),
      "room|pic|pcjr|png|agi-png" },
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
    .options = { .format = FL_FORMAT_ROOM + format,
                 .effort = effort,
                 .encodes_imports = effort == FL_EFFORT_BEST,
                 .replace = force },
  };
  return convert (&conversion, arguments.paths);
}

const FlCliCommand fl_command_convert = {
  .name = "convert",
  .usage = N_ ("FILE... --to room|pic|pcjr|png|agi-png -o DIR [--effort fast|best]"),
  .summary = N_ ("Write rooms in another format"),
  .takes_many_paths = TRUE,
  .run = run,
};
