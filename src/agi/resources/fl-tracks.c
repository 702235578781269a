#include "fl-tracks.h"

#include "fl-error.h"
#include "fl-game.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  HEADER_SIZE = 2 * FL_N_VOICES,
  END_OF_TRACK = 0xFFFF,
  COMMAND_BIT = 0x80, /* set in the chip's commands, and clear in its data */
  VOLUME_BIT = 0x10,
  VOICE_SHIFT = 5,
  IIGS_SAMPLE = 1,
  IIGS_MIDI = 2,
  PITCH_OF_A = 69,
};

#define MUSIC_MARK "Footline cue"
#define DIVISOR_OF_A (FL_CHIP_CLOCK / 32.0 / 440)

FlReader
fl_track_start (GBytes *resource, int voice)
{
  FlReader offsets = fl_reader_start (resource, 2 * (gsize) voice);

  return fl_reader_start (resource, fl_reader_u16 (&offsets));
}

gboolean
fl_track_next (FlReader *track, int voice, FlTone *tone)
{
  g_return_val_if_fail (track != NULL && tone != NULL, FALSE);

  do
    {
      guint8 high, low;

      tone->ticks = fl_reader_u16 (track);
      if (tone->ticks == END_OF_TRACK || track->overrun)
        return FALSE;
      high = fl_reader_u8 (track);
      low = fl_reader_u8 (track);
      tone->divisor =
          voice == FL_NOISE_VOICE ? low % FL_N_NOISES : (high & 0x3F) << 4 | (low & 0xF);
      tone->attenuation = fl_reader_u8 (track) & 0xF;
      if (track->overrun)
        tone->attenuation = FL_ATTENUATION_OFF;
    }
  while (tone->ticks == 0);
  return TRUE;
}

guint64
fl_track_count_ticks (GBytes *resource, int voice)
{
  FlReader track;
  FlTone tone;
  guint64 ticks = 0;

  g_return_val_if_fail (resource != NULL, 0);

  for (track = fl_track_start (resource, voice); fl_track_next (&track, voice, &tone);)
    ticks += tone.ticks;
  return ticks;
}

guint64
fl_tracks_count_ticks (GBytes *resource)
{
  guint64 longest = 0;

  for (int voice = 0; voice < FL_N_VOICES; voice++)
    {
      const guint64 ticks = fl_track_count_ticks (resource, voice);

      longest = MAX (longest, ticks);
    }
  return longest;
}

guint64
fl_tracks_measure (GBytes *resource)
{
  return fl_tracks_count_ticks (resource) * 1000 / FL_TICKS_PER_SECOND;
}

gboolean
fl_tracks_are_playable (GBytes *resource)
{
  g_return_val_if_fail (resource != NULL, FALSE);

  return g_bytes_get_size (resource) >= HEADER_SIZE &&
         fl_track_start (resource, 0).at == HEADER_SIZE;
}

static gboolean
check_track (GBytes *resource, int voice, GError **error)
{
  FlReader track = fl_track_start (resource, voice);
  FlTone tone;

  if (track.at >= track.size)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                   _ ("Voice %d starts at byte %u, which is past the end"), voice + 1,
                   (guint) track.at);
      return FALSE;
    }
  while (fl_track_next (&track, voice, &tone) && !track.overrun)
    if ((track.data[track.at - 3] & COMMAND_BIT) != 0 && tone.attenuation != FL_ATTENUATION_OFF)
      {
        g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                     _ ("Voice %d has something other than a note at byte %u"), voice + 1,
                     (guint) track.at - 5);
        return FALSE;
      }
  if (track.overrun)
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("Voice %d is cut short"), voice + 1);
  return !track.overrun;
}

gboolean
fl_tracks_check (GBytes *resource, GError **error)
{
  g_return_val_if_fail (resource != NULL, FALSE);

  if (!fl_check_resource_size (resource, error))
    return FALSE;
  if (!fl_tracks_are_playable (resource))
    {
      const gsize kind = fl_track_start (resource, 0).at;

      g_set_error_literal (error, FL_ERROR, FL_ERROR_INVALID,
                           kind == IIGS_SAMPLE || kind == IIGS_MIDI
                               ? _ ("It is an Apple IIgs sound, which is not supported")
                               : _ ("It does not begin as an AGI sound does"));
      return FALSE;
    }
  for (int voice = 0; voice < FL_N_VOICES; voice++)
    if (!check_track (resource, voice, error))
      return FALSE;
  return TRUE;
}

GBytes *
fl_tracks_encode (GArray *const *tracks, GError **error)
{
  GByteArray *out;

  g_return_val_if_fail (tracks != NULL, NULL);

  out = g_byte_array_new ();
  fl_append_zeros (out, HEADER_SIZE);
  for (int voice = 0; voice < FL_N_VOICES; voice++)
    {
      const guint8 command = COMMAND_BIT | voice << VOICE_SHIFT;

      fl_patch_u16 (out, 2 * (gsize) voice, out->len);
      for (guint i = 0; i < tracks[voice]->len; i++)
        {
          const FlTone *tone = &g_array_index (tracks[voice], FlTone, i);

          fl_append_u16 (out, tone->ticks);
          fl_append_u8 (out, tone->divisor >> 4);
          fl_append_u8 (out, command | (tone->divisor & 0xF));
          fl_append_u8 (out, command | VOLUME_BIT | tone->attenuation);
        }
      fl_append_u16 (out, END_OF_TRACK);
    }
  return fl_finish_resource (out, error);
}

GBytes *
fl_tracks_mark_music (GBytes *resource, guint8 music)
{
  GByteArray *out;

  g_return_val_if_fail (resource != NULL, NULL);

  if (g_bytes_get_size (resource) + sizeof MUSIC_MARK >= FL_MAX_RESOURCE_SIZE)
    return g_bytes_ref (resource);
  out = g_byte_array_new ();
  fl_append_bytes (out, resource);
  fl_append_text (out, MUSIC_MARK);
  fl_append_u8 (out, music);
  return g_byte_array_free_to_bytes (out);
}

guint8
fl_tracks_get_music (GBytes *resource)
{
  const guint8 *data;
  gsize size;

  g_return_val_if_fail (resource != NULL, 0);

  data = g_bytes_get_data (resource, &size);
  return size > sizeof MUSIC_MARK &&
                 memcmp (data + size - 1 - sizeof MUSIC_MARK, MUSIC_MARK, sizeof MUSIC_MARK) == 0
             ? data[size - 1]
             : 0;
}

int
fl_pitch_to_divisor (double pitch)
{
  const double divisor = round (DIVISOR_OF_A * exp2 ((PITCH_OF_A - pitch) / 12));

  return (int) CLAMP (divisor, 1, FL_MAX_DIVISOR);
}

double
fl_divisor_to_pitch (int divisor)
{
  return PITCH_OF_A + 12 * log2 (DIVISOR_OF_A / MAX (divisor, 1));
}
