#include "fl-playback.h"

#include "fl-draw-animation.h"
#include "fl-engine-sound.h"

#include <glib/gi18n.h>

#define MIN_SPEED 0.1
#define MAX_SPEED 16.0

enum
{
  ASLEEP = -1, /* as a source's ready time */
};

struct _FlPlayback
{
  GObject parent_instance;
  FlGame *game;
  FlEngine *engine;
  FlDrawAnimation *animation; /* nullable; the game waits while there is one */
  int picture;                /* as last seen */

  const FlSaveSlots *slots; /* nullable */
  gpointer slots_data;

  GSource *clock;
  gint64 last_beat; /* in monotonic microseconds */
  gboolean visible;
  gboolean step_pending; /* ego was steered, and no cycle has passed since */
  gboolean stop_pending;

  FlAudio *audio;
  guint heard_serial; /* of the game's sound that @audio has; 0 for none */
  gboolean is_quiet;

  gboolean muted;
  gboolean paused;
  double speed;
  gboolean draws_rooms;
  char *stop_reason; /* nullable */
};

G_DEFINE_FINAL_TYPE (FlPlayback, fl_playback, G_TYPE_OBJECT)

enum
{
  PROP_PAUSED = 1,
  PROP_SPEED,
  PROP_DRAWS_ROOMS,
  PROP_MUTED,
  PROP_STOP_REASON,
  PROP_STOPPED,
  N_PROPS,
};

enum
{
  STEERED,
  KEY_PRESSED,
  TICKED,
  CHANGED,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
set_stop_reason (FlPlayback *self, const char *reason)
{
  if (g_strcmp0 (self->stop_reason, reason) == 0)
    return;
  g_free (self->stop_reason);
  self->stop_reason = g_strdup (reason);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STOP_REASON]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STOPPED]);
}

/* In microseconds. */
static gint64
get_period (FlPlayback *self)
{
  const guint time = self->animation != NULL ? FL_DRAW_ANIMATION_FRAME_TIME
                                             : fl_engine_get_cycle_time (self->engine);

  return time * G_TIME_SPAN_MILLISECOND / self->speed;
}

/* A sound that is not heard for a while goes on from where the game has got to. */
static void
update_audio (FlPlayback *self)
{
  const gboolean is_audible = self->visible && !self->paused && !self->muted && !self->is_quiet &&
                              self->animation == NULL && fl_playback_is_alive (self);
  const FlSoundState sound = is_audible ? fl_engine_get_sound (self->engine) : (FlSoundState){ 0 };

  if (sound.serial != self->heard_serial)
    {
      if (sound.resource != NULL)
        fl_audio_play (self->audio, sound.resource,
                       (FlAudioCue){ sound.tick, .version = fl_game_get_version (self->game) });
      else
        fl_audio_stop (self->audio);
    }
  self->heard_serial = sound.serial;
  if (sound.resource != NULL)
    fl_audio_adjust (self->audio, self->speed, sound.attenuation);
}

static void
schedule (FlPlayback *self)
{
  const gboolean runs = self->visible && !self->paused && fl_playback_is_alive (self) &&
                        (self->animation != NULL || !fl_engine_is_idle (self->engine));

  g_source_set_ready_time (self->clock, runs ? self->last_beat + get_period (self) : ASLEEP);
  update_audio (self);
}

static void
notice_new_picture (FlPlayback *self)
{
  const int picture = fl_engine_get_picture (self->engine);
  GBytes *resource;

  if (picture == self->picture)
    return;
  self->picture = picture;
  g_clear_pointer (&self->animation, fl_draw_animation_free);
  if (!self->draws_rooms || picture < 0)
    return;

  resource = fl_game_get_resource (self->game, FL_RESOURCE_PICTURE, picture);
  if (resource != NULL)
    self->animation = fl_draw_animation_new (resource, fl_game_get_rules (self->game));
}

static void
send_direction (FlPlayback *self, FlDirection direction)
{
  self->step_pending = direction != FL_DIRECTION_NONE;
  self->stop_pending = FALSE;
  self->is_quiet &= !self->step_pending;
  g_signal_emit (self, signals[STEERED], 0, direction);
  fl_engine_steer (self->engine, direction);
}

static void
send_key (FlPlayback *self, FlKey key)
{
  self->is_quiet = FALSE;
  g_signal_emit (self, signals[KEY_PRESSED], 0, key);
  fl_engine_press_key (self->engine, key);
}

