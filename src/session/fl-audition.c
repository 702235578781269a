#include "fl-audition.h"

#include "fl-sound-edit.h"

#include <math.h>

enum
{
  NOTE_STEPS = 2,
};

struct _FlAudition
{
  FlAudio *audio;
  const FlSound *sound; /* NULL once it has stopped */
  gboolean repeats;
};

FlAudition *
fl_audition_new (FlAudio *audio)
{
  FlAudition *self;

  g_return_val_if_fail (FL_IS_AUDIO (audio), NULL);

  self = g_new0 (FlAudition, 1);
  self->audio = g_object_ref (audio);
  return self;
}

void
fl_audition_free (FlAudition *self)
{
  fl_audition_stop (self);
  g_object_unref (self->audio);
  g_free (self);
}

static double
get_ticks_per_step (const FlSound *sound)
{
  return 60.0 * FL_TICKS_PER_SECOND / (sound->tempo * sound->steps_per_beat);
}

static void
play_from (FlAudition *self, const FlSound *sound, double step, gboolean repeats)
{
  g_autoptr (GBytes) resource = fl_sound_encode (sound, NULL);
  FlAudioCue cue = { 0 };
  int start = 0, end = sound->length;

  if (repeats)
    {
      fl_sound_get_loop (sound, &start, &end);
      cue.loop_start = fl_sound_step_to_tick (sound, start);
      cue.loop_end = fl_sound_step_to_tick (sound, end);
    }
  cue.start = llround ((step < end ? step : start) * get_ticks_per_step (sound));
  self->repeats = repeats;
  fl_node_set (&self->sound, resource != NULL ? sound : NULL);
  if (resource != NULL)
    fl_audio_play (self->audio, resource, cue);
}

void
fl_audition_play (FlAudition *self, const FlSound *sound, int step, gboolean repeats)
{
  g_return_if_fail (self != NULL && sound != NULL);

  play_from (self, sound, step, repeats);
}

void
fl_audition_update (FlAudition *self, const FlSound *sound, gboolean repeats)
{
  const double step = fl_audition_get_step (self);

  if (step < 0 || (sound == self->sound && repeats == self->repeats))
    return;
  if (sound != NULL && fl_node_get_id (sound) == fl_node_get_id (self->sound))
    play_from (self, sound, step, repeats);
  else
    fl_audition_stop (self);
}

void
fl_audition_stop (FlAudition *self)
{
  g_return_if_fail (self != NULL);

  if (self->sound != NULL)
    fl_audio_stop (self->audio);
  fl_node_set (&self->sound, NULL);
}

double
fl_audition_get_step (FlAudition *self)
{
  g_return_val_if_fail (self != NULL, -1);

  const gint64 tick = fl_audio_get_tick (self->audio);

  if (tick < 0)
    fl_node_set (&self->sound, NULL);
  return self->sound != NULL ? (double) tick / get_ticks_per_step (self->sound) : -1;
}

void
fl_audition_play_note (FlAudition *self, int voice, int pitch)
{
  g_autoptr (FlSound) sound = fl_sound_new ("");
  g_autoptr (GBytes) resource = NULL;

  if (fl_audition_get_step (self) >= 0)
    return;
  sound->length = NOTE_STEPS;
  fl_sound_put_note (sound, voice, (FlSoundNote){ 0, NOTE_STEPS, pitch, FL_MAX_VOLUME, 0 });
  resource = fl_sound_encode (sound, NULL);
  fl_audio_play (self->audio, resource, (FlAudioCue){ 0 });
}
