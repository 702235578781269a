/* A sound's notes to and from AGI's resource. */

#include "fl-error.h"
#include "fl-voice-text.h"

#include <glib/gi18n.h>

enum
{
  FOLLOWED_VOICE = 2,
  MAX_TONES = (FL_MAX_RESOURCE_SIZE - 4 * FL_N_VOICES) / 5,
};

static gboolean
has_following_noise (GBytes *resource)
{
  FlReader track = fl_track_start (resource, FL_NOISE_VOICE);
  FlTone tone;

  while (fl_track_next (&track, FL_NOISE_VOICE, &tone))
    if (tone.divisor % FL_NOISE_WHITE == FL_NOISE_FOLLOWS && tone.attenuation != FL_ATTENUATION_OFF)
      return TRUE;
  return FALSE;
}

static void
read_voice (FlSound *self, GBytes *resource, int voice)
{
  g_autoptr (GArray) notes = g_array_new (FALSE, FALSE, sizeof (FlSoundNote));
  const gboolean keeps_silent_tones = voice == FOLLOWED_VOICE && has_following_noise (resource);
  FlReader track = fl_track_start (resource, voice);
  FlTone tone;
  int step = 0;

  for (; fl_track_next (&track, voice, &tone); step += tone.ticks)
    {
      FlSoundNote note = { step, tone.ticks, tone.divisor, FL_MAX_VOLUME - tone.attenuation, 0 };

      if (voice != FL_NOISE_VOICE)
        fl_sound_note_set_divisor (&note, tone.divisor);
      if ((note.volume > 0 || keeps_silent_tones) && (tone.divisor > 0 || voice == FL_NOISE_VOICE))
        g_array_append_val (notes, note);
    }
  fl_sound_set_notes (self, voice, notes);
  self->length = MAX (self->length, step);
}

static FlSound *
read_notes (const char *name, GBytes *resource)
{
  FlSound *self = fl_sound_new (name);

  self->tempo = FL_TICK_TEMPO;
  self->steps_per_beat = FL_TICK_STEPS_PER_BEAT;
  self->length = 0;
  if (fl_tracks_are_playable (resource) && fl_check_resource_size (resource, NULL))
    for (int voice = 0; voice < FL_N_VOICES; voice++)
      read_voice (self, resource, voice);
  return self;
}

/* Makes @track last until @end, from @tick. It stops growing once it is too long to encode. */
static void
extend_track (GArray *track, FlTone tone, gint64 *tick, gint64 end)
{
  for (; *tick < end && track->len <= MAX_TONES; *tick += tone.ticks)
    {
      tone.ticks = MIN (end - *tick, FL_MAX_TONE_TICKS);
      g_array_append_val (track, tone);
    }
}

static GArray *
build_track (const FlSound *self, int voice, int start, int end)
{
  const FlTone rest = { .attenuation = FL_ATTENUATION_OFF };
  g_autoptr (GArray) notes = fl_sound_dup_notes (self, voice);
  GArray *track = g_array_new (FALSE, FALSE, sizeof (FlTone));
  gint64 tick = fl_sound_step_to_tick (self, start);

  for (guint i = 0; i < notes->len; i++)
    {
      const FlSoundNote *note = &g_array_index (notes, FlSoundNote, i);
      const int divisor = voice == FL_NOISE_VOICE ? note->pitch
                          : note->divisor != 0    ? note->divisor
                                                  : fl_pitch_to_divisor (note->pitch);

      if (note->start >= end)
        break;
      extend_track (track, rest, &tick, fl_sound_step_to_tick (self, note->start));
      extend_track (track, (FlTone){ 0, divisor, FL_MAX_VOLUME - note->volume }, &tick,
                    fl_sound_step_to_tick (self, MIN (note->start + note->length, end)));
    }
  /* The PC speaker plays the first voice alone, and ends the sound with it. */
  if (voice == 0)
    extend_track (track, rest, &tick, fl_sound_step_to_tick (self, end));
  return track;
}

static GBytes *
encode_notes (const FlSound *self, int start, int end, GError **error)
{
  GArray *tracks[FL_N_VOICES];
  GBytes *resource = NULL;
  guint n_tones = 0;

  for (int voice = 0; voice < FL_N_VOICES; voice++)
    {
      tracks[voice] = build_track (self, voice, start, end);
      n_tones += tracks[voice]->len;
    }
  if (n_tones <= MAX_TONES)
    resource = fl_tracks_encode (tracks, error);
  else
    g_set_error (error, FL_ERROR, FL_ERROR_LIMIT,
                 _ ("The sound “%s” has more than the %d notes and rests that a sound can hold"),
                 self->name, MAX_TONES);
  for (int voice = 0; voice < FL_N_VOICES; voice++)
    g_array_unref (tracks[voice]);
  return resource;
}

FlSound *
fl_sound_new_from_resource (const char *name, GBytes *resource)
{
  g_autoptr (GBytes) encoded = NULL;
  FlSound *self;

  g_return_val_if_fail (name != NULL && resource != NULL, NULL);

  self = read_notes (name, resource);
  encoded = encode_notes (self, 0, self->length, NULL);
  if (encoded == NULL || !g_bytes_equal (encoded, resource))
    self->original = g_bytes_ref (resource);
  return self;
}

static gboolean
is_untouched (const FlSound *self)
{
  g_autoptr (FlSound) read = self->original != NULL ? read_notes ("", self->original) : NULL;
  gboolean is_same = read != NULL && self->length == read->length &&
                     self->tempo * self->steps_per_beat == read->tempo * read->steps_per_beat;

  for (int voice = 0; is_same && voice < FL_N_VOICES; voice++)
    is_same = g_str_equal (self->voices[voice], read->voices[voice]);
  return is_same;
}

GBytes *
fl_sound_encode_range (const FlSound *self, int start, int end, GError **error)
{
  g_return_val_if_fail (self != NULL && start >= 0 && start <= end, NULL);

  return start == 0 && end == self->length && is_untouched (self)
             ? g_bytes_ref (self->original)
             : encode_notes (self, start, end, error);
}

GBytes *
fl_sound_encode (const FlSound *self, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  return fl_sound_encode_range (self, 0, self->length, error);
}
