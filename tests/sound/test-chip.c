/* The chip's samples, the engine's part in playing them, and the buffer before the device. */

#include "fl-engine-sound.h"
#include "fl-playback.h"
#include "fl-sound.h"
#include "fl-test-game.h"

#include <math.h>

/* One voice, in ticks. */
static GBytes *
make_sound (int voice, const char *notes, int length)
{
  g_autoptr (FlSound) sound = fl_sound_new ("");

  sound->tempo = FL_TICK_TEMPO;
  sound->steps_per_beat = FL_TICK_STEPS_PER_BEAT;
  sound->length = length;
  fl_node_set_string (&sound->voices[voice], notes);
  return fl_sound_encode (sound, NULL);
}

/* One second. */
static gint16 *
render (int voice, const char *notes, FlAgiVersion version, FlSoundDevice device, int attenuation)
{
  g_autoptr (GBytes) resource = make_sound (voice, notes, FL_TICKS_PER_SECOND);
  g_autoptr (FlChip) chip = fl_chip_new (resource, version, device);
  gint16 *samples = g_new (gint16, FL_SAMPLE_RATE + FL_SAMPLES_PER_TICK);

  for (gsize tick = 0; tick <= FL_TICKS_PER_SECOND; tick++)
    g_assert_cmpint (fl_chip_render_tick (chip, attenuation, samples + tick * FL_SAMPLES_PER_TICK,
                                          FL_SAMPLES_PER_TICK),
                     ==, tick < FL_TICKS_PER_SECOND);
  return samples;
}

static int
count_waves (const gint16 *samples)
{
  int n_waves = 0;

  for (int i = 1, is_high = FALSE; i < FL_SAMPLE_RATE; i++)
    if (is_high ? samples[i] < -2000 : samples[i] > 2000)
      {
        is_high = !is_high;
        n_waves += is_high;
      }
  return n_waves;
}

/* In steps of 2 dB below a quarter of the range. */
static int
measure_attenuation (const gint16 *samples, int tick)
{
  double sum = 0;

  for (int i = 35; i < FL_SAMPLES_PER_TICK; i++)
    sum += pow (samples[tick * FL_SAMPLES_PER_TICK + i], 2);
  return sum > 0 ? (int) round (-10 * log10 (sqrt (sum / 700) / 8191)) : FL_ATTENUATION_OFF;
}

static double
measure_frequency (const gint16 *samples, double frequency)
{
  double real = 0, imaginary = 0;

  for (int i = 0; i < FL_SAMPLE_RATE; i++)
    {
      const double sample = samples[i] * pow (sin (G_PI * i / FL_SAMPLE_RATE), 2);

      real += sample * cos (2 * G_PI * frequency * i / FL_SAMPLE_RATE);
      imaginary += sample * sin (2 * G_PI * frequency * i / FL_SAMPLE_RATE);
    }
  return hypot (real, imaginary);
}

static void
test_pitch (void)
{
  g_autofree gint16 *tone = render (1, "A4:60", FL_AGI_2_089, FL_SOUND_DEVICE_CHIP, 0);
  g_autofree gint16 *speaker = render (0, "A4:60v3", FL_AGI_2_917, FL_SOUND_DEVICE_SPEAKER, 15);
  g_autofree gint16 *unheard = render (1, "A4:60", FL_AGI_2_917, FL_SOUND_DEVICE_SPEAKER, 0);
  g_autofree gint16 *buzz =
      render (FL_NOISE_VOICE, "n1:60v7", FL_AGI_2_917, FL_SOUND_DEVICE_CHIP, 0);

  g_assert_cmpfloat_with_epsilon (count_waves (tone), 440.4, 1.5);
  g_assert_cmpfloat_with_epsilon (count_waves (speaker), 391.5, 1.5);
  g_assert_cmpint (measure_attenuation (speaker, 50), ==, 2);
  g_assert_cmpint (count_waves (unheard), ==, 0);
  g_assert_cmpfloat (measure_frequency (buzz, 233), >, 100 * measure_frequency (buzz, 300));
}

static void
test_envelope (void)
{
  static const struct
  {
    int tick, v2, v3, softer;
  } levels[] = { { 0, 2, 2, 5 },   { 6, 3, 2, 6 },   { 18, 5, 4, 8 },
                 { 41, 9, 7, 10 }, { 44, 8, 8, 11 }, { 59, 11, 9, 14 } };
  g_autofree gint16 *v2 = render (0, "A3:60", FL_AGI_2_917, FL_SOUND_DEVICE_CHIP, 0);
  g_autofree gint16 *v3 = render (0, "A3:60", FL_AGI_3_002_149, FL_SOUND_DEVICE_CHIP, 0);
  g_autofree gint16 *softer = render (0, "A3:60", FL_AGI_2_917, FL_SOUND_DEVICE_CHIP, 3);

  for (guint i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      g_assert_cmpint (measure_attenuation (v2, levels[i].tick), ==, levels[i].v2);
      g_assert_cmpint (measure_attenuation (v3, levels[i].tick), ==, levels[i].v3);
      g_assert_cmpint (measure_attenuation (softer, levels[i].tick), ==, levels[i].softer);
    }
}

