/* Fits the chosen parts of a MIDI file to a sound's grid and voices. */

#include "fl-midi-format.h"
#include "fl-notes.h"
#include "fl-voice-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_TEMPO_ERROR 0.01                       /* beats a minute */
#define MAX_TIME_ERROR (0.5 / FL_TICKS_PER_SECOND) /* of a note on a musical grid */
#define MAX_DRUM_TIME 0.1                          /* noise has no envelope to end it */

enum
{
  OCTAVE = 12,
  MAX_NAMED_PARTS = 8,
  MAX_NOTES = 13107, /* in one voice: more than a resource can hold, and so all that is looked at */
  MIN_VOLUME = 4,    /* below this, the envelope silences a note at once */
};

typedef struct
{
  const FlMidi *midi;
  FlMidiChoice choice;
  FlSound *sound;
  GArray *voices[FL_N_VOICES];
  double max_loudness;
  guint n_dropped, n_shortened, n_raised;
} Importer;

static const GArray *
get_notes (const Importer *self, int voice)
{
  const int part = self->choice.parts[voice];

  return part != FL_NO_PART ? ((const FlMidiPart *) self->midi->parts->pdata[part])->notes : NULL;
}

static double
get_steps_per_second (const Importer *self)
{
  return self->sound->tempo * self->sound->steps_per_beat / 60.0;
}

static int
to_step (const Importer *self, double second)
{
  return (int) MIN (round (second * get_steps_per_second (self)), FL_MAX_STEPS - 1);
}

/* Notes are often let go a little early, so their ends need only be near the grid. */
static gboolean
fits_grid (const Importer *self)
{
  const double rate = get_steps_per_second (self);

  for (int voice = 0; voice < FL_N_VOICES; voice++)
    for (guint i = 0; get_notes (self, voice) != NULL && i < get_notes (self, voice)->len; i++)
      {
        const FlMidiNote *note = &g_array_index (get_notes (self, voice), FlMidiNote, i);

        if (fabs (to_step (self, note->start) / rate - note->start) > MAX_TIME_ERROR)
          return FALSE;
      }
  return rate <= FL_TICKS_PER_SECOND;
}

/* The coarsest grid at the file's tempo that has every note's start, or else the chip's ticks. */
static void
choose_grid (Importer *self)
{
  static const int divisions[] = { 4, 6, 8, 12, 16, 24 };
  const double tempo = round (self->midi->tempo);

  self->sound->beats_per_bar = self->midi->beats_per_bar;
  if (tempo >= FL_MIN_TEMPO && tempo <= FL_MAX_TEMPO &&
      fabs (tempo - self->midi->tempo) < MAX_TEMPO_ERROR)
    for (guint i = 0; i < G_N_ELEMENTS (divisions); i++)
      {
        self->sound->tempo = (int) tempo;
        self->sound->steps_per_beat = divisions[i];
        if (fits_grid (self))
          return;
      }
  self->sound->tempo = FL_TICK_TEMPO;
  self->sound->steps_per_beat = FL_TICK_STEPS_PER_BEAT;
}

static int
choose_noise (int key)
{
  enum
  {
    ACOUSTIC_BASS_DRUM = 35,
    SIDE_STICK = 37,
    ELECTRIC_SNARE = 40,
    LOW_TOM = 45,
    HIGH_MID_TOM = 48
  };

  for (int noise = 0; noise < FL_N_NOISES; noise++)
    if (fl_midi_drum_keys[noise] == key && noise % FL_NOISE_WHITE != FL_NOISE_FOLLOWS)
      return noise;
  if (key <= ACOUSTIC_BASS_DRUM)
    return FL_NOISE_WHITE + FL_NOISE_LOW;
  if (key >= SIDE_STICK && key <= ELECTRIC_SNARE)
    return FL_NOISE_WHITE + FL_NOISE_MIDDLE;
  if (key == LOW_TOM || key == HIGH_MID_TOM || key == fl_midi_drum_keys[FL_NOISE_FOLLOWS])
    return key == HIGH_MID_TOM ? FL_NOISE_MIDDLE : FL_NOISE_LOW;
  return FL_NOISE_WHITE + FL_NOISE_HIGH;
}

static FlSoundNote
convert_note (const Importer *self, const FlMidiNote *source, gboolean is_drum)
{
  const double end = is_drum ? MIN (source->end, source->start + MAX_DRUM_TIME) : source->end;
  const double share = source->loudness > 0 ? source->loudness / self->max_loudness : 0;
  FlSoundNote note = { .start = to_step (self, source->start), .pitch = source->key };

  note.length = MAX (to_step (self, end) - note.start, 1);
  note.volume = (int) MAX (FL_MAX_VOLUME + round (10 * log10 (share + G_MINDOUBLE)), MIN_VOLUME);
  if (is_drum)
    note.pitch = choose_noise (source->key);
  else if (source->bend != 0 && source->key >= FL_MIN_PITCH)
    fl_sound_note_set_divisor (&note, fl_pitch_to_divisor (source->key + source->bend));
  return note;
}

