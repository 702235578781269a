#include "fl-audio.h"

#define FADE_STEP (1.0 / 220) /* of the gain, in a sample: all of it takes 5 ms */
#define DEFAULT_VOLUME 0.5

typedef struct
{
  FlChip *chip; /* nullable */
  FlAudioCue cue;
  guint64 tick;
  int samples_per_tick, attenuation;
} Stream;

struct _FlAudio
{
  GObject parent_instance;
  gboolean pc_speaker;

  /* The sound that was last started, for the main thread. */
  GBytes *resource; /* nullable */
  FlAudioCue cue;
  guint64 length;
  gint64 start_time;
  double speed;
  int attenuation;

  GMutex mutex; /* guards the rest */
  double volume, gain;
  Stream current, next;
  gboolean has_next; /* which takes over once the current one has faded */
  gint16 samples[FL_MAX_SAMPLES_PER_TICK];
  int n_samples, n_read;
};

G_DEFINE_FINAL_TYPE (FlAudio, fl_audio, G_TYPE_OBJECT)

enum
{
  PROP_VOLUME = 1,
  PROP_PC_SPEAKER,
};

static guint started_signal;

static void
render_tick (FlAudio *self)
{
  Stream *stream = &self->current;
  const gboolean loops = stream->cue.loop_start < stream->cue.loop_end;

  if (loops && stream->tick >= stream->cue.loop_end)
    {
      stream->tick = stream->cue.loop_start;
      fl_chip_seek (stream->chip, stream->tick);
    }
  stream->tick++;
  self->n_samples = stream->samples_per_tick;
  self->n_read = 0;
  if (!fl_chip_render_tick (stream->chip, stream->attenuation, self->samples, self->n_samples) &&
      !loops)
    g_clear_pointer (&stream->chip, fl_chip_free);
}

static gint16
read_sample (FlAudio *self)
{
  const double change = (self->has_next ? 0 : self->volume) - self->gain;

  if (self->has_next && self->gain <= 0)
    {
      g_clear_pointer (&self->current.chip, fl_chip_free);
      self->current = self->next;
      self->next.chip = NULL;
      self->has_next = FALSE;
      self->n_read = self->n_samples;
    }
  if (self->n_read == self->n_samples && self->current.chip != NULL)
    render_tick (self);
  if (self->n_read == self->n_samples)
    {
      self->gain = 0;
      return 0;
    }
  self->gain += CLAMP (change, -FADE_STEP, FADE_STEP);
  return (gint16) (self->samples[self->n_read++] * self->gain);
}

void
fl_audio_read (FlAudio *self, gint16 *samples, gsize n_samples)
{
  g_return_if_fail (FL_IS_AUDIO (self) && samples != NULL);

  g_mutex_lock (&self->mutex);
  for (gsize i = 0; i < n_samples; i++)
    samples[i] = read_sample (self);
  g_mutex_unlock (&self->mutex);
}

static void
queue_stream (FlAudio *self, Stream stream)
{
  g_mutex_lock (&self->mutex);
  g_clear_pointer (&self->next.chip, fl_chip_free);
  self->next = stream;
  self->has_next = TRUE;
  g_mutex_unlock (&self->mutex);
}

void
fl_audio_play (FlAudio *self, GBytes *resource, FlAudioCue cue)
{
  FlChip *chip;

  g_return_if_fail (FL_IS_AUDIO (self) && resource != NULL);

  chip = fl_chip_new (resource, cue.version != 0 ? cue.version : FL_AGI_2_917,
                      self->pc_speaker ? FL_SOUND_DEVICE_SPEAKER : FL_SOUND_DEVICE_CHIP);
  fl_chip_seek (chip, cue.start);
  queue_stream (self, (Stream){ chip, cue, cue.start, FL_SAMPLES_PER_TICK, 0 });
  g_bytes_ref (resource);
  g_bytes_unref (self->resource);
  self->resource = resource;
  self->cue = cue;
  self->length = fl_tracks_count_ticks (resource);
  self->speed = 1;
  self->attenuation = 0;
  g_signal_emit (self, started_signal, 0);
  self->start_time = g_get_monotonic_time ();
}

