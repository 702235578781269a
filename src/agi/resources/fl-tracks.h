#pragma once

#include "fl-binary.h"

/* AGI's sound resource: for each voice of the PCjr's chip, a track of tones, one after another. */

enum
{
  FL_N_VOICES = 4,
  FL_NOISE_VOICE = 3,
  FL_TICKS_PER_SECOND = 60,
  FL_MAX_TONE_TICKS = 65534,
  FL_MAX_DIVISOR = 1023,
  FL_ATTENUATION_OFF = 15,
  FL_CHIP_CLOCK = 3579545, /* in Hz. A tone's frequency is a 32nd of this over its divisor */
};

/* In place of a divisor, the noise voice has a rate, with FL_NOISE_WHITE added unless it buzzes. */
enum
{
  FL_NOISE_HIGH,
  FL_NOISE_MIDDLE,
  FL_NOISE_LOW,
  FL_NOISE_FOLLOWS, /* the third voice's divisor, heard or not */
  FL_NOISE_WHITE,
  FL_N_NOISES = 8,
};

typedef struct
{
  guint16 ticks;
  guint16 divisor;
  guint8 attenuation; /* in steps of 2 dB */
} FlTone;

/* Starts reading a track. Any bytes will do: one that is not there is empty. */
FlReader fl_track_start (GBytes *resource, int voice);
/* Returns FALSE at the track's end. Tones of no length are passed over. */
gboolean fl_track_next (FlReader *track, int voice, FlTone *tone);
guint64 fl_track_count_ticks (GBytes *resource, int voice);

/* How long the longest track plays: in ticks, and in milliseconds. */
guint64 fl_tracks_count_ticks (GBytes *resource);
guint64 fl_tracks_measure (GBytes *resource);
/* Whether @resource begins as a PC or PCjr sound does. Others are never heard. */
gboolean fl_tracks_are_playable (GBytes *resource);
/* Fails, with the place and the cause, if @resource is damaged or another kind of sound. */
gboolean fl_tracks_check (GBytes *resource, GError **error);
/* @tracks are FL_N_VOICES arrays of FlTone. Fails if they are too many for a resource. */
GBytes *fl_tracks_encode (GArray *const *tracks, GError **error);

/*
 * A piece of music is exported once from each of its cue points. After their tracks, where no
 * interpreter looks, those resources are marked with a number that they share. The first returns
 * @resource with the mark @music, and the second gives a resource's mark, or 0.
 */
GBytes *fl_tracks_mark_music (GBytes *resource, guint8 music);
guint8 fl_tracks_get_music (GBytes *resource);

/* Pitches are MIDI's note numbers: 60 is middle C. A divisor is the nearest that the chip has. */
int fl_pitch_to_divisor (double pitch);
double fl_divisor_to_pitch (int divisor);
