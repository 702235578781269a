#include "fl-batch.h"
#include "fl-document.h"
#include "fl-drawing-gif.h"
#include "fl-file.h"
#include "fl-layer-images.h"
#include "fl-output.h"
#include "fl-pcjr.h"
#include "fl-picture.h"
#include "fl-project-file.h"
#include "fl-receipt.h"
#include "fl-renderer.h"

#include <glib/gi18n.h>

enum
{
  MAX_FILES = FL_N_LAYERS, /* of one room */
};

/* One room on its way to its files. */
typedef struct
{
  const FlRoom *room;
  char *paths[MAX_FILES];
  GBytes *contents[MAX_FILES]; /* NULL for a file that must not be there */
  GError *error;
} Job;

typedef struct
{
  const FlProject *project;
  const FlExportOptions *options;
  GArray *jobs;
} Output;

const char *const *
fl_output_get_suffixes (FlFormat format)
{
  static const char *const suffixes[][MAX_FILES + 1] = {
    [FL_FORMAT_GAME] = { FL_GAME_SUFFIX },
    [FL_FORMAT_AGI] = { "" },
    [FL_FORMAT_ROOM] = { FL_ROOM_SUFFIX },
    [FL_FORMAT_PICTURE] = { ".pic" },
    [FL_FORMAT_PCJR] = { ".bin" },
    [FL_FORMAT_PNG] = { FL_VISUAL_SUFFIX, FL_PRIORITY_SUFFIX, FL_CONTROL_SUFFIX },
    [FL_FORMAT_AGI_PNG] = { FL_VISUAL_SUFFIX, FL_PRIORITY_SUFFIX },
    [FL_FORMAT_SCREENSHOT] = { ".png" },
    [FL_FORMAT_GIF] = { FL_GIF_SUFFIX },
  };

  return suffixes[format];
}

static GBytes *
shrink_import (const FlShape *import, const FlExportOptions *options, GError **error)
{
  const FlRules *rules = fl_rules_get (import->picture_rules);
  g_autofree FlPlanes *planes = g_new (FlPlanes, 1);
  g_autoptr (GBytes) picture = NULL;

  fl_planes_clear (planes, rules);
  fl_picture_draw (import->picture, rules, planes);
  picture = fl_encode_picture (planes, rules, options->effort, import->picture,
                               options->cancellable, NULL);
  if (g_cancellable_set_error_if_cancelled (options->cancellable, error))
    return NULL;
  if (picture != NULL && g_bytes_get_size (picture) < g_bytes_get_size (import->picture))
    return g_steal_pointer (&picture);
  return g_bytes_ref (import->picture);
}

static GBytes *
encode_picture (const Output *self, const FlRoom *room, GError **error)
{
  const FlExportOptions *options = self->options;
  const FlShape *import = fl_drawing_get_picture (room->drawing);
  /* A room under AGI's rules stays under its own, which may be those of v3. */
  const FlExportOptions export = {
    .format = self->project->rules == FL_RULES_FOOTLINE ? FL_FORMAT_AGI : FL_FORMAT_GAME,
    .effort = options->effort,
    .cache_folder = options->cache_folder,
    .cancellable = options->cancellable,
  };
  g_autoptr (GBytes) picture = fl_export_picture (self->project, room, &export, error);

  if (options->encodes_imports && import != NULL && picture == import->picture)
    return shrink_import (import, options, error);
  return g_steal_pointer (&picture);
}

static GBytes *
encode_animation (const Output *self, const FlRoom *room, GError **error)
{
  FlExportOptions options = *self->options;
  g_autoptr (GBytes) picture = NULL;

  options.format = FL_FORMAT_GAME;
  options.progress = NULL;
  picture = fl_export_picture (self->project, room, &options, error);
  if (picture == NULL)
    return NULL;
  return fl_animate_drawing (picture, fl_project_get_rules (self->project), options.scale,
                             options.cancellable, error);
}

static void
encode_pixels (const Output *self, Job *job)
{
  const FlFormat format = self->options->format;
  const int height = self->options->scale;
  const FlPoint scale = format == FL_FORMAT_SCREENSHOT
                            ? (FlPoint){ FL_PIXEL_ASPECT * height, height }
                            : (FlPoint){ 1, 1 };
  g_autofree FlPlanes *planes = g_new (FlPlanes, 1);

  fl_drawing_render (job->room->drawing, fl_project_get_rules (self->project), planes);
  if (format == FL_FORMAT_AGI_PNG)
    fl_planes_flatten (planes, fl_rules_get (FL_RULES_AGI));
  if (format == FL_FORMAT_PCJR)
    job->contents[0] = fl_pcjr_encode (planes);
  else
    for (int i = 0; fl_output_get_suffixes (format)[i] != NULL; i++)
      job->contents[i] = fl_png_encode (planes->layer[i], FL_ROOM_WIDTH, FL_ROOM_HEIGHT, scale);
}

