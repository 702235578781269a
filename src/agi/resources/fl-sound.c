#include "fl-sound.h"

#include "fl-binary.h"

enum
{
  N_TRACKS = 4,
  END_OF_TRACK = 0xFFFF,
  TONE_SIZE = 3, /* pitch and loudness, after a note's length */
  TICKS_PER_SECOND = 60,
};

static guint64
measure_track (FlReader track)
{
  guint64 ticks = 0;

  for (guint16 length = fl_reader_u16 (&track); length != END_OF_TRACK && !track.overrun;
       length = fl_reader_u16 (&track))
    {
      ticks += length;
      track.at += TONE_SIZE;
    }
  return ticks;
}

guint64
fl_sound_get_length (GBytes *resource)
{
  FlReader offsets = fl_reader_start (resource, 0);
  guint64 longest = 0;

  for (int i = 0; i < N_TRACKS; i++)
    {
      const guint64 ticks = measure_track (fl_reader_start (resource, fl_reader_u16 (&offsets)));

      longest = MAX (longest, ticks);
    }
  return longest * 1000 / TICKS_PER_SECOND;
}
