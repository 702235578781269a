#include "fl-session-fixture.h"
#include "fl-sound-editor.h"

enum
{
  C4 = 60,
  D4 = 62,
  E4 = 64,
  G4 = 67,
  N_SEEDS = 50,
};

static FlSoundEditor *
start_tune (FlSessionFixture *fixture)
{
  FlSoundEditor *editor = fl_sound_editor_new (fixture->session);
  g_autoptr (FlSound) sound = fl_sound_new ("Tune");

  sound->scale = FL_SCALE_MAJOR_PENTATONIC;
  fl_sound_editor_add (editor, sound, "Add");
  return editor;
}

static void
put (FlSoundEditor *editor, int start, int length, int pitch)
{
  fl_sound_editor_replace_note (editor, NULL,
                                &(FlSoundNote){ start, length, pitch, FL_MAX_VOLUME, 0 });
}

/* @expected has "START+LENGTH:PITCH " for each note. */
static void
assert_notes (FlSoundEditor *editor, int voice, const char *expected)
{
  g_autoptr (GArray) notes = fl_sound_dup_notes (fl_sound_editor_get_sound (editor), voice);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < notes->len; i++)
    {
      const FlSoundNote note = g_array_index (notes, FlSoundNote, i);

      g_string_append_printf (text, "%d+%d:%d ", note.start, note.length, note.pitch);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_a_note_replaces_those_under_it (FlSessionFixture *fixture, gconstpointer data)
{
  g_autoptr (FlSoundEditor) editor = start_tune (fixture);

  put (editor, 0, 4, C4);
  put (editor, 4, 2, D4);
  put (editor, 8, 2, E4);
  put (editor, 2, 5, G4);
  assert_notes (editor, 0, "0+2:60 2+5:67 8+2:64 ");
  fl_session_undo (fixture->session);
  assert_notes (editor, 0, "0+4:60 4+2:62 8+2:64 ");
}

static void
test_pasting_repeats_a_passage_and_grows_the_sound (FlSessionFixture *fixture, gconstpointer data)
{
  g_autoptr (FlSoundEditor) editor = start_tune (fixture);

  put (editor, 0, 2, C4);
  put (editor, 2, 9, E4);
  fl_sound_editor_select (editor, (FlPassage){ 0, 0, 4 });
  fl_sound_editor_copy (editor);
  fl_sound_editor_select (editor, (FlPassage){ 1, 60, 60 });
  fl_sound_editor_paste (editor);
  fl_sound_editor_paste (editor);
  assert_notes (editor, 1, "60+2:60 62+2:64 64+2:60 66+2:64 ");
  g_assert_cmpint (fl_sound_editor_get_sound (editor)->length, ==, 80);

  fl_sound_editor_select (editor, (FlPassage){ FL_NOISE_VOICE, 0, 0 });
  fl_sound_editor_paste (editor);
  assert_notes (editor, FL_NOISE_VOICE, "");
  g_assert_nonnull (fixture->notice);
}

static void
test_transposing_keeps_to_the_scale_and_the_chip (FlSessionFixture *fixture, gconstpointer data)
{
  g_autoptr (FlSoundEditor) editor = start_tune (fixture);

  put (editor, 0, 2, C4);
  put (editor, 2, 2, E4);
  fl_sound_editor_select (editor, (FlPassage){ 0, 0, 4 });
  fl_sound_editor_transpose (editor, 1, 0);
  assert_notes (editor, 0, "0+2:62 2+2:67 ");
  fl_sound_editor_transpose (editor, 0, -1);
  fl_sound_editor_transpose (editor, 0, -1);
  assert_notes (editor, 0, "0+2:50 2+2:55 ");
  g_assert_nonnull (fixture->notice);
}

static void
test_an_effect_is_made_afresh_until_it_is_edited (FlSessionFixture *fixture, gconstpointer data)
{
  g_autoptr (FlSoundEditor) editor = fl_sound_editor_new (fixture->session);

  fl_sound_editor_make_effect (editor, FL_EFFECT_DOOR);
  fl_sound_editor_make_effect (editor, FL_EFFECT_DOOR);
  g_assert_cmpuint (fl_session_get_project (fixture->session)->sounds->len, ==, 1);
  put (editor, 0, 3, G4 + 30);
  fl_sound_editor_make_effect (editor, FL_EFFECT_DOOR);
  g_assert_cmpuint (fl_session_get_project (fixture->session)->sounds->len, ==, 2);
  g_assert_cmpstr (fl_sound_editor_get_sound (editor)->name, ==, "Door 2");
}

static void
test_undo_shows_the_sound_that_it_changes (FlSessionFixture *fixture, gconstpointer data)
{
  g_autoptr (FlSoundEditor) editor = start_tune (fixture);
  const int tune = fl_node_get_id (fl_sound_editor_get_sound (editor));
  int effect;

  fl_sound_editor_make_effect (editor, FL_EFFECT_FALL);
  effect = fl_node_get_id (fl_sound_editor_get_sound (editor));
  fl_sound_editor_choose (editor, tune);
  put (editor, 0, 2, C4);
  fl_sound_editor_choose (editor, effect);
  fl_session_undo (fixture->session);
  g_assert_cmpint (fl_node_get_id (fl_sound_editor_get_sound (editor)), ==, tune);
  g_assert_true (fl_session_shows_page (fixture->session, FL_PAGE_SOUNDS));
}

static void
test_logic_follows_a_renamed_sound (FlSessionFixture *fixture, gconstpointer data)
{
  g_autoptr (FlSoundEditor) editor = start_tune (fixture);
  g_autoptr (FlProject) draft = fl_project_copy (fl_session_get_project (fixture->session));

  fl_node_set_string (&draft->logic, "IF STARTED THEN PLAY-SOUND tune.");
  fl_session_commit (fixture->session, draft, "Type");
  fl_sound_editor_rename (editor, "Old Air");
  g_assert_cmpstr (fl_session_get_project (fixture->session)->logic, ==,
                   "IF STARTED THEN PLAY-SOUND old-air.");
}

static void
test_effects_are_short_valid_and_varied (void)
{
  for (guint seed = 0; seed < N_SEEDS; seed++)
    for (FlEffect effect = 0; effect <= FL_EFFECT_FANFARE; effect++)
      {
        g_autoptr (GRand) random = g_rand_new_with_seed (seed);
        g_autoptr (FlSound) sound = fl_sound_new ("Effect");
        g_autoptr (GBytes) made = NULL, varied = NULL;

        fl_sound_make_effect (sound, effect, random);
        made = fl_sound_encode (sound, NULL);
        fl_sound_vary (sound, random);
        varied = fl_sound_encode (sound, NULL);
        g_assert_true (fl_tracks_check (made, NULL) && fl_tracks_check (varied, NULL));
        g_assert_false (g_bytes_equal (made, varied));
        g_assert_cmpuint (fl_tracks_measure (made), >, 150);
        g_assert_cmpuint (fl_tracks_measure (varied), <, 3000);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fl_session_fixture_add_test ("/sound-editor/note", test_a_note_replaces_those_under_it);
  fl_session_fixture_add_test ("/sound-editor/paste",
                               test_pasting_repeats_a_passage_and_grows_the_sound);
  fl_session_fixture_add_test ("/sound-editor/transpose",
                               test_transposing_keeps_to_the_scale_and_the_chip);
  fl_session_fixture_add_test ("/sound-editor/effect",
                               test_an_effect_is_made_afresh_until_it_is_edited);
  fl_session_fixture_add_test ("/sound-editor/undo", test_undo_shows_the_sound_that_it_changes);
  fl_session_fixture_add_test ("/sound-editor/rename", test_logic_follows_a_renamed_sound);
  g_test_add_func ("/sound-editor/effects", test_effects_are_short_valid_and_varied);
  return g_test_run ();
}
