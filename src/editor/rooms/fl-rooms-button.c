#include "fl-rooms-button.h"

#include "fl-dialogs.h"
#include "fl-renaming.h"
#include "fl-room-item.h"
#include "fl-room-picker.h"

#include <glib/gi18n.h>

struct _FlRoomsButton
{
  AdwBin parent_instance;
  FlShell *shell;
  int renamed; /* the room whose name is being asked for, which need not stay the current one */

  /* Owned by the template. */
  GtkMenuButton *button;
  GtkLabel *room_label, *file_label;
  GtkButton *add, *starter, *duplicate, *rename, *delete;
};

G_DEFINE_FINAL_TYPE (FlRoomsButton, fl_rooms_button, ADW_TYPE_BIN)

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
on_name_entered (const char *name, gpointer button)
{
  const FlRoomsButton *self = button;
  FlSession *session = fl_shell_get_session (self->shell);
  const FlRoom *room = fl_project_get_room (fl_session_get_project (session), self->renamed);
  g_autoptr (FlProject) draft = fl_project_copy (fl_session_get_project (session));
  g_autoptr (GError) error = NULL;

  if (room == NULL || *name == '\0')
    return;
  fl_node_set_string (&fl_project_edit_room (draft, room->number)->name, name);
  if (fl_rename_in_logic (draft, fl_session_get_project (session), fl_session_get_program (session),
                          room->name, name, &error))
    fl_session_commit (session, draft, _ ("Rename Room"));
  else
    fl_session_notice (session, _ ("Not renamed. %s"), error->message);
}

static void
on_rename (GSimpleAction *action, GVariant *parameter, gpointer button)
{
  FlRoomsButton *self = button;
  FlSession *session = fl_shell_get_session (self->shell);
  FlPrompt prompt = { .heading = _ ("Rename Room"), .label = _ ("Name"), .verb = _ ("_Rename") };

  fl_shell_finish_edits (self->shell);
  prompt.text = fl_session_get_room (session)->name;
  self->renamed = fl_session_get_room (session)->number;
  fl_prompt (button, &prompt, on_name_entered, self);
}

static void
on_pick_room (GSimpleAction *action, GVariant *parameter, gpointer button)
{
  if (gtk_widget_get_mapped (button))
    gtk_menu_button_popup (FL_ROOMS_BUTTON (button)->button);
}

static void
fl_rooms_button_class_init (FlRoomsButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/rooms/rooms-button.ui");
  gtk_widget_class_bind_template_child (widget_class, FlRoomsButton, button);
  gtk_widget_class_bind_template_child (widget_class, FlRoomsButton, room_label);
  gtk_widget_class_bind_template_child (widget_class, FlRoomsButton, file_label);
  gtk_widget_class_bind_template_child (widget_class, FlRoomsButton, add);
  gtk_widget_class_bind_template_child (widget_class, FlRoomsButton, starter);
  gtk_widget_class_bind_template_child (widget_class, FlRoomsButton, duplicate);
  gtk_widget_class_bind_template_child (widget_class, FlRoomsButton, rename);
  gtk_widget_class_bind_template_child (widget_class, FlRoomsButton, delete);
}

static void
fl_rooms_button_init (FlRoomsButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fl_rooms_button_setup (FlRoomsButton *self, FlShell *shell)
{
  static const GActionEntry entries[] = {
    { .name = "pick-room", .activate = on_pick_room },
    { .name = "rename-room", .activate = on_rename },
  };
  GtkButton *const buttons[] = { self->add, self->starter, self->duplicate, self->rename,
                                 self->delete };
  FlSession *session = fl_shell_get_session (shell);
  FlRoomPicker *picker = fl_room_picker_new (session);

  g_return_if_fail (FL_IS_ROOMS_BUTTON (self));

  self->shell = shell;
  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    fl_room_picker_add_button (picker, buttons[i]);
  gtk_menu_button_set_popover (self->button, GTK_WIDGET (picker));
  g_action_map_add_action_entries (G_ACTION_MAP (shell), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (picker, "picked", G_CALLBACK (fl_session_switch_room), session,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (show_room), self->room_label,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::modified", G_CALLBACK (show_modified),
                           self->file_label, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::path", G_CALLBACK (show_modified), self->file_label,
                           G_CONNECT_SWAPPED);
  show_room (self->room_label, FL_CHANGE_SETTLED, session);
  show_modified (self->file_label, NULL, session);
}
