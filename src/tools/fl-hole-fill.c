#include "fl-hole-fill.h"

enum
{
  SAMPLE_WIDTH = 5, /* how many pixels beside a hole vote on what fills it */
  NO_VOTES = -1,
};

typedef struct
{
  const FlSurface *source; /* over the whole drawing */
  const FlMask *hole;
  FlPaint *paint;
} HoleFill;

/* The commonest value beside the hole, so that an outline which was left behind does not spread. */
static int
vote (const HoleFill *hole_fill, FlLayer layer, FlPoint start, int step)
{
  guint8 votes[G_MAXUINT8 + 1] = { 0 };
  int best = NO_VOTES;

  for (FlPoint at = start; ABS (at.x - start.x) < SAMPLE_WIDTH; at.x += step)
    if (fl_rect_contains (hole_fill->source->area, at) && !fl_mask_contains (hole_fill->hole, at))
      {
        guint8 value = *fl_surface_at (hole_fill->source, layer, at);

        votes[value]++;
        if (best == NO_VOTES || votes[value] >= votes[best])
          best = value;
      }
  return best;
}

/* Scenery mostly runs sideways, so each half of a row of the hole takes what is beside it. */
static void
fill_hole_run (const HoleFill *hole_fill, FlLayer layer, FlRect run)
{
  int left = vote (hole_fill, layer, (FlPoint){ run.x - 1, run.y }, -1);
  int right = vote (hole_fill, layer, (FlPoint){ run.x + run.width, run.y }, 1);

  FL_FOR_EACH_PIXEL (point, run)
    {
      gboolean takes_left =
          right == NO_VOTES || (left != NO_VOTES && point.x < run.x + run.width / 2);
      int value = takes_left ? left : right;
      FlInk ink = FL_NO_INK;

      ink.layer[layer] = value == NO_VOTES || value == FL_CLEAR ? FL_ERASED : value;
      fl_paint_put (hole_fill->paint, point, ink);
    }
}

void
fl_paint_fill_hole (FlPaint *paint, const FlSurface *source, const FlMask *hole)
{
  const HoleFill hole_fill = { source, hole, paint };
  FlRect run = { 0 };

  g_return_if_fail (paint != NULL && source != NULL && hole != NULL);

  FL_FOR_EACH_PIXEL (point, hole->area)
    {
      if (!*fl_mask_at (hole, point))
        continue;
      run = fl_rect_union (run, fl_rect_from_corners (point, point));
      if (fl_mask_contains (hole, (FlPoint){ point.x + 1, point.y }))
        continue;
      fill_hole_run (&hole_fill, FL_LAYER_VISUAL, run);
      fill_hole_run (&hole_fill, FL_LAYER_PRIORITY, run);
      run = (FlRect){ 0 };
    }
}

void
fl_paint_erase_control (FlPaint *paint, const FlMask *mask)
{
  g_return_if_fail (paint != NULL && mask != NULL);

  FL_FOR_EACH_PIXEL (point, mask->area)
    if (*fl_mask_at (mask, point))
      fl_paint_put (paint, point, (FlInk){ { FL_CLEAR, FL_CLEAR, FL_ERASED } });
}
