/* Sounds in projects, AGI resources and MIDI files. */

#include "fl-agi-import.h"
#include "fl-chip.h"
#include "fl-notes.h"
#include "fl-project-file.h"
#include "fl-project-merge.h"
#include "fl-sound-file.h"
#include "fl-test-cli.h"
#include "fl-test-folder.h"
#include "fl-test-project.h"
#include "fl-test.h"
#include "fl-voice-text.h"

#define AT(name) fl_test_folder_get (folder, name)
#define HEADER "MThd\0\0\0\6\0\0\0\1\0\x60"

static FlSound *
new_tune (void)
{
  FlSound *sound = fl_sound_new ("Tune");

  sound->tempo = 90;
  sound->length = 16;
  fl_node_set_string (&sound->voices[0], "C5:2 r:2 F#5:4v12 @250:1");
  fl_node_set_string (&sound->voices[1], "E4:8 G4:4");
  fl_node_set_string (&sound->voices[2], "A2:4 C3:4 E3:8");
  fl_node_set_string (&sound->voices[3], "n6:1 r:3 n5:1v9");
  return sound;
}

static void
test_a440_has_the_known_bytes (void)
{
  static const char expected[] =
      "\x08\0\x0F\0\x11\0\x13\0\x3C\0\x0F\x8E\x90\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF";
  g_autoptr (FlSound) sound = fl_sound_new ("A");
  g_autoptr (GBytes) resource = NULL;

  sound->length = 8;
  fl_node_set_string (&sound->voices[0], "a4:8");
  resource = fl_sound_encode (sound, NULL);
  g_assert_cmpmem (g_bytes_get_data (resource, NULL), g_bytes_get_size (resource), expected,
                   sizeof expected - 1);
}

static void
test_any_bytes_are_kept_until_edited (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (FlSound) tune = new_tune ();

  for (int i = 0; i < 500; i++)
    {
      GByteArray *array = g_bytes_unref_to_array (fl_sound_encode (tune, NULL));
      g_autoptr (GBytes) damaged = NULL, kept = NULL, edited = NULL;
      g_autoptr (FlSound) sound = NULL;

      array->data[g_rand_int_range (random, 0, (int) array->len)] = g_rand_int (random);
      damaged = g_byte_array_free_to_bytes (array);
      sound = fl_sound_new_from_resource ("", damaged);
      g_assert_true (fl_sound_type.validate (sound, NULL));
      kept = fl_sound_encode (sound, NULL);
      g_assert_true (g_bytes_equal (kept, damaged));
      sound->length += 7;
      edited = fl_sound_encode (sound, NULL);
      g_assert_true (fl_tracks_check (edited, NULL));
      g_assert_cmpuint (fl_tracks_count_ticks (edited), ==, sound->length);
    }
}

static void
test_mistyped_notes_are_named (void)
{
  static const char *const words[] = { "H4:1", "C2:1",          "C4",
                                       "C4:0", "C4:1v16",       "@1024:1",
                                       "n1:1", "r:99999999999", "C4:1x" };

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    {
      g_autofree char *text = g_strconcat ("r:3 ", words[i], NULL);
      g_autofree char *pattern = g_strdup_printf ("voice 2 has “%s” at step 3*", words[i]);
      g_autoptr (GError) error = NULL;

      g_assert_null (fl_voice_parse (text, 1, &error));
      fl_test_assert_matches (error->message, pattern);
    }
}

static FlProject *
with_melody (const FlProject *base, const char *melody)
{
  FlProject *project = fl_project_copy (base);

  fl_node_set_string (&fl_sound_edit_at (project->sounds, 0)->voices[0], melody);
  return project;
}

