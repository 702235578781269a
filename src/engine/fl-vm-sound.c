/* Sounds end by the count of cycles and not by what is heard, so that games repeat exactly. */

#include "fl-engine-sound.h"
#include "fl-tracks.h"
#include "fl-vm.h"

static GBytes *
get_resource (const FlEngine *self, guint8 number)
{
  return fl_game_get_resource (self->game, FL_RESOURCE_SOUND, number);
}

static void
raise_end_flag (FlEngine *self)
{
  if (self->state.wide.sound_left > 0)
    self->state.flags[self->state.sound_flag] = TRUE;
  self->state.wide.sound_left = 0;
}

void
fl_vm_interrupt_sound (FlEngine *self)
{
  if (self->sound.is_on && self->sound.music != 0 && self->state.wide.sound_left > 0)
    self->paused_music = self->sound;
  self->sound.is_on = FALSE;
  raise_end_flag (self);
}

void
fl_vm_stop_sound (FlEngine *self)
{
  fl_vm_interrupt_sound (self);
  self->paused_music.is_on = FALSE;
}

/*
 * AGI cannot pause a sound, so compiled logic starts its music again from the nearest of a few cue
 * points. This engine knows those by their mark, and goes on from the very place instead.
 */
static void
choose_sound (FlEngine *self, guint8 number, GBytes *resource)
{
  const guint8 music = fl_tracks_get_music (resource);

  if (music != 0 && self->paused_music.is_on && self->paused_music.music == music &&
      get_resource (self, self->paused_music.number) != NULL)
    self->sound = self->paused_music;
  else
    self->sound = (FlVmSound){ TRUE, number, music, ++self->n_sounds_started, 0 };
  if (music != 0)
    self->paused_music.is_on = FALSE;
}

void
fl_vm_play_sound (FlEngine *self, guint8 number, guint8 flag)
{
  GBytes *resource = get_resource (self, number);
  guint64 length = 0;

  fl_vm_interrupt_sound (self);
  if (resource != NULL && self->state.flags[FL_FLAG_SOUND_ON])
    {
      choose_sound (self, number, resource);
      resource = get_resource (self, self->sound.number);
      length = (fl_tracks_measure (resource) + FL_VM_JIFFY - 1) / FL_VM_JIFFY;
      length -= MIN (length, self->sound.age);
      self->work += g_bytes_get_size (resource);
    }
  self->state.sound_flag = flag;
  self->state.wide.sound_left = MIN (length, G_MAXUINT16);
  self->state.flags[flag] = length == 0;
}

void
fl_vm_advance_sound (FlEngine *self, guint jiffies)
{
  self->sound.age += jiffies;
  self->sound.is_on &= self->state.flags[FL_FLAG_SOUND_ON] != 0;
  if (self->state.wide.sound_left <= jiffies)
    raise_end_flag (self);
  else
    self->state.wide.sound_left -= jiffies;
}

FlSoundState
fl_engine_get_sound (const FlEngine *self)
{
  int volume;

  g_return_val_if_fail (self != NULL, (FlSoundState){ 0 });

  if (!self->sound.is_on || !self->state.flags[FL_FLAG_SOUND_ON])
    return (FlSoundState){ 0 };
  volume = MIN (self->state.variables[FL_VAR_VOLUME], FL_ATTENUATION_OFF);
  return (FlSoundState){ get_resource (self, self->sound.number), self->sound.serial,
                         self->sound.age * FL_VM_JIFFY * FL_TICKS_PER_SECOND / 1000,
                         self->volume_is_reversed ? FL_ATTENUATION_OFF - volume : volume };
}
