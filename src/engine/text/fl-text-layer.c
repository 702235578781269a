#include "fl-text-layer.h"

#include <string.h>

void
fl_text_layer_init (FlTextLayer *self)
{
  fl_text_layer_fill (self, FL_TEXT_SCREEN_RECT, FL_CLEAR);
}

void
fl_text_layer_set_room_row (FlTextLayer *self, int row)
{
  self->room_row = MIN (row, FL_TEXT_ROWS - FL_ROOM_HEIGHT / FL_GLYPH_SIZE);
  self->covers_room = TRUE;
}

FlRect
fl_text_layer_locate (const FlTextLayer *self, FlRect room_area)
{
  return (FlRect){ room_area.x * FL_TEXT_PIXEL_WIDTH, room_area.y + self->room_row * FL_GLYPH_SIZE,
                   room_area.width * FL_TEXT_PIXEL_WIDTH, room_area.height };
}

void
fl_text_layer_fill (FlTextLayer *self, FlRect pixels, guint8 colour)
{
  const FlRect room = fl_text_layer_locate (self, FL_ROOM_RECT);
  const FlRect covered = fl_rect_intersect (pixels, room);

  pixels = fl_rect_intersect (pixels, FL_TEXT_SCREEN_RECT);
  for (int y = pixels.y; y < pixels.y + pixels.height; y++)
    memset (&self->pixels[y * FL_SCREEN_WIDTH + pixels.x], colour, pixels.width);
  if (colour != FL_CLEAR)
    self->covers_room |= !fl_rect_is_empty (covered);
  else if (fl_rect_equal (covered, room))
    self->covers_room = FALSE;
}

void
fl_text_layer_fill_row (FlTextLayer *self, int row, guint8 colour)
{
  fl_text_layer_fill (self, fl_text_cells_to_pixels ((FlRect){ 0, row, FL_TEXT_COLUMNS, 1 }),
                      colour);
}

void
fl_text_layer_uncover (FlTextLayer *self, FlRect room_area)
{
  fl_text_layer_fill (
      self, fl_text_layer_locate (self, fl_rect_intersect (room_area, FL_ROOM_RECT)), FL_CLEAR);
}

static void
draw_character (FlTextLayer *self, FlPoint cell, guint8 code, FlTextColours colours)
{
  const FlRect area = fl_text_cells_to_pixels ((FlRect){ cell.x, cell.y, 1, 1 });
  const FlGlyph glyph = fl_font_get_glyph (code);

  fl_text_layer_fill (self, area, colours.background);
  for (int y = 0; y < FL_GLYPH_SIZE; y++)
    for (int x = 0; x < FL_GLYPH_SIZE; x++)
      if (glyph.rows[y] >> x & 1)
        self->pixels[(area.y + y) * FL_SCREEN_WIDTH + area.x + x] = colours.foreground;
}

FlPoint
fl_text_layer_write (FlTextLayer *self, FlPoint cell, const char *text, FlTextColours colours)
{
  for (; *text != '\0'; text++, cell.x++)
    if (fl_rect_contains ((FlRect){ 0, 0, FL_TEXT_COLUMNS, FL_TEXT_ROWS }, cell))
      draw_character (self, cell, *text, colours);
  return cell;
}

static FlRect
grow (FlRect pixels, FlPoint room_pixels)
{
  const int dx = room_pixels.x * FL_TEXT_PIXEL_WIDTH, dy = room_pixels.y;

  return (FlRect){ pixels.x - dx, pixels.y - dy, pixels.width + 2 * dx, pixels.height + 2 * dy };
}

FlRect
fl_text_layer_draw_box (FlTextLayer *self, FlRect cells, FlPoint margin, guint8 frame_colour)
{
  const FlRect box = grow (fl_text_cells_to_pixels (cells), margin);

  fl_text_layer_fill (self, box, FL_TEXT_WHITE);
  fl_text_layer_fill (self, grow (box, (FlPoint){ -1, -1 }), frame_colour);
  fl_text_layer_fill (self, grow (box, (FlPoint){ -2, -2 }), FL_TEXT_WHITE);
  return box;
}

void
fl_text_layer_draw_image (FlTextLayer *self, FlRect room_area, const guint8 *image)
{
  for (int y = 0; y < room_area.height; y++)
    for (int x = 0; x < room_area.width; x++, image++)
      if (*image != FL_CLEAR)
        fl_text_layer_fill (
            self, fl_text_layer_locate (self, (FlRect){ room_area.x + x, room_area.y + y, 1, 1 }),
            *image);
}

void
fl_text_layer_compose (const FlTextLayer *self,
                       const guint8 *restrict frame,
                       guint8 *restrict screen)
{
  guint8 *room = &screen[self->room_row * FL_GLYPH_SIZE * FL_SCREEN_WIDTH];

  memset (screen, FL_TEXT_BLACK, sizeof self->pixels);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    room[2 * i] = room[2 * i + 1] = frame[i];
  for (gsize i = 0; i < sizeof self->pixels; i++)
    screen[i] = self->pixels[i] == FL_CLEAR ? screen[i] : self->pixels[i];
}