static void
run_cycle (FlPlayback *self)
{
  g_autoptr (GError) error = NULL;

  if (!fl_engine_tick (self->engine, &error))
    set_stop_reason (self, error->message);
  else if (fl_engine_has_quit (self->engine))
    set_stop_reason (self, _ ("The game has ended."));
  self->step_pending = FALSE;
  g_signal_emit (self, signals[TICKED], 0);
  if (self->stop_pending)
    send_direction (self, FL_DIRECTION_NONE);
}

static void
advance (FlPlayback *self)
{
  if (self->animation == NULL)
    run_cycle (self);
  else if (!fl_draw_animation_advance (self->animation))
    g_clear_pointer (&self->animation, fl_draw_animation_free);
  fl_playback_wake (self);
}

static gboolean
on_timeout (gpointer user_data)
{
  FlPlayback *self = user_data;
  const gint64 now = g_get_monotonic_time ();
  const gint64 period = get_period (self);
  const gint64 due = self->last_beat + period;

  /* A late tick keeps to the schedule, but missed ones are not made up. */
  self->last_beat = now - due < period ? due : now;
  advance (self);
  return G_SOURCE_CONTINUE;
}

static gboolean
dispatch_clock (GSource *source, GSourceFunc callback, gpointer user_data)
{
  return callback (user_data);
}

static void
fl_playback_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FlPlayback *self = FL_PLAYBACK (object);

  if (id == PROP_PAUSED)
    g_value_set_boolean (value, self->paused);
  else if (id == PROP_SPEED)
    g_value_set_double (value, self->speed);
  else if (id == PROP_DRAWS_ROOMS)
    g_value_set_boolean (value, self->draws_rooms);
  else if (id == PROP_MUTED)
    g_value_set_boolean (value, self->muted);
  else if (id == PROP_STOPPED)
    g_value_set_boolean (value, self->stop_reason != NULL);
  else
    g_value_set_string (value, self->stop_reason != NULL ? self->stop_reason : "");
}

static void
fl_playback_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FlPlayback *self = FL_PLAYBACK (object);

  if (id == PROP_PAUSED)
    self->paused = g_value_get_boolean (value);
  else if (id == PROP_SPEED)
    self->speed = g_value_get_double (value);
  else if (id == PROP_MUTED)
    self->muted = g_value_get_boolean (value);
  else
    self->draws_rooms = g_value_get_boolean (value);
  schedule (self);
}

static void
drop_game (FlPlayback *self)
{
  g_clear_pointer (&self->animation, fl_draw_animation_free);
  g_clear_pointer (&self->engine, fl_engine_free);
  g_clear_pointer (&self->game, fl_game_unref);
  update_audio (self);
}

