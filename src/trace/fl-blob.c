#include "fl-blob.h"

#include <string.h>

struct _FlBlobs
{
  guint8 values[FL_ROOM_PIXELS];
  guint8 is_taken[FL_ROOM_PIXELS];
  FlJoining joining;
  int seed;
  GArray *blob;
};

FlBlobs *
fl_blobs_new (const guint8 *values, FlJoining joining)
{
  FlBlobs *self = g_new0 (FlBlobs, 1);

  memcpy (self->values, values, sizeof self->values);
  self->joining = joining;
  self->blob = g_array_new (FALSE, FALSE, sizeof (FlPoint));
  return self;
}

void
fl_blobs_free (FlBlobs *self)
{
  g_array_unref (self->blob);
  g_free (self);
}

static void
take_if_alike (FlBlobs *self, FlPoint at)
{
  const int index = fl_pixel_get_index (at);

  if (!fl_rect_contains (FL_ROOM_RECT, at) || self->is_taken[index] ||
      self->values[index] != self->values[self->seed])
    return;
  self->is_taken[index] = TRUE;
  g_array_append_val (self->blob, at);
}

const GArray *
fl_blobs_next (FlBlobs *self)
{
  while (self->seed < FL_ROOM_PIXELS && self->is_taken[self->seed])
    self->seed++;
  if (self->seed == FL_ROOM_PIXELS)
    return NULL;

  g_array_set_size (self->blob, 0);
  take_if_alike (self, (FlPoint){ self->seed % FL_ROOM_WIDTH, self->seed / FL_ROOM_WIDTH });
  for (guint i = 0; i < self->blob->len; i++)
    for (int side = 0; side < FL_N_NEIGHBOURS; side += self->joining == FL_JOINED_BY_EDGES ? 2 : 1)
      take_if_alike (self, fl_pixel_get_neighbour (g_array_index (self->blob, FlPoint, i), side));
  return self->blob;
}

void
fl_blob_fill (const GArray *blob, guint8 *values, guint8 value)
{
  for (guint i = 0; i < blob->len; i++)
    values[fl_pixel_get_index (g_array_index (blob, FlPoint, i))] = value;
}
