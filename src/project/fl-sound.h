#pragma once

#include "fl-project.h"
#include "fl-tracks.h"

enum
{
  FL_MIN_PITCH = 45, /* A2, the chip's lowest note */
  FL_MAX_PITCH = 127,
  FL_MAX_VOLUME = 15,
  FL_MIN_TEMPO = 20,
  FL_MAX_TEMPO = 400,
  FL_MAX_STEPS_PER_BEAT = 96,
  FL_MAX_BEATS_PER_BAR = 16,
  FL_MAX_STEPS = 1000000000,
  /* With these two, a step is one of the chip's ticks. */
  FL_TICK_TEMPO = 150,
  FL_TICK_STEPS_PER_BEAT = 24,
};

typedef enum
{
  FL_SCALE_CHROMATIC,
  FL_SCALE_MAJOR,
  FL_SCALE_MINOR,
  FL_SCALE_MAJOR_PENTATONIC,
  FL_SCALE_MINOR_PENTATONIC,
  FL_SCALE_BLUES,
} FlScale;

typedef struct
{
  int start, length; /* in steps */
  int pitch;         /* MIDI's number; in the noise voice, below FL_N_NOISES */
  int volume;        /* in steps of 2 dB. At 0 it is not heard, but noise can follow it */
  int divisor;       /* for a tone between two pitches; else 0. Clear it when the pitch changes */
} FlSoundNote;

/* A tune or an effect: notes on a grid of steps, for three tone voices and one of noise. */
typedef struct
{
  FlNode node;
  int id;     /* as for a sprite. A room's music is what fl_node_get_id() gives */
  int number; /* of its resource; unique in the project */
  const char *name;
  int tempo; /* beats a minute */
  int steps_per_beat, beats_per_bar;
  int length;               /* in steps. What lies beyond is kept, and not played */
  int loop_start, loop_end; /* the steps that a room's music repeats; an end of 0 is the length */
  int key;                  /* semitones above C. With the scale, it only guides editing */
  FlScale scale;
  const char *voices[FL_N_VOICES]; /* see fl_sound_dup_notes() */
  /* Nullable. The resource that it came from, if the notes alone would not give those bytes. It
   * counts only while the notes and their timing are still the ones that were read from it. */
  GBytes *original;
} FlSound;

FL_DECLARE_NODE (FlSound, fl_sound)

/* Four silent bars, with a random id. */
FlSound *fl_sound_new (const char *name);
/* Any bytes will do, and fl_sound_encode() gives them back. A step is a tick. Its id is random. */
FlSound *fl_sound_new_from_resource (const char *name, GBytes *resource);

/* An array of FlSoundNote, in order of time, of which none overlap. */
GArray *fl_sound_dup_notes (const FlSound *self, int voice);
/* Changes a draft. @notes may be in any order; one that overlaps the next is cut short. */
void fl_sound_set_notes (FlSound *self, int voice, const GArray *notes);
/* When @step begins. */
gint64 fl_sound_step_to_tick (const FlSound *self, int step);
/* The steps that repeat, within the length. They are none only if the sound is empty. */
void fl_sound_get_loop (const FlSound *self, int *start, int *end);

/* Its AGI resource. These fail if it has too many notes for one. */
GBytes *fl_sound_encode (const FlSound *self, GError **error);
GBytes *fl_sound_encode_range (const FlSound *self, int start, int end, GError **error);

/* By fl_node_get_id(). These return NULL if there is none. The second changes a draft. */
const FlSound *fl_project_get_sound (const FlProject *self, int id);
FlSound *fl_project_edit_sound (FlProject *self, int id);
const FlSound *fl_project_get_sound_by_number (const FlProject *self, int number);
/* The lowest number from 1 that no sound has, nor one of an imported game; or FL_NO_SOUND. */
int fl_project_get_free_sound_number (const FlProject *self);
/* Adds a copy of @sound with a free number and a new id, and lends it. NULL if none is free. */
FlSound *fl_project_add_sound (FlProject *self, const FlSound *sound);
/* The rooms that had it as their music then have none. */
void fl_project_remove_sound (FlProject *self, int id);
