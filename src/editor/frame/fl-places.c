#include "fl-places.h"

#include "fl-gtk-workarounds.h"

enum
{
  MAX_LIST_ROWS = 205,
  MAX_GRID_ROWS = 33,
  REMOVALS_PER_FRAME = 50,
};

struct _FlPlaces
{
  GObject parent_instance;

  GtkWidget *list;
  guint rows_per_frame;
  GPtrArray *blanks;
  guint length; /* that the blanks are on their way to */
  gboolean is_ticking;
  gboolean is_resting; /* through the frame that shows the change, which has enough to do */

  GtkSingleSelection *selection; /* nullable; it keeps these places */
  guint selected;
  gboolean is_following; /* the selection changes, but not by the artist's hand */
};

static guint chosen_signal;

static GType
fl_places_get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
fl_places_get_n_items (GListModel *model)
{
  return FL_PLACES (model)->blanks->len;
}

static gpointer
fl_places_get_item (GListModel *model, guint position)
{
  const GPtrArray *blanks = FL_PLACES (model)->blanks;

  return position < blanks->len ? g_object_ref (g_ptr_array_index (blanks, position)) : NULL;
}

static void
fl_places_model_init (GListModelInterface *iface)
{
  iface->get_item_type = fl_places_get_item_type;
  iface->get_n_items = fl_places_get_n_items;
  iface->get_item = fl_places_get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (FlPlaces,
                               fl_places,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, fl_places_model_init))

static void
show_selected (FlPlaces *self)
{
  if (self->selection == NULL || self->blanks->len != self->length ||
      self->selected >= self->length ||
      gtk_single_selection_get_selected (self->selection) == self->selected)
    return;
  self->is_following = TRUE;
  gtk_single_selection_set_selected (self->selection, self->selected);
  gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", self->selected);
  self->is_following = FALSE;
}

/* Places past those for which GTK makes widgets cost nothing. */
static guint
get_max_rows (const FlPlaces *self)
{
  if (GTK_IS_GRID_VIEW (self->list))
    return MAX_GRID_ROWS * gtk_grid_view_get_max_columns (GTK_GRID_VIEW (self->list));
  return MAX_LIST_ROWS;
}

static guint
get_next_length (const FlPlaces *self)
{
  const guint max_rows = get_max_rows (self);
  const guint n_rows = MIN (self->blanks->len, max_rows);

  if (self->length + REMOVALS_PER_FRAME < n_rows)
    return n_rows - REMOVALS_PER_FRAME;
  return n_rows < max_rows ? MIN (self->length, n_rows + self->rows_per_frame) : self->length;
}

static void
take_step (FlPlaces *self)
{
  const guint before = self->blanks->len, after = get_next_length (self);
  const guint n_kept = MIN (before, after);

  if (before == after)
    return;
  g_ptr_array_set_size (self->blanks, (int) n_kept);
  while (self->blanks->len < after)
    g_ptr_array_add (self->blanks, g_object_new (G_TYPE_OBJECT, NULL));
  self->is_following = TRUE;
  g_list_model_items_changed (G_LIST_MODEL (self), n_kept, before - n_kept, after - n_kept);
  self->is_following = FALSE;
}

static gboolean
on_tick (GtkWidget *list, GdkFrameClock *clock, gpointer places)
{
  FlPlaces *self = places;

  if (!self->is_resting)
    take_step (self);
  self->is_resting = FALSE;
  show_selected (self);
  self->is_ticking = self->blanks->len != self->length;
  return self->is_ticking;
}

void
fl_places_set_length (FlPlaces *self, guint length)
{
  self->length = length;
  if (self->is_ticking)
    return;
  take_step (self);
  self->is_ticking = self->is_resting = self->blanks->len != length;
  if (self->is_ticking)
    gtk_widget_add_tick_callback (self->list, on_tick, g_object_ref (self), g_object_unref);
}

void
fl_places_select (FlPlaces *self, guint position)
{
  self->selected = position;
  show_selected (self);
}

static void
on_selected (FlPlaces *self)
{
  const guint position = gtk_single_selection_get_selected (self->selection);

  if (!self->is_following && position < self->length)
    g_signal_emit (self, chosen_signal, 0, position);
}

void
fl_places_set_selection (FlPlaces *self, GtkSingleSelection *selection)
{
  self->selection = selection;
  gtk_single_selection_set_model (selection, G_LIST_MODEL (self));
  g_signal_connect_object (selection, "notify::selected", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
}

static void
fl_places_finalize (GObject *object)
{
  g_ptr_array_unref (FL_PLACES (object)->blanks);
  G_OBJECT_CLASS (fl_places_parent_class)->finalize (object);
}

static void
fl_places_class_init (FlPlacesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_places_finalize;
  chosen_signal = g_signal_new ("chosen", FL_TYPE_PLACES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
fl_places_init (FlPlaces *self)
{
  self->blanks = g_ptr_array_new_with_free_func (g_object_unref);
}

FlPlaces *
fl_places_new (GtkWidget *list, guint rows_per_frame)
{
  FlPlaces *self = g_object_new (FL_TYPE_PLACES, NULL);

  self->list = list;
  self->rows_per_frame = rows_per_frame;
  fl_list_hold_still_on_change (GTK_SCROLLABLE (list), G_LIST_MODEL (self));
  return self;
}
