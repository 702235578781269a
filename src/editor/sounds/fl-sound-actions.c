#include "fl-sound-actions.h"

#include <glib/gi18n.h>

static void
add_tune (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  g_autoptr (FlSound) sound = fl_sound_new (_ ("Tune"));

  /* Any notes of this scale go together. */
  sound->scale = FL_SCALE_MAJOR_PENTATONIC;
  fl_sound_editor_add (editor, sound, _ ("Add Sound"));
}

static void
duplicate (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  fl_sound_editor_add (editor, fl_sound_editor_get_sound (editor), _ ("Duplicate Sound"));
}

static void
remove_sound (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  fl_sound_editor_remove (editor);
}

static void
select_all (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  fl_sound_editor_select (editor, (FlPassage){ fl_sound_editor_get_selection (editor).voice, 0,
                                               fl_sound_editor_get_sound (editor)->length });
}

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  fl_sound_editor_copy (editor);
}

static void
cut (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  fl_sound_editor_copy (editor);
  fl_sound_editor_delete (editor);
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  fl_sound_editor_paste (editor);
}

static void
delete_notes (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  fl_sound_editor_delete (editor);
}

static void
transpose (GSimpleAction *action, GVariant *degrees, gpointer editor)
{
  fl_sound_editor_transpose (editor, g_variant_get_int32 (degrees), 0);
}

static void
shift_octave (GSimpleAction *action, GVariant *octaves, gpointer editor)
{
  fl_sound_editor_transpose (editor, 0, g_variant_get_int32 (octaves));
}

static void
change_volume (GSimpleAction *action, GVariant *change, gpointer editor)
{
  fl_sound_editor_change_volume (editor, g_variant_get_int32 (change));
}

static void
loop_selection (GSimpleAction *action, GVariant *parameter, gpointer editor)
{
  fl_sound_editor_loop_selection (editor);
}

static void
choose_voice (GSimpleAction *action, GVariant *voice, gpointer editor)
{
  FlPassage selection = fl_sound_editor_get_selection (editor);

  selection.voice = g_variant_get_int32 (voice);
  fl_sound_editor_select (editor, selection);
}

static const GActionEntry entries[] = {
  { .name = "duplicate", .activate = duplicate },
  { .name = "remove", .activate = remove_sound },
  { .name = "select-all", .activate = select_all },
  { .name = "copy", .activate = copy },
  { .name = "cut", .activate = cut },
  { .name = "paste", .activate = paste },
  { .name = "delete", .activate = delete_notes },
  { .name = "transpose", .activate = transpose, .parameter_type = "i" },
  { .name = "shift-octave", .activate = shift_octave, .parameter_type = "i" },
  { .name = "change-volume", .activate = change_volume, .parameter_type = "i" },
  { .name = "loop-selection", .activate = loop_selection },
  { .name = "voice", .parameter_type = "i", .state = "0", .change_state = choose_voice },
};

static void
follow_editor (FlSoundEditor *editor, GActionMap *actions)
{
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (actions, entries[i].name)),
        fl_sound_editor_get_sound (editor) != NULL);
  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "voice")),
                             g_variant_new_int32 (fl_sound_editor_get_selection (editor).voice));
}

void
fl_sound_actions_add (GActionMap *actions, FlSoundEditor *editor)
{
  static const GActionEntry add = { .name = "add", .activate = add_tune };

  g_return_if_fail (FL_IS_SOUND_EDITOR (editor));

  g_action_map_add_action_entries (actions, &add, 1, editor);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (follow_editor), actions, 0);
  follow_editor (editor, actions);
}
