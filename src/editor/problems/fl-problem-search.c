#include "fl-problem-search.h"

#include "fl-checker.h"
#include "fl-job.h"

#include <glib/gi18n.h>

#define ACTION "next-problem-room"

typedef struct
{
  const FlProject *project;
  int from, found; /* room numbers; -1 if none is found */
} Search;

static void
clear_search (gpointer search)
{
  fl_node_unref (((Search *) search)->project);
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
on_search_done (gpointer shell, gpointer data)
{
  const Search *self = data;
  FlSession *session = fl_shell_get_session (shell);

  if (!gtk_widget_get_visible (shell))
    return;
  fl_shell_enable (shell, ACTION, TRUE);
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
start_search (GSimpleAction *action, GVariant *parameter, gpointer shell)
{
  static const FlJobType type = { sizeof (Search), run_search, on_search_done, clear_search };
  FlSession *session = fl_shell_get_session (shell);
  const Search search = {
    .project = fl_node_ref (fl_session_get_project (session)),
    .from = fl_session_get_room (session)->number,
    .found = -1,
  };

  g_simple_action_set_enabled (action, FALSE);
  fl_job_start (NULL, shell, &type, &search);
}

void
fl_problem_search_install (FlShell *shell)
{
  static const GActionEntry entries[] = { { .name = ACTION, .activate = start_search } };

  g_action_map_add_action_entries (G_ACTION_MAP (shell), entries, G_N_ELEMENTS (entries), shell);
}
