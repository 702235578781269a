#include "fl-bench.h"
#include "fl-chip.h"
#include "fl-sound.h"

enum
{
  N_RUNS = 20,
};

/* Three voices that never rest, up to C7, and the fastest white noise. */
static int
bench_sound (char **files)
{
  g_autoptr (FlSound) sound = fl_sound_new ("Busy");
  g_autoptr (GBytes) resource = NULL;
  gint16 samples[FL_SAMPLES_PER_TICK];
  guint64 n_ticks = 0;
  double start;

  sound->length = 480;
  for (int voice = 0; voice < FL_N_VOICES; voice++)
    {
      g_autoptr (GArray) notes = g_array_new (FALSE, FALSE, sizeof (FlSoundNote));

      for (int step = 0; step < sound->length; step++)
        {
          const int pitch = voice == FL_NOISE_VOICE ? FL_NOISE_WHITE : 72 - 12 * voice + step % 25;

          g_array_append_vals (notes, &(FlSoundNote){ step, 1, pitch, FL_MAX_VOLUME, 0 }, 1);
        }
      fl_sound_set_notes (sound, voice, notes);
    }
  resource = fl_sound_encode (sound, NULL);
  start = fl_bench_get_cpu_time ();
  for (int run = 0; run < N_RUNS; run++)
    {
      g_autoptr (FlChip) chip = fl_chip_new (resource, FL_AGI_2_917, FL_SOUND_DEVICE_CHIP);

      while (fl_chip_render_tick (chip, 0, samples, FL_SAMPLES_PER_TICK))
        n_ticks++;
    }
  g_print ("%.0f times real time, for four busy voices\n",
           (double) n_ticks / FL_TICKS_PER_SECOND / (fl_bench_get_cpu_time () - start));
  return 0;
}

FL_BENCH ("sound", "Synthesis, against real time", bench_sound)
