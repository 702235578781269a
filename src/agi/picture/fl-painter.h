#pragma once

#include "fl-paint-tables.h"
#include "fl-picture-reader.h"

/* One plane that a brush writes to. */
typedef struct
{
  guint8 *pixels;
  guint8 value;
} FlPlaneInk;

/* Puts a picture's lines, fills and stamps on planes. */
typedef struct
{
  const FlRules *rules;
  FlPlanes *planes;
  guint8 *marks; /* nullable: a plane in which each painted pixel is set to 1 */

  const FlPaintTables *tables;
  FlPlaneInk paints[FL_N_LAYERS + 1];
  int n_paints;
  guint8 open; /* the value, in the first paint's plane, through which a fill spreads */
} FlPainter;

void fl_painter_set_brush (FlPainter *self, FlBrush brush);
/* Paints what the point that @reader has just read stands for. */
void fl_painter_paint (const FlPainter *self, const FlPictureReader *reader);
void fl_painter_fill (const FlPainter *self, FlPoint seed);