static void
test_merging (void)
{
  g_autoptr (FlSound) tune = new_tune ();
  g_autoptr (FlProject) starter = fl_project_new_starter ();
  g_autoptr (FlProject) base = fl_project_copy (starter);
  g_autoptr (FlProject) ours = NULL, theirs = NULL, rival = NULL, merged = NULL, clashed = NULL;
  g_autoptr (GPtrArray) conflicts = fl_notes_new ();

  fl_project_add_sound (base, tune);
  ours = with_melody (base, "D5:2 r:2 F#5:4v12 @250:1");
  theirs = with_melody (base, "C5:2 r:6 @250:1 G5:2");
  rival = with_melody (base, "E5:2 r:2 F#5:4v12 @250:1");
  fl_node_set_string (&fl_project_add_sound (ours, tune)->name, "Ours");
  fl_room_edit_at (theirs->rooms, 0)->music = fl_project_add_sound (theirs, tune)->id;
  merged = fl_project_merge (base, ours, theirs, FL_PREFER_OURS, conflicts);
  g_assert_cmpuint (conflicts->len, ==, 0);
  g_assert_cmpstr (fl_sound_at (merged->sounds, 0)->voices[0], ==, "D5:2 r:6 @250:1 G5:2");
  g_assert_nonnull (fl_project_get_sound_by_number (merged, 3));
  g_assert_cmpstr (fl_project_get_sound (merged, fl_room_at (merged->rooms, 0)->music)->name, ==,
                   "Tune");
  clashed = fl_project_merge (base, ours, rival, FL_PREFER_OURS, conflicts);
  g_assert_cmpstr (conflicts->pdata[0], ==, "voice 1 of sound “Tune”");
  g_assert_cmpstr (fl_sound_at (clashed->sounds, 0)->voices[0], ==, "D5:2 r:2 F#5:4v12 @250:1");
}

static void
test_midi_round_trip (void)
{
  g_autoptr (FlSound) tune = new_tune ();
  g_autoptr (GBytes) file = fl_midi_write (tune);
  g_autoptr (FlMidi) midi = fl_midi_read (file, NULL);
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  g_autoptr (FlSound) read = fl_midi_to_sound (midi, fl_midi_choose (midi), "Tune", notes);
  g_autoptr (FlSound) bass =
      fl_midi_to_sound (midi, (FlMidiChoice){ { 2, FL_NO_PART, FL_NO_PART, 3 } }, "Bass", notes);

  read->id = tune->id;
  for (int voice = 0; voice < FL_N_VOICES; voice++)
    g_assert_cmpstr (read->voices[voice], ==, tune->voices[voice]);
  g_assert_true (fl_node_equal (read, tune));
  g_assert_cmpstr (bass->voices[0], ==, tune->voices[2]);
  g_assert_cmpuint (notes->len, ==, 1);
  fl_test_assert_matches (notes->pdata[0], "*dropped: Track 2, channel 1*Track 3, channel 2.");
  for (gsize size = 0; size < g_bytes_get_size (file); size++)
    {
      g_autoptr (GBytes) cut = g_bytes_new_from_bytes (file, 0, size);
      g_autoptr (GError) error = NULL;

      g_assert_null (fl_midi_read (cut, &error));
      fl_test_assert_matches (error->message, size == 0  ? "*empty"
                                              : size < 4 ? "*begin*"
                                                         : "*cut short*");
    }
}

/* In running status, a chord of C2, E4, G4 and C5 for a beat. */
static void
test_midi_chord_is_shared_among_voices (void)
{
  static const char data[] = HEADER "MTrk\0\0\0\x1D"
                                    "\0\x90\x24\x40\0\x40\x40\0\x43\x40\0\x48\x40"
                                    "\x60\x24\0\0\x40\0\0\x43\0\0\x48\0"
                                    "\0\xFF\x2F\0";
  g_autoptr (GBytes) file = g_bytes_new_static (data, sizeof data - 1);
  g_autoptr (FlMidi) midi = fl_midi_read (file, NULL);
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  g_autoptr (FlSound) sound = fl_midi_to_sound (midi, fl_midi_choose (midi), "", notes);

  g_assert_cmpstr (sound->voices[0], ==, "C5:4");
  g_assert_cmpstr (sound->voices[1], ==, "G4:4");
  g_assert_cmpstr (sound->voices[2], ==, "C3:4");
  g_assert_cmpuint (notes->len, ==, 2);
  fl_test_assert_matches (notes->pdata[0], "1 note is dropped*");
  fl_test_assert_matches (notes->pdata[1], "1 note is raised*");
}