static void
run_job (guint index, gpointer user_data)
{
  const Output *self = user_data;
  Job *job = &g_array_index (self->jobs, Job, index);

  if (g_cancellable_is_cancelled (self->options->cancellable))
    return;
  if (self->options->format == FL_FORMAT_ROOM)
    job->contents[0] = fl_room_file_encode (job->room, fl_project_get_rules (self->project),
                                            job->paths[0], &job->error);
  else if (self->options->format == FL_FORMAT_PICTURE)
    job->contents[0] = encode_picture (self, job->room, &job->error);
  else if (self->options->format == FL_FORMAT_GIF)
    job->contents[0] = encode_animation (self, job->room, &job->error);
  else
    encode_pixels (self, job);
}

static void
finish_job (guint index, gpointer user_data)
{
  const Output *self = user_data;

  if (self->options->progress != NULL)
    self->options->progress (index + 1, self->jobs->len, self->options->user_data);
}

static void
clear_job (gpointer data)
{
  Job *job = data;

  for (int i = 0; i < MAX_FILES; i++)
    {
      g_free (job->paths[i]);
      g_bytes_unref (job->contents[i]);
    }
  g_clear_error (&job->error);
}

static GArray *
new_jobs (void)
{
  GArray *jobs = g_array_new (FALSE, FALSE, sizeof (Job));

  g_array_set_clear_func (jobs, clear_job);
  return jobs;
}

static gboolean
add_job (const Output *self, const FlRoom *room, const char *stem, GError **error)
{
  /* An old control image would be read together with a new flattened pair, so it has to go. */
  const FlFormat format = self->options->format;
  const char *const *suffixes =
      fl_output_get_suffixes (format == FL_FORMAT_AGI_PNG ? FL_FORMAT_PNG : format);
  Job job = { .room = room };
  gboolean is_free = TRUE;

  for (int i = 0; is_free && suffixes[i] != NULL; i++)
    {
      job.paths[i] = g_strconcat (stem, suffixes[i], NULL);
      is_free = self->options->replace || fl_file_check_absent (job.paths[i], error);
    }
  g_array_append_val (self->jobs, job);
  return is_free;
}

static gboolean
write_job (const Job *job, const char *writer, GPtrArray *notes, GError **error)
{
  for (int i = 0; i < MAX_FILES && job->paths[i] != NULL; i++)
    if (!fl_replace_with_backup (job->paths[i], job->contents[i], writer, notes, error))
      return FALSE;
  return TRUE;
}

static gboolean
run_jobs (Output *self, GPtrArray *notes, GError **error)
{
  g_autofree char *writer = fl_project_dup_exporter_id (self->options->origin);
  Job *jobs = (Job *) self->jobs->data;

  fl_batch_run (self->jobs->len, run_job, finish_job, self);
  if (g_cancellable_set_error_if_cancelled (self->options->cancellable, error))
    return FALSE;
  for (guint i = 0; i < self->jobs->len; i++)
    if (jobs[i].error != NULL)
      {
        g_propagate_prefixed_error (error, g_steal_pointer (&jobs[i].error), _ ("Room “%s”: "),
                                    jobs[i].room->name);
        return FALSE;
      }
  for (guint i = 0; i < self->jobs->len; i++)
    if (!write_job (&jobs[i], writer, notes, error))
      return FALSE;
  return TRUE;
}

gboolean
fl_output_room (const FlProject *project,
                const FlRoom *room,
                const char *stem,
                const FlExportOptions *options,
                GPtrArray *notes,
                GError **error)
{
  g_autoptr (GArray) jobs = new_jobs ();
  Output self = { project, options, jobs };

  return add_job (&self, room, stem, error) && run_jobs (&self, notes, error);
}

gboolean
fl_output_rooms (const FlProject *project,
                 const char *folder,
                 const FlExportOptions *options,
                 GPtrArray *notes,
                 GError **error)
{
  g_return_val_if_fail (project != NULL, FALSE);

  g_autoptr (GArray) jobs = new_jobs ();
  Output self = { project, options, jobs };

  for (guint i = 0; i < project->rooms->len; i++)
    {
      const FlRoom *room = fl_room_at (project->rooms, i);
      g_autofree char *name = fl_document_dup_stem (&room->node);
      g_autofree char *stem = g_build_filename (folder, name, NULL);

      if (!add_job (&self, room, stem, error))
        return FALSE;
    }
  return run_jobs (&self, notes, error);
}
