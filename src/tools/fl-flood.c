#include "fl-flood.h"

/*
 * The cores of a shape are the places where a box wider than the gap fits, so no core passes
 * through a gap. All cores grow at the same pace until they meet, and the seed's is the result.
 */
typedef struct
{
  FlRect area;
  guint *labels; /* the core that has reached each pixel, or 0 */
  GArray *queue; /* of FlPoint: every pixel with a label, in the order in which it got one */
} Flood;

static guint *
label_at (const Flood *flood, FlPoint point)
{
  return &flood->labels[(point.y - flood->area.y) * flood->area.width + point.x - flood->area.x];
}

static void
claim (Flood *flood, const FlMask *within, FlPoint point, guint label)
{
  if (!fl_mask_contains (within, point) || *label_at (flood, point) != 0)
    return;
  *label_at (flood, point) = label;
  g_array_append_val (flood->queue, point);
}

/* Spreads the labels of the queue's pixels, from index @first on. */
static void
spread (Flood *flood, const FlMask *within, guint first)
{
  for (guint i = first; i < flood->queue->len; i++)
    {
      FlPoint at = g_array_index (flood->queue, FlPoint, i);
      guint label = *label_at (flood, at);

      claim (flood, within, (FlPoint){ at.x - 1, at.y }, label);
      claim (flood, within, (FlPoint){ at.x + 1, at.y }, label);
      claim (flood, within, (FlPoint){ at.x, at.y - 1 }, label);
      claim (flood, within, (FlPoint){ at.x, at.y + 1 }, label);
    }
}

/* Gives a new label to @point and all that is joined to it, unless it has one. */
static void
label_part (Flood *flood, const FlMask *within, FlPoint point)
{
  guint first = flood->queue->len;

  claim (flood, within, point, first + 1);
  spread (flood, within, first);
}

/* The drawing's edge is a boundary like any other, so a line that stops just short of it holds. */
static gboolean
box_fits (const FlMask *open, FlPoint centre, int gap)
{
  FlRect box = { centre.x - gap / 2, centre.y - gap / 2, gap + 1, gap + 1 };

  FL_FOR_EACH_PIXEL (point, box)
    if (!fl_mask_contains (open, point))
      return FALSE;
  return TRUE;
}

static void
grow_cores (Flood *flood, const FlMask *open, int gap)
{
  g_autoptr (FlMask) cores = fl_mask_new (open->area);

  FL_FOR_EACH_PIXEL (point, open->area)
    *fl_mask_at (cores, point) = box_fits (open, point, gap);
  FL_FOR_EACH_PIXEL (point, open->area)
    label_part (flood, cores, point);
  spread (flood, open, 0);
}

FlMask *
fl_flood (const FlMask *open, FlPoint seed, int gap)
{
  g_autofree guint *labels = g_new0 (guint, (gsize) open->area.width * open->area.height);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (FlPoint));
  Flood flood = { open->area, labels, queue };
  FlMask *result = fl_mask_new (open->area);

  if (!fl_mask_contains (open, seed))
    return result;
  if (gap > 0)
    grow_cores (&flood, open, gap);
  label_part (&flood, open, seed);

  FL_FOR_EACH_PIXEL (point, open->area)
    *fl_mask_at (result, point) = *label_at (&flood, point) == *label_at (&flood, seed);
  return result;
}
