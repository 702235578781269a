#pragma once

#include "fl-chip.h"

#include <glib-object.h>

/*
 * The buffer between whatever plays a sound and the device that pulls its samples. One sound plays
 * at a time. Every start, stop and change of volume is faded, so that nothing clicks.
 *
 * Properties: volume (0 to 1), pc-speaker
 * Signal: started ()   a device should now read
 */
#define FL_TYPE_AUDIO (fl_audio_get_type ())
G_DECLARE_FINAL_TYPE (FlAudio, fl_audio, FL, AUDIO, GObject)

typedef struct
{
  guint64 start;                /* in ticks, as the next two are */
  guint64 loop_start, loop_end; /* it plays once if these are equal */
  FlAgiVersion version;         /* 0 for that of new games */
} FlAudioCue;

FlAudio *fl_audio_new (void);

/* Plays a sound resource, in place of any other, at its own speed and volume. */
void fl_audio_play (FlAudio *self, GBytes *resource, FlAudioCue cue);
/* For the sound that is playing. A @speed from 0.1 to 16 changes its tempo and not its pitch. */
void fl_audio_adjust (FlAudio *self, double speed, int attenuation);
void fl_audio_stop (FlAudio *self);
/* The tick that is playing, or -1 if none is. It follows the clock, so it needs no device. */
gint64 fl_audio_get_tick (FlAudio *self);

/* Gives the next samples, at FL_SAMPLE_RATE. This alone may be called from another thread. */
void fl_audio_read (FlAudio *self, gint16 *samples, gsize n_samples);
