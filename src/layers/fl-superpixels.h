#pragma once

#include "fl-lab.h"
#include "fl-rules.h"

enum
{
  FL_N_SUPERPIXELS = 1000,
  FL_N_COLOUR_BINS = 32,
};

typedef struct
{
  float size; /* in pixels */
  float x, y; /* of its centre, in rows, since a pixel is two rows wide */
  FlLab colour;
  float texture;
  float histogram[FL_N_COLOUR_BINS]; /* over the image's main colours; sums to 1 */
} FlSuperpixel;

typedef struct
{
  int first, second; /* superpixels; first < second */
  float length;      /* in rows */
  float step;        /* the mean change of colour across it */
} FlBorder;

/* An image at the room's size, cut into small pieces of even colour, numbered from the top. */
typedef struct
{
  FlLab colours[FL_ROOM_PIXELS];
  float texture[FL_ROOM_PIXELS];
  guint16 owner[FL_ROOM_PIXELS];
  FlSuperpixel pieces[FL_N_SUPERPIXELS];
  GArray *borders; /* of FlBorder */
} FlSuperpixels;

/* @pixels are 0x..RRGGBB. @width and @height are whole multiples of the room's. */
FlSuperpixels *fl_superpixels_new (const guint32 *pixels, int width, int height);
/* The same image cut anew. Its pieces are rounder if @roundness is above 1, and less so below. */
FlSuperpixels *fl_superpixels_recut (const FlSuperpixels *other, float roundness);
void fl_superpixels_free (FlSuperpixels *self);

/*
 * Lets each pixel on a border between @labels go over to a neighbour, for a truer colour or a
 * smoother edge. Each unlike pixel near it costs @smoothness. @seeds (nullable) keep their labels.
 */
void fl_superpixels_refine_borders (const FlSuperpixels *superpixels,
                                    const guint8 *seeds,
                                    float smoothness,
                                    guint8 *labels);

/* Makes @self stand for both. */
void fl_superpixel_absorb (FlSuperpixel *self, const FlSuperpixel *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSuperpixels, fl_superpixels_free)
