#pragma once

#include "fl-engine.h"
#include "fl-font.h"

enum
{
  FL_TEXT_COLUMNS = FL_SCREEN_WIDTH / FL_GLYPH_SIZE,
  FL_TEXT_ROWS = FL_SCREEN_HEIGHT / FL_GLYPH_SIZE,
  FL_TEXT_PIXEL_WIDTH = FL_SCREEN_WIDTH / FL_ROOM_WIDTH, /* of a room's pixel */
  FL_TEXT_BLACK = 0,
  FL_TEXT_RED = 4,
  FL_TEXT_GREY = 7,
  FL_TEXT_WHITE = 15,
};

typedef struct
{
  guint8 foreground, background;
} FlTextColours;

#define FL_TEXT_ON_WHITE ((FlTextColours){ FL_TEXT_BLACK, FL_TEXT_WHITE })
#define FL_TEXT_ON_BLACK ((FlTextColours){ FL_TEXT_WHITE, FL_TEXT_BLACK })
#define FL_TEXT_SCREEN_RECT ((FlRect){ 0, 0, FL_SCREEN_WIDTH, FL_SCREEN_HEIGHT })

/* All that is on the screen besides the room, as a sheet laid over it. Painting is clipped. */
typedef struct
{
  guint8 pixels[FL_SCREEN_WIDTH * FL_SCREEN_HEIGHT]; /* colours or FL_CLEAR */
  int room_row;
  gboolean covers_room; /* may do; FALSE spares moving sprites from wiping it */
} FlTextLayer;

static inline FlRect
fl_text_cells_to_pixels (FlRect cells)
{
  return (FlRect){ cells.x * FL_GLYPH_SIZE, cells.y * FL_GLYPH_SIZE, cells.width * FL_GLYPH_SIZE,
                   cells.height * FL_GLYPH_SIZE };
}

void fl_text_layer_init (FlTextLayer *self);
void fl_text_layer_set_room_row (FlTextLayer *self, int row);
/* Where an area of the room is on the screen. */
FlRect fl_text_layer_locate (const FlTextLayer *self, FlRect room_area);

/* @colour may be FL_CLEAR. */
void fl_text_layer_fill (FlTextLayer *self, FlRect pixels, guint8 colour);
void fl_text_layer_fill_row (FlTextLayer *self, int row, guint8 colour);
/* Lets an area of the room show through again. */
void fl_text_layer_uncover (FlTextLayer *self, FlRect room_area);
/* Writes on one row, and returns the cell after the text. */
FlPoint
fl_text_layer_write (FlTextLayer *self, FlPoint cell, const char *text, FlTextColours colours);
/* Draws a framed white box @margin room pixels round @cells, and returns its pixels. */
FlRect
fl_text_layer_draw_box (FlTextLayer *self, FlRect cells, FlPoint margin, guint8 frame_colour);
/* Paints the room pixels in @image, but for those that are FL_CLEAR. */
void fl_text_layer_draw_image (FlTextLayer *self, FlRect room_area, const guint8 *image);

/* Fills @screen with the room's @frame under the layer, on black. */
void fl_text_layer_compose (const FlTextLayer *self, const guint8 *frame, guint8 *screen);
