#pragma once

#include "fl-game.h"
#include "fl-tracks.h"

enum
{
  FL_SAMPLE_RATE = 44100,
  FL_SAMPLES_PER_TICK = FL_SAMPLE_RATE / FL_TICKS_PER_SECOND,
  FL_MAX_SAMPLES_PER_TICK = 10 * FL_SAMPLES_PER_TICK,
};

typedef enum
{
  FL_SOUND_DEVICE_CHIP,    /* Tandy's: three tones and noise */
  FL_SOUND_DEVICE_SPEAKER, /* the PC's: the first voice, at one volume and a whole tone lower */
} FlSoundDevice;

/*
 * Plays one sound resource as the interpreter and its SN76489 would, in band-limited 16-bit mono.
 * Equal notes give equal samples. It works a tick at a time, so a sound's length costs nothing.
 */
typedef struct _FlChip FlChip;

/* The interpreter's @version decides how notes fade. Any bytes will do for @resource. */
FlChip *fl_chip_new (GBytes *resource, FlAgiVersion version, FlSoundDevice device);
void fl_chip_free (FlChip *self);

/* Goes on from @tick. The waves keep their phases, so this makes no click. */
void fl_chip_seek (FlChip *self, guint64 tick);
/*
 * Plays the next tick, with @attenuation added to every voice. Other numbers of samples than
 * FL_SAMPLES_PER_TICK change the tempo and not the pitch. Once the sound is over, this gives the
 * last waves' end and then silence, and returns FALSE.
 */
gboolean fl_chip_render_tick (FlChip *self, int attenuation, gint16 *samples, int n_samples);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlChip, fl_chip_free)
