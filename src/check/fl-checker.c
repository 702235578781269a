#include "fl-checker.h"

#include "fl-builder.h"
#include "fl-route.h"
#include "fl-survey.h"

#include <string.h>

enum
{
  LOOP_FACING_VIEWER = 2,
};

struct _FlChecker
{
  FlExplorer *explorer;
  FlBuilder *builder;
  const FlProject *project; /* the explorer holds the reference */
  FlView *ego;
};

FlChecker *
fl_checker_new (void)
{
  FlChecker *self = g_new0 (FlChecker, 1);

  self->explorer = fl_explorer_new ();
  self->builder = fl_builder_new ();
  return self;
}

void
fl_checker_free (FlChecker *self)
{
  g_clear_pointer (&self->ego, fl_view_free);
  fl_builder_free (self->builder);
  fl_explorer_free (self->explorer);
  g_free (self);
}

/* A project without a usable ego is checked with a single pixel, as its size says. */
static FlView *
load_ego (const FlProject *project)
{
  const FlSprite *sprite = fl_project_get_sprite (project, project->ego_sprite);
  g_autoptr (FlView) view = sprite != NULL ? fl_view_decode (sprite->view, NULL) : NULL;
  FlView *dot;

  if (view != NULL && fl_view_get_cel (view, 0, 0) != NULL)
    return g_steal_pointer (&view);
  dot = fl_view_new ();
  fl_view_add_cel (dot, fl_view_add_loop (dot), 1, 1, &(guint8){ 0 });
  return dot;
}

void
fl_checker_set_project (FlChecker *self, const FlProject *project)
{
  g_clear_pointer (&self->ego, fl_view_free);
  self->ego = load_ego (project);
  self->project = project;
  fl_explorer_explore (self->explorer, project);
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

static gboolean
passes_gate (const FlReport *report, GArray *route)
{
  for (guint i = 0; route != NULL && i < route->len; i++)
    {
      const FlPoint position = fl_route_get (route, i);

      if (fl_rect_contains (FL_ROOM_RECT, position) &&
          report->places[fl_map_index (position)] & FL_PLACE_GATE)
        return TRUE;
    }
  return FALSE;
}

FlReport *
fl_checker_check (FlChecker *self, const FlRoom *room)
{
  static void (*const checks[]) (FlSurvey *) = {
    fl_survey_check_goals,  fl_survey_check_edges,      fl_survey_keep_to_stage,
    fl_survey_check_walls,  fl_survey_check_depth,      fl_survey_check_triggers,
    fl_survey_check_hiding, fl_survey_check_flattening,
  };
  const FlCel *front = fl_view_get_cel (self->ego, LOOP_FACING_VIEWER, 0);
  FlReport *report = g_new (FlReport, 1);
  FlSurvey survey = {
    .project = self->project,
    .game = fl_builder_get_game (self->builder),
    .room = room,
    .explorer = self->explorer,
    .terrain = fl_explorer_examine (self->explorer, room),
    .cel = front != NULL ? front : fl_view_get_cel (self->ego, 0, 0),
    .findings = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_finding_free),
  };

  report->ego_width = survey.terrain->walker.width;
  memcpy (report->places, survey.terrain->places, sizeof report->places);
  survey.sprite = g_bytes_get_data (survey.cel->pixels, NULL);
  fl_survey_check_budget (&survey);
  if (fl_survey_check_arrivals (&survey))
    for (guint i = 0; i < G_N_ELEMENTS (checks); i++)
      checks[i](&survey);
  for (guint i = 0; i < survey.findings->len; i++)
    {
      FlFinding *finding = g_ptr_array_index (survey.findings, i);

      finding->dismissed = fl_finding_is_dismissed_in (finding, room);
      finding->passes_gate = passes_gate (report, finding->route);
    }
  g_ptr_array_sort (survey.findings, compare_findings);

  report->room = fl_node_ref (room);
  report->findings = survey.findings;
  g_free (survey.own_terrain);
  return report;
}

void
fl_report_free (FlReport *self)
{
  fl_node_unref (self->room);
  g_ptr_array_unref (self->findings);
  g_free (self);
}
