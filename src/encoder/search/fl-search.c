#include "fl-search.h"

enum
{
  PARTNER_GUESSES = 4,
  NEAR = 4,          /* in pixels, and doubled up to twice by chance */
  FAR_ODDS = 16,     /* of looking all over the room */
  ANYWHERE_ODDS = 6, /* of putting a new pass beside one with no ink in common */
  GUESS_WORK = 2,
};

static inline const FlSite *
guess_site (FlSearch *self)
{
  const FlSite *here = &self->here;
  FlPoint near = { 0, 0 };
  int n_tiles = FL_N_TILES;

  self->draft->coverage.work += GUESS_WORK;
  if (!fl_draft_random_one_in (self->draft, FAR_ODDS))
    {
      near = fl_search_jitter (self, here->at, NEAR << fl_draft_random (self->draft, 3));
      n_tiles = 1;
    }
  if (!fl_grid_contains (near))
    return NULL;
  return fl_sites_pick (self->sites, self->draft, fl_sites_get_bin (here->layer, here->ink, near),
                        n_tiles);
}

gboolean
fl_search_pick_site (FlSearch *self, FlSite *partner)
{
  for (int i = 0; i < PARTNER_GUESSES; i++)
    {
      const FlSite *guess = guess_site (self);

      if (guess == NULL ||
          (guess->figure == self->here.figure && fl_point_equal (guess->at, self->here.at)))
        continue;
      *partner = *guess;
      if (partner->figure == NULL || fl_site_refresh (partner, self->draft))
        return TRUE;
    }
  return FALSE;
}

gboolean
fl_search_pick_partner (FlSearch *self, FlSite *partner)
{
  return fl_search_pick_site (self, partner) &&
         (partner->figure == NULL || fl_figure_is_line (partner->figure));
}

static gboolean
shares_ink (FlInks a, FlInks b)
{
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    if (a.ink[layer] != FL_CLEAR && a.ink[layer] == b.ink[layer])
      return TRUE;
  return FALSE;
}

int
fl_search_pick_pass (FlSearch *self, FlInks inks)
{
  FlSchedule *schedule = &self->draft->coverage.schedule;
  gboolean anywhere = fl_draft_random_one_in (self->draft, ANYWHERE_ODDS);
  guint8 choices[FL_N_PASSES];
  int n_choices = 0, pass;

  /* Beside a pass that has an ink in common, a new one costs little or nothing. */
  for (int i = 0; i < schedule->n_used; i++)
    if (anywhere || shares_ink (inks, schedule->passes[schedule->used[i]].inks))
      choices[n_choices++] = schedule->used[i];
  self->draft->coverage.work += schedule->n_used;

  if (n_choices == 0)
    return fl_schedule_open_beside (schedule, FL_PASS_PAPER, -1, inks);
  pass = choices[fl_draft_random (self->draft, n_choices)];
  if (fl_inks_equal (schedule->passes[pass].inks, inks))
    return pass;
  return fl_schedule_open_beside (schedule, pass, fl_search_pick_direction (self), inks);
}
