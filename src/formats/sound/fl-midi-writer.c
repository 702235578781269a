#include "fl-midi-format.h"

#include <math.h>

enum
{
  MIN_DIVISION = 96,
  MAX_DELAY = 0x0FFFFFFF,
  META_TEXT = 0x01,
  SQUARE_LEAD = 80,
  QUARTER_NOTE = 2, /* as a power of two */
  CLOCKS_PER_BEAT = 24,
};

typedef struct
{
  GByteArray *out;
  guint start; /* of the track's events */
  int ticks_per_step;
  gint64 tick;
} Writer;

static void
append_big_endian (GByteArray *out, guint32 value, int size)
{
  while (size-- > 0)
    fl_append_u8 (out, value >> 8 * size);
}

static void
append_quantity (GByteArray *out, guint32 value)
{
  for (int shift = 21; shift > 0; shift -= 7)
    if (value >> shift != 0)
      fl_append_u8 (out, value >> shift | 0x80);
  fl_append_u8 (out, value & FL_MIDI_MAX_DATA);
}

static void
append_event (Writer *self, int step, const guint8 *bytes, guint size)
{
  const gint64 tick = (gint64) step * self->ticks_per_step;

  for (; tick - self->tick > MAX_DELAY; self->tick += MAX_DELAY)
    {
      append_quantity (self->out, MAX_DELAY);
      g_byte_array_append (self->out, (const guint8[]){ FL_MIDI_META, META_TEXT, 0 }, 3);
    }
  append_quantity (self->out, tick - self->tick);
  g_byte_array_append (self->out, bytes, size);
  self->tick = tick;
}

static void
append_message (Writer *self, int step, int status, int first, int second)
{
  append_event (self, step, (const guint8[]){ status, first, second }, 3);
}

static void
begin_track (Writer *self)
{
  g_byte_array_append (self->out, (const guint8 *) "MTrk\0\0\0", 8);
  self->start = self->out->len;
  self->tick = 0;
}

static void
end_track (Writer *self, int step)
{
  guint32 size;

  append_message (self, step, FL_MIDI_META, FL_MIDI_META_END, 0);
  size = GUINT32_TO_BE (self->out->len - self->start);
  memcpy (self->out->data + self->start - sizeof size, &size, sizeof size);
}

static void
write_timing (Writer *self, const FlSound *sound)
{
  begin_track (self);
  append_event (self, 0, (const guint8[]){ FL_MIDI_META, FL_MIDI_META_NAME }, 2);
  append_quantity (self->out, strlen (sound->name));
  g_byte_array_append (self->out, (const guint8 *) sound->name, strlen (sound->name));
  append_message (self, 0, FL_MIDI_META, FL_MIDI_META_TEMPO, 3);
  append_big_endian (self->out, (60 * G_USEC_PER_SEC + sound->tempo / 2) / sound->tempo, 3);
  append_message (self, 0, FL_MIDI_META, FL_MIDI_META_METER, 4);
  g_byte_array_append (
      self->out, (const guint8[]){ sound->beats_per_bar, QUARTER_NOTE, CLOCKS_PER_BEAT, 8 }, 4);
  end_track (self, sound->length);
}

static int
get_bend (const FlSoundNote *note)
{
  const double semitones =
      note->divisor != 0 ? fl_divisor_to_pitch (note->divisor) - note->pitch : 0;
  const double bend = FL_MIDI_NO_BEND + round (semitones * FL_MIDI_BEND_PER_SEMITONE);

  return (int) CLAMP (bend, 0, 2 * FL_MIDI_NO_BEND - 1);
}

static void
write_voice (Writer *self, const FlSound *sound, int voice)
{
  g_autoptr (GArray) notes = fl_sound_dup_notes (sound, voice);
  const int channel = voice == FL_NOISE_VOICE ? FL_MIDI_DRUM_CHANNEL : voice;
  int bend = FL_MIDI_NO_BEND;

  begin_track (self);
  if (voice != FL_NOISE_VOICE)
    append_event (self, 0, (const guint8[]){ FL_MIDI_PROGRAM | channel, SQUARE_LEAD }, 2);
  for (guint i = 0; i < notes->len; i++)
    {
      const FlSoundNote *note = &g_array_index (notes, FlSoundNote, i);
      const int key = voice == FL_NOISE_VOICE ? fl_midi_drum_keys[note->pitch] : note->pitch;
      const int velocity =
          (int) round (FL_MIDI_MAX_DATA * pow (10, (note->volume - FL_MAX_VOLUME) / 10.0));

      if (note->volume == 0 || note->start >= sound->length)
        continue;
      if (get_bend (note) != bend)
        {
          bend = get_bend (note);
          append_message (self, note->start, FL_MIDI_BEND | channel, bend & FL_MIDI_MAX_DATA,
                          bend >> 7);
        }
      append_message (self, note->start, FL_MIDI_NOTE_ON | channel, key, velocity);
      append_message (self, MIN (note->start + note->length, sound->length),
                      FL_MIDI_NOTE_OFF | channel, key, 0);
    }
  end_track (self, sound->length);
}

GBytes *
fl_midi_write (const FlSound *sound)
{
  Writer self = { 0 };

  g_return_val_if_fail (sound != NULL, NULL);

  self.out = g_byte_array_new ();
  self.ticks_per_step = (MIN_DIVISION + sound->steps_per_beat - 1) / sound->steps_per_beat;
  g_byte_array_append (self.out, (const guint8 *) "MThd", 4);
  append_big_endian (self.out, FL_MIDI_HEADER_SIZE, 4);
  append_big_endian (self.out, 1, 2);
  append_big_endian (self.out, 1 + FL_N_VOICES, 2);
  append_big_endian (self.out, self.ticks_per_step * sound->steps_per_beat, 2);
  write_timing (&self, sound);
  for (int voice = 0; voice < FL_N_VOICES; voice++)
    write_voice (&self, sound, voice);
  return g_byte_array_free_to_bytes (self.out);
}
