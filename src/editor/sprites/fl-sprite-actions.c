#include "fl-sprite-actions.h"

#include "fl-remap-dialog.h"
#include "fl-sprite-edit.h"

#include <glib/gi18n.h>

static const struct
{
  const char *action, *label;
} view_edits[FL_N_VIEW_EDITS] = {
  [FL_VIEW_EDIT_ADD_LOOP] = { "add-loop", N_ ("Add Loop") },
  [FL_VIEW_EDIT_DUPLICATE_LOOP] = { "duplicate-loop", N_ ("Duplicate Loop") },
  [FL_VIEW_EDIT_DELETE_LOOP] = { "delete-loop", N_ ("Delete Loop") },
  [FL_VIEW_EDIT_LOOP_UP] = { "move-loop-up", N_ ("Move Loop") },
  [FL_VIEW_EDIT_LOOP_DOWN] = { "move-loop-down", N_ ("Move Loop") },
  [FL_VIEW_EDIT_ADD_CEL] = { "add-cel", N_ ("Add Cel") },
  [FL_VIEW_EDIT_DUPLICATE_CEL] = { "duplicate-cel", N_ ("Duplicate Cel") },
  [FL_VIEW_EDIT_DELETE_CEL] = { "delete-cel", N_ ("Delete Cel") },
  [FL_VIEW_EDIT_CEL_EARLIER] = { "move-cel-earlier", N_ ("Move Cel") },
  [FL_VIEW_EDIT_CEL_LATER] = { "move-cel-later", N_ ("Move Cel") },
};

static const char *const role_actions[FL_N_SPRITE_ROLES] = {
  [FL_SPRITE_ROLE_WALK] = "ego-walks",
  [FL_SPRITE_ROLE_SWIM] = "ego-swims",
  [FL_SPRITE_ROLE_JUMP] = "ego-jumps",
  [FL_SPRITE_ROLE_DUCK] = "ego-ducks",
};

static int
get_number (FlSpriteEditor *editor)
{
  const FlSprite *sprite = fl_sprite_editor_get_sprite (editor);

  return sprite != NULL ? sprite->number : FL_NO_SPRITE;
}

static const FlProject *
get_project (FlSpriteEditor *editor)
{
  return fl_session_get_project (fl_sprite_editor_get_session (editor));
}

static void
add_sprite (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  const FlEgoSize ego = fl_project_get_ego_size (get_project (editor));
  g_autoptr (FlView) view = fl_view_new_blank (
      (FlPoint){ CLAMP (2 * ego.width, 1, FL_ROOM_WIDTH), CLAMP (ego.height, 1, FL_ROOM_HEIGHT) });
  g_autoptr (GBytes) resource = fl_view_encode (view, NULL);

  fl_sprite_editor_add (editor, _ ("Sprite"), resource, _ ("Add Sprite"));
}

static void
duplicate_sprite (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  g_autoptr (FlSprite) sprite = fl_node_ref (fl_sprite_editor_get_sprite (editor));

  fl_sprite_editor_add (editor, sprite->name, sprite->view, _ ("Duplicate Sprite"));
}

static void
commit_or_tell (FlSpriteEditor *editor, FlProject *draft, const GError *error, const char *label)
{
  if (error == NULL)
    fl_sprite_editor_commit_project (editor, draft, get_number (editor), label);
  else
    fl_session_notice (fl_sprite_editor_get_session (editor), "%s", error->message);
}

static void
rename_sprite (GSimpleAction *action, GVariant *name, gpointer editor)
{
  g_autoptr (FlProject) draft = fl_sprite_editor_draft_project (editor);
  g_autoptr (GError) error = NULL;

  fl_project_rename_sprite (draft, get_number (editor), g_variant_get_string (name, NULL),
                            fl_session_get_program (fl_sprite_editor_get_session (editor)), &error);
  commit_or_tell (editor, draft, error, _ ("Rename Sprite"));
}

static void
delete_sprite (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  g_autoptr (FlProject) draft = fl_sprite_editor_draft_project (editor);
  g_autoptr (GError) error = NULL;

  fl_project_remove_sprite (draft, get_number (editor), &error);
  commit_or_tell (editor, draft, error, _ ("Delete Sprite"));
}

static void
change_role (GSimpleAction *action, GVariant *state, gpointer editor)
{
  g_autoptr (FlProject) draft = fl_sprite_editor_draft_project (editor);
  const gboolean wanted = g_variant_get_boolean (state);
  FlSpriteRole role = 0;

  while (!g_str_equal (role_actions[role], g_action_get_name (G_ACTION (action))))
    role++;
  if (role == FL_SPRITE_ROLE_WALK && !wanted)
    {
      fl_session_notice (fl_sprite_editor_get_session (editor),
                         _ ("Ego needs a sprite to walk with; choose another for that instead"));
      return;
    }
  fl_project_set_role (draft, role, wanted ? get_number (editor) : FL_NO_SPRITE);
  fl_sprite_editor_commit_project (editor, draft, get_number (editor), _ ("Change Ego’s Sprite"));
}