static void
test_long_midi_is_cut_to_fit (void)
{
  g_autoptr (FlSound) tune = fl_sound_new ("Long");
  g_autoptr (GArray) written = g_array_new (FALSE, FALSE, sizeof (FlSoundNote));
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) file = NULL;
  g_autoptr (FlMidi) midi = NULL;
  g_autoptr (FlSound) read = NULL;

  for (tune->length = 0; tune->length < 20000; tune->length++)
    g_array_append_vals (written, &(FlSoundNote){ tune->length, 1, 60, FL_MAX_VOLUME, 0 }, 1);
  fl_sound_set_notes (tune, 0, written);
  g_assert_null (fl_sound_encode (tune, &error));
  fl_test_assert_matches (error->message, "*“Long” has more than the 13103 notes*");
  file = fl_midi_write (tune);
  midi = fl_midi_read (file, NULL);
  read = fl_midi_to_sound (midi, fl_midi_choose (midi), "", notes);
  g_assert_cmpint (read->length, ==, 13103);
  fl_test_assert_matches (notes->pdata[0], "*ends after 1637 seconds.");
}

static void
test_convert_and_write_back (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlSound) tune = new_tune ();
  g_autoptr (FlProject) starter = fl_project_new_starter ();
  g_autoptr (FlProject) project = fl_project_copy (starter);
  g_autoptr (FlProject) imported = NULL, again = NULL;
  g_autoptr (GBytes) expected = fl_sound_encode (tune, NULL), actual = NULL, wav = NULL;

  fl_project_add_sound (project, tune);
  fl_test_save (project, AT ("p"));
  fl_test_cli (folder, 0, "", "convert p --to midi -o .");
  fl_test_cli (folder, 0, "", "convert p/001-tune.mid --to sound -o out");
  actual = fl_test_read (AT ("out/001-tune.ags"));
  g_assert_true (g_bytes_equal (actual, expected));
  fl_test_cli (folder, 0, "", "convert out/001-tune.ags --to wav -o out");
  wav = fl_test_read (AT ("out/001-tune.wav"));
  g_assert_cmpuint (g_bytes_get_size (wav), ==, 44 + 160 * FL_SAMPLES_PER_TICK * 2);
  fl_test_cli (folder, 2, "*001-tune.wav*", "convert out/001-tune.ags --to wav -o out");
  fl_test_cli (folder, 2, "*It is a sound*", "convert out/001-tune.ags --to png -o out");
  fl_test_write (AT ("bad.ags"), "#include <stdio.h>");
  fl_test_cli (folder, 2, "*bad.ags: It does not begin as an AGI sound*",
               "convert bad.ags --to wav -o out");

  fl_test_cli (folder, 0, "*", "export p --to agi -o agi");
  imported = fl_agi_import (AT ("agi"), NULL, NULL);
  g_assert_cmpuint (imported->sounds->len, ==, 1);
  fl_node_set_string (&fl_sound_edit_at (imported->sounds, 0)->voices[1], "B4:9");
  fl_test_save (imported, AT ("q"));
  fl_test_cli (folder, 0, "*", "export q --to agi -o agi --force");
  again = fl_agi_import (AT ("agi"), NULL, NULL);
  g_assert_cmpstr (fl_sound_at (again->sounds, 0)->voices[1], ==, "B4:9");
}

