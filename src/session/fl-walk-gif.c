#include "fl-walk-gif.h"

enum
{
  WALK_SCALE = 2,
};

/* One pass over a recording. */
typedef struct
{
  FlGif *gif; /* NULL to measure only */
  guint64 duration;
  char *message; /* in the last frame; nullable */
  GCancellable *cancellable;
} Pass;

/* No cycles are recorded while the player reads a message, so each new one is held. */
static gboolean
add_screen (FlEngine *engine, gboolean is_last, gpointer user_data, GError **error)
{
  Pass *pass = user_data;
  const char *message = fl_engine_get_message (engine);
  const gboolean holds = is_last || (message != NULL && g_strcmp0 (message, pass->message) != 0);
  const guint duration = holds ? FL_GIF_HOLD_TIME : fl_engine_get_cycle_time (engine);

  g_free (pass->message);
  pass->message = g_strdup (message);
  pass->duration += duration;
  if (g_cancellable_set_error_if_cancelled (pass->cancellable, error))
    return FALSE;
  if (pass->gif == NULL)
    return fl_gif_check_duration (pass->duration, error);
  return fl_gif_add_frame (pass->gif, fl_engine_get_screen (engine), duration, error);
}

GBytes *
fl_animate_walk (const FlRecorder *recorder,
                 FlGame *game,
                 gboolean *replays,
                 GCancellable *cancellable,
                 GError **error)
{
  g_return_val_if_fail (recorder != NULL && game != NULL, NULL);

  g_autoptr (FlGif) gif =
      fl_gif_new (FL_SCREEN_WIDTH, FL_SCREEN_HEIGHT, (FlPoint){ WALK_SCALE, WALK_SCALE });
  Pass measuring = { .cancellable = cancellable };
  Pass encoding = { .gif = gif, .cancellable = cancellable };
  /* Measuring is quick, so a walk that is too long is refused before any encoding. */
  const gboolean ok = fl_recorder_replay (recorder, game, add_screen, &measuring, replays, error) &&
                      fl_recorder_replay (recorder, game, add_screen, &encoding, replays, error);

  g_free (measuring.message);
  g_free (encoding.message);
  return ok ? fl_gif_finish (gif, error) : NULL;
}