/* In a chord the highest comes first. Among drums, that is the one that matters most. */
static int
compare_notes (gconstpointer a, gconstpointer b)
{
  const FlSoundNote *first = a, *second = b;

  return first->start != second->start ? first->start - second->start
                                       : second->pitch - first->pitch;
}

static FlSoundNote *
get_last (GArray *voice)
{
  return voice->len > 0 ? &g_array_index (voice, FlSoundNote, voice->len - 1) : NULL;
}

/*
 * What it costs to play @note in @voice, or G_MAXINT if it is better dropped. The first voice keeps
 * to the top line, and the bass to the bottom one.
 */
static int
rate_voice (GArray *voice, const FlSoundNote *note, int direction, int misfit)
{
  const FlSoundNote *last = get_last (voice);
  const int overlap = last != NULL ? last->start + last->length - note->start : 0;

  if (overlap <= 0)
    return misfit;
  if (last->start == note->start ||
      (direction * (last->pitch - note->pitch) > 0 && 2 * overlap > note->length))
    return G_MAXINT;
  return FL_N_VOICES + misfit;
}

/* @preferred is an index into @voices. */
static void
place_note (Importer *self, FlSoundNote note, const int *voices, int n_voices, int preferred)
{
  static const int directions[FL_N_VOICES] = { 1, 0, -1, 0 };
  int best_cost = G_MAXINT;
  GArray *best = NULL;
  FlSoundNote *last;

  for (int i = 0; i < n_voices; i++)
    {
      const int cost =
          rate_voice (self->voices[voices[i]], &note, directions[voices[i]], ABS (i - preferred));

      if (cost < best_cost)
        {
          best_cost = cost;
          best = self->voices[voices[i]];
        }
    }
  if (best == NULL)
    {
      self->n_dropped++;
      return;
    }
  last = get_last (best);
  if (last != NULL && last->start + last->length > note.start)
    {
      last->length = note.start - last->start;
      self->n_shortened++;
    }
  g_array_append_val (best, note);
}

/* The outer notes of a chord are placed before the inner ones. */
static void
place_chord (Importer *self, const FlSoundNote *chord, int size, const int *voices, int n_voices)
{
  const gboolean is_bass = voices[0] != 0 && voices[n_voices - 1] == FL_NOISE_VOICE - 1;
  const int lowest = is_bass || (size > 1 && n_voices > 1) ? size - 1 : -1;

  if (lowest >= 0 && is_bass)
    place_note (self, chord[lowest], voices, n_voices, n_voices - 1);
  for (int i = 0; i < size; i++)
    {
      if (i != lowest)
        place_note (self, chord[i], voices, n_voices, MIN (i, n_voices - 1));
      if (i == 0 && lowest >= 0 && !is_bass)
        place_note (self, chord[lowest], voices, n_voices, n_voices - 1);
    }
}

/* Places the part of @first, in that voice and in the later ones that share it. */
static void
place_part (Importer *self, int first)
{
  const GArray *source = get_notes (self, first);
  g_autofree FlSoundNote *notes = g_new (FlSoundNote, source->len);
  int voices[FL_N_VOICES] = { first }, n_voices = 1;

  for (int voice = first + 1; voice < FL_NOISE_VOICE; voice++)
    if (self->choice.parts[voice] == self->choice.parts[first])
      voices[n_voices++] = voice;
  for (guint i = 0; i < source->len; i++)
    notes[i] = convert_note (self, &g_array_index (source, FlMidiNote, i), first == FL_NOISE_VOICE);
  qsort (notes, source->len, sizeof *notes, compare_notes);
  for (guint start = 0, end = 0; start < source->len; start = end)
    {
      while (end < source->len && notes[end].start == notes[start].start)
        end++;
      place_chord (self, notes + start, (int) (end - start), voices, n_voices);
    }
}

static void
finish_voice (Importer *self, int voice)
{
  GArray *notes = self->voices[voice];

  for (guint i = 0; i < notes->len; i++)
    {
      FlSoundNote *note = &g_array_index (notes, FlSoundNote, i);

      self->sound->length = MAX (self->sound->length, note->start + note->length);
      self->n_raised += voice != FL_NOISE_VOICE && note->pitch < FL_MIN_PITCH;
      while (voice != FL_NOISE_VOICE && note->pitch < FL_MIN_PITCH)
        note->pitch += OCTAVE;
    }
  self->sound->length = MIN (self->sound->length, FL_MAX_STEPS);
  g_array_set_size (notes, MIN (notes->len, MAX_NOTES));
  fl_sound_set_notes (self->sound, voice, notes);
}

