#include "fl-problem-rows.h"

#define PAGES_AHEAD 1.3

enum
{
  ROWS_PER_FRAME = 2,
};

struct _FlProblemRows
{
  GtkListBox *list;
  GtkAdjustment *scrolling;
  GPtrArray *findings; /* the rows show some of these, in the same order */
  guint tick;
};

static FlProblemRow *
get_row (const FlProblemRows *self, guint index)
{
  return FL_PROBLEM_ROW (gtk_list_box_get_row_at_index (self->list, index));
}

/* Whether the last row is far enough out of sight that nobody can miss the next. */
static gboolean
is_long_enough (const FlProblemRows *self)
{
  return gtk_adjustment_get_upper (self->scrolling) - gtk_adjustment_get_value (self->scrolling) >
         PAGES_AHEAD * gtk_adjustment_get_page_size (self->scrolling);
}

static gboolean
add_some_rows (GtkWidget *list, GdkFrameClock *clock, gpointer data)
{
  FlProblemRows *self = data;
  int n_added = 0;

  for (guint i = 0; i < self->findings->len && gtk_widget_get_mapped (list); i++)
    {
      const FlFinding *finding = g_ptr_array_index (self->findings, i);
      FlProblemRow *row = get_row (self, i);

      if (row == NULL && is_long_enough (self))
        break;
      if (row != NULL && fl_problem_row_get_finding (row) == finding)
        continue;
      gtk_list_box_insert (self->list, fl_problem_row_new (finding), i);
      if (++n_added == ROWS_PER_FRAME)
        return G_SOURCE_CONTINUE;
    }
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

static void
start_adding (FlProblemRows *self)
{
  const gboolean lacks_rows =
      self->findings->len > 0 && get_row (self, self->findings->len - 1) == NULL;

  if (lacks_rows && self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self->list), add_some_rows, self, NULL);
}

/* The list may come back in another place, where all its rows would be measured in one frame. */
static void
drop_unselected_rows (FlProblemRows *self)
{
  guint n_kept = 0;

  for (FlProblemRow *row; (row = get_row (self, n_kept)) != NULL;)
    if (gtk_list_box_row_is_selected (GTK_LIST_BOX_ROW (row)))
      n_kept++;
    else
      gtk_list_box_remove (self->list, GTK_WIDGET (row));
}

/* The selected row is kept even if its text must change, so that it stays selected. */
static gboolean
can_show (FlProblemRow *row, const FlFinding *finding)
{
  const FlFinding *shown = fl_problem_row_get_finding (row);

  return fl_finding_matches (shown, finding) &&
         (g_str_equal (shown->message, finding->message) ||
          gtk_list_box_row_is_selected (GTK_LIST_BOX_ROW (row)));
}

void
fl_problem_rows_set (FlProblemRows *self, GPtrArray *findings)
{
  guint n_kept = 0, next = 0;

  g_ptr_array_unref (self->findings);
  self->findings = findings;
  for (FlProblemRow *row; (row = get_row (self, n_kept)) != NULL;)
    {
      guint match = next;

      while (match < findings->len && !can_show (row, g_ptr_array_index (findings, match)))
        match++;
      if (match == findings->len)
        {
          gtk_list_box_remove (self->list, GTK_WIDGET (row));
          continue;
        }
      fl_problem_row_set_finding (row, g_ptr_array_index (findings, match));
      next = match + 1;
      n_kept++;
    }
  start_adding (self);
}

FlProblemRows *
fl_problem_rows_new (GtkListBox *list, GtkAdjustment *scrolling)
{
  FlProblemRows *self = g_new (FlProblemRows, 1);

  *self = (FlProblemRows){ list, g_object_ref (scrolling), g_ptr_array_new (), 0 };
  g_signal_connect_swapped (scrolling, "changed", G_CALLBACK (start_adding), self);
  g_signal_connect_swapped (scrolling, "value-changed", G_CALLBACK (start_adding), self);
  g_signal_connect_swapped (list, "map", G_CALLBACK (start_adding), self);
  g_signal_connect_swapped (list, "unmap", G_CALLBACK (drop_unselected_rows), self);
  return self;
}

void
fl_problem_rows_free (FlProblemRows *self)
{
  g_signal_handlers_disconnect_by_data (self->list, self);
  g_signal_handlers_disconnect_by_data (self->scrolling, self);
  g_object_unref (self->scrolling);
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self->list), self->tick);
  g_ptr_array_unref (self->findings);
  g_free (self);
}
