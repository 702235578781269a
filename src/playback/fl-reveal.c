#include "fl-reveal.h"

#include "fl-replay.h"

enum
{
  N_FRAMES_FOR_STEPS = 80, /* so that a picture of any length takes a few seconds */
  PIXELS_PER_FRAME = 1500, /* a large fill is seen on its own */
};

struct _FlReveal
{
  FlPlanes planes;
  FlReplay *replay;
};

FlReveal *
fl_reveal_new (GBytes *picture, const FlRules *rules)
{
  FlReveal *self = g_new (FlReveal, 1);

  fl_planes_clear (&self->planes, rules);
  self->replay = fl_replay_new (picture, rules, &self->planes);
  return self;
}

void
fl_reveal_free (FlReveal *self)
{
  fl_replay_free (self->replay);
  g_free (self);
}

gboolean
fl_reveal_advance (FlReveal *self)
{
  const guint n_steps = fl_replay_get_n_steps (self->replay) / N_FRAMES_FOR_STEPS + 1;
  guint n_pixels = 0;

  for (guint i = 0; i < n_steps && n_pixels < PIXELS_PER_FRAME; i++)
    {
      FlReplayStep step;

      if (!fl_replay_step (self->replay, &step))
        return FALSE;
      n_pixels += step.n_pixels;
    }
  return TRUE;
}

const guint8 *
fl_reveal_get_pixels (const FlReveal *self)
{
  return self->planes.layer[FL_LAYER_VISUAL];
}
