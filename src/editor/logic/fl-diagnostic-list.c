#include "fl-diagnostic-list.h"

#include <glib/gi18n.h>

enum
{
  /* Fixing those that are listed brings up the next. */
  MAX_OWN_ROWS = 12,
  MAX_OTHER_ROWS = 4,
};

typedef enum
{
  GRADE_SUCCESS,
  GRADE_WARNING,
  GRADE_ERROR,
} Grade;

/* Its widgets belong to the list box. */
typedef struct
{
  GtkActionable *row;
  GtkImage *icon;
  GtkLabel *place, *message;
} Row;

struct _FlDiagnosticList
{
  GtkBox parent_instance;
  GtkImage *icon;
  GtkLabel *summary;
  GtkListBox *list;
  Row rows[MAX_OWN_ROWS + MAX_OTHER_ROWS];
  int n_filled; /* the rows that are up to date */
};

G_DEFINE_FINAL_TYPE (FlDiagnosticList, fl_diagnostic_list, GTK_TYPE_BOX)

static guint chosen_signal;

static void
set_icon (GtkImage *icon, Grade grade)
{
  static const struct
  {
    const char *icon_name, *css_class;
  } looks[] = {
    [GRADE_SUCCESS] = { "object-select-symbolic", "success" },
    [GRADE_WARNING] = { "dialog-warning-symbolic", "warning" },
    [GRADE_ERROR] = { "dialog-error-symbolic", "error" },
  };

  gtk_image_set_from_icon_name (icon, looks[grade].icon_name);
  gtk_widget_set_css_classes (GTK_WIDGET (icon), (const char *[]){ looks[grade].css_class, NULL });
}

/* Rows are slow to make, so they are used again at each pause in typing. */
static const Row *
take_row (FlDiagnosticList *self)
{
  Row *row = &self->rows[self->n_filled];
  g_autoptr (GtkBuilder) builder = NULL;

  if (gtk_list_box_get_row_at_index (self->list, self->n_filled++) != NULL)
    return row;
  builder = gtk_builder_new_from_resource (FL_RESOURCE_PATH "/ui/logic/diagnostic-row.ui");
  row->row = GTK_ACTIONABLE (gtk_builder_get_object (builder, "row"));
  row->icon = GTK_IMAGE (gtk_builder_get_object (builder, "icon"));
  row->place = GTK_LABEL (gtk_builder_get_object (builder, "place"));
  row->message = GTK_LABEL (gtk_builder_get_object (builder, "message"));
  gtk_list_box_append (self->list, GTK_WIDGET (row->row));
  return row;
}

static GtkActionable *
fill_row (FlDiagnosticList *self, Grade grade, const char *place, const char *message)
{
  const Row *row = take_row (self);

  set_icon (row->icon, grade);
  gtk_label_set_text (row->place, place);
  gtk_label_set_text (row->message, message);
  gtk_actionable_set_action_name (row->row, NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (row->row), TRUE); /* which losing an action turns off */
  return row->row;
}

/* Returns whether it did. */
static gboolean
add_other_logic (FlDiagnosticList *self, const FlProgram *program, const FlRoom *room)
{
  g_autofree char *message = NULL;
  GtkActionable *row;

  if (!fl_program_has_errors (program, room))
    return FALSE;
  message = room != NULL ? g_strdup_printf (_ ("The logic of “%s” has errors."), room->name)
                         : g_strdup (_ ("The game’s logic has errors."));
  row = fill_row (self, GRADE_ERROR, _ ("Elsewhere"), message);
  gtk_actionable_set_action_target (row, "i", room != NULL ? room->number : 0);
  gtk_actionable_set_action_name (row, "win.show-logic");
  return TRUE;
}

static void
add_other_logics (FlDiagnosticList *self, const FlProgram *program, const FlRoom *room)
{
  const GPtrArray *rooms = program->project->rooms;
  guint n_added = room != NULL && add_other_logic (self, program, NULL);

  for (guint i = 0; i < rooms->len && n_added < MAX_OTHER_ROWS; i++)
    {
      const FlRoom *other = fl_room_at (rooms, i);

      if (room == NULL || other->number != room->number)
        n_added += add_other_logic (self, program, other);
    }
}

static void
summarize (FlDiagnosticList *self, const FlDiagnostics *diagnostics)
{
  const guint n_errors = diagnostics->n_errors, n_warnings = diagnostics->entries->len - n_errors;
  g_autofree char *text = NULL;

  if (n_errors > 0)
    text =
        g_strdup_printf (ngettext ("%u error. The preview runs the last good version.",
                                   "%u errors. The preview runs the last good version.", n_errors),
                         n_errors);
  else if (n_warnings > 0)
    text = g_strdup_printf (ngettext ("Running in the preview, with %u warning.",
                                      "Running in the preview, with %u warnings.", n_warnings),
                            n_warnings);
  gtk_label_set_text (self->summary, text != NULL ? text : _ ("Running in the preview."));
  set_icon (self->icon, n_errors > 0     ? GRADE_ERROR
                        : n_warnings > 0 ? GRADE_WARNING
                                         : GRADE_SUCCESS);
}

void
fl_diagnostic_list_show (FlDiagnosticList *self,
                         const FlDiagnostics *diagnostics,
                         const FlProgram *program,
                         const FlRoom *room)
{
  GtkListBoxRow *row;

  g_return_if_fail (FL_IS_DIAGNOSTIC_LIST (self));

  summarize (self, diagnostics);
  self->n_filled = 0;
  for (guint i = 0; i < MIN (diagnostics->entries->len, MAX_OWN_ROWS); i++)
    {
      const FlDiagnostic *diagnostic = fl_diagnostics_get (diagnostics, i);
      g_autofree char *place =
          g_strdup_printf (_ ("Line %d, column %d"), diagnostic->line, diagnostic->column);

      fill_row (self, diagnostic->is_error ? GRADE_ERROR : GRADE_WARNING, place,
                diagnostic->message);
    }
  add_other_logics (self, program, room);
  while ((row = gtk_list_box_get_row_at_index (self->list, self->n_filled)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
}

static void
on_row_activated (FlDiagnosticList *self, GtkListBoxRow *row)
{
  if (gtk_actionable_get_action_name (GTK_ACTIONABLE (row)) == NULL)
    g_signal_emit (self, chosen_signal, 0, gtk_list_box_row_get_index (row));
}

static void
fl_diagnostic_list_class_init (FlDiagnosticListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal = g_signal_new ("chosen", FL_TYPE_DIAGNOSTIC_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/logic/diagnostic-list.ui");
  gtk_widget_class_bind_template_child (widget_class, FlDiagnosticList, icon);
  gtk_widget_class_bind_template_child (widget_class, FlDiagnosticList, summary);
  gtk_widget_class_bind_template_child (widget_class, FlDiagnosticList, list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
fl_diagnostic_list_init (FlDiagnosticList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
