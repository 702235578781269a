#pragma once

#include "fl-audio.h"
#include "fl-sound.h"

/* Plays a sound that is being edited, and keeps its place through the edits. */
typedef struct _FlAudition FlAudition;

FlAudition *fl_audition_new (FlAudio *audio);
void fl_audition_free (FlAudition *self);

void fl_audition_play (FlAudition *self, const FlSound *sound, int step, gboolean repeats);
/* If it is playing, goes on with this version of the sound. Another sound, or NULL, stops it. */
void fl_audition_update (FlAudition *self, const FlSound *sound, gboolean repeats);
void fl_audition_stop (FlAudition *self);
/* The step that is playing, or -1. */
double fl_audition_get_step (FlAudition *self);
/* Sounds one short note, unless a sound is playing. */
void fl_audition_play_note (FlAudition *self, int voice, int pitch);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlAudition, fl_audition_free)
