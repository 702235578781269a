#include "fl-view.h"

static void
clear_cel (gpointer cel)
{
  g_bytes_unref (((FlCel *) cel)->pixels);
}

static void
clear_loop (gpointer loop)
{
  g_array_unref (((FlLoop *) loop)->cels);
}

FlView *
fl_view_new (void)
{
  FlView *self = g_new0 (FlView, 1);

  self->loops = g_array_new (FALSE, FALSE, sizeof (FlLoop));
  g_array_set_clear_func (self->loops, clear_loop);
  return self;
}

void
fl_view_free (FlView *self)
{
  g_array_unref (self->loops);
  g_free (self->description);
  g_free (self);
}

int
fl_view_add_loop (FlView *self)
{
  FlLoop loop = { FL_NOT_MIRRORED, g_array_new (FALSE, FALSE, sizeof (FlCel)) };

  g_return_val_if_fail (self != NULL, 0);

  g_array_set_clear_func (loop.cels, clear_cel);
  g_array_append_val (self->loops, loop);
  return (int) self->loops->len - 1;
}

FlCel
fl_cel_flip (const FlCel *self)
{
  g_return_val_if_fail (self != NULL, (FlCel){ 0 });

  const gsize size = g_bytes_get_size (self->pixels);
  const guint8 *pixels = g_bytes_get_data (self->pixels, NULL);
  guint8 *flipped = g_malloc (size);

  for (gsize row = 0; row < size; row += self->width)
    for (int x = 0; x < self->width; x++)
      flipped[row + x] = pixels[row + self->width - 1 - x];
  return (FlCel){ self->width, self->height, g_bytes_new_take (flipped, size) };
}

void
fl_view_add_cel (FlView *self, int loop, int width, int height, const guint8 *pixels)
{
  FlCel cel = { width, height, NULL };

  g_return_if_fail ((guint) loop < self->loops->len);

  cel.pixels = g_bytes_new (pixels, (gsize) width * height);
  g_array_append_val (g_array_index (self->loops, FlLoop, loop).cels, cel);
}

int
fl_view_get_n_cels (const FlView *self, int loop)
{
  g_return_val_if_fail (self != NULL, 0);

  if ((guint) loop >= self->loops->len)
    return 0;
  return (int) g_array_index (self->loops, FlLoop, loop).cels->len;
}

const FlCel *
fl_view_get_cel (const FlView *self, int loop, int cel)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (cel < 0 || cel >= fl_view_get_n_cels (self, loop))
    return NULL;
  return &g_array_index (g_array_index (self->loops, FlLoop, loop).cels, FlCel, cel);
}
