#include "fl-watch-list.h"

#include "fl-row-slot.h"
#include "fl-watch-row.h"

enum
{
  MAX_ROWS = 60, /* in each group; the search finds the others */
  ROWS_AT_ONCE = 4,
  ROW_HEIGHT = 26,
};

typedef struct
{
  GtkWidget *heading;
  GtkBox *rows;
  guint n_rows;
} Group;

struct _FlWatchList
{
  GtkBox parent_instance;
  FlLiveGame *game;
  GArray *watches; /* nullable */
  guint n_listed;
  guint listed[2 * MAX_ROWS]; /* each row's place in the watches, which have the items first */
  guint filler;

  /* Owned by the template. */
  GtkEditable *search;
  GtkScrolledWindow *scroller;
  Group items, variables;
  GtkWidget *more_label;
};

G_DEFINE_FINAL_TYPE (FlWatchList, fl_watch_list, GTK_TYPE_BOX)

static void
clear_group (Group *group)
{
  for (GtkWidget *row; (row = gtk_widget_get_first_child (GTK_WIDGET (group->rows))) != NULL;)
    gtk_box_remove (group->rows, row);
  group->n_rows = 0;
  gtk_widget_set_visible (group->heading, FALSE);
}

static gboolean
is_wanted (FlWatchList *self, const FlWatch *watch)
{
  return g_str_match_string (gtk_editable_get_text (self->search), watch->name, TRUE);
}

static GtkWidget *
new_row (gpointer list, guint index)
{
  const FlWatchList *self = list;

  return fl_watch_row_new (fl_live_game_get_playback (self->game),
                           &g_array_index (self->watches, FlWatch, self->listed[index]));
}

/* A few rows at a time, so that the window never waits. */
static gboolean
add_rows (gpointer user_data)
{
  FlWatchList *self = user_data;

  for (int n_added = 0; n_added < ROWS_AT_ONCE && self->n_listed < self->watches->len;
       self->n_listed++)
    {
      const FlWatch *watch = &g_array_index (self->watches, FlWatch, self->n_listed);
      Group *group = watch->kind == FL_VALUE_ITEM ? &self->items : &self->variables;

      if (!is_wanted (self, watch))
        continue;
      if (group->n_rows++ >= MAX_ROWS)
        gtk_widget_set_visible (self->more_label, TRUE);
      else
        {
          const guint index = MIN (self->items.n_rows, MAX_ROWS) + self->variables.n_rows - 1;

          self->listed[index] = self->n_listed;
          gtk_box_append (group->rows,
                          fl_row_slot_new (gtk_scrolled_window_get_vadjustment (self->scroller),
                                           index, ROW_HEIGHT, new_row, self));
          gtk_widget_set_visible (group->heading, TRUE);
          n_added++;
        }
    }
  if (self->n_listed < self->watches->len)
    return G_SOURCE_CONTINUE;
  self->filler = 0;
  return G_SOURCE_REMOVE;
}

static void
list_afresh (FlWatchList *self)
{
  clear_group (&self->items);
  clear_group (&self->variables);
  gtk_widget_set_visible (self->more_label, FALSE);
  self->n_listed = 0;
  g_clear_handle_id (&self->filler, g_source_remove);
  if (self->watches != NULL)
    self->filler = g_idle_add (add_rows, self);
}

static gboolean
are_equal (const GArray *a, const GArray *b)
{
  for (guint i = 0; i < MIN (a->len, b->len); i++)
    {
      const FlWatch *first = &g_array_index (a, FlWatch, i),
                    *second = &g_array_index (b, FlWatch, i);

      if (first->kind != second->kind || first->number != second->number ||
          first->home != second->home || !g_str_equal (first->name, second->name))
        return FALSE;
    }
  return a->len == b->len;
}

static void
update (FlWatchList *self)
{
  g_autoptr (GArray) previous = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  previous = self->watches;
  self->watches = fl_watches_new (fl_live_game_get_builder (self->game));
  if (previous == NULL || !are_equal (previous, self->watches))
    list_afresh (self);
}

static void
on_session_changed (FlWatchList *self, FlChange change)
{
  if (change & FL_CHANGE_SETTLED)
    update (self);
}

static void
fl_watch_list_dispose (GObject *object)
{
  FlWatchList *self = FL_WATCH_LIST (object);

  g_clear_handle_id (&self->filler, g_source_remove);
  g_clear_pointer (&self->watches, g_array_unref);
  gtk_widget_dispose_template (GTK_WIDGET (self), FL_TYPE_WATCH_LIST);
  g_clear_object (&self->game);
  G_OBJECT_CLASS (fl_watch_list_parent_class)->dispose (object);
}

static void
bind_group (GtkWidgetClass *widget_class, const char *heading, const char *rows, gssize offset)
{
  gtk_widget_class_bind_template_child_full (widget_class, heading, FALSE,
                                             offset + G_STRUCT_OFFSET (Group, heading));
  gtk_widget_class_bind_template_child_full (widget_class, rows, FALSE,
                                             offset + G_STRUCT_OFFSET (Group, rows));
}

static void
fl_watch_list_class_init (FlWatchListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_watch_list_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/play/watch-list.ui");
  gtk_widget_class_bind_template_child (widget_class, FlWatchList, search);
  gtk_widget_class_bind_template_child (widget_class, FlWatchList, scroller);
  gtk_widget_class_bind_template_child (widget_class, FlWatchList, more_label);
  bind_group (widget_class, "items_heading", "items", G_STRUCT_OFFSET (FlWatchList, items));
  bind_group (widget_class, "variables_heading", "variables",
              G_STRUCT_OFFSET (FlWatchList, variables));
  gtk_widget_class_bind_template_callback (widget_class, list_afresh);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
fl_watch_list_init (FlWatchList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fl_watch_list_set_game (FlWatchList *self, FlLiveGame *game)
{
  self->game = g_object_ref (game);
  g_signal_connect_object (fl_live_game_get_session (game), "changed",
                           G_CALLBACK (on_session_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "compiled", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "notify::real-game", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}
