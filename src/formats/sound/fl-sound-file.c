#include "fl-sound-file.h"

#include "fl-chip.h"
#include "fl-error.h"
#include "fl-file.h"

#include <glib/gi18n.h>

enum
{
  WAV_HEADER_SIZE = 44,
  WAV_FORMAT_SIZE = 16,
  WAV_PCM = 1,
};

const char *
fl_sound_format_get_suffix (FlSoundFormat format)
{
  static const char *const suffixes[] = { ".ags", ".mid", ".wav" };

  g_return_val_if_fail (format < G_N_ELEMENTS (suffixes), NULL);

  return suffixes[format];
}

static void
append_tag (GByteArray *out, const char *tag)
{
  g_byte_array_append (out, (const guint8 *) tag, strlen (tag));
}

static GByteArray *
begin_wav (guint size)
{
  GByteArray *out = g_byte_array_sized_new (WAV_HEADER_SIZE + size);

  append_tag (out, "RIFF");
  fl_append_u32 (out, WAV_HEADER_SIZE - 8 + size);
  append_tag (out, "WAVEfmt ");
  fl_append_u32 (out, WAV_FORMAT_SIZE);
  fl_append_u16 (out, WAV_PCM);
  fl_append_u16 (out, 1); /* channel */
  fl_append_u32 (out, FL_SAMPLE_RATE);
  fl_append_u32 (out, FL_SAMPLE_RATE * sizeof (gint16));
  fl_append_u16 (out, sizeof (gint16));
  fl_append_u16 (out, 8 * sizeof (gint16));
  append_tag (out, "data");
  fl_append_u32 (out, size);
  return out;
}

static GBytes *
render_wav (GBytes *resource, GError **error)
{
  const guint64 n_ticks = fl_tracks_count_ticks (resource);
  const guint64 ticks_per_minute = (guint64) 60 * FL_TICKS_PER_SECOND;
  g_autoptr (FlChip) chip = fl_chip_new (resource, FL_AGI_2_917, FL_SOUND_DEVICE_CHIP);
  gint16 samples[FL_SAMPLES_PER_TICK];
  GByteArray *out;

  if (n_ticks > FL_MAX_WAV_MINUTES * ticks_per_minute)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_LIMIT,
                   _ ("It lasts %u minutes, and a WAV file is made only up to %d"),
                   (guint) ((n_ticks + ticks_per_minute - 1) / ticks_per_minute),
                   FL_MAX_WAV_MINUTES);
      return NULL;
    }
  out = begin_wav (n_ticks * sizeof samples);
  for (guint64 tick = 0; tick < n_ticks; tick++)
    {
      fl_chip_render_tick (chip, 0, samples, FL_SAMPLES_PER_TICK);
      for (int i = 0; i < FL_SAMPLES_PER_TICK; i++)
        samples[i] = GINT16_TO_LE (samples[i]);
      g_byte_array_append (out, (const guint8 *) samples, sizeof samples);
    }
  return g_byte_array_free_to_bytes (out);
}

GBytes *
fl_sound_to_file (const FlSound *sound, FlSoundFormat format, GError **error)
{
  g_autoptr (GBytes) resource = NULL;

  g_return_val_if_fail (sound != NULL, NULL);

  if (format == FL_SOUND_FORMAT_MIDI)
    return fl_midi_write (sound);
  resource = fl_sound_encode (sound, error);
  return resource != NULL && format == FL_SOUND_FORMAT_WAV ? render_wav (resource, error)
                                                           : g_steal_pointer (&resource);
}

gboolean
fl_path_is_midi (const char *path)
{
  g_return_val_if_fail (path != NULL, FALSE);

  return fl_file_has_suffix (path, ".mid") || fl_file_has_suffix (path, ".midi") ||
         fl_file_has_suffix (path, ".kar") || fl_file_has_suffix (path, ".rmi");
}

gboolean
fl_path_is_sound (const char *path)
{
  return fl_path_is_midi (path) || fl_file_has_suffix (path, ".ags");
}

char *
fl_sound_dup_name_from_path (const char *path)
{
  char *name, *dot;

  g_return_val_if_fail (path != NULL, NULL);

  name = g_filename_display_basename (path);
  dot = strrchr (name, '.');
  if (dot != NULL && dot > name)
    *dot = '\0';
  return name;
}

FlMidi *
fl_midi_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = fl_file_read_limited (path, FL_MAX_MIDI_SIZE, error);
  FlMidi *midi = bytes != NULL ? fl_midi_read (bytes, error) : NULL;

  if (bytes != NULL && midi == NULL)
    fl_error_prefix_path (path, error);
  return midi;
}

FlSound *
fl_sound_load (const char *path, GPtrArray *notes, GError **error)
{
  g_autofree char *name = fl_sound_dup_name_from_path (path);
  g_autoptr (GBytes) resource = NULL;

  if (fl_path_is_midi (path))
    {
      g_autoptr (FlMidi) midi = fl_midi_load (path, error);

      return midi != NULL ? fl_midi_to_sound (midi, fl_midi_choose (midi), name, notes) : NULL;
    }
  resource = fl_file_read_limited (path, FL_MAX_RESOURCE_SIZE, error);
  if (resource == NULL)
    return NULL;
  if (fl_tracks_check (resource, error))
    return fl_sound_new_from_resource (name, resource);
  fl_error_prefix_path (path, error);
  return NULL;
}
