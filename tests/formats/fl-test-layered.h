#pragma once

#include "fl-image.h"

/* Builds Aseprite and OpenRaster files. */

typedef struct
{
  const char *name;
  gboolean is_hidden, is_background;
  guint type, level, blend_mode, transparency;
} FlTestLayer;

/* A rectangle of one colour. */
typedef struct
{
  guint frame, layer;
  enum
  {
    FL_TEST_CEL_RAW,
    FL_TEST_CEL_LINKED, /* to the first frame */
    FL_TEST_CEL_COMPRESSED,
  } type;
  FlRect area;
  guint8 colour; /* EGA's; a grey file has the grey of its blue channel */
  int z_index;
} FlTestCel;

typedef struct
{
  FlPoint size;
  guint depth, n_frames, n_cels, n_tags;
  FlTestLayer layers[6]; /* up to one with no name */
  FlTestCel cels[8];
  guint tags[4][3]; /* from, to, direction */
} FlTestSprite;

/* In an indexed file, colour 0 is the transparent one. */
GBytes *fl_test_build_aseprite (const FlTestSprite *sprite);
/* Has "0.png" to "15.png", each @size pixels of that colour. */
GBytes *fl_test_build_openraster (const char *stack, FlPoint size);
