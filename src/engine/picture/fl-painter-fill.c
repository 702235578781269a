#include "fl-painter.h"

#include <string.h>

typedef struct
{
  guint8 y, left, right;
} Span;

static Span
paint_span (const FlPainter *self, int x, int y)
{
  const guint8 *row = self->paints[0].pixels + y * FL_ROOM_WIDTH;
  int left = x, right = x;

  while (left > 0 && row[left - 1] == self->open)
    left--;
  while (right < FL_ROOM_WIDTH && row[right] == self->open)
    right++;
  for (int i = 0; i < self->n_paints; i++)
    memset (self->paints[i].pixels + y * FL_ROOM_WIDTH + left, self->paints[i].value, right - left);
  return (Span){ y, left, right };
}

void
fl_painter_fill (const FlPainter *self, FlPoint seed)
{
  const guint8 *pixels = self->paints[0].pixels;
  Span pending[FL_ROOM_PIXELS / 2];
  int n_pending = 0;

  if (self->n_paints == 0 || self->paints[0].value == self->open ||
      pixels[seed.y * FL_ROOM_WIDTH + seed.x] != self->open)
    return;

  pending[n_pending++] = paint_span (self, seed.x, seed.y);
  while (n_pending > 0)
    {
      Span span = pending[--n_pending];

      for (int y = span.y - 1; y <= span.y + 1; y += 2)
        for (int x = span.left; y >= 0 && y < FL_ROOM_HEIGHT && x < span.right; x++)
          if (pixels[y * FL_ROOM_WIDTH + x] == self->open)
            {
              pending[n_pending] = paint_span (self, x, y);
              x = pending[n_pending++].right;
            }
    }
}
