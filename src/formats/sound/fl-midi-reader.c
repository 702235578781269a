#include "fl-error.h"
#include "fl-midi-format.h"

#include <glib/gi18n.h>

enum
{
  TAG_SIZE = 4,
  RIFF_HEADER_SIZE = 20,
  FORMAT_SEQUENCES = 2, /* whose tracks follow one another */
  DIVISION_IN_FRAMES = 0x8000,
  MAX_QUANTITY_SIZE = 4,
  MAX_NAME_SIZE = 60,
  DEFAULT_BEAT = 500000, /* in microseconds */
  CONTROL_VOLUME = 7,
  DEFAULT_VOLUME = 100,
};

typedef struct
{
  double tick, second;
  guint beat; /* in microseconds */
} TempoChange;

typedef struct
{
  FlMidiPart *part;                 /* NULL until it has a note */
  guint held[FL_MIDI_MAX_DATA + 1]; /* by key: 1 more than the index of its note, or 0 */
  guint n_held;
  int bend, volume; /* as differences from the defaults */
} Channel;

/* Notes have their times in ticks until all the tempo changes are known. */
typedef struct
{
  FlMidi *midi;
  GArray *tempos;
  FlReader track;
  int n_tracks;
  double tick;
  guint8 status;
  char *track_name;
  Channel channels[FL_MIDI_N_CHANNELS];
} Reader;

static guint32
read_big_endian (FlReader *reader, int size)
{
  guint32 value = 0;

  while (size-- > 0)
    value = value << 8 | fl_reader_u8 (reader);
  return value;
}

static gboolean
fail_at (const Reader *self, const char *cause, GError **error)
{
  g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("Track %d, byte %u: %s"), self->n_tracks,
               (guint) self->track.at, cause);
  return FALSE;
}

static gboolean
read_quantity (Reader *self, guint32 *value, GError **error)
{
  *value = 0;
  for (int i = 0; i < MAX_QUANTITY_SIZE; i++)
    {
      const guint8 byte = fl_reader_u8 (&self->track);

      *value = *value << 7 | (byte & FL_MIDI_MAX_DATA);
      if (byte <= FL_MIDI_MAX_DATA)
        return TRUE;
    }
  return fail_at (self, _ ("A number has more than four bytes"), error);
}

static void
end_note (Channel *channel, int key, double tick)
{
  if (channel->held[key] == 0)
    return;
  g_array_index (channel->part->notes, FlMidiNote, channel->held[key] - 1).end = tick;
  channel->held[key] = 0;
  channel->n_held--;
}

static void
start_note (Reader *self, int number, int key, int velocity)
{
  Channel *channel = &self->channels[number];
  const FlMidiNote note = { self->tick, self->tick,
                            (double) channel->bend / FL_MIDI_BEND_PER_SEMITONE,
                            (double) velocity * (DEFAULT_VOLUME + channel->volume) /
                                FL_MIDI_MAX_DATA / FL_MIDI_MAX_DATA,
                            key };

  if (channel->part == NULL)
    {
      channel->part = g_new0 (FlMidiPart, 1);
      channel->part->is_drums = number == FL_MIDI_DRUM_CHANNEL;
      channel->part->notes = g_array_new (FALSE, FALSE, sizeof (FlMidiNote));
      g_ptr_array_add (self->midi->parts, channel->part);
    }
  g_array_append_val (channel->part->notes, note);
  channel->held[key] = channel->part->notes->len;
  channel->n_held++;
}

static gboolean
read_channel_message (Reader *self, GError **error)
{
  const int kind = self->status & 0xF0, number = self->status & 0xF;
  const int first = fl_reader_u8 (&self->track);
  const int second =
      kind == FL_MIDI_PROGRAM || kind == FL_MIDI_PRESSURE ? 0 : fl_reader_u8 (&self->track);
  Channel *channel = &self->channels[number];

  if (first > FL_MIDI_MAX_DATA || second > FL_MIDI_MAX_DATA)
    return fail_at (self, _ ("A message lacks its data"), error);
  if (kind == FL_MIDI_NOTE_ON || kind == FL_MIDI_NOTE_OFF)
    end_note (channel, first, self->tick);
  if (kind == FL_MIDI_NOTE_ON && second > 0)
    start_note (self, number, first, second);
  else if (kind == FL_MIDI_CONTROL && first == CONTROL_VOLUME)
    channel->volume = second - DEFAULT_VOLUME;
  else if (kind == FL_MIDI_BEND)
    {
      channel->bend = (second << 7 | first) - FL_MIDI_NO_BEND;
      self->midi->n_slides += channel->n_held > 0;
    }
  return TRUE;
}

