#include "fl-estimate.h"

enum
{
  HOPED_FIXES = 1, /* how many flaws the rest of the new pixels are trusted to fix */
  LIFT_POSSIBLE_SAVING = 4 * FL_BYTE, /* what lifting the old ones is trusted to save */
};

/* Leaves @note and the pass in each cell. Returns the cost, or gives up once it is over @limit. */
static inline int
estimate_laying (
    FlCoverage *coverage, FlLayer layer, FlTrack track, int pass, guint32 note, int limit)
{
  guint8 ink = coverage->schedule.ink[layer][pass];
  int cost = 0, i;

  for (i = 1; i <= track.length && cost <= limit; i++)
    {
      int index = fl_track_cell (&track, i);
      FlCell *cell = &coverage->cells[layer][index];
      gboolean shows = (fl_covers_get_top (cell->covers) <= pass) & (cell->note < note);

      cost += shows * ((ink != cell->target) - cell->is_wrong) * coverage->flaw_cost;
      if (G_UNLIKELY (cell->first == FL_PASS_PLUG) && cell->note < note &&
          fl_coverage_would_unplug (coverage, layer, index, pass))
        cost -= coverage->flaw_cost;
      cell->note = note + pass;
    }
  coverage->work += i;
  return cost;
}

static inline int
estimate_uncovering (const FlCoverage *coverage, FlLayer layer, int index, int pass, guint32 note)
{
  const FlCell *cell = &coverage->cells[layer][index];
  FlCovers covers = fl_covers_remove (cell->covers, pass);
  int first = cell->first;

  if (cell->note >= note)
    covers = fl_covers_add (covers, cell->note - note);
  if (first == pass)
    first = fl_coverage_choose_first (coverage, layer, cell->target, covers,
                                      fl_coverage_find_fills (coverage, layer, index, note));

  return (first == FL_PASS_PLUG && cell->first != FL_PASS_PLUG) * coverage->flaw_cost +
         (fl_coverage_is_wrong (coverage, layer, cell->target, covers, first) - cell->is_wrong) *
             coverage->flaw_cost;
}

static inline int
estimate_lifting (
    FlCoverage *coverage, FlLayer layer, FlTrack track, int pass, guint32 note, int limit)
{
  int cost = 0, i;

  for (i = 1; i <= track.length && cost <= limit; i++)
    {
      int index = fl_track_cell (&track, i);

      if (coverage->cells[layer][index].note != note + pass)
        cost += estimate_uncovering (coverage, layer, index, pass, note);
    }
  coverage->work += 2 * i;
  return cost;
}

gboolean
fl_estimate_exceeds (FlDraft *draft, const FlTracks *laid, const FlTracks *lifted, int allowance)
{
  FlCoverage *coverage = &draft->coverage;
  guint32 note = fl_draft_take_note (draft);
  int slack = HOPED_FIXES * coverage->flaw_cost;

  for (int i = 0; i < laid->n_tracks; i++)
    {
      const FlPass *pass = &coverage->schedule.passes[laid->passes[i]];

      for (int j = 0; j < pass->n_layers; j++)
        allowance -= estimate_laying (coverage, pass->layers[j], laid->tracks[i], laid->passes[i],
                                      note, MAX (allowance, 0) + slack);
      if (allowance < -slack - LIFT_POSSIBLE_SAVING)
        return TRUE;
    }

  for (int i = 0; i < lifted->n_tracks && allowance >= -slack; i++)
    {
      const FlPass *pass = &coverage->schedule.passes[lifted->passes[i]];

      for (int j = 0; j < pass->n_layers; j++)
        allowance -= estimate_lifting (coverage, pass->layers[j], lifted->tracks[i],
                                       lifted->passes[i], note, allowance + slack);
    }
  return allowance < 0;
}
