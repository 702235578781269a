#include "fl-export.h"

#include <glib/gi18n-lib.h>

#include "fl-batch.h"
#include "fl-builder.h"
#include "fl-dos-view.h"
#include "fl-heap.h"
#include "fl-long-lines.h"
#include "fl-overlays.h"
#include "fl-picture-cache.h"
#include "fl-renderer.h"
#include "fl-restore-logic.h"

typedef struct
{
  const FlRoom *room;
  gsize weight; /* a guess at the size of a picture that has to be encoded */
  GBytes *picture;
  GError *error;
} Job;

typedef struct
{
  const FlProject *project;
  const FlExportOptions *options;
  GCancellable *stop; /* cancelled by the caller, or by the first failure */
  const Job *failed;
  Job *jobs; /* one for each room */
} Export;

static const FlRules *
get_target_rules (const FlProject *project, FlFormat target)
{
  if (target == FL_FORMAT_AGI && project->source == NULL)
    return fl_rules_get (FL_RULES_AGI);
  return fl_project_get_rules (project);
}

/* The picture that @room was imported as, if that follows @rules. */
static GBytes *
get_original (const FlRoom *room, const FlRules *rules)
{
  const FlShape *imported = fl_drawing_get_picture (room->drawing);

  return imported != NULL && imported->picture_rules == rules->id ? imported->picture : NULL;
}

static FlPlanes *
draw_flat (const FlProject *project, const FlRoom *room, const FlRules *rules)
{
  FlPlanes *planes = g_new (FlPlanes, 1);

  fl_drawing_render (room->drawing, fl_project_get_rules (project), planes);
  fl_planes_flatten (planes, rules);
  return planes;
}

GBytes *
fl_export_picture (const FlProject *project,
                   const FlRoom *room,
                   const FlExportOptions *options,
                   GError **error)
{
  g_return_val_if_fail (project != NULL, NULL);

  const FlRules *rules = get_target_rules (project, options->format);
  GCancellable *cancellable = options->cancellable;
  GBytes *original = get_original (room, rules);
  g_autofree FlPlanes *planes = NULL;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (original != NULL && fl_drawing_is_bare_picture (room->drawing))
    return g_bytes_ref (original);
  if (original != NULL && project->source != NULL &&
      fl_overlays_include (project->source, room->number))
    return fl_overlays_encode (room->drawing, rules, options->effort, cancellable, error);

  planes = draw_flat (project, room, rules);
  if (options->cache_folder != NULL)
    return fl_picture_cache_encode (options->cache_folder, planes, rules, options->effort, original,
                                    cancellable, error);
  return fl_encode_picture (planes, rules, options->effort, original, cancellable, error);
}

/* Encodes nothing, but takes the picture from the cache if it is there. */
static void
estimate_job (guint index, gpointer user_data)
{
  const Export *export = user_data;
  const FlExportOptions *options = export->options;
  const FlRules *rules = get_target_rules (export->project, options->format);
  Job *job = &export->jobs[index];
  GBytes *original;
  g_autofree FlPlanes *planes = NULL;

  job->room = fl_room_at (export->project->rooms, index);
  original = get_original (job->room, rules);
  if (g_cancellable_is_cancelled (export->stop) ||
      (original != NULL && fl_drawing_is_bare_picture (job->room->drawing)))
    return;
  planes = draw_flat (export->project, job->room, rules);
  /* An imported game's picture may be an overlay, which is not encoded from its planes. */
  if (options->cache_folder != NULL && export->project->source == NULL)
    job->picture =
        fl_picture_cache_find (options->cache_folder, planes, rules, options->effort, original);
  if (job->picture == NULL)
    job->weight = fl_estimate_picture_size (planes);
}

static int
compare_largest_first (const void *a, const void *b)
{
  const Job *first = a, *second = b;

  if (first->weight == second->weight)
    return first->room->number - second->room->number;
  return first->weight < second->weight ? 1 : -1;
}

static void
run_job (guint index, gpointer user_data)
{
  const Export *export = user_data;
  Job *job = &export->jobs[index];

  if (job->picture == NULL)
    job->picture = fl_export_picture (export->project, job->room, export->options, &job->error);
}

