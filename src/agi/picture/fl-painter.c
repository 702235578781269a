#include "fl-painter.h"

#include "fl-picture.h"
#include "fl-slope.h"

#include <string.h>

void
fl_painter_set_brush (FlPainter *self, FlBrush brush)
{
  self->tables = fl_paint_tables_get ();
  self->n_paints = 0;
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    {
      if (brush.ink[layer] == FL_CLEAR)
        continue;
      if (self->n_paints == 0)
        self->open = fl_layer_get_blank (layer, self->rules);
      self->paints[self->n_paints++] = (FlPlaneInk){ self->planes->layer[layer], brush.ink[layer] };
    }
  if (self->n_paints > 0 && self->marks != NULL)
    self->paints[self->n_paints++] = (FlPlaneInk){ self->marks, 1 };
}

static guint8 *
locate (FlPlaneInk paint, FlPoint point)
{
  return paint.pixels + point.y * FL_ROOM_WIDTH + point.x;
}

/* Works back from the end in batches, of which the last may overlap the one before. */
G_NO_INLINE static void
paint_long_line (guint8 *start, guint8 value, FlPoint offset)
{
  FlSlope slope = fl_slope_of (offset, FL_ROOM_WIDTH);

  if (offset.y == 0)
    memset (start + MIN (offset.x, 0), value, slope.length + 1);
  else
    for (int last = slope.length; last > 0; last -= FL_SHORT_LINE_PIXELS)
#pragma GCC unroll 8
      for (int i = 0; i < FL_SHORT_LINE_PIXELS; i++)
        start[fl_slope_get_offset (&slope, MAX (last, FL_SHORT_LINE_PIXELS) - i)] = value;
}

/* Leaves out the first pixel, which the segment before has painted. */
static void
paint_line (const FlPainter *self, FlPlaneInk paint, FlPoint from, FlPoint to)
{
  guint8 *start = locate (paint, from);
  FlPoint offset = { to.x - from.x, to.y - from.y };
  guint column = offset.x + FL_SHORT_LINE_REACH, row = offset.y + FL_SHORT_LINE_REACH;

  if (MAX (column, row) < FL_SHORT_LINE_RANGE)
    {
      const gint16 *offsets = self->tables->short_lines[row][column];

#pragma GCC unroll 8
      for (int i = 0; i < FL_SHORT_LINE_PIXELS; i++)
        start[offsets[i]] = paint.value;
    }
  else
    paint_long_line (start, paint.value, offset);
}

/* Takes each row as one word, which at the very end of the plane has to start early. */
static void
paint_stamp (const FlPainter *self, FlPlaneInk paint, const FlStamp *stamp, FlRect box)
{
  guint64 ink = paint.value * (G_MAXUINT64 / G_MAXUINT8), mask, word;

  for (int row = 0; row < box.height; row++)
    {
      int first = (box.y + row) * FL_ROOM_WIDTH + box.x;
      int start = MIN (first, FL_ROOM_PIXELS - FL_PEN_MAX_WIDTH);
      guint8 bits = stamp->rows[row] << (first - start);

      memcpy (&mask, self->tables->row_masks[bits], sizeof mask);
      memcpy (&word, paint.pixels + start, sizeof word);
      word = (word & ~mask) | (ink & mask);
      memcpy (paint.pixels + start, &word, sizeof word);
    }
}

void
fl_painter_paint (const FlPainter *self, const FlPictureReader *reader)
{
  if (reader->opcode == FL_OP_FILL)
    fl_painter_fill (self, reader->point);
  else if (reader->opcode == FL_OP_STAMPS)
    {
      FlStamp stamp = fl_pen_get_stamp (reader->brush.pen, reader->pattern, self->rules);
      FlRect box = fl_pen_get_box (reader->brush.pen, reader->point);

      for (int i = 0; i < self->n_paints; i++)
        paint_stamp (self, self->paints[i], &stamp, box);
    }
  else if (reader->n_points == 1)
    for (int i = 0; i < self->n_paints; i++)
      *locate (self->paints[i], reader->point) = self->paints[i].value;
  else
    for (int i = 0; i < self->n_paints; i++)
      paint_line (self, self->paints[i], reader->previous, reader->point);
}

/* The first point is read in another way than the rest, so it is quicker outside the loop. */
static void
paint_command (const FlPainter *self, FlPictureReader *reader)
{
  if (!fl_picture_reader_next_point (reader))
    return;
  fl_painter_paint (self, reader);
  while (fl_picture_reader_next_point (reader))
    fl_painter_paint (self, reader);
}

/* With every call inlined, the commonest opcode gets a loop that tests for no other. */
__attribute__ ((flatten)) void
fl_picture_draw (GBytes *picture, const FlRules *rules, FlPlanes *planes)
{
  FlPictureReader reader = fl_picture_reader_start (picture, rules);
  FlPainter painter = { .rules = rules, .planes = planes };

  while (fl_picture_reader_next_command (&reader))
    {
      if (reader.opcode == FL_OP_LINES)
        {
          paint_command (&painter, &reader);
          continue;
        }
      if (fl_opcode_draws (reader.opcode))
        paint_command (&painter, &reader);
      else
        fl_painter_set_brush (&painter, reader.brush);
    }
}