static void
edit_view (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  g_autoptr (FlView) draft = fl_sprite_editor_draft_view (editor);
  FlViewEdit edit = 0;
  FlCelIndex place;

  while (!g_str_equal (view_edits[edit].action, g_action_get_name (G_ACTION (action))))
    edit++;
  place = fl_view_edit (draft, fl_sprite_editor_get_cel_index (editor), edit);
  fl_sprite_editor_commit_view (editor, draft, place, _ (view_edits[edit].label));
}

static void
change_mirror (GSimpleAction *action, GVariant *state, gpointer editor)
{
  g_autoptr (FlView) draft = fl_sprite_editor_draft_view (editor);
  const FlCelIndex place = fl_sprite_editor_get_cel_index (editor);
  const int source = g_variant_get_int32 (state);

  if (source == fl_view_get_mirror (draft, place.loop) || source < FL_NOT_MIRRORED ||
      (source != FL_NOT_MIRRORED && !fl_view_can_mirror (draft, place.loop, source)))
    return;
  fl_view_set_mirror (draft, place.loop, source);
  fl_sprite_editor_commit_view (editor, draft, place, _ ("Mirror Loop"));
}

static void
step_cel (GSimpleAction *action, GVariant *steps, gpointer editor)
{
  fl_sprite_editor_go_to (editor, fl_view_step (fl_sprite_editor_get_view (editor),
                                                fl_sprite_editor_get_cel_index (editor),
                                                g_variant_get_int32 (steps) % FL_MAX_CELS));
}

static void
step_loop (GSimpleAction *action, GVariant *steps, gpointer editor)
{
  FlCelIndex place = fl_sprite_editor_get_cel_index (editor);

  place.loop += g_variant_get_int32 (steps) % FL_MAX_LOOPS;
  fl_sprite_editor_go_to (editor, place);
}

static GSimpleAction *
enable (GActionMap *actions, const char *name, gboolean enabled)
{
  GSimpleAction *action = G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name));

  g_simple_action_set_enabled (action, enabled);
  return action;
}

static void
remap_sprite (GSimpleAction *action, GVariant *parameter, gpointer shell)
{
  fl_remap_dialog_present (shell, FL_REMAP_SPRITE);
}

static void
update (FlSpriteEditor *editor, GActionMap *actions)
{
  const FlView *view = fl_sprite_editor_get_view (editor);
  const FlCelIndex place = fl_sprite_editor_get_cel_index (editor);
  const gboolean exists = fl_sprite_editor_get_sprite (editor) != NULL;
  const gboolean is_valid = exists && fl_sprite_editor_get_damage (editor) == NULL;
  const gboolean has_cel = fl_sprite_editor_get_cel (editor) != NULL;

  enable (actions, "duplicate-sprite", exists);
  enable (actions, "rename-sprite", exists);
  enable (actions, "delete-sprite", exists);
  enable (actions, "remap-sprite", has_cel);
  for (FlViewEdit edit = 0; edit < FL_N_VIEW_EDITS; edit++)
    enable (actions, view_edits[edit].action, is_valid && fl_view_can_edit (view, place, edit));
  for (FlSpriteRole role = 0; role < FL_N_SPRITE_ROLES; role++)
    g_simple_action_set_state (
        enable (actions, role_actions[role], has_cel),
        g_variant_new_boolean (exists && fl_project_get_role (get_project (editor), role) ==
                                             get_number (editor)));
  g_simple_action_set_state (enable (actions, "mirror-loop", view->loops->len > 1),
                             g_variant_new_int32 (fl_view_get_mirror (view, place.loop)));
}

void
fl_sprite_actions_add (GActionMap *actions, FlSpriteEditor *editor)
{
  static const GActionEntry entries[] = {
    { .name = "add-sprite", .activate = add_sprite },
    { .name = "duplicate-sprite", .activate = duplicate_sprite },
    { .name = "rename-sprite", .activate = rename_sprite, .parameter_type = "s" },
    { .name = "delete-sprite", .activate = delete_sprite },
    { .name = "mirror-loop", .parameter_type = "i", .state = "-1", .change_state = change_mirror },
    { .name = "step-cel", .activate = step_cel, .parameter_type = "i" },
    { .name = "step-loop", .activate = step_loop, .parameter_type = "i" },
  };

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), editor);
  g_action_map_add_action_entries (
      actions, &(GActionEntry){ .name = "remap-sprite", .activate = remap_sprite }, 1, actions);
  for (FlViewEdit edit = 0; edit < FL_N_VIEW_EDITS; edit++)
    g_action_map_add_action_entries (
        actions, &(GActionEntry){ .name = view_edits[edit].action, .activate = edit_view }, 1,
        editor);
  for (FlSpriteRole role = 0; role < FL_N_SPRITE_ROLES; role++)
    g_action_map_add_action_entries (actions,
                                     &(GActionEntry){ .name = role_actions[role],
                                                      .state = "false",
                                                      .change_state = change_role },
                                     1, editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (update), actions, 0);
  update (editor, actions);
}
