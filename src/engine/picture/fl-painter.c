#include "fl-painter.h"

#include "fl-picture.h"

void
fl_painter_set_brush (FlPainter *self, FlBrush brush)
{
  self->n_paints = 0;
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    {
      if (brush.ink[layer] == FL_CLEAR)
        continue;
      if (self->n_paints == 0)
        self->open = fl_layer_get_blank (layer, self->rules);
      self->paints[self->n_paints++] = (FlPaint){ self->planes->layer[layer], brush.ink[layer] };
    }
  if (self->n_paints > 0 && self->marks != NULL)
    self->paints[self->n_paints++] = (FlPaint){ self->marks, 1 };
}

static inline void
paint_line (FlPaint paint, FlPoint from, FlPoint to)
{
  FlLine line = fl_line_start (from, to);

  do
    paint.pixels[line.at.y * FL_ROOM_WIDTH + line.at.x] = paint.value;
  while (fl_line_next (&line));
}

static void
paint_stamp (FlPaint paint, const FlStamp *stamp, FlRect box)
{
  for (int row = 0; row < box.height; row++)
    for (guint bits = stamp->rows[row]; bits != 0; bits &= bits - 1)
      {
        int pixel = (box.y + row) * FL_ROOM_WIDTH + box.x + __builtin_ctz (bits);

        if (pixel < FL_ROOM_PIXELS)
          paint.pixels[pixel] = paint.value;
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

      for (int i = 0; i < self->n_paints; i++)
        paint_stamp (self->paints[i], &stamp, fl_pen_get_box (reader->brush.pen, reader->point));
    }
  else
    for (int i = 0; i < self->n_paints; i++)
      paint_line (self->paints[i], reader->previous, reader->point);
}

void
fl_picture_draw (GBytes *picture, const FlRules *rules, FlPlanes *planes)
{
  FlPictureReader reader = fl_picture_reader_start (picture, rules);
  FlPainter painter = { .rules = rules, .planes = planes };

  while (fl_picture_reader_next_command (&reader))
    {
      if (!fl_opcode_draws (reader.opcode))
        fl_painter_set_brush (&painter, reader.brush);
      while (fl_picture_reader_next_point (&reader))
        fl_painter_paint (&painter, &reader);
    }
}
