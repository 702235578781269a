#pragma once

#include "fl-image-file.h"
#include "fl-palette-map.h"

/* What became of an image's colours. */
typedef struct
{
  FlPaletteMap palette;
  FlPixelTally strays; /* in no version of the EGA palette, so given the nearest colour */
  guint32 first_stray_rgb;
  FlPixelTally translucent; /* made solid or clear */
  guint n_merged;           /* for the caller to set, from fl_image_free_one_colour() */
  gboolean has_more_frames;
} FlQuantiseReport;

/* Whether @pixbuf has continuous tones, rather than flat colours with a few strays. */
gboolean fl_pixbuf_is_photograph (GdkPixbuf *pixbuf);
/* A copy of @pixbuf in which the colour @rgb is transparent. */
GdkPixbuf *fl_pixbuf_clear_colour (GdkPixbuf *pixbuf, guint32 rgb);

/* Gives each pixel an EGA colour, whatever its neighbours are. @report is nullable. */
FlImage *fl_quantise (GdkPixbuf *pixbuf, FlQuantiseReport *report);
/* Adds a sentence to @notes for each kind of change. */
void fl_quantise_report_add_notes (const FlQuantiseReport *self, GPtrArray *notes);

/* Decodes and quantises @file. */
FlImage *fl_image_decode (GBytes *file, GError **error);
/* The same for the file at @path, which errors name. */
FlImage *fl_image_load (const char *path, GError **error);
