#include "fl-race.h"

#include "fl-anneal.h"
#include "stages/fl-stages.h"

enum
{
  /* Work for each byte of a first draft. */
  FAST_WORK = 6000,
  BEST_WORK = 150000,
  MAX_SIZE = 3000,
  BONUS_SIZE = 300,

  /* Shares of the work, in percent. */
  HEATS_SHARE = 30,
  POLISH_SHARE = 6,

  HOT = 80,
  COLD = 20,
  POLISH_FLAW_COST = 6 * FL_BYTE, /* enough to pay for a plot in a pass of its own */
};

static int
count_bytes (FlDraft *draft)
{
  g_autoptr (GByteArray) picture = g_byte_array_new ();

  fl_write_draft (draft, picture, FL_BRUSH_INIT);
  return picture->len;
}

static gint64
get_budget (FlDraft *draft, FlEffort effort)
{
  int n_bytes = count_bytes (draft);
  gint64 size = MIN (n_bytes, MAX_SIZE) + MIN (n_bytes, BONUS_SIZE);

  return size * (effort == FL_EFFORT_BEST ? BEST_WORK : FAST_WORK);
}

/* Anneals each draft briefly, and returns the smallest. */
static FlDraft *
run_heats (GPtrArray *drafts, gint64 work)
{
  FlDraft *winner = drafts->pdata[0];
  int least = G_MAXINT;

  for (guint i = 0; drafts->len > 1 && i < drafts->len; i++)
    {
      int n_bytes;

      fl_anneal (drafts->pdata[i], (FlCooling){ work / drafts->len, HOT, COLD });
      n_bytes = count_bytes (drafts->pdata[i]);
      if (n_bytes < least)
        {
          least = n_bytes;
          winner = drafts->pdata[i];
        }
    }
  return winner;
}

FlDraft *
fl_race (GPtrArray *drafts, FlEffort effort)
{
  gint64 work = get_budget (drafts->pdata[0], effort);
  gint64 heats_work = drafts->len > 1 ? work * HEATS_SHARE / 100 : 0;
  FlDraft *draft = run_heats (drafts, heats_work);

  fl_anneal (draft, (FlCooling){ work - heats_work, HOT, COLD });
  draft->sheets.wrong_cost = draft->sheets.plug_cost = POLISH_FLAW_COST;
  fl_anneal (draft, (FlCooling){ work * POLISH_SHARE / 100, COLD, 0 });
  fl_reorder_passes (draft);
  return draft;
}
