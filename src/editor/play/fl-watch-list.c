#include "fl-watch-list.h"

#include "fl-watch-row.h"

enum
{
  MAX_ROWS = 60, /* in each group; the search finds the others */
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

  /* Owned by the template. */
  GtkEditable *search;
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

static void
add_row (FlWatchList *self, const FlWatch *watch)
{
  Group *group = watch->kind == FL_VALUE_ITEM ? &self->items : &self->variables;

  gtk_widget_set_visible (group->heading, TRUE);
  if (group->n_rows++ < MAX_ROWS)
    gtk_box_append (group->rows, fl_watch_row_new (fl_live_game_get_playback (self->game), watch));
  else
    gtk_widget_set_visible (self->more_label, TRUE);
}

static void
list_afresh (FlWatchList *self)
{
  clear_group (&self->items);
  clear_group (&self->variables);
  gtk_widget_set_visible (self->more_label, FALSE);
  for (guint i = 0; self->watches != NULL && i < self->watches->len; i++)
    if (is_wanted (self, &g_array_index (self->watches, FlWatch, i)))
      add_row (self, &g_array_index (self->watches, FlWatch, i));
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
  g_return_if_fail (FL_IS_WATCH_LIST (self));

  self->game = g_object_ref (game);
  g_signal_connect_object (fl_live_game_get_session (game), "changed",
                           G_CALLBACK (on_session_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (fl_live_game_get_session (game), "compiled", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "notify::real-game", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}
