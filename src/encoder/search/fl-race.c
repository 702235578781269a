#include "fl-race.h"

#include "fl-anneal.h"
#include "stages/fl-stages.h"

enum
{
  /* Work is allowed by the size of a first draft, but far from in proportion, to bound the wait. */
  SMALL_SIZE = 400,
  SMALL_BYTE_WORK = 26000,
  LARGE_SIZE = 3000,
  LARGE_BYTE_WORK = 2800,
  MIN_DRAFT_BYTE_WORK = 25000, /* a race of more drafts than this allows would tell nothing */

  /* Shares of the work, in percent. */
  ROUND_SHARE = 22,
  POLISH_SHARE = 10,
  SURVIVOR_ODDS = 3, /* one draft in this many survives a round */

  HOT = 80,
  COLD = 20,
  /* Flaws are cheap at first, so that the search can get through them to another structure. */
  HOT_FLAW_COST = 27,
  COLD_FLAW_COST = 58,
  LAST_FLAW_COST = 6 * FL_BYTE_COST, /* enough to pay for a plot in a pass of its own */
};

static int
count_bytes (FlDraft *draft)
{
  g_autoptr (GByteArray) picture = g_byte_array_new ();

  fl_write_draft (draft, picture, FL_BRUSH_INIT);
  return picture->len;
}

FlBudget
fl_race_get_budget (FlDraft *first, int multiple)
{
  int n_bytes = count_bytes (first);
  gint64 work =
      MIN (n_bytes, SMALL_SIZE) * SMALL_BYTE_WORK + MIN (n_bytes, LARGE_SIZE) * LARGE_BYTE_WORK;

  work *= multiple;
  return (FlBudget){ work, work / MIN_DRAFT_BYTE_WORK / MAX (n_bytes, 1) };
}

static void
anneal (FlDraft *draft, gint64 work)
{
  gint64 polish = work * POLISH_SHARE / 100;
  FlAnnealParams hot = { HOT, HOT_FLAW_COST }, cold = { COLD, COLD_FLAW_COST };

  fl_anneal (draft, (FlAnnealSchedule){ work - polish, hot, cold });
  fl_anneal (draft, (FlAnnealSchedule){ polish, cold, { 0, LAST_FLAW_COST } });
}

void
fl_race_polish (FlDraft *draft, gint64 work)
{
  fl_anneal (draft, (FlAnnealSchedule){
                        work * ROUND_SHARE / 100, { 0, COLD_FLAW_COST }, { 0, LAST_FLAW_COST } });
}

/* Anneals each draft briefly, and drops all but the smallest few. */
static void
run_round (GPtrArray *drafts, gint64 work)
{
  g_autoptr (GArray) sizes = g_array_new (FALSE, FALSE, sizeof (int));
  guint n_survivors = (drafts->len + SURVIVOR_ODDS - 1) / SURVIVOR_ODDS;

  for (guint i = 0; i < drafts->len; i++)
    {
      anneal (drafts->pdata[i], work / drafts->len);
      g_array_append_vals (sizes, &(int){ count_bytes (drafts->pdata[i]) }, 1);
    }
  while (drafts->len > n_survivors)
    {
      guint largest = 0;

      for (guint i = 1; i < sizes->len; i++)
        if (g_array_index (sizes, int, i) > g_array_index (sizes, int, largest))
          largest = i;
      g_array_remove_index (sizes, largest);
      g_ptr_array_remove_index (drafts, largest);
    }
}

FlDraft *
fl_race (GPtrArray *drafts, gint64 work)
{
  gint64 heat_work = work * ROUND_SHARE / 100;

  for (; drafts->len > 1; work -= heat_work)
    run_round (drafts, heat_work);
  anneal (drafts->pdata[0], work);
  return drafts->pdata[0];
}
