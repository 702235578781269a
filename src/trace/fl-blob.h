#pragma once

#include "fl-rules.h"

enum
{
  FL_N_NEIGHBOURS = 8,
};

static inline int
fl_pixel_get_index (FlPoint at)
{
  return at.y * FL_ROOM_WIDTH + at.x;
}

/* Sides go round from the right. Even ones share an edge with @at, and odd ones a corner. */
static inline FlPoint
fl_pixel_get_neighbour (FlPoint at, int side)
{
  static const FlPoint steps[FL_N_NEIGHBOURS] = { { 1, 0 },  { 1, 1 },   { 0, 1 },  { -1, 1 },
                                                  { -1, 0 }, { -1, -1 }, { 0, -1 }, { 1, -1 } };

  return (FlPoint){ at.x + steps[side % FL_N_NEIGHBOURS].x,
                    at.y + steps[side % FL_N_NEIGHBOURS].y };
}

typedef enum
{
  FL_JOINED_BY_EDGES,
  FL_JOINED_BY_CORNERS, /* as well */
} FlJoining;

/* Goes through the blobs of a room-sized plane: the sets of joined pixels of one value. */
typedef struct _FlBlobs FlBlobs;

/* Works on a copy of @values, so they may be changed on the way. */
FlBlobs *fl_blobs_new (const guint8 *values, FlJoining joining);
void fl_blobs_free (FlBlobs *self);
/* Lends the next blob, as FlPoint, or returns NULL after the last. */
const GArray *fl_blobs_next (FlBlobs *self);

void fl_blob_fill (const GArray *blob, guint8 *values, guint8 value);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlBlobs, fl_blobs_free)
