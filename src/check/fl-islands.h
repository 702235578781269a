#pragma once

#include "fl-pixel-map.h"

enum
{
  FL_NO_ISLAND = 0,
  FL_JOIN_SIDES = 0, /* as a reach: pixels that only meet at a corner are apart */
};

typedef struct
{
  FlRect bounds;
  const guint16 *members; /* indices, in the order of a search outwards from the first */
  int size;
} FlIsland;

/* The connected parts of a map. Their labels count from 1. */
typedef struct
{
  guint16 label[FL_ROOM_PIXELS];
  guint16 members[FL_ROOM_PIXELS];
  GArray *list; /* of FlIsland */
} FlIslands;

/* Takes the pixels that have any of @bits, and joins those at most @reach apart on both axes. */
FlIslands *fl_islands_new (const guint8 *map, guint8 bits, int reach);
void fl_islands_free (FlIslands *self);

static inline const FlIsland *
fl_islands_get (const FlIslands *self, guint label)
{
  return &g_array_index (self->list, FlIsland, label - 1);
}

/* The member nearest the middle of the bounds. */
FlPoint fl_island_get_centre (const FlIsland *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlIslands, fl_islands_free)