static void
fl_playback_finalize (GObject *object)
{
  FlPlayback *self = FL_PLAYBACK (object);

  g_source_destroy (self->clock);
  g_source_unref (self->clock);
  drop_game (self);
  g_object_unref (self->audio);
  g_free (self->stop_reason);
  G_OBJECT_CLASS (fl_playback_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, guint n_arguments)
{
  return g_signal_new (name, FL_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       n_arguments, G_TYPE_UINT);
}

static void
fl_playback_class_init (FlPlaybackClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = fl_playback_get_property;
  object_class->set_property = fl_playback_set_property;
  object_class->finalize = fl_playback_finalize;

  properties[PROP_PAUSED] = g_param_spec_boolean ("paused", NULL, NULL, FALSE, flags);
  properties[PROP_SPEED] =
      g_param_spec_double ("speed", NULL, NULL, MIN_SPEED, MAX_SPEED, 1, flags);
  properties[PROP_DRAWS_ROOMS] = g_param_spec_boolean ("draws-rooms", NULL, NULL, FALSE, flags);
  properties[PROP_MUTED] = g_param_spec_boolean ("muted", NULL, NULL, FALSE, flags);
  properties[PROP_STOP_REASON] =
      g_param_spec_string ("stop-reason", NULL, NULL, "", flags & ~G_PARAM_WRITABLE);
  properties[PROP_STOPPED] =
      g_param_spec_boolean ("stopped", NULL, NULL, FALSE, flags & ~G_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[STEERED] = add_signal ("steered", 1);
  signals[KEY_PRESSED] = add_signal ("key-pressed", 1);
  signals[TICKED] = add_signal ("ticked", 0);
  signals[CHANGED] = add_signal ("changed", 0);
}

static void
fl_playback_init (FlPlayback *self)
{
  static GSourceFuncs clock_funcs = { .dispatch = dispatch_clock };

  self->speed = 1;
  self->audio = fl_audio_new ();
  self->clock = g_source_new (&clock_funcs, sizeof (GSource));
  /* Below input and redrawing, so that a fast game never starves the window. */
  g_source_set_priority (self->clock, G_PRIORITY_DEFAULT_IDLE);
  g_source_set_callback (self->clock, on_timeout, self, NULL);
  g_source_attach (self->clock, NULL);
}

FlPlayback *
fl_playback_new (void)
{
  return g_object_new (FL_TYPE_PLAYBACK, NULL);
}

void
fl_playback_set_save_slots (FlPlayback *self, const FlSaveSlots *slots, gpointer user_data)
{
  g_return_if_fail (FL_IS_PLAYBACK (self));

  self->slots = slots;
  self->slots_data = user_data;
}

void
fl_playback_start (FlPlayback *self, FlGame *game, guint32 seed)
{
  g_autoptr (GError) error = NULL;

  g_return_if_fail (FL_IS_PLAYBACK (self));

  fl_game_ref (game);
  drop_game (self);
  self->game = game;
  self->engine = fl_engine_new_with_save_slots (game, seed, self->slots, self->slots_data, &error);
  self->picture = -1;
  self->step_pending = self->stop_pending = FALSE;
  set_stop_reason (self, error != NULL ? error->message : NULL);
  fl_playback_wake (self);
}

FlEngine *
fl_playback_get_engine (FlPlayback *self)
{
  g_return_val_if_fail (FL_IS_PLAYBACK (self), NULL);
  return self->engine;
}

void
fl_playback_wake (FlPlayback *self)
{
  g_return_if_fail (FL_IS_PLAYBACK (self));

  if (self->engine != NULL)
    notice_new_picture (self);
  schedule (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
fl_playback_fail (FlPlayback *self, const GError *error)
{
  g_return_if_fail (FL_IS_PLAYBACK (self));

  set_stop_reason (self, error->message);
  fl_playback_wake (self);
}

gboolean
fl_playback_is_alive (FlPlayback *self)
{
  g_return_val_if_fail (FL_IS_PLAYBACK (self), FALSE);
  return self->engine != NULL && self->stop_reason == NULL;
}

const guint8 *
fl_playback_get_partial_picture (FlPlayback *self)
{
  g_return_val_if_fail (FL_IS_PLAYBACK (self), NULL);
  return self->animation != NULL ? fl_draw_animation_get_pixels (self->animation) : NULL;
}

FlAudio *
fl_playback_get_audio (FlPlayback *self)
{
  g_return_val_if_fail (FL_IS_PLAYBACK (self), NULL);
  return self->audio;
}

void
fl_playback_set_quiet (FlPlayback *self, gboolean is_quiet)
{
  g_return_if_fail (FL_IS_PLAYBACK (self));

  self->is_quiet = is_quiet;
  update_audio (self);
}

void
fl_playback_set_visible (FlPlayback *self, gboolean visible)
{
  g_return_if_fail (FL_IS_PLAYBACK (self));

  self->visible = visible;
  schedule (self);
}

void
fl_playback_step (FlPlayback *self)
{
  g_return_if_fail (FL_IS_PLAYBACK (self));

  g_object_set (self, "paused", TRUE, NULL);
  if (fl_playback_is_alive (self))
    advance (self);
}

void
fl_playback_steer (FlPlayback *self, FlDirection direction)
{
  g_return_if_fail (FL_IS_PLAYBACK (self));

  if (!fl_playback_is_alive (self))
    return;

  if (direction == FL_DIRECTION_NONE && self->step_pending)
    self->stop_pending = TRUE;
  else
    send_direction (self, direction);
  schedule (self);
}

void
fl_playback_press_key (FlPlayback *self, FlKey key)
{
  g_return_if_fail (FL_IS_PLAYBACK (self));

  if (!fl_playback_is_alive (self))
    return;

  /* A key cuts the drawing of a room short, and is used up by that. */
  if (self->animation != NULL)
    g_clear_pointer (&self->animation, fl_draw_animation_free);
  else
    send_key (self, key);
  fl_playback_wake (self);
}

void
fl_playback_release_arrows (FlPlayback *self)
{
  g_return_if_fail (FL_IS_PLAYBACK (self));

  if (!fl_playback_is_alive (self) || !fl_engine_holds_keys (self->engine))
    return;
  /* A dialog would use up the key, and ego would walk on after it. */
  if (fl_engine_is_waiting (self->engine))
    send_direction (self, FL_DIRECTION_NONE);
  else
    send_key (self, FL_ENGINE_KEY_CENTRE);
  schedule (self);
}
