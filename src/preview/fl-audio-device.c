#include "fl-audio-device.h"

#include <SDL.h>

#define DATA_KEY "fl-audio-device"

enum
{
  BUFFER_SAMPLES = 1024,
  CLOSE_TIMEOUT_S = 30,
  RETRY_INTERVAL_S = 30,
};

typedef struct
{
  FlAudio *audio;
  SDL_AudioDeviceID id; /* 0 while it is closed */
  guint close_timeout;
  gint64 retry_time;
} Device;

static void
fill_buffer (void *audio, Uint8 *buffer, int size)
{
  fl_audio_read (audio, (gint16 *) buffer, size / sizeof (gint16));
}

static void
close_device (Device *self)
{
  if (self->id == 0)
    return;
  SDL_CloseAudioDevice (self->id);
  SDL_QuitSubSystem (SDL_INIT_AUDIO);
  self->id = 0;
}

static void
open_device (Device *self)
{
  const SDL_AudioSpec wanted = { .freq = FL_SAMPLE_RATE,
                                 .format = AUDIO_S16SYS,
                                 .channels = 1,
                                 .samples = BUFFER_SAMPLES,
                                 .callback = fill_buffer,
                                 .userdata = self->audio };

  SDL_SetHint (SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint (SDL_HINT_APP_NAME, g_get_application_name ());
  if (SDL_InitSubSystem (SDL_INIT_AUDIO) == 0 &&
      (self->id = SDL_OpenAudioDevice (NULL, SDL_FALSE, &wanted, NULL, 0)) == 0)
    SDL_QuitSubSystem (SDL_INIT_AUDIO);
  if (self->id != 0)
    {
      SDL_PauseAudioDevice (self->id, SDL_FALSE);
      return;
    }
  g_debug ("No sound: %s", SDL_GetError ());
  self->retry_time = g_get_monotonic_time () + RETRY_INTERVAL_S * G_TIME_SPAN_SECOND;
}

static gboolean
close_if_silent (gpointer data)
{
  Device *self = data;

  if (fl_audio_get_tick (self->audio) >= 0)
    return G_SOURCE_CONTINUE;
  close_device (self);
  self->close_timeout = 0;
  return G_SOURCE_REMOVE;
}

static void
on_started (Device *self)
{
  /* It has been unplugged. */
  if (self->id != 0 && SDL_GetAudioDeviceStatus (self->id) == SDL_AUDIO_STOPPED)
    close_device (self);
  if (self->id == 0 && g_get_monotonic_time () >= self->retry_time)
    open_device (self);
  g_clear_handle_id (&self->close_timeout, g_source_remove);
  if (self->id != 0)
    self->close_timeout = g_timeout_add_seconds (CLOSE_TIMEOUT_S, close_if_silent, self);
}

/* As a weak reference this runs before @audio is finalized, while the thread can still read. */
static void
free_device (gpointer data, GObject *audio)
{
  Device *self = data;

  g_clear_handle_id (&self->close_timeout, g_source_remove);
  close_device (self);
  g_free (self);
}

void
fl_audio_device_attach (FlAudio *audio)
{
  Device *self;

  g_return_if_fail (FL_IS_AUDIO (audio));

  if (g_object_get_data (G_OBJECT (audio), DATA_KEY) != NULL)
    return;
  self = g_new0 (Device, 1);
  self->audio = audio;
  g_object_set_data (G_OBJECT (audio), DATA_KEY, self);
  g_object_weak_ref (G_OBJECT (audio), free_device, self);
  g_signal_connect_swapped (audio, "started", G_CALLBACK (on_started), self);
}
