#include "fl-room-picker.h"

#include "fl-gtk-workarounds.h"
#include "fl-room-item.h"

struct _FlRoomPicker
{
  GtkPopover parent_instance;

  FlSession *session;

  /* Owned by the template. */
  GtkSearchEntry *search;
  GtkGridView *grid;
  GtkStringFilter *filter;
  GtkFilterListModel *matches;
  GtkBox *buttons;
};

G_DEFINE_FINAL_TYPE (FlRoomPicker, fl_room_picker, GTK_TYPE_POPOVER)

static guint picked_signal;

static void
on_activated (FlRoomPicker *self, guint position)
{
  g_autoptr (FlRoomItem) item = g_list_model_get_item (G_LIST_MODEL (self->matches), position);

  if (item == NULL)
    return;
  gtk_popover_popdown (GTK_POPOVER (self));
  g_signal_emit (self, picked_signal, 0, fl_room_item_get_number (item));
}

static void
on_search_activated (FlRoomPicker *self)
{
  on_activated (self, 0);
}

static void
on_search_changed (FlRoomPicker *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->search));
  guint position;

  gtk_string_filter_set_search (self->filter, text);
  if (*text == '\0' && g_ptr_array_find (fl_session_get_project (self->session)->rooms,
                                         fl_session_get_room (self->session), &position))
    fl_list_scroll_to (GTK_WIDGET (self->grid), position);
}

static gpointer
get_room_item (gpointer item, gpointer session)
{
  g_autoptr (FlNodeItem) entry = item;

  return g_object_ref (fl_room_item_get (session, entry));
}

static void
fl_room_picker_show (GtkWidget *widget)
{
  FlRoomPicker *self = FL_ROOM_PICKER (widget);
  g_autoptr (GtkMapListModel) rooms = gtk_map_list_model_new (
      g_object_ref (fl_session_get_rooms (self->session)), get_room_item, self->session, NULL);

  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  on_search_changed (self);
  gtk_filter_list_model_set_model (self->matches, G_LIST_MODEL (rooms));
  GTK_WIDGET_CLASS (fl_room_picker_parent_class)->show (widget);
}

static void
fl_room_picker_hide (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (fl_room_picker_parent_class)->hide (widget);
  gtk_filter_list_model_set_model (FL_ROOM_PICKER (widget)->matches, NULL);
}

void
fl_room_picker_add_button (FlRoomPicker *self, GtkButton *button)
{
  g_return_if_fail (FL_IS_ROOM_PICKER (self));

  g_signal_connect_object (button, "clicked", G_CALLBACK (gtk_popover_popdown), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (self->buttons, GTK_WIDGET (button));
  gtk_widget_show (GTK_WIDGET (self->buttons));
}

static void
fl_room_picker_finalize (GObject *object)
{
  g_object_unref (FL_ROOM_PICKER (object)->session);
  G_OBJECT_CLASS (fl_room_picker_parent_class)->finalize (object);
}

static void
fl_room_picker_class_init (FlRoomPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_room_picker_finalize;
  widget_class->show = fl_room_picker_show;
  widget_class->hide = fl_room_picker_hide;
  picked_signal = g_signal_new ("picked", FL_TYPE_ROOM_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  g_type_ensure (FL_TYPE_ROOM_ITEM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/rooms/room-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, FlRoomPicker, search);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPicker, grid);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPicker, filter);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPicker, matches);
  gtk_widget_class_bind_template_child (widget_class, FlRoomPicker, buttons);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, gtk_popover_popdown);
}

static void
fl_room_picker_init (FlRoomPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fl_list_hold_still_on_change (GTK_SCROLLABLE (self->grid), G_LIST_MODEL (self->matches));
}

FlRoomPicker *
fl_room_picker_new (FlSession *session)
{
  FlRoomPicker *self = g_object_new (FL_TYPE_ROOM_PICKER, NULL);

  g_return_val_if_fail (FL_IS_SESSION (session), NULL);

  self->session = g_object_ref (session);
  return self;
}
