#include "fl-preview-share.h"

#include "fl-engine.h"

/* Of the title above the preview's picture. */
#define HEADER_HEIGHT 36

typedef struct
{
  GtkPaned *paned;
  gboolean problems_are_empty;
  guint idle;
} Share;

static int
get_width_request (GtkWidget *widget)
{
  int width;

  gtk_widget_get_size_request (widget, &width, NULL);
  return width;
}

/* Until it is dragged, a GtkPaned shares its space in the ratio of the size requests. */
static gboolean
preview_wants_width (GtkPaned *paned)
{
  const double preview = get_width_request (gtk_paned_get_start_child (paned));
  const double problems = get_width_request (gtk_paned_get_end_child (paned));
  const double width = gtk_widget_get_width (GTK_WIDGET (paned)) * preview / (preview + problems);
  const double height = gtk_widget_get_height (GTK_WIDGET (paned)) - HEADER_HEIGHT;

  return width / FL_SCREEN_WIDTH < height / FL_SCREEN_HEIGHT;
}

static gboolean
update (gpointer data)
{
  Share *self = data;
  const gboolean keeps_share = !self->problems_are_empty || !preview_wants_width (self->paned);

  self->idle = 0;
  if (keeps_share != gtk_paned_get_resize_end_child (self->paned))
    {
      gtk_paned_set_resize_end_child (self->paned, keeps_share);
      gtk_widget_queue_allocate (GTK_WIDGET (self->paned));
    }
  return G_SOURCE_REMOVE;
}

static void
stop (Share *self)
{
  g_clear_handle_id (&self->idle, g_source_remove);
}

static void
share_free (gpointer self)
{
  stop (self);
  g_free (self);
}

static Share *
get_share (GtkPaned *paned)
{
  return g_object_get_data (G_OBJECT (paned), "fl-preview-share");
}

/* Sizes change in the middle of a layout, which must not be disturbed. */
static void
queue_update (GtkPaned *paned)
{
  Share *self = get_share (paned);

  if (self->idle == 0 && gtk_widget_get_mapped (GTK_WIDGET (paned)))
    self->idle = g_idle_add (update, self);
}

static void
on_listed (GtkPaned *paned, gboolean is_empty)
{
  get_share (paned)->problems_are_empty = is_empty;
  queue_update (paned);
}

void
fl_preview_share_install (GtkPaned *paned, FlProblemsPanel *problems)
{
  g_return_if_fail (GTK_IS_PANED (paned) && FL_IS_PROBLEMS_PANEL (problems));

  Share *self = g_new0 (Share, 1);

  self->paned = paned;
  g_object_set_data_full (G_OBJECT (paned), "fl-preview-share", self, share_free);
  g_signal_connect (paned, "map", G_CALLBACK (queue_update), NULL);
  g_signal_connect_swapped (paned, "unmap", G_CALLBACK (stop), self);
  g_signal_connect_object (problems, "listed", G_CALLBACK (on_listed), paned, G_CONNECT_SWAPPED);
  /* The dividers round it move whenever its size changes. */
  for (GtkWidget *above = GTK_WIDGET (paned); GTK_IS_PANED (above);
       above = gtk_widget_get_parent (above))
    g_signal_connect_object (above, "notify", G_CALLBACK (queue_update), paned, G_CONNECT_SWAPPED);
}
