#include "fl-loss-list.h"

#include "fl-job.h"
#include "fl-losses.h"
#include "fl-notes.h"

#include <glib/gi18n.h>

struct _FlLossList
{
  GtkBox parent_instance;

  FlJob *job;
  guint tick_id; /* while an answer waits to be shown */

  /* Owned by the template. */
  GtkImage *icon;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (FlLossList, fl_loss_list, GTK_TYPE_BOX)

typedef struct
{
  const FlProject *project;
  const FlRoom *room;
  FlFormat format;
  char *answer;
} Query;

static void
clear_query (gpointer data)
{
  fl_node_unref (((Query *) data)->project);
  g_free (((Query *) data)->answer);
}

static void
run_query (gpointer data, GCancellable *cancellable)
{
  Query *query = data;
  g_autoptr (GPtrArray) notes = fl_notes_new ();

  fl_losses_list (query->project, query->room, query->format, notes);
  query->answer = fl_notes_join (notes);
}

/* On X11, a dialog whose content grows before its first layout stays too short for it. */
static gboolean
show_once_laid_out (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  FlLossList *self = FL_LOSS_LIST (widget);
  const char *text = data;

  if (gtk_widget_get_width (widget) == 0)
    return G_SOURCE_CONTINUE;
  gtk_label_set_text (self->label,
                      *text != '\0' ? text : _ ("Every pixel of every layer is kept."));
  gtk_image_set_from_icon_name (self->icon, *text != '\0' ? "dialog-warning-symbolic"
                                                          : "object-select-symbolic");
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon),
                              (const char *[]){ *text != '\0' ? "warning" : "success", NULL });
  self->tick_id = 0;
  return G_SOURCE_REMOVE;
}

static void
on_answered (gpointer owner, gpointer query)
{
  FL_LOSS_LIST (owner)->tick_id = gtk_widget_add_tick_callback (
      owner, show_once_laid_out, g_steal_pointer (&((Query *) query)->answer), g_free);
}

void
fl_loss_list_show (FlLossList *self, const FlProject *project, const FlRoom *room, FlFormat format)
{
  static const FlJobType type = { sizeof (Query), run_query, on_answered, clear_query };

  g_return_if_fail (FL_IS_LOSS_LIST (self));

  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
  self->tick_id = 0;
  gtk_label_set_text (self->label, _ ("Looking at the rooms…"));
  gtk_image_clear (self->icon);
  fl_job_start (&self->job, self, &type, &(Query){ fl_node_ref (project), room, format, NULL });
}

static void
fl_loss_list_class_init (FlLossListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/export/loss-list.ui");
  gtk_widget_class_bind_template_child (widget_class, FlLossList, icon);
  gtk_widget_class_bind_template_child (widget_class, FlLossList, label);
}

static void
fl_loss_list_init (FlLossList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
