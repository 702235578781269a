#include "fl-problems-panel.h"

#include "fl-check-runner.h"
#include "fl-problem-marks.h"
#include "fl-problem-row.h"
#include "fl-problem-search.h"
#include "fl-route-walker.h"

#include <glib/gi18n.h>

enum
{
  MAX_ROWS = 40, /* the gravest; more would slow the window, and help nobody */
};

struct _FlProblemsPanel
{
  GtkBox parent_instance;
  FlSession *session;
  FlCanvas *canvas;
  FlCheckRunner *check_runner;
  FlProblemMarks *marks;
  FlRouteWalker *route_walker;
  gboolean shows_dismissed;
  const FlFinding *clicked; /* the selection when the last click began */

  /* Owned by the template. */
  GtkListBox *list;
  GtkInscription *summary;
  GtkStack *stack;
  GtkWidget *hint;
};

G_DEFINE_FINAL_TYPE (FlProblemsPanel, fl_problems_panel, GTK_TYPE_BOX)

static guint listed_signal;

static const FlFinding *
get_selected (FlProblemsPanel *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);

  return row != NULL ? fl_problem_row_get_finding (FL_PROBLEM_ROW (row)) : NULL;
}

static void
update_offer (FlProblemsPanel *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);

  if (row != NULL)
    fl_problem_row_offer_fix (FL_PROBLEM_ROW (row),
                              fl_check_runner_is_fix_proven (self->check_runner));
}

static void
follow_selection (FlProblemsPanel *self)
{
  if (self->check_runner == NULL)
    return;
  fl_problem_marks_set (self->marks, fl_check_runner_get_report (self->check_runner),
                        get_selected (self));
  fl_check_runner_try_fix (self->check_runner, get_selected (self));
  update_offer (self);
}

/* A second click on a row takes its marks away again. */
static void
on_row_activated (FlProblemsPanel *self, GtkListBoxRow *row)
{
  const FlFinding *finding = fl_problem_row_get_finding (FL_PROBLEM_ROW (row));

  if (finding == g_steal_pointer (&self->clicked))
    gtk_list_box_unselect_all (self->list);
  else
    fl_canvas_reveal (self->canvas, finding->area);
}

static void
on_list_pressed (FlProblemsPanel *self)
{
  self->clicked = get_selected (self);
}

static void
summarise (FlProblemsPanel *self, const FlReport *report, guint n_unlisted)
{
  const guint n_open = report != NULL ? fl_report_count_open (report) : 0;
  const guint n_dismissed = report != NULL ? report->findings->len - n_open : 0;
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *text = NULL;

  if (n_open > 0)
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("%u found", "%u found", n_open), n_open));
  if (n_unlisted > 0)
    g_ptr_array_add (
        parts,
        g_strdup_printf (ngettext ("%u not listed", "%u not listed", n_unlisted), n_unlisted));
  if (n_dismissed > 0)
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("%u dismissed", "%u dismissed", n_dismissed),
                                             n_dismissed));
  text = g_strjoinv (" · ", (char **) parts->pdata);
  gtk_inscription_set_text (self->summary, text);
}

/* Rows whose findings still hold are kept, and with them the selection and the focus. */
static void
show_findings (GtkListBox *list, GPtrArray *findings)
{
  for (guint i = 0;;)
    {
      FlProblemRow *row = FL_PROBLEM_ROW (gtk_list_box_get_row_at_index (list, (int) i));
      guint match = i;

      while (row != NULL && match < findings->len &&
             !fl_finding_matches (fl_problem_row_get_finding (row), findings->pdata[match]))
        match++;
      if (row == NULL && i == findings->len)
        return;
      if (match == findings->len)
        gtk_list_box_remove (list, GTK_WIDGET (row));
      else if (row != NULL && match == i)
        fl_problem_row_set_finding (row, findings->pdata[i++]);
      else
        {
          gtk_list_box_insert (list, fl_problem_row_new (findings->pdata[i]), (int) i);
          i++;
        }
    }
}

static gboolean
is_blank (const FlRoom *room)
{
  return room->underlay == NULL && room->drawing->objects->len == 1 &&
         fl_drawing_get_background (room->drawing)->shapes->len == 0;
}

static void
refresh (FlProblemsPanel *self)
{
  const FlReport *report = fl_check_runner_get_report (self->check_runner);
  g_autoptr (GPtrArray) listed = g_ptr_array_new ();
  guint n_findings;

  for (guint i = 0; report != NULL && i < report->findings->len; i++)
    if (self->shows_dismissed || !fl_report_get_finding (report, i)->dismissed)
      g_ptr_array_add (listed, g_ptr_array_index (report->findings, i));
  n_findings = listed->len;
  g_ptr_array_set_size (listed, MIN (n_findings, MAX_ROWS));
  summarise (self, report, n_findings - listed->len);

  self->clicked = NULL;
  show_findings (self->list, listed);
  gtk_widget_set_visible (self->hint, is_blank (fl_session_get_room (self->session)));
  gtk_stack_set_visible_child_name (self->stack,
                                    report != NULL && n_findings == 0 ? "clean" : "list");
  follow_selection (self);
  if (report != NULL)
    g_signal_emit (self, listed_signal, 0, n_findings == 0 && !gtk_widget_get_visible (self->hint));
}

