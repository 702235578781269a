#include "fl-problems-toggle.h"

#include "fl-severity-icon.h"

#include <glib/gi18n.h>

struct _FlProblemsToggle
{
  GtkToggleButton parent_instance;

  /* Owned by the template. */
  GtkImage *icon;
  GtkLabel *count;
};

G_DEFINE_FINAL_TYPE (FlProblemsToggle, fl_problems_toggle, GTK_TYPE_TOGGLE_BUTTON)

static void
on_reported (FlCheckRunner *check_runner, FlProblemsToggle *self)
{
  const FlReport *report = fl_check_runner_get_report (check_runner);
  const guint count = report != NULL ? fl_report_count_open (report) : 0;
  g_autofree char *text = g_strdup_printf (ngettext ("%u problem", "%u problems", count), count);

  gtk_label_set_text (self->count, count > 0        ? text
                                   : report != NULL ? _ ("No problems")
                                                    : _ ("Problems"));
  gtk_widget_set_visible (GTK_WIDGET (self->icon), count > 0);
  if (count > 0)
    fl_severity_icon_set (self->icon,
                          fl_finding_kind_get_severity (fl_report_get_most_severe (report)->kind));
}

static void
fl_problems_toggle_class_init (FlProblemsToggleClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/problems/problems-toggle.ui");
  gtk_widget_class_bind_template_child (widget_class, FlProblemsToggle, icon);
  gtk_widget_class_bind_template_child (widget_class, FlProblemsToggle, count);
}

static void
fl_problems_toggle_init (FlProblemsToggle *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fl_problems_toggle_setup (FlProblemsToggle *self, FlCheckRunner *check_runner)
{
  g_return_if_fail (FL_IS_PROBLEMS_TOGGLE (self));

  g_signal_connect_object (check_runner, "reported", G_CALLBACK (on_reported), self,
                           G_CONNECT_DEFAULT);
  on_reported (check_runner, self);
}
