/* Each edge of a wave is added to a buffer as a band-limited impulse, and the buffer is summed. */

#include "fl-chip.h"

#include <math.h>

enum
{
  N_TAPS = 24,
  PHASE_BITS = 9,
  N_PHASES = 1 << PHASE_BITS,
  KERNEL_BITS = 14,
  TIME_BITS = 32, /* times are in samples, with this many bits of fraction */

  /* Cycles of the clock in half a wave, for each unit of the divisor. */
  CHIP_CYCLES = 16,
  SPEAKER_CYCLES = 18,
  MIN_AUDIBLE_DIVISOR = 6,
  FASTEST_NOISE_DIVISOR = 16,
  FOLLOWED_VOICE = 2,
  NOISE_TOP_BIT = 14,

  FIRST_VERSION_WITH_ENVELOPE = 2000903,
  FIRST_V3_VERSION = 3000000,
  N_FADE_STEPS = 14,
  TANDY_LOUD_LIMIT = 8, /* on a Tandy, the interpreter softens anything louder */
  TANDY_SOFTENING = 2,
};

#define CUTOFF 0.42 /* of the sample rate */

/* A quarter of the range, less 2 dB a step. */
static const int amplitudes[FL_ATTENUATION_OFF + 1] = { 8191, 6506, 5168, 4105, 3261, 2590,
                                                        2057, 1634, 1298, 1031, 819,  651,
                                                        517,  411,  326,  0 };

/* What is added to a note's attenuation in its first ticks; then how long each of 0 to 13 is. */
static const gint8 attack[] = { -2, -3, -2, -1 };
static const guint8 v2_fade[N_FADE_STEPS] = { 2, 4, 8, 7, 4, 4, 5, 4, 4, 4, 4, 6, 6, 1 };
static const guint8 v3_fade[N_FADE_STEPS] = { 5, 6, 10, 8, 5, 5, 5, 4, 4, 4, 4, 6, 6, 1 };

typedef struct
{
  FlReader track;
  FlTone tone;
  guint age; /* of the tone, in ticks */
  gboolean has_ended;
  gint64 next_edge;
  guint16 bits; /* the lowest is the output; noise has a shift register here */
  int level;    /* as last written */
} Voice;

struct _FlChip
{
  GBytes *resource;
  FlSoundDevice device;
  const guint8 *fade; /* nullable */
  Voice voices[FL_N_VOICES];
  gint32 sum;
  gint32 impulses[FL_MAX_SAMPLES_PER_TICK + N_TAPS];
};

static gint16 kernels[N_PHASES][N_TAPS];

/* A sinc in a Blackman window. Its taps add up exactly, or the sum of many edges would drift. */
static void
compute_kernel (gint16 *kernel, double phase)
{
  int total = 0;

  for (int tap = 0; tap < N_TAPS; tap++)
    {
      const double x = G_PI * (tap + 1 - N_TAPS / 2.0 - phase);
      const double window = 0.42 + 0.5 * cos (2 * x / N_TAPS) + 0.08 * cos (4 * x / N_TAPS);

      kernel[tap] = (gint16) round (sin (2 * CUTOFF * x) / x * window * (1 << KERNEL_BITS));
      total += kernel[tap];
    }
  kernel[N_TAPS / 2] = (gint16) (kernel[N_TAPS / 2] + (1 << KERNEL_BITS) - total);
}

static void
ensure_kernels (void)
{
  static gsize is_done;

  if (!g_once_init_enter (&is_done))
    return;
  for (int phase = 0; phase < N_PHASES; phase++)
    compute_kernel (kernels[phase], (phase + 0.5) / N_PHASES);
  g_once_init_leave (&is_done, TRUE);
}

FlChip *
fl_chip_new (GBytes *resource, FlAgiVersion version, FlSoundDevice device)
{
  FlChip *self;

  g_return_val_if_fail (resource != NULL, NULL);

  ensure_kernels ();
  self = g_new0 (FlChip, 1);
  self->resource = g_bytes_ref (resource);
  self->device = device;
  if ((int) version >= FIRST_VERSION_WITH_ENVELOPE)
    self->fade = (int) version >= FIRST_V3_VERSION ? v3_fade : v2_fade;
  fl_chip_seek (self, 0);
  return self;
}

void
fl_chip_free (FlChip *self)
{
  g_bytes_unref (self->resource);
  g_free (self);
}

static void
read_tone (FlChip *self, int number)
{
  Voice *voice = &self->voices[number];
  FlTone tone;

  voice->age = 0;
  voice->has_ended = !fl_track_next (&voice->track, number, &tone);
  if (!voice->has_ended)
    voice->tone = tone;
  if (number == FL_NOISE_VOICE)
    voice->bits = 1 << NOISE_TOP_BIT;
}

void
fl_chip_seek (FlChip *self, guint64 tick)
{
  g_return_if_fail (self != NULL);

  for (int number = 0; number < FL_N_VOICES; number++)
    {
      Voice *voice = &self->voices[number];
      guint64 left = tick;

      voice->has_ended = TRUE;
      if (!fl_tracks_are_playable (self->resource) ||
          (number > 0 && self->device == FL_SOUND_DEVICE_SPEAKER))
        continue;
      voice->track = fl_track_start (self->resource, number);
      for (read_tone (self, number); !voice->has_ended && left >= voice->tone.ticks;
           read_tone (self, number))
        left -= voice->tone.ticks;
      voice->age = voice->has_ended ? 0 : left;
    }
}

