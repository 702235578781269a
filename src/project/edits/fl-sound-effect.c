#include "fl-sound-effect.h"

#include <math.h>

enum
{
  MIDDLE_C = 60,
  OCTAVE = 12,
  LOUD = FL_MAX_VOLUME,
};

/* An effect as it is written, with a step for each of the chip's ticks. */
typedef struct
{
  GRand *random;
  GArray *voices[FL_N_VOICES];
  int ends[FL_N_VOICES];
} Score;

static int
pick (const Score *self, int low, int high)
{
  return g_rand_int_range (self->random, low, high + 1);
}

static void
add_note (Score *self, int voice, int ticks, int pitch, int volume)
{
  const FlSoundNote note = { self->ends[voice], ticks, pitch, volume, 0 };

  g_array_append_val (self->voices[voice], note);
  self->ends[voice] += ticks;
}

/* The noise voice has no envelope, so a fade is a run of notes. */
static void
add_fading_noise (Score *self, int noise, int volume, int ticks_each)
{
  for (; volume > 1; volume -= 2)
    add_note (self, FL_NOISE_VOICE, ticks_each, FL_NOISE_WHITE + noise, volume);
}

/* A quick climb through a major chord, with an echo. */
static void
write_pick_up (Score *self)
{
  static const int chord[] = { 0, 4, 7, 12, 16 };
  const int root = MIDDLE_C + OCTAVE + pick (self, 0, 9), ticks = pick (self, 2, 4);
  const int first = pick (self, 0, 2), last = pick (self, 3, 4);

  self->ends[1] = 2 * ticks;
  for (int i = first; i <= last; i++)
    {
      add_note (self, 0, i < last ? ticks : 5 * ticks, root + chord[i], LOUD);
      add_note (self, 1, i < last ? ticks : 5 * ticks, root + chord[i], LOUD - 6);
    }
}

/* A hinge creaks upwards in fits, and the door thuds. */
static void
write_door (Score *self)
{
  int pitch = FL_MIN_PITCH + pick (self, 4, 14);

  for (int n_left = pick (self, 8, 15); n_left > 0; n_left--)
    {
      add_note (self, 0, 1, pitch, LOUD - pick (self, 2, 5));
      self->ends[0] += pick (self, 1, 2);
      pitch += pick (self, -1, 2);
    }
  self->ends[1] = self->ends[FL_NOISE_VOICE] = self->ends[0] + pick (self, 2, 6);
  add_note (self, 1, 5, FL_MIN_PITCH, LOUD);
  add_fading_noise (self, FL_NOISE_LOW, LOUD, pick (self, 1, 2));
}

/* A slap and a hiss, with bubbles. */
static void
write_splash (Score *self)
{
  add_note (self, FL_NOISE_VOICE, pick (self, 2, 4), FL_NOISE_WHITE + FL_NOISE_LOW, LOUD);
  add_note (self, FL_NOISE_VOICE, pick (self, 2, 5), FL_NOISE_WHITE + FL_NOISE_MIDDLE, LOUD);
  add_fading_noise (self, FL_NOISE_HIGH, LOUD - 1, pick (self, 3, 6));
  self->ends[0] = pick (self, 8, 14);
  for (int n_left = pick (self, 2, 4); n_left > 0; n_left--)
    {
      const int pitch = MIDDLE_C + pick (self, 7, 24);

      for (int i = 0; i < 3; i++)
        add_note (self, 0, 1, pitch + 2 * i, LOUD - 9 + n_left);
      self->ends[0] += pick (self, 3, 7);
    }
}

/* A whistle slides down to a crash. */
static void
write_fall (Score *self)
{
  const int top = MIDDLE_C + pick (self, 22, 34), drop = pick (self, 20, 32);
  const int ticks = pick (self, 1, 3);

  for (int i = 0; i < drop; i++)
    add_note (self, 0, ticks, top - i, LOUD - 2);
  self->ends[FL_NOISE_VOICE] = self->ends[0];
  add_fading_noise (self, pick (self, FL_NOISE_MIDDLE, FL_NOISE_LOW), LOUD, pick (self, 2, 3));
}