/* A plain square wave's eleventh harmonic would fold back only 21 dB below the note. */
static void
test_high_notes_do_not_alias (void)
{
  const double note = FL_CHIP_CLOCK / 32.0 / 30;
  g_autofree gint16 *samples = render (0, "@30:60", FL_AGI_2_089, FL_SOUND_DEVICE_CHIP, 0);

  g_assert_cmpfloat (measure_frequency (samples, note), >,
                     1000 * measure_frequency (samples, FL_SAMPLE_RATE - 11 * note));
}

static void
test_long_sound_is_not_rendered_ahead (void)
{
  const int length = 80 * 3600 * FL_TICKS_PER_SECOND;
  g_autoptr (GBytes) resource = make_sound (0, "r:17279999 A4:1", length);
  g_autoptr (FlChip) chip = fl_chip_new (resource, FL_AGI_2_917, FL_SOUND_DEVICE_CHIP);
  gint16 samples[FL_SAMPLES_PER_TICK];

  fl_chip_seek (chip, length - 1);
  g_assert_true (fl_chip_render_tick (chip, 0, samples, FL_SAMPLES_PER_TICK));
  g_assert_cmpint (measure_attenuation (samples, 0), ==, 2);
  g_assert_false (fl_chip_render_tick (chip, 0, samples, FL_SAMPLES_PER_TICK));
}

static void
test_template_volume_is_heard (void)
{
  g_autoptr (FlEngine) fan = fl_test_start (
      FL_RULES_AGI, "sound 1 600 logic 1 { if (isset(f5)) { assignn(v23, 15); sound(1, f50); } }");
  g_autoptr (FlEngine) other =
      fl_test_start (FL_RULES_AGI, "sound 1 600 logic 1 { if (isset(f5)) { sound(1, f50); } }");

  g_assert_cmpint (fl_engine_get_sound (fan).attenuation, ==, 0);
  fl_engine_set_variable (fan, 23, 11);
  g_assert_cmpint (fl_engine_get_sound (fan).attenuation, ==, 4);
  fl_engine_set_variable (other, 23, 15);
  fl_test_tick (other, 2);
  g_assert_cmpint (fl_engine_get_sound (other).attenuation, ==, 15);
}

/* The largest sample among the next @n_samples. */
static int
read_peak (FlAudio *audio, int n_samples)
{
  g_autofree gint16 *samples = g_new (gint16, n_samples);
  int peak = 0;

  fl_audio_read (audio, samples, n_samples);
  for (int i = 0; i < n_samples; i++)
    peak = MAX (peak, ABS (samples[i]));
  return peak;
}

static void
test_stopping_fades_and_loops_go_on (void)
{
  g_autoptr (GBytes) resource = make_sound (0, "A2:4", 4);
  g_autoptr (FlAudio) audio = fl_audio_new ();
  int previous;

  fl_audio_play (audio, resource, (FlAudioCue){ .loop_end = 4 });
  read_peak (audio, FL_SAMPLE_RATE + 1000);
  previous = read_peak (audio, 20);
  g_assert_cmpint (previous, >, 2000);
  g_assert_cmpint (fl_audio_get_tick (audio), >=, 0);
  fl_audio_stop (audio);
  for (int i = 0; i < 12; i++)
    {
      const int peak = read_peak (audio, 20);

      g_assert_cmpint (peak, >, previous - 1000);
      previous = peak;
    }
  g_assert_cmpint (read_peak (audio, 2000), ==, 0);
  g_assert_cmpint (fl_audio_get_tick (audio), ==, -1);
}

static gboolean
is_heard (FlPlayback *playback)
{
  read_peak (fl_playback_get_audio (playback), 1000);
  return read_peak (fl_playback_get_audio (playback), 1000) > 0;
}

static void
test_game_is_heard_only_in_play (void)
{
  g_autoptr (FlGame) game =
      fl_test_game_new (FL_RULES_AGI, "logic 1 { if (isset(f5)) { sound(1, f50); } }");
  g_autoptr (GBytes) resource = make_sound (0, "A3:600", 600);
  g_autoptr (FlPlayback) playback = fl_playback_new ();

  fl_game_set_resource (game, FL_RESOURCE_SOUND, 1, resource);
  fl_playback_start (playback, game, 0);
  g_assert_false (is_heard (playback));
  fl_playback_set_visible (playback, TRUE);
  g_assert_true (is_heard (playback));
  for (int i = 0; i < 2; i++)
    {
      g_object_set (playback, i == 0 ? "paused" : "muted", TRUE, NULL);
      g_assert_false (is_heard (playback));
      g_object_set (playback, i == 0 ? "paused" : "muted", FALSE, NULL);
      g_assert_true (is_heard (playback));
    }
  fl_playback_set_quiet (playback, TRUE);
  g_assert_false (is_heard (playback));
  fl_playback_steer (playback, FL_DIRECTION_E);
  g_assert_true (is_heard (playback));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chip/pitch", test_pitch);
  g_test_add_func ("/chip/envelope", test_envelope);
  g_test_add_func ("/chip/high-notes-do-not-alias", test_high_notes_do_not_alias);
  g_test_add_func ("/chip/long-sound-is-not-rendered-ahead", test_long_sound_is_not_rendered_ahead);
  g_test_add_func ("/chip/template-volume-is-heard", test_template_volume_is_heard);
  g_test_add_func ("/chip/stopping-fades-and-loops-go-on", test_stopping_fades_and_loops_go_on);
  g_test_add_func ("/chip/game-is-heard-only-in-play", test_game_is_heard_only_in_play);
  return g_test_run ();
}
