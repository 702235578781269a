#include "fl-checker.h"

#include "fl-builder.h"
#include "fl-check-context.h"
#include "fl-entity.h"

#include <string.h>

enum
{
  LOOP_FACING_VIEWER = 2,
  NEARBY = 8, /* pixels; a like fault this near to a fixed one has only moved */
};

struct _FlChecker
{
  FlReachability *reachability;
  FlBuilder *builder;
  const FlProject *project; /* FlReachability holds the reference */
  FlView *ego;
};

FlChecker *
fl_checker_new (void)
{
  FlChecker *self = g_new0 (FlChecker, 1);

  self->reachability = fl_reachability_new ();
  self->builder = fl_builder_new ();
  return self;
}

void
fl_checker_free (FlChecker *self)
{
  g_clear_pointer (&self->ego, fl_view_free);
  fl_builder_free (self->builder);
  fl_reachability_free (self->reachability);
  g_free (self);
}

/* A project without a usable ego is checked with a single pixel, as its size says. */
static FlView *
load_ego (const FlProject *project)
{
  const FlCel *cel;
  FlView *view = fl_entity_decode_sprite (project, project->ego_sprite, &cel);

  if (view != NULL)
    return view;
  view = fl_view_new ();
  fl_view_add_cel (view, fl_view_add_loop (view), 1, 1, &(guint8){ 0 });
  return view;
}

void
fl_checker_set_project (FlChecker *self, const FlProject *project)
{
  g_return_if_fail (self != NULL);

  g_clear_pointer (&self->ego, fl_view_free);
  self->ego = load_ego (project);
  self->project = project;
  fl_reachability_explore (self->reachability, project);
  fl_builder_update (self->builder, project, NULL, NULL);
}

static int
compare_findings (gconstpointer a, gconstpointer b)
{
  const FlFinding *first = *(FlFinding *const *) a, *second = *(FlFinding *const *) b;

  if (first->kind != second->kind)
    return (int) first->kind - (int) second->kind;
  return first->passes_gate - second->passes_gate;
}

static FlSurface *
draw_imported_picture (const FlRoom *room)
{
  const FlShape *picture = fl_drawing_get_picture (room->drawing);
  FlSurface *surface;

  if (picture == NULL)
    return NULL;
  surface = fl_surface_new (FL_ROOM_RECT);
  fl_shape_draw (picture, surface);
  return surface;
}

FlReport *
fl_checker_check (FlChecker *self, const FlRoom *room)
{
  g_return_val_if_fail (self != NULL, NULL);

  static void (*const checks[]) (FlCheckContext *) = {
    fl_check_goals,
    fl_check_edges,
    fl_check_context_limit_to_floor,
    fl_check_walls,
    fl_check_depth,
    fl_check_regions,
    fl_check_scenery,
    fl_check_triggers,
    fl_check_hiding,
    fl_check_flattening,
    fl_check_context_mention_gates,
  };
  const FlCel *front = fl_view_get_cel (self->ego, LOOP_FACING_VIEWER, 0);
  g_autoptr (FlSurface) imported = draw_imported_picture (room);
  FlReport *report = g_atomic_rc_box_new (FlReport);
  FlCheckContext context = {
    .project = self->project,
    .game = fl_builder_get_game (self->builder),
    .room = room,
    .reachability = self->reachability,
    .terrain = fl_reachability_examine (self->reachability, room),
    .imported = imported,
    .cel = front != NULL ? front : fl_view_get_cel (self->ego, 0, 0),
    .findings = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_finding_free),
  };

  report->ego_width = context.terrain->walker.width;
  memcpy (report->positions, context.terrain->positions, sizeof report->positions);
  context.sprite = g_bytes_get_data (context.cel->pixels, NULL);
  fl_check_budget (&context);
  if (fl_check_arrivals (&context))
    for (guint i = 0; i < G_N_ELEMENTS (checks); i++)
      checks[i](&context);
  fl_check_context_name_objects (&context);
  for (guint i = 0; i < context.findings->len; i++)
    {
      FlFinding *finding = g_ptr_array_index (context.findings, i);

      finding->dismissed = fl_finding_is_dismissed_in (finding, room);
    }
  g_ptr_array_sort (context.findings, compare_findings);

  report->room = fl_node_ref (room);
  report->findings = context.findings;
  g_free (context.own_terrain);
  return report;
}

/* Whether @later is one of the faults in @report, other than @fixed. */
static gboolean
is_another_of (const FlFinding *later, const FlReport *report, const FlFinding *fixed)
{
  for (guint i = 0; i < report->findings->len; i++)
    {
      const FlFinding *earlier = fl_report_get_finding (report, i);

      if (earlier != fixed && fl_finding_matches (later, earlier) &&
          (fl_rect_equal (later->area, earlier->area) || !fl_finding_matches (later, fixed)))
        return TRUE;
    }
  return FALSE;
}

/* Whether the new finding @later is a failure of the fix, rather than one that @fixed had hidden.
 */
static gboolean
is_caused_by_fix (const FlFinding *later, const FlFinding *fixed)
{
  const FlRect site = fl_rect_union (fixed->area, fl_quick_fix_get_painted_bounds (&fixed->fix));
  const FlRect nearby = { site.x - NEARBY, site.y - NEARBY, site.width + 2 * NEARBY,
                          site.height + 2 * NEARBY };

  if (fixed->kind == FL_FINDING_STUCK_ARRIVAL)
    return later->kind == fixed->kind;
  return fl_finding_kind_get_severity (later->kind) == FL_SEVERITY_ERROR ||
         (later->kind == fixed->kind &&
          !fl_rect_is_empty (fl_rect_intersect (later->area, nearby)));
}

static FlReport *
check_version (FlChecker *self, const FlRoom *room)
{
  g_autoptr (FlProject) original = fl_node_ref (self->project);
  g_autoptr (FlProject) version = fl_project_copy (original);
  FlReport *report;

  fl_project_put_room (version, room);
  fl_checker_set_project (self, version);
  report = fl_checker_check (self, room);
  fl_checker_set_project (self, original);
  return report;
}

gboolean
fl_checker_try_fix (FlChecker *self, const FlReport *report, const FlFinding *finding)
{
  g_return_val_if_fail (self != NULL, FALSE);

  g_autoptr (FlRoom) fixed = fl_quick_fix_apply (
      &finding->fix, report->room, fl_reachability_render (self->reachability, report->room));
  g_autoptr (FlReport) after = check_version (self, fixed);

  for (guint i = 0; i < after->findings->len; i++)
    {
      const FlFinding *later = fl_report_get_finding (after, i);

      if (is_caused_by_fix (later, finding) && !is_another_of (later, report, finding))
        return FALSE;
    }
  return TRUE;
}

guint
fl_report_count_open (const FlReport *self)
{
  guint count = 0;

  g_return_val_if_fail (self != NULL, 0);

  for (guint i = 0; i < self->findings->len; i++)
    count += !fl_report_get_finding (self, i)->dismissed;
  return count;
}

const FlFinding *
fl_report_get_most_severe (const FlReport *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  for (guint i = 0; i < self->findings->len; i++)
    if (!fl_report_get_finding (self, i)->dismissed)
      return fl_report_get_finding (self, i);
  return NULL;
}

FlReport *
fl_report_ref (FlReport *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_report (gpointer data)
{
  FlReport *self = data;

  fl_node_unref (self->room);
  g_ptr_array_unref (self->findings);
}

void
fl_report_unref (FlReport *self)
{
  g_atomic_rc_box_release_full (self, clear_report);
}
