#include "fl-sound-edit.h"

enum
{
  OCTAVE = 12,
};

int
fl_sound_get_steps_per_bar (const FlSound *self)
{
  g_return_val_if_fail (self != NULL, 1);

  return self->steps_per_beat * self->beats_per_bar;
}

gboolean
fl_sound_scale_has (const FlSound *self, int pitch)
{
  /* A mark for each semitone above the key. */
  static const char *const scales[] = {
    [FL_SCALE_CHROMATIC] = "xxxxxxxxxxxx",
    [FL_SCALE_MAJOR] = "x.x.xx.x.x.x",
    [FL_SCALE_MINOR] = "x.xx.x.xx.x.",
    [FL_SCALE_MAJOR_PENTATONIC] = "x.x.x..x.x..",
    [FL_SCALE_MINOR_PENTATONIC] = "x..x.x.x..x.",
    [FL_SCALE_BLUES] = "x..x.xxx..x.",
  };

  g_return_val_if_fail (self != NULL && pitch >= 0, FALSE);

  return scales[self->scale][(pitch + OCTAVE - self->key) % OCTAVE] == 'x';
}

gboolean
fl_sound_find_note (const FlSound *self, int voice, int step, FlSoundNote *note)
{
  g_autoptr (GArray) notes = fl_sound_dup_notes (self, voice);

  for (guint i = 0; i < notes->len; i++)
    {
      *note = g_array_index (notes, FlSoundNote, i);
      if (step >= note->start && step < note->start + note->length)
        return TRUE;
    }
  return FALSE;
}

static gboolean
begins_in (const FlSoundNote *note, FlPassage passage)
{
  return note->start >= passage.start && note->start < passage.end;
}

GArray *
fl_sound_copy_passage (const FlSound *self, FlPassage passage)
{
  g_autoptr (GArray) notes = fl_sound_dup_notes (self, passage.voice);
  GArray *copy = g_array_new (FALSE, FALSE, sizeof (FlSoundNote));

  for (guint i = 0; i < notes->len; i++)
    {
      FlSoundNote note = g_array_index (notes, FlSoundNote, i);

      if (!begins_in (&note, passage))
        continue;
      note.length = MIN (note.length, passage.end - note.start);
      note.start -= passage.start;
      g_array_append_val (copy, note);
    }
  return copy;
}

void
fl_sound_set_passage (FlSound *self, FlPassage passage, const GArray *notes)
{
  g_autoptr (GArray) all = fl_sound_dup_notes (self, passage.voice);
  const int bar = fl_sound_get_steps_per_bar (self);

  for (guint i = 0; i < all->len; i++)
    {
      FlSoundNote *note = &g_array_index (all, FlSoundNote, i);

      if (note->start < passage.end)
        note->length = MIN (note->length, passage.start - note->start);
    }
  for (guint i = all->len; i-- > 0;)
    if (g_array_index (all, FlSoundNote, i).length <= 0)
      g_array_remove_index_fast (all, i);

  for (guint i = 0; notes != NULL && i < notes->len; i++)
    {
      FlSoundNote note = g_array_index (notes, FlSoundNote, i);

      note.start += passage.start;
      g_array_append_val (all, note);
      if (note.start + note.length > self->length)
        self->length = MIN ((note.start + note.length + bar - 1) / bar * bar, FL_MAX_STEPS);
    }
  fl_sound_set_notes (self, passage.voice, all);
}

void
fl_sound_put_note (FlSound *self, int voice, FlSoundNote note)
{
  g_autoptr (GArray) notes = g_array_new (FALSE, FALSE, sizeof (FlSoundNote));
  const FlPassage passage = { voice, note.start, note.start + note.length };

  note.start = 0;
  g_array_append_val (notes, note);
  fl_sound_set_passage (self, passage, notes);
}

static int
climb_scale (const FlSound *self, int pitch, int degrees)
{
  for (int i = 0; i < ABS (degrees); i++)
    do
      pitch += degrees > 0 ? 1 : -1;
    while (pitch >= 0 && !fl_sound_scale_has (self, pitch));
  return pitch;
}

gboolean
fl_sound_transpose (FlSound *self, FlPassage passage, int degrees, int octaves)
{
  g_autoptr (GArray) notes = fl_sound_dup_notes (self, passage.voice);
  const gboolean is_noise = passage.voice == FL_NOISE_VOICE;

  for (guint i = 0; i < notes->len; i++)
    {
      FlSoundNote *note = &g_array_index (notes, FlSoundNote, i);

      if (!begins_in (note, passage))
        continue;
      /* Noises are numbered from high to low. */
      note->pitch = is_noise ? note->pitch - degrees
                             : climb_scale (self, note->pitch, degrees) + OCTAVE * octaves;
      note->divisor = 0;
      if (is_noise ? note->pitch < 0 || note->pitch >= FL_N_NOISES
                   : note->pitch < FL_MIN_PITCH || note->pitch > FL_MAX_PITCH)
        return FALSE;
    }
  fl_sound_set_notes (self, passage.voice, notes);
  return TRUE;
}

void
fl_sound_change_volume (FlSound *self, FlPassage passage, int change)
{
  g_autoptr (GArray) notes = fl_sound_dup_notes (self, passage.voice);

  for (guint i = 0; i < notes->len; i++)
    {
      FlSoundNote *note = &g_array_index (notes, FlSoundNote, i);

      if (begins_in (note, passage) && note->volume > 0)
        note->volume = CLAMP (note->volume + change, 1, FL_MAX_VOLUME);
    }
  fl_sound_set_notes (self, passage.voice, notes);
}