static char *
decode_name (const guint8 *data, gsize size)
{
  g_autofree char *raw = g_strndup ((const char *) data, MIN (size, MAX_NAME_SIZE));
  char *name = g_utf8_make_valid (raw, -1);

  for (char *at = name; *at != '\0'; at++)
    if (g_ascii_iscntrl (*at))
      *at = ' ';
  return g_strstrip (name);
}

static void
take_meta (Reader *self, int kind, const guint8 *data, gsize size)
{
  if (kind == FL_MIDI_META_NAME && self->track_name == NULL)
    self->track_name = decode_name (data, size);
  else if (kind == FL_MIDI_META_TEMPO && size == 3)
    g_array_append_vals (
        self->tempos,
        &(TempoChange){ self->tick, 0, MAX (data[0] << 16 | data[1] << 8 | data[2], 1) }, 1);
  else if (kind == FL_MIDI_META_METER && size >= 2 && self->tick == 0 && data[1] < 8)
    self->midi->beats_per_bar = CLAMP (4 * data[0] >> data[1], 1, FL_MAX_BEATS_PER_BAR);
  else if (kind == FL_MIDI_META_END)
    self->track.at = self->track.size;
}

static gboolean
read_event (Reader *self, GError **error)
{
  const guint8 status = fl_reader_u8 (&self->track);
  const guint8 *data;
  guint32 size;
  int kind;

  if (self->track.overrun)
    return TRUE;
  if (status < FL_MIDI_SYSEX)
    {
      if (status > FL_MIDI_MAX_DATA)
        self->status = status;
      else
        self->track.at--;
      return self->status != 0 ? read_channel_message (self, error)
                               : fail_at (self, _ ("Data comes before any message"), error);
    }
  if (status != FL_MIDI_META && status != FL_MIDI_SYSEX && status != FL_MIDI_ESCAPE)
    return fail_at (self, _ ("This system message cannot be in a MIDI file"), error);
  kind = status == FL_MIDI_META ? fl_reader_u8 (&self->track) : -1;
  if (!read_quantity (self, &size, error))
    return FALSE;
  data = fl_reader_take (&self->track, size);
  if (data != NULL)
    take_meta (self, kind, data, size);
  return TRUE;
}

static void
finish_track (Reader *self)
{
  for (int number = 0; number < FL_MIDI_N_CHANNELS; number++)
    {
      Channel *channel = &self->channels[number];

      for (int key = 0; channel->n_held > 0; key++)
        end_note (channel, key, self->tick);
      if (channel->part != NULL)
        channel->part->name =
            self->track_name != NULL && *self->track_name != '\0'
                ? g_strdup_printf (_ ("%s, channel %d"), self->track_name, number + 1)
                : g_strdup_printf (_ ("Track %d, channel %d"), self->n_tracks, number + 1);
      channel->part = NULL;
      channel->bend = 0;
    }
  g_clear_pointer (&self->track_name, g_free);
  self->status = 0;
  self->midi->length = MAX (self->midi->length, self->tick);
}

static gboolean
read_track (Reader *self, GError **error)
{
  gboolean is_intact = TRUE;

  while (is_intact && self->track.at < self->track.size && !self->track.overrun)
    {
      guint32 delay;

      is_intact = read_quantity (self, &delay, error);
      self->tick += delay;
      is_intact = is_intact && read_event (self, error);
    }
  finish_track (self);
  return is_intact && (!self->track.overrun ||
                       fail_at (self, _ ("The track ends in the middle of an event"), error));
}

static gboolean
read_tracks (Reader *self, FlReader file, int format, int n_tracks, GError **error)
{
  while (self->n_tracks < n_tracks)
    {
      const guint8 *tag = fl_reader_take (&file, TAG_SIZE);
      const guint32 size = read_big_endian (&file, 4);

      if (fl_reader_take (&file, size) == NULL || tag == NULL)
        {
          g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                       _ ("It is cut short at byte %u, in track %d of %d"), (guint) file.size,
                       self->n_tracks + 1, n_tracks);
          return FALSE;
        }
      if (memcmp (tag, "MTrk", TAG_SIZE) != 0)
        continue;
      self->n_tracks++;
      self->track = (FlReader){ file.data, file.at, file.at - size, FALSE };
      self->tick = format == FORMAT_SEQUENCES ? self->tick : 0;
      if (!read_track (self, error))
        return FALSE;
    }
  return TRUE;
}

static int
compare_tempo_changes (gconstpointer a, gconstpointer b)
{
  const double first = ((const TempoChange *) a)->tick, second = ((const TempoChange *) b)->tick;

  return (first > second) - (first < second);
}

static double
tick_to_second (const GArray *tempos, guint n_tempos, double ticks_per_beat, double tick)
{
  const TempoChange *change = (const TempoChange *) tempos->data;

  for (; n_tempos > 1; n_tempos -= n_tempos / 2)
    if (change[n_tempos / 2].tick <= tick)
      change += n_tempos / 2;
  return change->second + (tick - change->tick) / ticks_per_beat * change->beat / G_USEC_PER_SEC;
}

