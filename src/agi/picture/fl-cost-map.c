#include "fl-cost-map.h"

#include "fl-replay.h"

static void
charge_step (FlCostMap *self, const FlReplayStep *step, gsize n_bytes)
{
  int n_inks = 0;

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    n_inks += step->brush.ink[layer] != FL_CLEAR;
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    for (guint i = 0; step->brush.ink[layer] != FL_CLEAR && i < step->n_pixels; i++)
      self->bytes[layer][step->pixels[i]] += (float) n_bytes / (n_inks * step->n_pixels);
}

FlCostMap *
fl_cost_map_new (GBytes *picture, const FlRules *rules)
{
  FlCostMap *self = g_new0 (FlCostMap, 1);
  g_autofree FlPlanes *planes = g_new (FlPlanes, 1);
  g_autoptr (FlReplay) replay = NULL;
  FlReplayStep step;
  gsize n_charged = 0;

  fl_planes_clear (planes, rules);
  replay = fl_replay_new (picture, rules, planes);
  while (fl_replay_step (replay, &step))
    if (step.n_pixels > 0)
      {
        charge_step (self, &step, step.n_bytes_read - n_charged);
        n_charged = step.n_bytes_read;
      }
  return self;
}
