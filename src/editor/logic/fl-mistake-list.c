#include "fl-mistake-list.h"

#include <glib/gi18n.h>

enum
{
  MOST_ROWS = 20, /* of each kind; mending those brings up the next */
};

struct _FlMistakeList
{
  GtkBox parent_instance;
  GtkImage *icon;
  GtkLabel *summary;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (FlMistakeList, fl_mistake_list, GTK_TYPE_BOX)

static guint chosen_signal;

static void
set_icon (GtkImage *icon, const char *kind)
{
  g_autofree char *name = g_strdup_printf ("dialog-%s-symbolic", kind);

  gtk_image_set_from_icon_name (icon,
                                g_str_equal (kind, "success") ? "object-select-symbolic" : name);
  gtk_widget_set_css_classes (GTK_WIDGET (icon), (const char *[]){ kind, NULL });
}

static GtkWidget *
add_row (FlMistakeList *self, gboolean is_error, const char *place, const char *message)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (FL_RESOURCE_PATH "/ui/logic/mistake-row.ui");
  GtkWidget *row = GTK_WIDGET (gtk_builder_get_object (builder, "row"));

  set_icon (GTK_IMAGE (gtk_builder_get_object (builder, "icon")), is_error ? "error" : "warning");
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "place")), place);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "message")), message);
  gtk_list_box_append (self->list, row);
  return row;
}

/* Returns whether it did. */
static gboolean
add_other_logic (FlMistakeList *self, const FlCompiler *compiler, const FlRoom *room)
{
  g_autofree char *message = NULL;
  GtkWidget *row;

  if (!fl_compiler_has_errors (compiler, room))
    return FALSE;
  message = room != NULL ? g_strdup_printf (_ ("The logic of “%s” has errors."), room->name)
                         : g_strdup (_ ("The game’s logic has errors."));
  row = add_row (self, TRUE, _ ("Elsewhere"), message);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "i", room != NULL ? room->number : 0);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.show-logic");
  return TRUE;
}

static void
summarize (FlMistakeList *self, const FlDiagnostics *diagnostics)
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
  set_icon (self->icon, n_errors > 0 ? "error" : n_warnings > 0 ? "warning" : "success");
}

void
fl_mistake_list_show (FlMistakeList *self,
                      const FlDiagnostics *diagnostics,
                      const FlCompiler *compiler,
                      const FlProject *project,
                      const FlRoom *room)
{
  GtkListBoxRow *row;
  guint n_others;

  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  summarize (self, diagnostics);
  for (guint i = 0; i < MIN (diagnostics->entries->len, MOST_ROWS); i++)
    {
      const FlDiagnostic *diagnostic = fl_diagnostics_get (diagnostics, i);
      g_autofree char *place =
          g_strdup_printf (_ ("Line %d, column %d"), diagnostic->line, diagnostic->column);

      add_row (self, diagnostic->is_error, place, diagnostic->message);
    }
  n_others = room != NULL && add_other_logic (self, compiler, NULL);
  for (guint i = 0; i < project->rooms->len && n_others < MOST_ROWS; i++)
    if (fl_list_get (project->rooms, i) != room)
      n_others += add_other_logic (self, compiler, fl_list_get (project->rooms, i));
}

static void
on_row_activated (FlMistakeList *self, GtkListBoxRow *row)
{
  if (gtk_actionable_get_action_name (GTK_ACTIONABLE (row)) == NULL)
    g_signal_emit (self, chosen_signal, 0, gtk_list_box_row_get_index (row));
}

static void
fl_mistake_list_class_init (FlMistakeListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal = g_signal_new ("chosen", FL_TYPE_MISTAKE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/logic/mistake-list.ui");
  gtk_widget_class_bind_template_child (widget_class, FlMistakeList, icon);
  gtk_widget_class_bind_template_child (widget_class, FlMistakeList, summary);
  gtk_widget_class_bind_template_child (widget_class, FlMistakeList, list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
fl_mistake_list_init (FlMistakeList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
