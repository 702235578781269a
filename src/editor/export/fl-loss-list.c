#include "fl-loss-list.h"

#include "fl-losses.h"
#include "fl-notes.h"

#include <glib/gi18n.h>

enum
{
  MAX_HEIGHT = 200, /* a longer list scrolls */
};

struct _FlLossList
{
  GtkBox parent_instance;

  GCancellable *cancellable;

  /* Owned by the template. */
  GtkImage *icon;
  GtkLabel *label;
  GtkScrolledWindow *scroller;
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

/* A window that is on screen grows for a minimum height, but not for a natural one. */
static void
fit_to_text (FlLossList *self)
{
  const int width = gtk_widget_get_width (GTK_WIDGET (self->label));
  int height;

  gtk_widget_measure (GTK_WIDGET (self->label), GTK_ORIENTATION_VERTICAL, width > 0 ? width : -1,
                      NULL, &height, NULL, NULL);
  gtk_scrolled_window_set_min_content_height (self->scroller, MIN (height, MAX_HEIGHT));
}

static void
on_answered (GObject *source, GAsyncResult *task, gpointer user_data)
{
  g_autofree char *text = g_task_propagate_pointer (G_TASK (task), NULL);
  FlLossList *self = user_data;

  /* A query is cancelled by the next one, and when @self is disposed. */
  if (text == NULL)
    return;
  gtk_label_set_text (self->label,
                      *text != '\0' ? text : _ ("Every pixel of every layer is kept."));
  fit_to_text (self);
  gtk_image_set_from_icon_name (self->icon, *text != '\0' ? "dialog-warning-symbolic"
                                                          : "object-select-symbolic");
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon),
                              (const char *[]){ *text != '\0' ? "warning" : "success", NULL });
}

static void
cancel_query (FlLossList *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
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
  gtk_widget_class_bind_template_child (widget_class, FlLossList, scroller);
}

static void
fl_loss_list_init (FlLossList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