/* A bugle call in three parts, on the notes of one major chord. */
static void
write_fanfare (Score *self)
{
  static const int chord[] = { -8, -5, 0, 4, 7, 12, 16 };
  static const struct
  {
    int notes[6], beats[6]; /* the notes index the chord */
  } calls[] = {
    { { 2, 3, 4, 5, 4, 5 }, { 1, 1, 1, 2, 1, 6 } },
    { { 4, 4, 4, 3, 4, 5 }, { 1, 1, 1, 2, 2, 6 } },
    { { 2, 2, 3, 4, 3, 5 }, { 2, 1, 1, 2, 1, 6 } },
    { { 3, 4, 5, 4, 5, 6 }, { 1, 1, 2, 1, 1, 6 } },
  };
  const int call = pick (self, 0, G_N_ELEMENTS (calls) - 1);
  const int root = MIDDLE_C + pick (self, 3, 12), ticks = pick (self, 6, 8);

  for (guint i = 0; i < G_N_ELEMENTS (calls[call].notes); i++)
    for (int voice = 0; voice < FL_NOISE_VOICE; voice++)
      add_note (self, voice, ticks * calls[call].beats[i],
                root + chord[calls[call].notes[i] - voice], LOUD - 2 * voice);
}

void
fl_sound_make_effect (FlSound *self, FlEffect effect, GRand *random)
{
  static void (*const writers[]) (Score * score) = {
    [FL_EFFECT_PICK_UP] = write_pick_up, [FL_EFFECT_DOOR] = write_door,
    [FL_EFFECT_SPLASH] = write_splash,   [FL_EFFECT_FALL] = write_fall,
    [FL_EFFECT_FANFARE] = write_fanfare,
  };
  Score score = { .random = random };

  g_return_if_fail (self != NULL && effect < G_N_ELEMENTS (writers));

  for (int voice = 0; voice < FL_N_VOICES; voice++)
    score.voices[voice] = g_array_new (FALSE, FALSE, sizeof (FlSoundNote));
  writers[effect](&score);

  self->tempo = FL_TICK_TEMPO;
  self->steps_per_beat = FL_TICK_STEPS_PER_BEAT;
  self->beats_per_bar = 1;
  self->length = self->loop_start = self->loop_end = 0;
  for (int voice = 0; voice < FL_N_VOICES; voice++)
    {
      fl_sound_set_notes (self, voice, score.voices[voice]);
      self->length = MAX (self->length, score.ends[voice]);
      g_array_unref (score.voices[voice]);
    }
}

void
fl_sound_vary (FlSound *self, GRand *random)
{
  const int size = g_rand_int_range (random, 1, 4);
  const int shift = g_rand_boolean (random) ? size : -size;
  const int tempo = (int) lround (self->tempo * exp2 (g_rand_double_range (random, -0.3, 0.3)));

  /* Any quicker, and a note of one step could fall between two ticks. */
  self->tempo = CLAMP (tempo, FL_MIN_TEMPO,
                       MIN (FL_MAX_TEMPO, 60 * FL_TICKS_PER_SECOND / self->steps_per_beat));
  self->key = (self->key + shift + OCTAVE) % OCTAVE;
  for (int voice = 0; voice < FL_NOISE_VOICE; voice++)
    {
      g_autoptr (GArray) notes = fl_sound_dup_notes (self, voice);

      for (guint i = 0; i < notes->len; i++)
        {
          FlSoundNote *note = &g_array_index (notes, FlSoundNote, i);

          note->pitch += shift + (note->pitch + shift < FL_MIN_PITCH ? OCTAVE : 0);
          note->divisor = 0;
        }
      fl_sound_set_notes (self, voice, notes);
    }
}
