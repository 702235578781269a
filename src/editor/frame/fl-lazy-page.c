#include "fl-lazy-page.h"

#include "fl-gtk-workarounds.h"

/* In milliseconds. The window has its frames between the steps. */
#define FIRST_PAUSE 500
#define PAUSE 60

struct _FlLazyPage
{
  AdwBin parent_instance;
  FlSession *session; /* the window's */
  FlPageFunc new_page;
  guint timer;
};

G_DEFINE_FINAL_TYPE (FlLazyPage, fl_lazy_page, ADW_TYPE_BIN)

void
fl_lazy_page_make (FlLazyPage *self)
{
  if (adw_bin_get_child (ADW_BIN (self)) == NULL)
    adw_bin_set_child (ADW_BIN (self), self->new_page (self->session));
}

/* Measuring works out the styles and shapes the text, which is most of a page's first frame. */
static gboolean
take_step (gpointer page)
{
  FlLazyPage *self = page;
  GtkWidget *next = gtk_widget_get_next_sibling (page);

  if (fl_session_is_in_gesture (self->session))
    return G_SOURCE_CONTINUE;
  self->timer = 0;
  if (adw_bin_get_child (page) == NULL)
    fl_lazy_page_make (self);
  else
    {
      gtk_widget_get_preferred_size (page, NULL, NULL);
      fl_bin_hide_child_when_away (page);
      self = FL_IS_LAZY_PAGE (next) ? FL_LAZY_PAGE (next) : NULL;
    }
  if (self != NULL)
    self->timer = g_timeout_add_full (G_PRIORITY_LOW, PAUSE, take_step, self, NULL);
  return G_SOURCE_REMOVE;
}

/* The first of the pages begins, and each hands over to the next. */
static void
fl_lazy_page_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (fl_lazy_page_parent_class)->root (widget);
  if (!FL_IS_LAZY_PAGE (gtk_widget_get_prev_sibling (widget)))
    FL_LAZY_PAGE (widget)->timer =
        g_timeout_add_full (G_PRIORITY_LOW, FIRST_PAUSE, take_step, widget, NULL);
}

static void
fl_lazy_page_unroot (GtkWidget *widget)
{
  g_clear_handle_id (&FL_LAZY_PAGE (widget)->timer, g_source_remove);
  GTK_WIDGET_CLASS (fl_lazy_page_parent_class)->unroot (widget);
}

static void
fl_lazy_page_class_init (FlLazyPageClass *klass)
{
  GTK_WIDGET_CLASS (klass)->root = fl_lazy_page_root;
  GTK_WIDGET_CLASS (klass)->unroot = fl_lazy_page_unroot;
}

static void
fl_lazy_page_init (FlLazyPage *self)
{
}

GtkWidget *
fl_lazy_page_new (FlSession *session, FlPageFunc new_page)
{
  FlLazyPage *self = g_object_new (FL_TYPE_LAZY_PAGE, NULL);

  self->session = session;
  self->new_page = new_page;
  return GTK_WIDGET (self);
}
