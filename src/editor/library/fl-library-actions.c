#include "fl-library-actions.h"

#include "fl-library-edits.h"
#include "fl-object-edits.h"
#include "fl-pieces.h"

static void
on_add (GSimpleAction *action, GVariant *parameter, gpointer shell)
{
  fl_shell_finish_edits (shell);
  fl_library_add_selected (fl_shell_get_session (shell));
}

static void
on_unlink (GSimpleAction *action, GVariant *parameter, gpointer shell)
{
  fl_shell_finish_edits (shell);
  fl_library_unlink_selected (fl_shell_get_session (shell));
}

static void
on_remove (GSimpleAction *action, GVariant *parameter, gpointer shell)
{
  FlSession *session = fl_shell_get_session (shell);

  /* Finishing a shape can change which object is selected. */
  fl_shell_finish_edits (shell);
  if (fl_project_is_linked (fl_session_get_project (session), fl_object_get_selected (session)))
    fl_library_remove_selected (session);
}

static void
update_enabled (FlShell *shell)
{
  FlSession *session = fl_shell_get_session (shell);

  if (session == NULL || fl_session_is_in_gesture (session))
    return;

  const FlObject *object = fl_object_get_selected (session);
  const FlObject *background = fl_drawing_get_background (fl_session_get_room (session)->drawing);
  const gboolean is_linked = fl_project_is_linked (fl_session_get_project (session), object);

  fl_shell_enable (shell, "add-to-library",
                   !is_linked && object->id != background->id && !object->is_floor &&
                       object->shapes->len > 0);
  fl_shell_enable (shell, "unlink-object", is_linked);
  fl_shell_enable (shell, "remove-from-library", is_linked);
}

void
fl_library_actions_add (FlShell *shell)
{
  static const GActionEntry entries[] = {
    { .name = "add-to-library", .activate = on_add },
    { .name = "unlink-object", .activate = on_unlink },
    { .name = "remove-from-library", .activate = on_remove },
  };

  g_return_if_fail (FL_IS_SHELL (shell));

  FlSession *session = fl_shell_get_session (shell);

  g_action_map_add_action_entries (G_ACTION_MAP (shell), entries, G_N_ELEMENTS (entries), shell);
  g_signal_connect_object (session, "changed", G_CALLBACK (update_enabled), shell,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (fl_session_get_drawing_editor (session), "notify::object",
                           G_CALLBACK (update_enabled), shell, G_CONNECT_SWAPPED);
  update_enabled (shell);
}
