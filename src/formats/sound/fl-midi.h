#pragma once

#include "fl-sound.h"

enum
{
  FL_NO_PART = -1,
  FL_MAX_MIDI_SIZE = 8 << 20,
};

typedef struct
{
  double start, end; /* in seconds */
  double bend;       /* in semitones, as the note begins */
  double loudness;   /* from 0 to 1 */
  int key;
} FlMidiNote;

/* What one track plays on one channel. */
typedef struct
{
  char *name; /* for people; never empty */
  gboolean is_drums;
  GArray *notes; /* of FlMidiNote, in order of time; never empty */
} FlMidiPart;

/* A standard MIDI file, as far as the chip has a use for it. */
typedef struct
{
  GPtrArray *parts; /* of FlMidiPart; never empty */
  double length;    /* in seconds */
  double tempo;     /* beats a minute; 0 if it changes */
  int beats_per_bar;
  guint n_slides; /* pitch bends in the middle of notes */
} FlMidi;

/* For each voice, a part's index or FL_NO_PART. The chords of a part that has several voices are
 * shared among them. The noise voice takes any part as drums. */
typedef struct
{
  int parts[FL_N_VOICES];
} FlMidiChoice;

/* Fails, with the place and the cause, if @bytes are damaged or have no notes. */
FlMidi *fl_midi_read (GBytes *bytes, GError **error);
void fl_midi_free (FlMidi *self);

/* The melody, the busiest other part, the bass and the drums. */
FlMidiChoice fl_midi_choose (const FlMidi *self);
/* @notes (nullable) gains a sentence for each kind of thing that is dropped or changed. */
FlSound *
fl_midi_to_sound (const FlMidi *midi, FlMidiChoice choice, const char *name, GPtrArray *notes);

/* A file of format 1, with a track for each voice and the noise as drums. */
GBytes *fl_midi_write (const FlSound *sound);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlMidi, fl_midi_free)
