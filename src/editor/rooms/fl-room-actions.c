#include "fl-room-actions.h"

#include "fl-world.h"

#include <glib/gi18n.h>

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
  g_return_if_fail (FL_IS_SESSION (session));

  g_autofree char *name = g_strdup_printf (
      _ ("Room %d"), fl_project_get_free_room_number (fl_session_get_project (session)));
  g_autoptr (FlRoom) blank = fl_room_new (name, NULL);
  FlDrawing *drawing = fl_node_edit (&blank->drawing);

  drawing->is_sorted_by_depth = TRUE;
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

void
fl_room_actions_add_copy (FlSession *session, const FlRoom *model)
{
  FlPoint cell;

  g_return_if_fail (FL_IS_SESSION (session) && model != NULL);

  add_room (session, model, find_cell_nearby (session, &cell), _ ("Add Room"));
}

static void
on_add (GSimpleAction *action, GVariant *parameter, gpointer shell)
{
  FlSession *session = fl_shell_get_session (shell);
  FlPoint cell;

  fl_shell_finish_edits (shell);
  fl_room_actions_add_blank (session, find_cell_nearby (session, &cell));
}

static void
on_duplicate (GSimpleAction *action, GVariant *parameter, gpointer shell)
{
  FlSession *session = fl_shell_get_session (shell);
  FlPoint cell;

  fl_shell_finish_edits (shell);
  add_room (session, fl_session_get_room (session), find_cell_nearby (session, &cell),
            _ ("Duplicate Room"));
}

static void
on_delete (GSimpleAction *action, GVariant *parameter, gpointer shell)
{
  FlSession *session = fl_shell_get_session (shell);
  g_autoptr (FlRoom) room = NULL;
  g_autoptr (FlProject) draft = NULL;

  fl_shell_finish_edits (shell);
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

static void
on_go (GSimpleAction *action, GVariant *number, gpointer shell)
{
  fl_session_switch_room (fl_shell_get_session (shell), g_variant_get_int32 (number));
}

static void
on_step (GSimpleAction *action, GVariant *step, gpointer shell)
{
  FlSession *session = fl_shell_get_session (shell);
  GPtrArray *rooms;
  const FlRoom *room;
  guint index = 0;

  fl_shell_finish_edits (shell);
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

void
fl_room_actions_add (FlShell *shell)
{
  static const GActionEntry entries[] = {
    { .name = "add-room", .activate = on_add },
    { .name = "duplicate-room", .activate = on_duplicate },
    { .name = "delete-room", .activate = on_delete },
    { .name = "go-to-room", .activate = on_go, .parameter_type = "i" },
    { .name = "step-room", .activate = on_step, .parameter_type = "i" },
  };
  FlSession *session = fl_shell_get_session (shell);
  GAction *delete;

  g_action_map_add_action_entries (G_ACTION_MAP (shell), entries, G_N_ELEMENTS (entries), shell);
  delete = g_action_map_lookup_action (G_ACTION_MAP (shell), "delete-room");
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), delete, 0);
  on_changed (session, FL_CHANGE_PROJECT, G_SIMPLE_ACTION (delete));
}
