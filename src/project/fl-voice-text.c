#include "fl-voice-text.h"

#include "fl-error.h"

#include <glib/gi18n.h>
#include <math.h>

#define SPACES " \t\r\n"

enum
{
  OCTAVE = 12,
  MAX_QUOTED = 24,
};

static const char *const pitch_names[OCTAVE] = { "C",  "C#", "D",  "D#", "E",  "F",
                                                 "F#", "G",  "G#", "A",  "A#", "B" };

void
fl_sound_note_set_divisor (FlSoundNote *note, int divisor)
{
  const int pitch = (int) round (fl_divisor_to_pitch (divisor));

  g_return_if_fail (note != NULL);

  note->pitch = CLAMP (pitch, FL_MIN_PITCH, FL_MAX_PITCH);
  note->divisor = fl_pitch_to_divisor (note->pitch) == divisor ? 0 : divisor;
}

static gboolean
skip (const char **at, char wanted)
{
  const gboolean is_there = g_ascii_tolower (**at) == wanted;

  *at += is_there;
  return is_there;
}

static gboolean
read_number (const char **at, int min, int max, int *number)
{
  const char *start = *at;
  gint64 value = 0;

  for (; g_ascii_isdigit (**at) && value <= max; (*at)++)
    value = value * 10 + g_ascii_digit_value (**at);
  *number = (int) MIN (value, max);
  return *at > start && value >= min && value <= max;
}

static gboolean
read_pitch (const char **at, int voice, FlSoundNote *note)
{
  static const int semitones[] = { 9, 11, 0, 2, 4, 5, 7 }; /* from A to G */
  const char letter = g_ascii_tolower (**at);
  int number;

  if (voice == FL_NOISE_VOICE)
    return skip (at, 'n') && read_number (at, 0, FL_N_NOISES - 1, &note->pitch);
  if (skip (at, '@'))
    {
      if (!read_number (at, 1, FL_MAX_DIVISOR, &number))
        return FALSE;
      fl_sound_note_set_divisor (note, number);
      return TRUE;
    }
  if (letter < 'a' || letter > 'g')
    return FALSE;
  (*at)++;
  note->pitch = semitones[letter - 'a'] + (skip (at, '#') ? 1 : -skip (at, 'b'));
  if (!read_number (at, 0, 9, &number))
    return FALSE;
  note->pitch += OCTAVE * (number + 1);
  return note->pitch >= FL_MIN_PITCH && note->pitch <= FL_MAX_PITCH;
}

/* Adds the note, unless the word is a rest, and moves @step past it. */
static gboolean
read_word (const char **at, int voice, int *step, GArray *notes)
{
  FlSoundNote note = { .start = *step, .volume = FL_MAX_VOLUME };
  const gboolean is_rest = skip (at, 'r');

  if ((!is_rest && !read_pitch (at, voice, &note)) || !skip (at, ':') ||
      !read_number (at, 1, FL_MAX_STEPS - *step, &note.length) ||
      (skip (at, 'v') && !read_number (at, 0, FL_MAX_VOLUME, &note.volume)) ||
      (**at != '\0' && !g_ascii_isspace (**at)))
    return FALSE;
  if (!is_rest)
    g_array_append_val (notes, note);
  *step += note.length;
  return TRUE;
}

GArray *
fl_voice_parse (const char *text, int voice, GError **error)
{
  g_autoptr (GArray) notes = g_array_new (FALSE, FALSE, sizeof (FlSoundNote));
  int step = 0;

  g_return_val_if_fail (text != NULL, NULL);

  while (*(text += strspn (text, SPACES)) != '\0')
    {
      const char *word = text;

      if (!read_word (&text, voice, &step, notes))
        {
          const gsize length = strcspn (word, SPACES);
          g_autofree char *quoted = g_utf8_make_valid (word, (gssize) MIN (length, MAX_QUOTED));

          g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                       _ ("voice %d has “%s” at step %d, which is not a note that it can play"),
                       voice + 1, quoted, step);
          return NULL;
        }
    }
  return g_steal_pointer (&notes);
}

char *
fl_voice_print (const GArray *notes, int voice)
{
  GString *text;
  int step = 0;

  g_return_val_if_fail (notes != NULL, NULL);

  text = g_string_new (NULL);
  for (guint i = 0; i < notes->len; i++)
    {
      const FlSoundNote *note = &g_array_index (notes, FlSoundNote, i);

      if (i > 0)
        g_string_append_c (text, ' ');
      if (note->start > step)
        g_string_append_printf (text, "r:%d ", note->start - step);
      if (voice == FL_NOISE_VOICE)
        g_string_append_printf (text, "n%d:%d", note->pitch, note->length);
      else if (note->divisor != 0)
        g_string_append_printf (text, "@%d:%d", note->divisor, note->length);
      else
        g_string_append_printf (text, "%s%d:%d", pitch_names[note->pitch % OCTAVE],
                                note->pitch / OCTAVE - 1, note->length);
      if (note->volume != FL_MAX_VOLUME)
        g_string_append_printf (text, "v%d", note->volume);
      step = note->start + note->length;
    }
  return g_string_free (text, FALSE);
}