static int
get_envelope (const guint8 *fade, guint age)
{
  int step = 0;

  if (age < G_N_ELEMENTS (attack))
    return attack[age];
  for (age -= G_N_ELEMENTS (attack); step < N_FADE_STEPS - 1 && age >= fade[step]; step++)
    age -= fade[step];
  return step;
}

static int
get_amplitude (const FlChip *self, int number, int added)
{
  const Voice *voice = &self->voices[number];
  int attenuation = voice->tone.attenuation;

  if (voice->has_ended || attenuation == FL_ATTENUATION_OFF ||
      (number != FL_NOISE_VOICE && voice->tone.divisor < MIN_AUDIBLE_DIVISOR))
    return 0;
  if (self->device == FL_SOUND_DEVICE_SPEAKER)
    return amplitudes[TANDY_SOFTENING];
  if (self->fade != NULL && number != FL_NOISE_VOICE)
    attenuation += get_envelope (self->fade, voice->age);
  attenuation = MAX (attenuation, 0) + added;
  if (attenuation < TANDY_LOUD_LIMIT)
    attenuation += TANDY_SOFTENING;
  return amplitudes[MIN (attenuation, FL_ATTENUATION_OFF)];
}

static gint64
get_half_wave (const FlChip *self, int divisor)
{
  const gint64 cycles = self->device == FL_SOUND_DEVICE_SPEAKER ? SPEAKER_CYCLES : CHIP_CYCLES;

  return (cycles * divisor * FL_SAMPLE_RATE << TIME_BITS) / FL_CHIP_CLOCK;
}

static void
set_level (FlChip *self, Voice *voice, gint64 time, int level)
{
  const gint16 *restrict kernel = kernels[(time >> (TIME_BITS - PHASE_BITS)) % N_PHASES];
  gint32 *restrict impulses = &self->impulses[time >> TIME_BITS];
  const gint16 change = (gint16) (level - voice->level);

  voice->level = level;
  if (change != 0)
    for (int tap = 0; tap < N_TAPS; tap++)
      impulses[tap] += kernel[tap] * change;
}

static void
render_tone (FlChip *self, Voice *voice, int amplitude, gint64 end)
{
  const gint64 half_wave = get_half_wave (self, voice->tone.divisor);

  set_level (self, voice, 0, voice->bits & 1 ? amplitude : -amplitude);
  for (; voice->next_edge < end; voice->next_edge += half_wave)
    {
      voice->bits ^= 1;
      set_level (self, voice, voice->next_edge, -voice->level);
    }
}

static void
render_noise (FlChip *self, Voice *voice, int amplitude, gint64 end)
{
  const int rate = voice->tone.divisor % FL_NOISE_WHITE;
  const int followed = self->voices[FOLLOWED_VOICE].tone.divisor;
  const int divisor = rate != FL_NOISE_FOLLOWS ? FASTEST_NOISE_DIVISOR << rate
                      : followed > 0           ? followed
                                               : FL_MAX_DIVISOR + 1;
  const gint64 period = 2 * get_half_wave (self, divisor);
  const int white = voice->tone.divisor / FL_NOISE_WHITE;
  /* A buzz is high for one shift in 15. Centring it keeps its start from thumping. */
  const int low = white ? -amplitude : -2 * amplitude / (NOISE_TOP_BIT + 1);
  const int high = low + 2 * amplitude;

  set_level (self, voice, 0, voice->bits & 1 ? high : low);
  for (; voice->next_edge < end; voice->next_edge += period)
    {
      const int fed = (voice->bits ^ (voice->bits >> 1 & white)) & 1;

      voice->bits = voice->bits >> 1 | fed << NOISE_TOP_BIT;
      set_level (self, voice, voice->next_edge, voice->bits & 1 ? high : low);
    }
}

static void
sum_impulses (FlChip *self, gint16 *samples, int n_samples)
{
  gint32 sum = self->sum;

  for (int i = 0; i < n_samples; i++)
    {
      sum += self->impulses[i];
      samples[i] = (gint16) CLAMP (sum / (1 << KERNEL_BITS), G_MININT16, G_MAXINT16);
    }
  self->sum = sum;
  memmove (self->impulses, self->impulses + n_samples, N_TAPS * sizeof (gint32));
  memset (self->impulses + N_TAPS, 0, n_samples * sizeof (gint32));
}

gboolean
fl_chip_render_tick (FlChip *self, int attenuation, gint16 *samples, int n_samples)
{
  const gint64 end = (gint64) n_samples << TIME_BITS;
  gboolean is_playing = FALSE;

  g_return_val_if_fail (self != NULL && attenuation >= 0 && samples != NULL, FALSE);
  g_return_val_if_fail (n_samples > 0 && n_samples <= FL_MAX_SAMPLES_PER_TICK, FALSE);

  for (int number = 0; number < FL_N_VOICES; number++)
    {
      Voice *voice = &self->voices[number];
      const int amplitude = get_amplitude (self, number, attenuation);

      if (amplitude == 0)
        set_level (self, voice, 0, 0);
      else
        (number == FL_NOISE_VOICE ? render_noise : render_tone) (self, voice, amplitude, end);
      voice->next_edge = MAX (voice->next_edge - end, 0);
      is_playing |= !voice->has_ended;
    }
  for (int number = 0; number < FL_N_VOICES; number++)
    if (!self->voices[number].has_ended &&
        ++self->voices[number].age == self->voices[number].tone.ticks)
      read_tone (self, number);
  sum_impulses (self, samples, n_samples);
  return is_playing;
}