static void
finish_job (guint index, gpointer user_data)
{
  Export *export = user_data;

  if (export->failed != NULL)
    return;
  if (export->jobs[index].error != NULL)
    {
      export->failed = &export->jobs[index];
      g_cancellable_cancel (export->stop);
    }
  else if (export->options->progress != NULL)
    export->options->progress (index + 1, export->project->rooms->len, export->options->user_data);
}

static void
forward_cancellation (GCancellable *cancellable, gpointer stop)
{
  g_cancellable_cancel (stop);
}

/* The pictures likeliest to be too large go first, and the first that is stops the rest. */
static gboolean
encode_pictures (const FlProject *project,
                 const FlExportOptions *options,
                 FlGame *game,
                 GError **error)
{
  const guint n_jobs = project->rooms->len;
  g_autofree Job *jobs = g_new0 (Job, n_jobs);
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  GCancellable *cancellable = options->cancellable;
  FlExportOptions stoppable = *options;
  Export export = { project, &stoppable, stop, .jobs = jobs };
  gulong handler = 0;

  stoppable.cancellable = stop;
  if (cancellable != NULL)
    handler = g_cancellable_connect (cancellable, G_CALLBACK (forward_cancellation), stop, NULL);
  fl_batch_run (n_jobs, estimate_job, NULL, &export);
  qsort (jobs, n_jobs, sizeof (Job), compare_largest_first);
  fl_batch_run (n_jobs, run_job, finish_job, &export);
  g_cancellable_disconnect (cancellable, handler);

  if (export.failed != NULL)
    g_propagate_prefixed_error (error, g_error_copy (export.failed->error), _ ("Room “%s”: "),
                                export.failed->room->name);
  for (guint i = 0; i < n_jobs; i++)
    {
      fl_game_set_resource (game, FL_RESOURCE_PICTURE, jobs[i].room->number, jobs[i].picture);
      g_bytes_unref (jobs[i].picture);
      g_clear_error (&jobs[i].error);
    }
  return export.failed == NULL;
}

/* The resource, unless it is missing or is just as the imported game has it. */
static GBytes *
get_own_resource (const FlGame *game, const FlGame *imported, FlResourceKind kind, guint8 number)
{
  GBytes *resource = fl_game_get_resource (game, kind, number);
  GBytes *before = imported != NULL ? fl_game_get_resource (imported, kind, number) : NULL;

  return resource != NULL && before != NULL && g_bytes_equal (resource, before) ? NULL : resource;
}

/* Rewrites what only Sierra's interpreter would get wrong. The pixels stay the same. */
static void
adapt_to_dos (const FlProject *project, FlGame *game)
{
  g_autoptr (FlGame) imported =
      project->source != NULL ? fl_game_unpack (project->source->game, NULL) : NULL;

  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    {
      GBytes *view = get_own_resource (game, imported, FL_RESOURCE_VIEW, number);
      GBytes *picture = get_own_resource (game, imported, FL_RESOURCE_PICTURE, number);
      g_autoptr (GBytes) unmirrored = view != NULL ? fl_dos_view_unmirror (view) : NULL;
      g_autoptr (GBytes) split =
          picture != NULL ? fl_split_long_lines (picture, fl_game_get_rules (game)) : NULL;

      /* What is then too large for a resource is too large for the heap, which is reported. */
      if (unmirrored != NULL)
        fl_game_set_resource (game, FL_RESOURCE_VIEW, number, unmirrored);
      if (split != NULL && g_bytes_get_size (split) <= FL_MAX_RESOURCE_SIZE)
        fl_game_set_resource (game, FL_RESOURCE_PICTURE, number, split);
    }
}

/* The copy has no rendered planes. */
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
fl_export_game (const FlProject *project, const FlExportOptions *options, GError **error)
{
  g_return_val_if_fail (project != NULL, NULL);

  g_autoptr (FlGame) built = fl_build_game (project, error);
  g_autoptr (FlGame) game = NULL;

  if (built == NULL)
    return NULL;
  game = copy_game (built, get_target_rules (project, options->format));
  if (options->format == FL_FORMAT_AGI && project->source == NULL &&
      !fl_restore_logic_add (game, error))
    return NULL;
  if (!encode_pictures (project, options, game, error))
    return NULL;
  if (options->format == FL_FORMAT_AGI)
    adapt_to_dos (project, game);
  if (options->cache_folder != NULL)
    fl_picture_cache_prune (options->cache_folder);
  return g_steal_pointer (&game);
}
