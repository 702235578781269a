#include "fl-watershed.h"

#include "fl-pixel-map.h"

enum
{
  MAX_CLEARANCE = 24,
  OPEN_CLEARANCE = 4, /* an area is wide if it has this; a gap of twice as much is a way through */
  END = -1,
};

/* A queue of pixels for each clearance. A pixel is queued once, when it gets its label. */
typedef struct
{
  const guint8 *clearance;
  guint8 *labels;
  int head[MAX_CLEARANCE + 1], tail[MAX_CLEARANCE + 1];
  int next[FL_ROOM_PIXELS];
  guint8 is_labelled[FL_ROOM_PIXELS];
} Flood;

/* The pixel at @side of @index, or END. */
static int
get_neighbour (int index, int side)
{
  const FlPoint at = fl_map_neighbour (fl_map_point (index), side);

  return fl_rect_contains (FL_ROOM_RECT, at) ? fl_map_index (at) : END;
}

static void
relax (guint8 *clearance, int index, int first_side)
{
  static const int lengths[] = { 2, 2, 1, 2 };

  for (int side = 0; side < 4; side++)
    {
      const int other = get_neighbour (index, first_side + side);

      if (other != END)
        clearance[index] = MIN (clearance[index], clearance[other] + lengths[side]);
    }
}

void
fl_watershed_measure (const guint8 lines[FL_ROOM_PIXELS], guint8 clearance[FL_ROOM_PIXELS])
{
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    {
      clearance[i] = lines[i] == FL_CLEAR ? MAX_CLEARANCE : 0;
      relax (clearance, i, 4);
    }
  for (int i = FL_ROOM_PIXELS - 1; i >= 0; i--)
    relax (clearance, i, 0);
}

static void
push (Flood *flood, int index, guint8 label, int level)
{
  flood->labels[index] = label;
  flood->is_labelled[index] = TRUE;
  flood->next[index] = END;
  if (flood->head[level] == END)
    flood->head[level] = index;
  else
    flood->next[flood->tail[level]] = index;
  flood->tail[level] = index;
}

/* Takes a seed's label to the middle of its area, where one that leaks in could not beat it. */
static void
climb (Flood *flood, int index)
{
  for (int side = 0; side < FL_N_NEIGHBOURS; side += 2)
    {
      const int other = get_neighbour (index, side);

      if (other != END && !flood->is_labelled[other] &&
          flood->clearance[other] > flood->clearance[index])
        {
          push (flood, other, flood->labels[index], flood->clearance[other]);
          climb (flood, other);
        }
    }
}

/* Goes on until only pixels with less than @least clearance wait. */
static void
spread (Flood *flood, int least)
{
  for (int level = MAX_CLEARANCE; level >= least;)
    {
      const int index = flood->head[level];

      if (index == END)
        {
          level--;
          continue;
        }
      flood->head[level] = flood->next[index];
      for (int side = 0; side < FL_N_NEIGHBOURS; side += 2)
        {
          const int other = get_neighbour (index, side);

          if (other != END && !flood->is_labelled[other])
            {
              push (flood, other, flood->labels[index], flood->clearance[other]);
              level = MAX (level, flood->clearance[other]);
            }
        }
    }
}

void
fl_watershed_flood (const guint8 clearance[FL_ROOM_PIXELS],
                    const guint8 seeds[FL_ROOM_PIXELS],
                    gboolean keeps_open_areas,
                    guint8 labels[FL_ROOM_PIXELS])
{
  g_autofree Flood *flood = g_new0 (Flood, 1);

  flood->clearance = clearance;
  flood->labels = memset (labels, FL_CLEAR, FL_ROOM_PIXELS);
  for (int level = 0; level <= MAX_CLEARANCE; level++)
    flood->head[level] = END;
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (seeds[i] != FL_CLEAR)
      push (flood, i, seeds[i], clearance[i]);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (seeds[i] != FL_CLEAR && clearance[i] > 0)
      climb (flood, i);
  spread (flood, OPEN_CLEARANCE);
  for (int i = 0; keeps_open_areas && i < FL_ROOM_PIXELS; i++)
    if (!flood->is_labelled[i] && clearance[i] >= OPEN_CLEARANCE)
      push (flood, i, FL_CLEAR, clearance[i]);
  spread (flood, 0);
}
