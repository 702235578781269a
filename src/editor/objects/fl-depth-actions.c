#include "fl-depth-actions.h"

#include "fl-object-edits.h"

#include <glib/gi18n.h>

static void
sort_by_depth (GSimpleAction *action, GVariant *state, FlSession *session)
{
  g_autoptr (FlDrawing) draft = fl_drawing_copy (fl_session_get_room (session)->drawing);

  draft->is_sorted_by_depth = g_variant_get_boolean (state);
  fl_object_commit_drawing (session, draft,
                            draft->is_sorted_by_depth ? _ ("Keep in Order of Depth")
                                                      : _ ("Order Objects by Hand"));
}

static void
on_changed (FlSession *session, FlChange change, GSimpleAction *action)
{
  g_simple_action_set_state (
      action, g_variant_new_boolean (fl_session_get_room (session)->drawing->is_sorted_by_depth));
}

void
fl_depth_actions_add (FlShell *shell)
{
  g_return_if_fail (FL_IS_SHELL (shell));

  FlSession *session = fl_shell_get_session (shell);
  g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful ("sort-by-depth", NULL, g_variant_new_boolean (FALSE));

  g_signal_connect_object (action, "change-state", G_CALLBACK (sort_by_depth), session, 0);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), action, 0);
  on_changed (session, 0, action);
  g_action_map_add_action (G_ACTION_MAP (shell), G_ACTION (action));
}