static void
show_me (GSimpleAction *action, GVariant *parameter, gpointer panel)
{
  FlProblemsPanel *self = panel;
  const FlFinding *finding = get_selected (self);

  if (finding != NULL && finding->route != NULL)
    fl_route_walker_walk (self->route_walker, finding->route);
}

static void
fix (GSimpleAction *action, GVariant *parameter, gpointer panel)
{
  FlProblemsPanel *self = panel;
  const FlFinding *finding = get_selected (self);
  FlDrawingEditor *drawing_editor = fl_session_get_drawing_editor (self->session);
  g_autoptr (FlRenderer) renderer =
      fl_renderer_new (); /* the drawing editor's lacks hidden objects */
  g_autoptr (FlRoom) room = NULL;

  if (!fl_check_runner_is_fix_proven (self->check_runner))
    return;
  fl_drawing_editor_finish (drawing_editor);
  fl_renderer_update (renderer, fl_drawing_editor_get_drawing (drawing_editor),
                      fl_drawing_editor_get_rules (drawing_editor));
  room = fl_quick_fix_apply (&finding->fix, fl_session_get_room (self->session), renderer);
  if (finding->fix.kind == FL_QUICK_FIX_MOVE_START)
    fl_live_game_place_ego (fl_session_get_live_game (self->session), room->start);
  fl_session_commit_room (self->session, room, finding->fix.label);
}

static void
dismiss (GSimpleAction *action, GVariant *parameter, gpointer panel)
{
  FlProblemsPanel *self = panel;
  const FlFinding *finding = get_selected (self);
  g_autoptr (FlRoom) room = NULL;

  if (finding == NULL)
    return;
  room =
      fl_finding_set_dismissed (finding, fl_session_get_room (self->session), !finding->dismissed);
  fl_session_commit_room (self->session, room,
                          finding->dismissed ? _ ("Restore Problem") : _ ("Dismiss Problem"));
}

static void
unselect (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_list_box_unselect_all (FL_PROBLEMS_PANEL (widget)->list);
}

static void
show_dismissed (GSimpleAction *action, GVariant *state, gpointer panel)
{
  g_simple_action_set_state (action, state);
  FL_PROBLEMS_PANEL (panel)->shows_dismissed = g_variant_get_boolean (state);
  refresh (panel);
}

static void
fl_problems_panel_dispose (GObject *object)
{
  FlProblemsPanel *self = FL_PROBLEMS_PANEL (object);

  g_clear_object (&self->marks);

  g_clear_object (&self->route_walker);
  gtk_widget_dispose_template (GTK_WIDGET (self), FL_TYPE_PROBLEMS_PANEL);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (fl_problems_panel_parent_class)->dispose (object);
}

static void
fl_problems_panel_class_init (FlProblemsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_problems_panel_dispose;
  /* Its argument is whether there is neither a finding nor a hint to show. */
  listed_signal = g_signal_new ("listed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/problems/problems-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, FlProblemsPanel, list);
  gtk_widget_class_bind_template_child (widget_class, FlProblemsPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, FlProblemsPanel, stack);
  gtk_widget_class_bind_template_child (widget_class, FlProblemsPanel, hint);
  gtk_widget_class_bind_template_callback (widget_class, follow_selection);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_list_pressed);
  gtk_widget_class_install_action (widget_class, "problem.unselect", NULL, unselect);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "problem.unselect", NULL);
}

static void
fl_problems_panel_init (FlProblemsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fl_problems_panel_setup (FlProblemsPanel *self, FlShell *shell, FlCanvas *canvas)
{
  g_return_if_fail (FL_IS_PROBLEMS_PANEL (self));

  /* In GTK 4.8, buttons lose sight of the actions of a widget class when the panel is moved. */
  static const GActionEntry entries[] = {
    { .name = "walk-to-problem", .activate = show_me },
    { .name = "fix-problem", .activate = fix },
    { .name = "dismiss-problem", .activate = dismiss },
    { .name = "show-dismissed", .state = "false", .change_state = show_dismissed },
  };

  self->session = g_object_ref (fl_shell_get_session (shell));
  self->canvas = canvas;
  self->check_runner = fl_session_get_check_runner (self->session);
  self->marks = fl_problem_marks_new (self->canvas);
  self->route_walker = fl_route_walker_new (fl_session_get_live_game (self->session));
  g_signal_connect_object (self->check_runner, "reported", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->check_runner, "fix-proven", G_CALLBACK (update_offer), self,
                           G_CONNECT_SWAPPED);

  g_action_map_add_action_entries (G_ACTION_MAP (shell), entries, G_N_ELEMENTS (entries), self);
  fl_problem_search_install (self->session, G_ACTION_MAP (shell));
  fl_shell_add_setting (shell, "play", "show-standing", self->marks, "show-standing");
  fl_shell_add_setting (shell, "play", "show-reach", self->marks, "show-reach");
}
