#include "fl-note-layout.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  OCTAVE = 12,
  HIGHEST_USEFUL_PITCH = 108, /* C8; above it the chip is far out of tune */
  TONE_ROW_HEIGHT = 16,
  NOISE_ROW_HEIGHT = 34,
};

void
fl_note_layout_set_rows (FlNoteLayout *self, const FlSound *sound, int voice, GArray *const *voices)
{
  gboolean is_played[FL_MAX_PITCH + 1] = { FALSE };

  self->n_rows = 0;
  self->row_height = voice == FL_NOISE_VOICE ? NOISE_ROW_HEIGHT : TONE_ROW_HEIGHT;
  if (voice == FL_NOISE_VOICE)
    {
      for (; self->n_rows < FL_N_NOISES; self->n_rows++)
        self->pitches[self->n_rows] = self->n_rows;
      return;
    }
  for (int other = 0; other < FL_NOISE_VOICE; other++)
    for (guint i = 0; i < voices[other]->len; i++)
      is_played[g_array_index (voices[other], FlSoundNote, i).pitch] = TRUE;
  for (int pitch = FL_MAX_PITCH; pitch >= FL_MIN_PITCH; pitch--)
    if (is_played[pitch] || (pitch <= HIGHEST_USEFUL_PITCH && fl_sound_scale_has (sound, pitch)))
      self->pitches[self->n_rows++] = pitch;
}

int
fl_note_layout_find_row (const FlNoteLayout *self, int pitch)
{
  const guint8 *found = memchr (self->pitches, pitch, self->n_rows);

  return found != NULL ? (int) (found - self->pitches) : FL_NO_PITCH_ROW;
}

double
fl_note_layout_get_x (const FlNoteLayout *self, double step)
{
  return round (FL_NOTE_NAMES_WIDTH + step * self->step_width - self->scroll_x);
}

double
fl_note_layout_get_y (const FlNoteLayout *self, int row)
{
  return round (FL_NOTE_RULER_HEIGHT + row * self->row_height - self->scroll_y);
}

graphene_rect_t
fl_note_layout_get_box (const FlNoteLayout *self, const FlSoundNote *note)
{
  const double left = fl_note_layout_get_x (self, note->start);
  const double right = fl_note_layout_get_x (self, note->start + note->length);

  return GRAPHENE_RECT_INIT (
      left, fl_note_layout_get_y (self, fl_note_layout_find_row (self, note->pitch)),
      MAX (right - left - 1, 1), self->row_height - 1);
}

int
fl_note_layout_get_step_at (const FlNoteLayout *self, double x)
{
  return (int) CLAMP ((x - FL_NOTE_NAMES_WIDTH + self->scroll_x) / self->step_width, 0,
                      FL_MAX_STEPS / 2.0);
}

int
fl_note_layout_get_row_at (const FlNoteLayout *self, double y)
{
  return (int) CLAMP ((y - FL_NOTE_RULER_HEIGHT + self->scroll_y) / self->row_height, 0,
                      self->n_rows - 1);
}

char *
fl_pitch_dup_name (int voice, int pitch)
{
  static const char *const tones[OCTAVE] = { "C",  "C♯", "D",  "D♯", "E",  "F",
                                             "F♯", "G",  "G♯", "A",  "A♯", "B" };
  static const char *const noises[FL_N_NOISES] = {
    N_ ("High buzz"), N_ ("Middle buzz"), N_ ("Low buzz"), N_ ("Voice 3 buzz"),
    N_ ("High hiss"), N_ ("Middle hiss"), N_ ("Low hiss"), N_ ("Voice 3 hiss"),
  };

  if (voice == FL_NOISE_VOICE)
    return g_strdup (_ (noises[pitch]));
  return g_strdup_printf ("%s%d", tones[pitch % OCTAVE], pitch / OCTAVE - 1);
}