static guint64
count_ticks (const FlAudio *self)
{
  const double seconds = (double) (g_get_monotonic_time () - self->start_time) / G_USEC_PER_SEC;

  return self->cue.start + (guint64) (seconds * self->speed * FL_TICKS_PER_SECOND);
}

void
fl_audio_adjust (FlAudio *self, double speed, int attenuation)
{
  Stream *stream;

  g_return_if_fail (FL_IS_AUDIO (self) && speed > 0 && attenuation >= 0);

  if (speed != self->speed)
    {
      self->cue.start = count_ticks (self);
      self->start_time = g_get_monotonic_time ();
    }
  self->speed = speed;
  self->attenuation = attenuation;
  g_mutex_lock (&self->mutex);
  stream = self->has_next ? &self->next : &self->current;
  stream->samples_per_tick = (int) CLAMP (FL_SAMPLES_PER_TICK / speed, 1, FL_MAX_SAMPLES_PER_TICK);
  stream->attenuation = attenuation;
  g_mutex_unlock (&self->mutex);
}

void
fl_audio_stop (FlAudio *self)
{
  g_return_if_fail (FL_IS_AUDIO (self));

  g_clear_pointer (&self->resource, g_bytes_unref);
  queue_stream (self, (Stream){ 0 });
}

gint64
fl_audio_get_tick (FlAudio *self)
{
  const FlAudioCue *cue;
  guint64 tick;

  g_return_val_if_fail (FL_IS_AUDIO (self), -1);

  if (self->resource == NULL)
    return -1;
  cue = &self->cue;
  tick = count_ticks (self);
  if (cue->loop_start >= cue->loop_end)
    return tick < self->length ? (gint64) tick : -1;
  if (tick >= cue->loop_end)
    tick = cue->loop_start + (tick - cue->loop_end) % (cue->loop_end - cue->loop_start);
  return (gint64) tick;
}

static void
set_pc_speaker (FlAudio *self, gboolean pc_speaker)
{
  const gint64 tick = fl_audio_get_tick (self);
  const double speed = self->speed;
  const int attenuation = self->attenuation;
  FlAudioCue cue = self->cue;

  self->pc_speaker = pc_speaker;
  if (tick < 0)
    return;
  cue.start = tick;
  fl_audio_play (self, self->resource, cue);
  fl_audio_adjust (self, speed, attenuation);
}

static void
fl_audio_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_VOLUME)
    g_value_set_double (value, FL_AUDIO (object)->volume);
  else
    g_value_set_boolean (value, FL_AUDIO (object)->pc_speaker);
}

static void
fl_audio_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FlAudio *self = FL_AUDIO (object);

  if (id == PROP_PC_SPEAKER)
    {
      set_pc_speaker (self, g_value_get_boolean (value));
      return;
    }
  g_mutex_lock (&self->mutex);
  self->volume = g_value_get_double (value);
  g_mutex_unlock (&self->mutex);
}

static void
fl_audio_finalize (GObject *object)
{
  FlAudio *self = FL_AUDIO (object);

  g_clear_pointer (&self->current.chip, fl_chip_free);
  g_clear_pointer (&self->next.chip, fl_chip_free);
  g_bytes_unref (self->resource);
  g_mutex_clear (&self->mutex);
  G_OBJECT_CLASS (fl_audio_parent_class)->finalize (object);
}

static void
fl_audio_class_init (FlAudioClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = fl_audio_get_property;
  object_class->set_property = fl_audio_set_property;
  object_class->finalize = fl_audio_finalize;
  g_object_class_install_property (
      object_class, PROP_VOLUME,
      g_param_spec_double ("volume", NULL, NULL, 0, 1, DEFAULT_VOLUME, flags));
  g_object_class_install_property (object_class, PROP_PC_SPEAKER,
                                   g_param_spec_boolean ("pc-speaker", NULL, NULL, FALSE, flags));
  started_signal = g_signal_new ("started", FL_TYPE_AUDIO, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
fl_audio_init (FlAudio *self)
{
  g_mutex_init (&self->mutex);
  self->volume = DEFAULT_VOLUME;
  self->speed = 1;
}

FlAudio *
fl_audio_new (void)
{
  return g_object_new (FL_TYPE_AUDIO, NULL);
}
