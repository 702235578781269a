#include "fl-export.h"

#include <glib/gi18n-lib.h>

#include "fl-batch.h"
#include "fl-builder.h"
#include "fl-overlays.h"
#include "fl-picture-cache.h"
#include "fl-renderer.h"

typedef struct
{
  GBytes *picture;
  GError *error;
} Job;

typedef struct
{
  const FlProject *project;
  const FlExportOptions *options;
  GCancellable *cancellable;
  Job *jobs; /* one for each room */
} Export;

static const FlRules *
get_target_rules (const FlProject *project, FlTarget target)
{
  if (target == FL_TARGET_AGI && project->source == NULL)
    return fl_rules_get (FL_RULES_AGI);
  return fl_project_get_rules (project);
}

GBytes *
fl_export_picture (const FlProject *project,
                   const FlRoom *room,
                   const FlExportOptions *options,
                   GCancellable *cancellable,
                   GError **error)
{
  const FlRules *rules = get_target_rules (project, options->target);
  const FlShape *imported = fl_drawing_get_picture (room->drawing);
  GBytes *original =
      imported != NULL && imported->picture_rules == rules->id ? imported->picture : NULL;
  g_autofree FlPlanes *planes = NULL;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (original != NULL && fl_drawing_is_bare_picture (room->drawing))
    return g_bytes_ref (original);
  if (original != NULL && project->source != NULL &&
      fl_overlays_include (project->source, room->number))
    return fl_overlays_encode (room->drawing, rules, options->effort, cancellable, error);

  planes = g_new (FlPlanes, 1);
  fl_drawing_render (room->drawing, fl_project_get_rules (project), planes);
  fl_planes_flatten (planes, rules);
  if (options->cache_folder != NULL)
    return fl_picture_cache_encode (options->cache_folder, planes, rules, options->effort, original,
                                    cancellable, error);
  return fl_encode_picture (planes, rules, options->effort, original, cancellable, error);
}

static void
run_job (guint index, gpointer user_data)
{
  const Export *export = user_data;
  Job *job = &export->jobs[index];

  job->picture = fl_export_picture (export->project, fl_list_get (export->project->rooms, index),
                                    export->options, export->cancellable, &job->error);
}

static void
report_progress (guint index, gpointer user_data)
{
  const Export *export = user_data;

  if (export->options->progress != NULL)
    export->options->progress (index + 1, export->project->rooms->len, export->options->user_data);
}

/* Reports the first room that failed, whichever thread got there first. */
static gboolean
encode_pictures (Export *export, FlGame *game, GError **error)
{
  const guint n_jobs = export->project->rooms->len;
  gboolean encoded = TRUE;

  fl_batch_run (n_jobs, run_job, report_progress, export);
  for (guint i = 0; i < n_jobs; i++)
    {
      const FlRoom *room = fl_list_get (export->project->rooms, i);
      Job *job = &export->jobs[i];

      if (job->error != NULL && encoded)
        {
          g_propagate_prefixed_error (error, g_steal_pointer (&job->error), _ ("Room “%s”: "),
                                      room->name);
          encoded = FALSE;
        }
      fl_game_set_resource (game, FL_RESOURCE_PICTURE, room->number, job->picture);
      g_bytes_unref (job->picture);
      g_clear_error (&job->error);
    }
  return encoded;
}

/* The copy has no ready planes. */
static FlGame *
copy_game (const FlGame *built, const FlRules *rules)
{
  FlGame *game = fl_game_new (rules);

  if (rules->id == fl_game_get_rules (built)->id)
    fl_game_set_version (game, fl_game_get_version (built));
  fl_game_set_title (game, fl_game_get_title (built));
  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    {
      fl_game_set_room_name (game, number, fl_game_get_room_name (built, number));
      for (int kind = 0; kind < FL_N_RESOURCE_KINDS; kind++)
        fl_game_set_resource (game, kind, number, fl_game_get_resource (built, kind, number));
    }
  return game;
}

FlGame *
fl_export_game (const FlProject *project,
                const FlExportOptions *options,
                GCancellable *cancellable,
                GError **error)
{
  g_autofree Job *jobs = g_new0 (Job, project->rooms->len);
  Export export = { project, options, cancellable, jobs };
  g_autoptr (FlGame) built = fl_build_game (project, error);
  g_autoptr (FlGame) game = NULL;

  if (built == NULL)
    return NULL;
  game = copy_game (built, get_target_rules (project, options->target));
  if (!encode_pictures (&export, game, error))
    return NULL;
  if (options->cache_folder != NULL)
    fl_picture_cache_prune (options->cache_folder);
  return g_steal_pointer (&game);
}
