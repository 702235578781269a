#include "fl-problem-row.h"

#include "fl-severity-icon.h"

#include <glib/gi18n.h>

struct _FlProblemRow
{
  GtkListBoxRow parent_instance;
  const FlFinding *finding;

  /* Owned by the template. */
  GtkImage *icon;
  GtkLabel *message;
  GtkWidget *buttons, *show_button;
  GtkButton *fix_button, *dismiss_button;
};

G_DEFINE_FINAL_TYPE (FlProblemRow, fl_problem_row, GTK_TYPE_LIST_BOX_ROW)

void
fl_problem_row_set_finding (FlProblemRow *self, const FlFinding *finding)
{
  g_return_if_fail (FL_IS_PROBLEM_ROW (self));

  self->finding = finding;
  fl_severity_icon_set (self->icon, fl_finding_kind_get_severity (finding->kind));
  gtk_label_set_text (self->message, finding->message);
  if (finding->dismissed)
    gtk_widget_add_css_class (GTK_WIDGET (self->message), "dim-label");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self->message), "dim-label");
  gtk_widget_set_visible (self->show_button, finding->route != NULL);
  gtk_button_set_label (self->dismiss_button, finding->dismissed ? _ ("Restore") : _ ("Dismiss"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->dismiss_button), finding->dismissed
                                                                      ? _ ("Report this again")
                                                                      : _ ("This is intended"));
}

void
fl_problem_row_offer_fix (FlProblemRow *self, gboolean offered)
{
  g_return_if_fail (FL_IS_PROBLEM_ROW (self));

  gtk_widget_set_visible (GTK_WIDGET (self->fix_button), offered);
  if (offered)
    gtk_button_set_label (self->fix_button, self->finding->fix.label);
}

const FlFinding *
fl_problem_row_get_finding (FlProblemRow *self)
{
  g_return_val_if_fail (FL_IS_PROBLEM_ROW (self), NULL);
  return self->finding;
}

static void
fl_problem_row_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  const GtkStateFlags flags = gtk_widget_get_state_flags (widget);

  if ((flags ^ previous) & GTK_STATE_FLAG_SELECTED)
    gtk_widget_set_visible (FL_PROBLEM_ROW (widget)->buttons,
                            (flags & GTK_STATE_FLAG_SELECTED) != 0);
  GTK_WIDGET_CLASS (fl_problem_row_parent_class)->state_flags_changed (widget, previous);
}

static void
fl_problem_row_class_init (FlProblemRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->state_flags_changed = fl_problem_row_state_flags_changed;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/problems/problem-row.ui");
  gtk_widget_class_bind_template_child (widget_class, FlProblemRow, icon);
  gtk_widget_class_bind_template_child (widget_class, FlProblemRow, message);
  gtk_widget_class_bind_template_child (widget_class, FlProblemRow, buttons);
  gtk_widget_class_bind_template_child (widget_class, FlProblemRow, show_button);
  gtk_widget_class_bind_template_child (widget_class, FlProblemRow, fix_button);
  gtk_widget_class_bind_template_child (widget_class, FlProblemRow, dismiss_button);
}

static void
fl_problem_row_init (FlProblemRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fl_problem_row_new (const FlFinding *finding)
{
  FlProblemRow *self = g_object_new (FL_TYPE_PROBLEM_ROW, NULL);

  fl_problem_row_set_finding (self, finding);
  return GTK_WIDGET (self);
}