static gboolean
can_encode (const FlSound *sound, int end)
{
  g_autoptr (GBytes) resource = fl_sound_encode_range (sound, 0, end, NULL);

  return resource != NULL;
}

static void
cut_to_fit (Importer *self, GPtrArray *notes)
{
  int fits = 0, too_long = self->sound->length;

  if (can_encode (self->sound, too_long))
    return;
  while (too_long - fits > 1)
    {
      const int middle = fits + (too_long - fits) / 2;

      *(can_encode (self->sound, middle) ? &fits : &too_long) = middle;
    }
  self->sound->length = fits;
  for (int voice = 0; voice < FL_N_VOICES; voice++)
    {
      g_autoptr (GArray) kept = fl_sound_dup_notes (self->sound, voice);

      while (kept->len > 0 && get_last (kept)->start >= fits)
        g_array_set_size (kept, kept->len - 1);
      fl_sound_set_notes (self->sound, voice, kept);
    }
  fl_notes_add (notes, _ ("It has more notes than a sound can hold, so it ends after %d seconds."),
                (int) (fits / get_steps_per_second (self)));
}

static void
note_losses (const Importer *self, GPtrArray *notes)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *listed = NULL;

  for (guint i = 0; i < self->midi->parts->len; i++)
    {
      gboolean is_chosen = FALSE;

      for (int voice = 0; voice < FL_N_VOICES; voice++)
        is_chosen |= self->choice.parts[voice] == (int) i;
      if (!is_chosen)
        g_ptr_array_add (names, ((FlMidiPart *) self->midi->parts->pdata[i])->name);
    }
  listed = names->len > 0 ? fl_notes_list_names (names, MAX_NAMED_PARTS) : NULL;
  if (listed != NULL)
    fl_notes_add (notes, _ ("Parts that have no voice are dropped: %s."), listed);
  if (self->n_dropped > 0)
    fl_notes_add (notes,
                  ngettext ("%u note is dropped, since a voice plays one at a time.",
                            "%u notes are dropped, since a voice plays one at a time.",
                            self->n_dropped),
                  self->n_dropped);
  if (self->n_shortened > 0)
    fl_notes_add (notes,
                  ngettext ("%u note is cut short by the next.",
                            "%u notes are cut short by the next.", self->n_shortened),
                  self->n_shortened);
  if (self->n_raised > 0)
    fl_notes_add (notes,
                  ngettext ("%u note is raised by octaves, since the chip’s lowest is A2.",
                            "%u notes are raised by octaves, since the chip’s lowest is A2.",
                            self->n_raised),
                  self->n_raised);
  if (self->midi->n_slides > 0)
    fl_notes_add (notes, "%s", _ ("Pitch bends within notes are dropped."));
}

static gboolean
is_first_with_part (FlMidiChoice choice, int voice)
{
  for (int earlier = 0; earlier < voice && voice != FL_NOISE_VOICE; earlier++)
    if (choice.parts[earlier] == choice.parts[voice])
      return FALSE;
  return choice.parts[voice] != FL_NO_PART;
}

FlSound *
fl_midi_to_sound (const FlMidi *midi, FlMidiChoice choice, const char *name, GPtrArray *notes)
{
  g_autoptr (GPtrArray) kept = notes != NULL ? g_ptr_array_ref (notes) : fl_notes_new ();
  Importer self = { .midi = midi, .choice = choice };

  g_return_val_if_fail (midi != NULL && name != NULL, NULL);
  for (int voice = 0; voice < FL_N_VOICES; voice++)
    g_return_val_if_fail (
        choice.parts[voice] >= FL_NO_PART && choice.parts[voice] < (int) midi->parts->len, NULL);

  self.sound = fl_sound_new (name);
  choose_grid (&self);
  self.sound->length = to_step (&self, midi->length);
  for (int voice = 0; voice < FL_N_VOICES; voice++)
    {
      const GArray *source = get_notes (&self, voice);

      self.voices[voice] = g_array_new (FALSE, FALSE, sizeof (FlSoundNote));
      for (guint i = 0; source != NULL && i < source->len; i++)
        self.max_loudness = MAX (self.max_loudness, g_array_index (source, FlMidiNote, i).loudness);
    }
  for (int voice = 0; voice < FL_N_VOICES; voice++)
    {
      if (is_first_with_part (choice, voice))
        place_part (&self, voice);
      finish_voice (&self, voice);
      g_array_unref (self.voices[voice]);
    }
  note_losses (&self, kept);
  cut_to_fit (&self, kept);
  return self.sound;
}
