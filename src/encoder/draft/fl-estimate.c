#include "fl-estimate.h"

enum
{
  HOPED_MENDS = 1,         /* how many flaws the rest of the new pixels are trusted to mend */
  LIFT_HOPE = 4 * FL_BYTE, /* what lifting the old ones is trusted to save */
};

/* Leaves @note and the pass in each cell. Returns the cost, or gives up once it is over @limit. */
static inline int
estimate_laying (FlSheets *sheets, FlLayer layer, FlTrack track, int pass, guint32 note, int limit)
{
  guint8 ink = sheets->schedule.ink[layer][pass];
  int cost = 0, i;

  for (i = 1; i <= track.length && cost <= limit; i++)
    {
      int index = fl_track_cell (&track, i);
      FlCell *cell = &sheets->cells[layer][index];
      gboolean shows = (fl_covers_get_top (cell->covers) <= pass) & (cell->note < note);

      cost += shows * ((ink != cell->target) - cell->is_wrong) * sheets->flaw_cost;
      if (G_UNLIKELY (cell->first == FL_PASS_PLUG) && cell->note < note &&
          fl_sheets_would_unplug (sheets, layer, index, pass))
        cost -= sheets->flaw_cost;
      cell->note = note + pass;
    }
  sheets->work += i;
  return cost;
}

static inline int
estimate_uncovering (const FlSheets *sheets, FlLayer layer, int index, int pass, guint32 note)
{
  const FlCell *cell = &sheets->cells[layer][index];
  FlCovers covers = fl_covers_remove (cell->covers, pass);
  int first = cell->first;

  if (cell->note >= note)
    covers = fl_covers_add (covers, cell->note - note);
  if (first == pass)
    first = fl_sheets_choose_first (sheets, layer, cell->target, covers,
                                    fl_sheets_find_fills (sheets, layer, index, note));

  return (first == FL_PASS_PLUG && cell->first != FL_PASS_PLUG) * sheets->flaw_cost +
         (fl_sheets_is_wrong (sheets, layer, cell->target, covers, first) - cell->is_wrong) *
             sheets->flaw_cost;
}

static inline int
estimate_lifting (FlSheets *sheets, FlLayer layer, FlTrack track, int pass, guint32 note, int limit)
{
  int cost = 0, i;

  for (i = 1; i <= track.length && cost <= limit; i++)
    {
      int index = fl_track_cell (&track, i);

      if (sheets->cells[layer][index].note != note + pass)
        cost += estimate_uncovering (sheets, layer, index, pass, note);
    }
  sheets->work += 2 * i;
  return cost;
}

gboolean
fl_estimate_is_hopeless (FlDraft *draft,
                         const FlTracks *laid,
                         const FlTracks *lifted,
                         int allowance)
{
  FlSheets *sheets = &draft->sheets;
  guint32 note = fl_draft_take_note (draft);
  int slack = HOPED_MENDS * sheets->flaw_cost;

  for (int i = 0; i < laid->n_tracks; i++)
    {
      const FlPass *pass = &sheets->schedule.passes[laid->passes[i]];

      for (int j = 0; j < pass->n_layers; j++)
        allowance -= estimate_laying (sheets, pass->layers[j], laid->tracks[i], laid->passes[i],
                                      note, MAX (allowance, 0) + slack);
      if (allowance < -slack - LIFT_HOPE)
        return TRUE;
    }

  for (int i = 0; i < lifted->n_tracks && allowance >= -slack; i++)
    {
      const FlPass *pass = &sheets->schedule.passes[lifted->passes[i]];

      for (int j = 0; j < pass->n_layers; j++)
        allowance -= estimate_lifting (sheets, pass->layers[j], lifted->tracks[i],
                                       lifted->passes[i], note, allowance + slack);
    }
  return allowance < 0;
}
