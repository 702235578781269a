/* Chooses which parts of a MIDI file get the chip's voices. */

#include "fl-midi.h"

#include <math.h>

#define MIN_SHARE 0.2 /* of the busiest part's weight, that a melody or a bass has */

typedef struct
{
  double weight; /* grows with both the notes that it starts and the time that it is heard */
  double pitch;  /* on average */
  int polyphony; /* up to the number of tone voices */
  gboolean is_drums, is_taken;
} Profile;

static Profile
measure_part (const FlMidiPart *part)
{
  Profile self = { .is_drums = part->is_drums };
  double ends[FL_NOISE_VOICE] = { 0 }, heard = 0, heard_until = 0, last_start = -1;
  int n_starts = 0;

  for (guint i = 0; i < part->notes->len; i++)
    {
      const FlMidiNote *note = &g_array_index (part->notes, FlMidiNote, i);
      int voice = 0;

      while (voice < FL_NOISE_VOICE - 1 && ends[voice] > note->start + 1.0 / FL_TICKS_PER_SECOND)
        voice++;
      ends[voice] = note->end;
      self.polyphony = MAX (self.polyphony, voice + 1);
      self.pitch += (double) note->key / part->notes->len;
      n_starts += note->start > last_start;
      last_start = note->start;
      heard += MAX (note->end - MAX (note->start, heard_until), 0);
      heard_until = MAX (heard_until, note->end);
    }
  self.weight = sqrt (n_starts * (heard + 1));
  return self;
}

/* Takes the part of some @min_weight that is heaviest, an octave counting as a factor of @octave.
 */
static int
take_best (GArray *profiles, gboolean is_drums, double min_weight, double octave)
{
  double best_score = -1;
  int best = FL_NO_PART;

  for (guint i = 0; i < profiles->len; i++)
    {
      const Profile *profile = &g_array_index (profiles, Profile, i);
      const double score = profile->weight * pow (octave, profile->pitch / 12);

      if (!profile->is_taken && profile->is_drums == is_drums && profile->weight >= min_weight &&
          score > best_score)
        {
          best = (int) i;
          best_score = score;
        }
    }
  if (best != FL_NO_PART)
    g_array_index (profiles, Profile, best).is_taken = TRUE;
  return best;
}

FlMidiChoice
fl_midi_choose (const FlMidi *self)
{
  g_autoptr (GArray) profiles = g_array_new (FALSE, FALSE, sizeof (Profile));
  double min_weight = 0;
  int melody, harmony, bass;

  g_return_val_if_fail (self != NULL, (FlMidiChoice){ { 0 } });

  for (guint i = 0; i < self->parts->len; i++)
    {
      const Profile profile = measure_part (self->parts->pdata[i]);

      g_array_append_val (profiles, profile);
      if (!profile.is_drums)
        min_weight = MAX (min_weight, MIN_SHARE * profile.weight);
    }
  melody = take_best (profiles, FALSE, min_weight, 2);
  bass = take_best (profiles, FALSE, min_weight, 0.25);
  harmony = take_best (profiles, FALSE, 0, 1);
  if (bass == FL_NO_PART)
    bass = take_best (profiles, FALSE, 0, 1);
  /* Voices that are left over play more of the chords. */
  if (melody != FL_NO_PART && (harmony == FL_NO_PART || bass == FL_NO_PART))
    {
      int spare = g_array_index (profiles, Profile, melody).polyphony - 1;

      if (harmony == FL_NO_PART && bass != FL_NO_PART &&
          g_array_index (profiles, Profile, bass).polyphony > 1)
        harmony = bass;
      if (harmony == FL_NO_PART && spare-- > 0)
        harmony = melody;
      if (bass == FL_NO_PART && spare > 0)
        bass = melody;
    }
  return (FlMidiChoice){ { melody, harmony, bass, take_best (profiles, TRUE, 0, 1) } };
}
