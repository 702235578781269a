#include "fl-row-slot.h"

enum
{
  SPARE_ROWS = 5,  /* above and below those in sight */
  SHORT_LIST = 24, /* it has all its rows, for a screen reader to browse */
};

struct _FlRowSlot
{
  AdwBin parent_instance;

  GtkAdjustment *down;
  guint index;
  int height;
  FlRowFunc new_row;
  gpointer owner;
  GtkListItem *item; /* weak */
  gboolean is_ticking;
};

G_DEFINE_FINAL_TYPE (FlRowSlot, fl_row_slot, ADW_TYPE_BIN)

static gboolean
holds_focus (GtkWidget *slot)
{
  GtkWidget *list_item = gtk_widget_get_parent (slot);

  return gtk_widget_get_state_flags (slot) & GTK_STATE_FLAG_FOCUS_WITHIN ||
         (list_item != NULL && gtk_widget_is_focus (list_item));
}

static gboolean
is_wanted (FlRowSlot *self)
{
  const double first = gtk_adjustment_get_value (self->down) / self->height;
  const double n_shown = gtk_adjustment_get_page_size (self->down) / self->height;

  return (self->index + 1 + SPARE_ROWS > first && self->index < first + n_shown + SPARE_ROWS) ||
         (self->index < SHORT_LIST &&
          gtk_adjustment_get_upper (self->down) <= SHORT_LIST * self->height) ||
         holds_focus (GTK_WIDGET (self));
}

static gboolean
is_in_order (FlRowSlot *self)
{
  return is_wanted (self) == (adw_bin_get_child (ADW_BIN (self)) != NULL);
}

static void
update (FlRowSlot *self)
{
  if (!is_in_order (self))
    adw_bin_set_child (ADW_BIN (self),
                       is_wanted (self) ? self->new_row (self->owner, self->index) : NULL);
}

static gboolean
on_tick (GtkWidget *slot, GdkFrameClock *clock, gpointer unused)
{
  FL_ROW_SLOT (slot)->is_ticking = FALSE;
  update (FL_ROW_SLOT (slot));
  return G_SOURCE_REMOVE;
}

/* A list also scrolls during its layout, when no widget may come or go. */
static void
on_scrolled (FlRowSlot *self)
{
  if (self->is_ticking || is_in_order (self))
    return;
  self->is_ticking = TRUE;
  gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

void
fl_row_slot_put_in (FlRowSlot *self, GtkListItem *item)
{
  if (self->item != NULL && self->item != item &&
      gtk_list_item_get_child (self->item) == GTK_WIDGET (self))
    gtk_list_item_set_child (self->item, NULL);
  g_set_weak_pointer (&self->item, item);
  gtk_list_item_set_child (item, GTK_WIDGET (self));
}

static void
fl_row_slot_finalize (GObject *object)
{
  FlRowSlot *self = FL_ROW_SLOT (object);

  g_clear_weak_pointer (&self->item);
  g_object_unref (self->down);
  G_OBJECT_CLASS (fl_row_slot_parent_class)->finalize (object);
}

static void
fl_row_slot_class_init (FlRowSlotClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_row_slot_finalize;
}

static void
fl_row_slot_init (FlRowSlot *self)
{
}

GtkWidget *
fl_row_slot_new (GtkAdjustment *down, guint index, int height, FlRowFunc new_row, gpointer owner)
{
  FlRowSlot *self = g_object_new (FL_TYPE_ROW_SLOT, "height-request", height, NULL);

  self->down = g_object_ref (down);
  self->index = index;
  self->height = height;
  self->new_row = new_row;
  self->owner = owner;
  g_signal_connect_object (down, "changed", G_CALLBACK (on_scrolled), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (down, "value-changed", G_CALLBACK (on_scrolled), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