static void
convert_times (FlMidi *midi, GArray *tempos, int division)
{
  double ticks_per_beat = division;
  guint beat = DEFAULT_BEAT;
  gboolean is_steady = TRUE;

  if (division & DIVISION_IN_FRAMES)
    {
      g_array_set_size (tempos, 1);
      ticks_per_beat =
          (256 - (division >> 8)) * (division & 0xFF) * (double) DEFAULT_BEAT / G_USEC_PER_SEC;
    }
  g_array_sort (tempos, compare_tempo_changes);
  for (guint i = 1; i < tempos->len; i++)
    {
      TempoChange *change = &g_array_index (tempos, TempoChange, i);

      change->second = tick_to_second (tempos, i, ticks_per_beat, change->tick);
      is_steady &= change->tick == 0 || change->beat == beat;
      beat = change->beat;
    }
  midi->tempo = is_steady ? 60.0 * G_USEC_PER_SEC / beat : 0;
  midi->length = tick_to_second (tempos, tempos->len, ticks_per_beat, midi->length);
  for (guint i = 0; i < midi->parts->len; i++)
    {
      GArray *notes = ((FlMidiPart *) midi->parts->pdata[i])->notes;

      for (guint j = 0; j < notes->len; j++)
        {
          FlMidiNote *note = &g_array_index (notes, FlMidiNote, j);

          note->start = tick_to_second (tempos, tempos->len, ticks_per_beat, note->start);
          note->end = tick_to_second (tempos, tempos->len, ticks_per_beat, note->end);
        }
    }
}

static void
free_part (gpointer data)
{
  FlMidiPart *part = data;

  g_free (part->name);
  g_array_unref (part->notes);
  g_free (part);
}

void
fl_midi_free (FlMidi *self)
{
  g_ptr_array_unref (self->parts);
  g_free (self);
}

static gboolean
has_tag (FlReader reader, const char *tag)
{
  const guint8 *data = fl_reader_take (&reader, TAG_SIZE);

  return data != NULL && memcmp (data, tag, TAG_SIZE) == 0;
}

/* Leaves @file after the header. Returns why it is refused, or NULL. */
static const char *
read_header (FlReader *file, int *format, int *n_tracks, int *division)
{
  guint32 size;

  if (file->size == 0)
    return _ ("It is empty");
  if (has_tag (*file, "RIFF"))
    file->at = RIFF_HEADER_SIZE;
  if (!has_tag (*file, "MThd"))
    return _ ("It does not begin as a MIDI file does");
  file->at += TAG_SIZE;
  size = read_big_endian (file, 4);
  *format = (int) read_big_endian (file, 2);
  *n_tracks = (int) read_big_endian (file, 2);
  *division = (int) read_big_endian (file, 2);
  if (size < FL_MIDI_HEADER_SIZE || fl_reader_take (file, size - FL_MIDI_HEADER_SIZE) == NULL)
    return _ ("Its header is cut short");
  if (*format > FORMAT_SEQUENCES)
    return _ ("Its format is none of MIDI’s 0, 1 and 2");
  if ((*division & DIVISION_IN_FRAMES ? *division & 0xFF : *division) == 0)
    return _ ("Its header gives no unit of time");
  return NULL;
}

FlMidi *
fl_midi_read (GBytes *bytes, GError **error)
{
  g_autoptr (GArray) tempos = g_array_new (FALSE, FALSE, sizeof (TempoChange));
  g_autoptr (FlMidi) midi = NULL;
  g_autofree Reader *self = NULL;
  int format = 0, n_tracks = 0, division = 0;
  const char *refusal;
  FlReader file;

  g_return_val_if_fail (bytes != NULL, NULL);

  file = fl_reader_start (bytes, 0);
  refusal = read_header (&file, &format, &n_tracks, &division);
  if (refusal != NULL)
    {
      g_set_error_literal (error, FL_ERROR, FL_ERROR_INVALID, refusal);
      return NULL;
    }
  midi = g_new0 (FlMidi, 1);
  midi->parts = g_ptr_array_new_with_free_func (free_part);
  midi->beats_per_bar = 4;
  g_array_append_vals (tempos, &(TempoChange){ .beat = DEFAULT_BEAT }, 1);
  self = g_new0 (Reader, 1);
  self->midi = midi;
  self->tempos = tempos;
  if (!read_tracks (self, file, format, n_tracks, error))
    return NULL;
  if (midi->parts->len == 0)
    {
      g_set_error_literal (error, FL_ERROR, FL_ERROR_INVALID, _ ("It has no notes"));
      return NULL;
    }
  convert_times (midi, tempos, division);
  return g_steal_pointer (&midi);
}
