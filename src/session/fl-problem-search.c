#include "fl-problem-search.h"

#include "fl-checker.h"
#include "fl-job.h"

#include <glib/gi18n.h>

typedef struct
{
  const FlProject *project;
  int from, found; /* room numbers; -1 if none is found */
  GSimpleAction *action;
} Search;

static void
clear_search (gpointer search)
{
  fl_node_unref (((Search *) search)->project);
  g_object_unref (((Search *) search)->action);
}

static gboolean
needs_mending (FlChecker *checker, const FlRoom *room)
{
  g_autoptr (FlReport) report = fl_checker_check (checker, room);
  const FlFinding *gravest = fl_report_get_most_severe (report);

  return gravest != NULL && fl_finding_kind_get_severity (gravest->kind) != FL_SEVERITY_NOTE;
}

static void
run_search (gpointer data, GCancellable *cancellable)
{
  Search *self = data;
  g_autoptr (FlChecker) checker = fl_checker_new ();

  fl_checker_set_project (checker, self->project);
  for (int step = 1; step < FL_N_RESOURCE_NUMBERS && self->found < 0; step++)
    {
      const FlRoom *room =
          fl_project_get_room (self->project, (self->from + step) % FL_N_RESOURCE_NUMBERS);

      if (room != NULL && needs_mending (checker, room))
        self->found = room->number;
    }
}

static void
on_search_done (gpointer session, gpointer data)
{
  const Search *self = data;

  g_simple_action_set_enabled (self->action, TRUE);
  /* Whoever has gone on working meanwhile must not be taken elsewhere. */
  if (fl_session_get_project (session) != self->project ||
      fl_session_get_room (session)->number != self->from)
    return;
  if (self->found >= 0)
    fl_session_switch_room (session, self->found);
  else
    fl_session_notice (session, "%s", _ ("No other room has an error or a warning"));
}

static void
start_search (GSimpleAction *action, GVariant *parameter, gpointer session)
{
  static const FlJobType type = { sizeof (Search), run_search, on_search_done, clear_search };
  const Search search = {
    .project = fl_node_ref (fl_session_get_project (session)),
    .from = fl_session_get_room (session)->number,
    .found = -1,
    .action = g_object_ref (action),
  };

  g_simple_action_set_enabled (action, FALSE);
  fl_job_start (NULL, session, &type, &search);
}

void
fl_problem_search_install (FlSession *session, GActionMap *actions)
{
  static const GActionEntry entries[] = { { .name = "next-problem-room",
                                            .activate = start_search } };

  g_return_if_fail (FL_IS_SESSION (session));

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), session);
}
