#pragma once

#include "fl-midi.h"

typedef enum
{
  FL_SOUND_FORMAT_AGS, /* AGI's resource, as WinAGI names it */
  FL_SOUND_FORMAT_MIDI,
  FL_SOUND_FORMAT_WAV,
} FlSoundFormat;

enum
{
  FL_MAX_WAV_MINUTES = 30,
};

/* Such as ".mid". */
const char *fl_sound_format_get_suffix (FlSoundFormat format);
/* A file's contents. Fails if the sound is too long for the format. */
GBytes *fl_sound_to_file (const FlSound *sound, FlSoundFormat format, GError **error);

/* These two go by the name. The second is true of MIDI files too. */
gboolean fl_path_is_midi (const char *path);
gboolean fl_path_is_sound (const char *path);
/* The file's name without its folder and suffix, in UTF-8. */
char *fl_sound_dup_name_from_path (const char *path);

/* The errors of these two name the file. */
FlMidi *fl_midi_load (const char *path, GError **error);
/* Reads an AGI sound, or a MIDI file with the default choice. @notes is nullable. */
FlSound *fl_sound_load (const char *path, GPtrArray *notes, GError **error);
