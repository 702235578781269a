#include "fl-room-actions.h"

#include "fl-dialogs.h"
#include "fl-renaming.h"
#include "fl-world.h"

#include <glib/gi18n.h>

#define RENAMED_KEY "fl-room-to-rename"

static void
add_room (FlSession *session, const FlRoom *model, const FlPoint *cell, const char *label)
{
  g_autoptr (FlProject) draft = fl_project_copy (fl_session_get_project (session));
  const int number = fl_world_add_room (draft, model, cell);

  if (number == FL_NO_ROOM)
    {
      fl_session_notice (session, _ ("Rooms are numbered from 1 to %d, and every number is in use"),
                         FL_MAX_ROOM_NUMBER - 1);
      return;
    }
  fl_session_commit (session, draft, label);
  fl_session_switch_room (session, number);
}

void
fl_room_actions_add_blank (FlSession *session, const FlPoint *cell)
{
  g_autofree char *name = g_strdup_printf (
      _ ("Room %d"), fl_project_get_free_room_number (fl_session_get_project (session)));
  g_autoptr (FlRoom) blank = fl_room_new (name, NULL);

  fl_drawing_editor_finish (fl_session_get_drawing_editor (session));
  add_room (session, blank, cell, _ ("Add Room"));
}

/* A room that is added to one on the map goes beside it, if there is space. */
static const FlPoint *
find_cell_nearby (FlSession *session, FlPoint *cell)
{
  const FlRoom *room = fl_session_get_room (session);

  *cell = room->cell;
  return room->on_map && fl_world_find_free_cell (fl_session_get_project (session), cell) ? cell
                                                                                          : NULL;
}

static void
on_add (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  FlSession *session = fl_window_get_session (window);
  FlPoint cell;

  fl_window_finish_edits (window);
  fl_room_actions_add_blank (session, find_cell_nearby (session, &cell));
}

static void
on_duplicate (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  FlSession *session = fl_window_get_session (window);
  FlPoint cell;

  fl_window_finish_edits (window);
  add_room (session, fl_session_get_room (session), find_cell_nearby (session, &cell),
            _ ("Duplicate Room"));
}

static void
on_delete (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  FlSession *session = fl_window_get_session (window);
  g_autoptr (FlRoom) room = NULL;
  g_autoptr (FlProject) draft = NULL;

  fl_window_finish_edits (window);
  room = fl_node_ref (fl_session_get_room (session));
  draft = fl_project_copy (fl_session_get_project (session));
  if (fl_agi_source_list (draft->source, FL_RESOURCE_PICTURE).has[room->number])
    {
      fl_session_notice (session,
                         _ ("“%s” cannot be deleted, since the imported game’s logic may draw it"),
                         room->name);
      return;
    }
  fl_project_remove_room (draft, room->number);
  fl_session_commit (session, draft, _ ("Delete Room"));
  fl_session_notice (session, _ ("Deleted “%s”; Ctrl+Z brings it back"), room->name);
}

/* The editor may have followed ego into another room while the name was being typed. */
static void
on_name_entered (const char *name, gpointer session)
{
  const int number = GPOINTER_TO_INT (g_object_get_data (session, RENAMED_KEY));
  const FlRoom *room = fl_project_get_room (fl_session_get_project (session), number);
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
on_rename (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  FlSession *session = fl_window_get_session (window);
  FlPrompt prompt = { .heading = _ ("Rename Room"), .label = _ ("Name"), .verb = _ ("_Rename") };

  fl_window_finish_edits (window);
  prompt.text = fl_session_get_room (session)->name;
  g_object_set_data (G_OBJECT (session), RENAMED_KEY,
                     GINT_TO_POINTER (fl_session_get_room (session)->number));
  fl_prompt (window, &prompt, on_name_entered, session);
}

static void
on_go (GSimpleAction *action, GVariant *number, gpointer window)
{
  fl_session_switch_room (fl_window_get_session (window), g_variant_get_int32 (number));
}

static void
on_step (GSimpleAction *action, GVariant *step, gpointer window)
{
  FlSession *session = fl_window_get_session (window);
  GPtrArray *rooms;
  const FlRoom *room;
  guint index = 0;

  fl_window_finish_edits (window);
  rooms = fl_session_get_project (session)->rooms;
  g_ptr_array_find (rooms, fl_session_get_room (session), &index);
  room = fl_room_at (rooms, (index + rooms->len + g_variant_get_int32 (step)) % rooms->len);
  fl_session_switch_room (session, room->number);
}

static void
on_changed (FlSession *session, FlChange change, GSimpleAction *delete)
{
  g_simple_action_set_enabled (delete, fl_session_get_project (session)->rooms->len > 1);
}

/* These go before the focused widget, since every scrolled window would take them. */
static void
add_step_keys (FlWindow *window)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  for (int step = -1; step <= 1; step += 2)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (keys),
        gtk_shortcut_new_with_arguments (
            gtk_keyval_trigger_new (step < 0 ? GDK_KEY_Page_Up : GDK_KEY_Page_Down,
                                    GDK_CONTROL_MASK),
            gtk_named_action_new ("win.step-room"), "i", step));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}

void
fl_room_actions_add (FlWindow *window)
{
  static const GActionEntry entries[] = {
    { .name = "add-room", .activate = on_add },
    { .name = "duplicate-room", .activate = on_duplicate },
    { .name = "delete-room", .activate = on_delete },
    { .name = "rename-room", .activate = on_rename },
    { .name = "go-to-room", .activate = on_go, .parameter_type = "i" },
    { .name = "step-room", .activate = on_step, .parameter_type = "i" },
  };
  FlSession *session = fl_window_get_session (window);
  GAction *delete;

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  delete = g_action_map_lookup_action (G_ACTION_MAP (window), "delete-room");
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), delete, 0);
  on_changed (session, FL_CHANGE_PROJECT, G_SIMPLE_ACTION (delete));

  fl_window_add_shortcut (window, "<Control><Shift>n", "win.add-room");
  add_step_keys (window);
}
