#include "fl-draw-animation.h"

#include "fl-replay.h"

enum
{
  N_FRAMES_FOR_STEPS = 80, /* so that a picture of any length takes a few seconds */
  PIXELS_PER_FRAME = 1500, /* a large fill is seen on its own */
};

struct _FlDrawAnimation
{
  FlPlanes planes;
  FlReplay *replay;
};

FlDrawAnimation *
fl_draw_animation_new (GBytes *picture, const FlRules *rules)
{
  FlDrawAnimation *self = g_new (FlDrawAnimation, 1);

  fl_planes_clear (&self->planes, rules);
  self->replay = fl_replay_new (picture, rules, &self->planes);
  return self;
}

void
fl_draw_animation_free (FlDrawAnimation *self)
{
  fl_replay_free (self->replay);
  g_free (self);
}

gboolean
fl_draw_animation_advance (FlDrawAnimation *self)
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
fl_draw_animation_get_pixels (const FlDrawAnimation *self)
{
  return self->planes.layer[FL_LAYER_VISUAL];
}
