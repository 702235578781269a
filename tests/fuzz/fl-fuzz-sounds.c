/* AGI's sounds, MIDI files, and voices as text. */

#include "fl-chip.h"
#include "fl-fuzz.h"
#include "fl-midi.h"
#include "fl-voice-text.h"

static void
run_sound (GBytes *input)
{
  g_autoptr (FlSound) sound = fl_sound_new_from_resource ("", input);
  g_autoptr (FlChip) chip = fl_chip_new (input, FL_AGI_2_917, FL_SOUND_DEVICE_CHIP);
  g_autoptr (GBytes) encoded = fl_sound_encode (sound, NULL);
  gint16 samples[FL_SAMPLES_PER_TICK];

  g_assert_true (g_bytes_equal (encoded, input));
  fl_tracks_check (input, NULL);
  g_bytes_unref (fl_midi_write (sound));
  for (int i = 0; i < 8; i++)
    {
      fl_chip_seek (chip, (guint64) sound->length * i / 8);
      fl_chip_render_tick (chip, 0, samples, FL_SAMPLES_PER_TICK);
    }
}

static void
run_midi (GBytes *input)
{
  g_autoptr (FlMidi) midi = fl_midi_read (input, NULL);
  g_autoptr (FlSound) sound = NULL;
  g_autoptr (GBytes) resource = NULL;

  if (midi == NULL)
    return;
  sound = fl_midi_to_sound (midi, fl_midi_choose (midi), "", NULL);
  g_assert_true (fl_sound_type.validate (sound, NULL));
  resource = fl_sound_encode (sound, NULL);
  g_assert_true (fl_tracks_check (resource, NULL));
}

static void
run_voice (GBytes *input)
{
  g_autofree char *text = g_strndup (g_bytes_get_data (input, NULL), g_bytes_get_size (input));
  g_autoptr (GArray) notes = text != NULL ? fl_voice_parse (text, 0, NULL) : NULL;
  g_autofree char *printed = notes != NULL ? fl_voice_print (notes, 0) : NULL;
  g_autoptr (GArray) again = notes != NULL ? fl_voice_parse (printed, 0, NULL) : NULL;

  if (notes != NULL)
    g_assert_cmpmem (again->data, again->len * sizeof (FlSoundNote), notes->data,
                     notes->len * sizeof (FlSoundNote));
}

static void
seed_sounds (GPtrArray *seeds)
{
  for (guint i = 0; i < fl_fuzz_get_sample ()->sounds->len; i++)
    g_ptr_array_add (seeds, fl_sound_encode (fl_sound_at (fl_fuzz_get_sample ()->sounds, i), NULL));
}

static void
seed_midi (GPtrArray *seeds)
{
  for (guint i = 0; i < fl_fuzz_get_sample ()->sounds->len; i++)
    g_ptr_array_add (seeds, fl_midi_write (fl_sound_at (fl_fuzz_get_sample ()->sounds, i)));
}

static void
seed_voices (GPtrArray *seeds)
{
  static const char text[] = "C4:2 r:2 F#4:4v12 Bb3:1 @250:1";

  g_ptr_array_add (seeds, g_bytes_new_static (text, sizeof text - 1));
}

const FlFuzzTarget fl_fuzz_sound_targets[] = {
  { "sound", run_sound, seed_sounds },
  { "midi", run_midi, seed_midi },
  { "voice", run_voice, seed_voices },
  { 0 },
};
