#include "fl-areas.h"
#include "fl-room-actions.h"
#include "fl-room-item.h"
#include "fl-room-picker.h"

#include <glib/gi18n.h>

static void
show_room (GtkLabel *label, FlChange change, FlSession *session)
{
  g_autofree char *title =
      change & FL_CHANGE_SETTLED ? fl_room_dup_title (fl_session_get_room (session)) : NULL;

  if (title != NULL)
    gtk_label_set_text (label, title);
}

static void
show_modified (GtkLabel *label, GParamSpec *pspec, FlSession *session)
{
  const char *path = fl_session_get_path (session);
  g_autofree char *name =
      path != NULL ? g_filename_display_basename (path) : g_strdup (_ ("Not saved yet"));
  g_autofree char *text = g_strconcat (fl_session_get_modified (session) ? "• " : "", name, NULL);

  gtk_label_set_text (label, text);
}

static void
on_pick_room (GSimpleAction *action, GVariant *parameter, gpointer button)
{
  if (gtk_widget_get_mapped (button))
    gtk_menu_button_popup (button);
}

static GtkWidget *
new_picker (FlSession *session, GtkBuilder *builder)
{
  static const char *const buttons[] = { "add", "duplicate", "rename", "delete" };
  FlRoomPicker *picker = fl_room_picker_new (session);

  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    fl_room_picker_add_button (picker, GTK_BUTTON (gtk_builder_get_object (builder, buttons[i])));
  g_signal_connect_object (picker, "picked", G_CALLBACK (fl_session_switch_room), session,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (picker);
}

void
fl_rooms_area_install (FlWindow *window)
{
  static const GActionEntry entries[] = { { .name = "pick-room", .activate = on_pick_room } };
  FlSession *session = fl_window_get_session (window);
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (FL_RESOURCE_PATH "/ui/rooms/rooms-button.ui");
  GtkMenuButton *button = GTK_MENU_BUTTON (gtk_builder_get_object (builder, "button"));
  GtkLabel *room = GTK_LABEL (gtk_builder_get_object (builder, "room_label"));
  GtkLabel *file = GTK_LABEL (gtk_builder_get_object (builder, "file_label"));

  fl_room_actions_add (window);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), button);
  fl_window_add_shortcut (window, "<Control>l", "win.pick-room");

  g_signal_connect_object (session, "changed", G_CALLBACK (show_room), room, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::modified", G_CALLBACK (show_modified), file,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::path", G_CALLBACK (show_modified), file,
                           G_CONNECT_SWAPPED);
  show_room (room, FL_CHANGE_SETTLED, session);
  show_modified (file, NULL, session);
  gtk_menu_button_set_popover (button, new_picker (session, builder));
  fl_window_add (window, FL_SLOT_ROOMS, GTK_WIDGET (button));
}
