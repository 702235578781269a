#pragma once

#include "fl-image-file.h"

enum
{
  FL_MAX_IMAGE_LAYERS = 1000, /* groups included */
};

/* How much of a file to read. */
typedef enum
{
  FL_READ_SIZE,
  FL_READ_FIRST_FRAME,
  FL_READ_ALL_FRAMES,
} FlReadExtent;

/* What a visible layer shows in one frame. */
typedef struct
{
  char *name;        /* the layer's */
  GdkPixbuf *pixbuf; /* with alpha */
  FlPoint position;
  double opacity;     /* from 0 to 1, with that of its layer and groups */
  int layer, z_index; /* their sum gives its place in the stack */
} FlImageCel;

/* A run of frames, which plays backwards if @last is before @first. */
typedef struct
{
  int first, last;
  gboolean returns; /* it then plays the other way, without repeating either end */
} FlImageTag;

/* An Aseprite or OpenRaster file. */
typedef struct
{
  FlPoint size;
  gboolean has_wide_pixels;
  guint n_frames;    /* in the file, however many were read */
  GPtrArray *frames; /* of GArray of FlImageCel, bottom first */
  GArray *tags;      /* of FlImageTag */
  GPtrArray *notes;  /* what was ignored */
  gint64 n_pixels;   /* in all cels */
} FlLayeredImage;

/* Whether @file begins as either format does. */
gboolean fl_layered_image_recognise (GBytes *file);
FlLayeredImage *fl_layered_image_read (GBytes *file, FlReadExtent extent, GError **error);
void fl_layered_image_free (FlLayeredImage *self);

/* A clear pixbuf with alpha. */
GdkPixbuf *fl_pixbuf_new_clear (FlPoint size);
/* Draws @frame on @canvas, which has alpha and room for the image at @corner. */
void
fl_layered_image_draw (const FlLayeredImage *self, guint frame, GdkPixbuf *canvas, FlPoint corner);
/* Lays the cel's pixel at @from in the image over @to in @canvas. Returns its opacity. */
double fl_image_cel_blend (const FlImageCel *self, FlPoint from, GdkPixbuf *canvas, FlPoint to);

/* The rest is for the readers. This returns the frame, which owns the cels that are put in it. */
GArray *fl_layered_image_add_frame (FlLayeredImage *self);
/* Counts a cel towards the limit on pixels, before it takes any memory. */
gboolean fl_layered_image_reserve (FlLayeredImage *self, FlPoint size, GError **error);
gboolean fl_layered_image_check_layers (guint n_layers, GError **error);
/* Adds @note unless it is there already. */
void fl_layered_image_add_note (FlLayeredImage *self, const char *note);
void fl_layered_image_note_blend_mode (FlLayeredImage *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlLayeredImage, fl_layered_image_free)
