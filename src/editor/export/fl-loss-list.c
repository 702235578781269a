#include "fl-loss-list.h"

#include "fl-losses.h"
#include "fl-notes.h"

#include <glib/gi18n.h>

struct _FlLossList
{
  GtkBox parent_instance;

  GCancellable *cancellable;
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
} Query;

static void
free_query (gpointer data)
{
  fl_node_unref (((Query *) data)->project);
  g_free (data);
}

static void
run_query (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Query *query = data;
  g_autoptr (GPtrArray) notes = fl_notes_new ();

  fl_losses_list (query->project, query->room, query->format, notes);
  g_task_return_pointer (task, fl_notes_join (notes), g_free);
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
on_answered (GObject *source, GAsyncResult *task, gpointer user_data)
{
  char *text = g_task_propagate_pointer (G_TASK (task), NULL);
  FlLossList *self = user_data;

  /* A query is cancelled by the next one, and when @self is disposed. */
  if (text != NULL)
    self->tick_id =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), show_once_laid_out, text, g_free);
}

static void
cancel_query (FlLossList *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
  self->tick_id = 0;
}

void
fl_loss_list_show (FlLossList *self, const FlProject *project, const FlRoom *room, FlFormat format)
{
  g_autoptr (GTask) task = NULL;
  Query *query = g_new (Query, 1);

  cancel_query (self);
  self->cancellable = g_cancellable_new ();
  gtk_label_set_text (self->label, _ ("Looking at the rooms…"));
  gtk_image_clear (self->icon);
  *query = (Query){ fl_node_ref (project), room, format };
  task = g_task_new (NULL, self->cancellable, on_answered, self);
  g_task_set_task_data (task, query, free_query);
  g_task_run_in_thread (task, run_query);
}

static void
fl_loss_list_dispose (GObject *object)
{
  cancel_query (FL_LOSS_LIST (object));
  G_OBJECT_CLASS (fl_loss_list_parent_class)->dispose (object);
}

static void
fl_loss_list_class_init (FlLossListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_loss_list_dispose;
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