static void
test_version_1_import_gains_its_sounds (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlSound) tune = new_tune ();
  g_autoptr (GBytes) resource = fl_sound_encode (tune, NULL);
  g_autoptr (FlGame) game = fl_game_new (fl_rules_get (FL_RULES_AGI));
  g_autoptr (FlProject) project = fl_agi_project_new (game, NULL);
  g_autoptr (FlProject) opened = NULL;
  g_autoptr (GString) old = NULL;
  g_autofree char *text = NULL;

  fl_game_set_resource (game, FL_RESOURCE_SOUND, 7, resource);
  project->source = fl_agi_source_new (game, AT ("game"));
  fl_test_save (project, folder);
  g_file_get_contents (AT ("project.footline"), &text, NULL, NULL);
  old = g_string_new (text);
  g_assert_cmpuint (g_string_replace (old, "\"version\" : 2", "\"version\" : 1", 1), ==, 1);
  fl_test_write (AT ("project.footline"), old->str);
  opened = fl_project_load (folder, NULL);
  g_assert_cmpstr (fl_project_get_sound (opened, 7)->voices[1], ==, "E4:80 G4:40");
}

static gboolean
is_heard (GBytes *resource)
{
  g_autoptr (FlChip) chip = fl_chip_new (resource, FL_AGI_2_917, FL_SOUND_DEVICE_CHIP);
  gint16 samples[FL_SAMPLES_PER_TICK];

  while (fl_chip_render_tick (chip, 0, samples, FL_SAMPLES_PER_TICK))
    if (samples[100] != 0)
      return TRUE;
  return FALSE;
}

static void
test_corpus_sounds_play_or_are_named (void)
{
  g_autofree char *corpus = fl_test_reference_path ("corpus/games");
  g_auto (GStrv) paths = corpus != NULL ? fl_test_list (corpus, "") : NULL;
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  int n_heard = 0, n_silent = 0, n_damaged = 0;

  if (corpus == NULL)
    return;
  for (GStrv path = paths; *path != NULL; path++)
    {
      g_autoptr (FlProject) project = fl_agi_import (*path, notes, NULL);
      g_autoptr (FlGame) game =
          project != NULL ? fl_game_unpack (project->source->game, NULL) : NULL;

      for (guint i = 0; project != NULL && i < project->sounds->len; i++)
        {
          const FlSound *sound = fl_sound_at (project->sounds, i);
          g_autoptr (GBytes) resource = fl_sound_encode (sound, NULL);

          g_assert_true (g_bytes_equal (
              resource, fl_game_get_resource (game, FL_RESOURCE_SOUND, sound->number)));
          (*(is_heard (resource) ? &n_heard : &n_silent))++;
        }
    }
  for (guint i = 0; i < notes->len; i++)
    if (g_str_has_prefix (notes->pdata[i], "Sound"))
      {
        g_test_message ("%s", (char *) notes->pdata[i]);
        n_damaged++;
      }
  g_assert_cmpint (n_heard + n_silent + n_damaged, ==, 231);
  g_assert_cmpint (n_damaged, ==, 1);
  g_assert_cmpint (n_silent, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/files/a440-has-the-known-bytes", test_a440_has_the_known_bytes);
  g_test_add_func ("/files/any-bytes-are-kept-until-edited", test_any_bytes_are_kept_until_edited);
  g_test_add_func ("/files/mistyped-notes-are-named", test_mistyped_notes_are_named);
  g_test_add_func ("/files/merging", test_merging);
  g_test_add_func ("/files/midi-round-trip", test_midi_round_trip);
  g_test_add_func ("/files/midi-chord-is-shared-among-voices",
                   test_midi_chord_is_shared_among_voices);
  g_test_add_func ("/files/convert-and-write-back", test_convert_and_write_back);
  g_test_add_func ("/files/corpus-sounds-play-or-are-named", test_corpus_sounds_play_or_are_named);
  g_test_add_func ("/files/version-1-import-gains-its-sounds",
                   test_version_1_import_gains_its_sounds);
  g_test_add_func ("/files/long-midi-is-cut-to-fit", test_long_midi_is_cut_to_fit);
  return g_test_run ();
}
