#include "fl-quantise.h"

#include "fl-colour-match.h"
#include "fl-file.h"
#include "fl-notes.h"

#include <glib/gi18n.h>
#include <lcms2.h>

enum
{
  MAX_FLAT_COLOURS = 64,
  MIN_FLAT_PERCENT = 75,
  CACHE_SIZE = 4093, /* a prime */
};

/* Lossy formats scatter flat colours, but leave most pixels near them. */
gboolean
fl_pixbuf_is_photograph (GdkPixbuf *pixbuf)
{
  g_autoptr (GArray) histogram = NULL;
  guint64 n_flat = 0, n_pixels = 0;

  g_return_val_if_fail (GDK_IS_PIXBUF (pixbuf), FALSE);

  histogram = fl_histogram_new (pixbuf);
  for (guint i = 0; i < histogram->len; i++)
    {
      const FlColourCount *entry = &g_array_index (histogram, FlColourCount, i);

      n_pixels += entry->count;
      if (i < FL_N_COLOURS || fl_palette_find (entry->rgb) != FL_NO_COLOUR)
        n_flat += entry->count;
    }
  return histogram->len == FL_MAX_HISTOGRAM_COLOURS ||
         (histogram->len > MAX_FLAT_COLOURS && 100 * n_flat < MIN_FLAT_PERCENT * n_pixels);
}

GdkPixbuf *
fl_pixbuf_clear_colour (GdkPixbuf *pixbuf, guint32 rgb)
{
  GdkPixbuf *copy;

  g_return_val_if_fail (GDK_IS_PIXBUF (pixbuf), NULL);

  copy = gdk_pixbuf_add_alpha (pixbuf, TRUE, rgb >> 16 & 0xFF, rgb >> 8 & 0xFF, rgb & 0xFF);
  gdk_pixbuf_copy_options (pixbuf, copy);
  return copy;
}

typedef struct
{
  guint32 argb; /* 0 while the entry is unused */
  guint8 colour;
  guint8 is_stray;
} Match;

typedef struct
{
  FlQuantiseReport *report;
  FlColourMatch *nearest; /* made for the first stray */
  Match cache[CACHE_SIZE];
} Quantiser;

static Match
match_colour (Quantiser *self, guint32 argb)
{
  const guint32 rgb = argb & FL_RGB_MASK;
  guint8 colour = fl_palette_find (rgb);

  if (colour == FL_NO_COLOUR)
    colour = fl_palette_map_find (&self->report->palette, rgb);
  if (colour != FL_NO_COLOUR)
    return (Match){ argb, colour, FALSE };
  if (self->nearest == NULL)
    self->nearest = fl_colour_match_new ();
  return (Match){ argb, fl_colour_match_find (self->nearest, rgb), TRUE };
}

static inline guint8
quantise_pixel (Quantiser *self, guint32 argb, FlPoint at)
{
  const guint alpha = argb >> 24;
  Match *match = &self->cache[argb % CACHE_SIZE];

  if (alpha > FL_COLOUR_TOLERANCE && alpha < G_MAXUINT8 - FL_COLOUR_TOLERANCE)
    fl_pixel_tally_add (&self->report->translucent, at);
  if (!fl_argb_is_solid (argb))
    return FL_CLEAR;
  if (match->argb != argb)
    *match = match_colour (self, argb);
  if (match->is_stray && self->report->strays.count == 0)
    self->report->first_stray_rgb = argb & FL_RGB_MASK;
  if (match->is_stray)
    fl_pixel_tally_add (&self->report->strays, at);
  return match->colour;
}

static FlImage *
quantise (GdkPixbuf *pixbuf, const GArray *histogram, FlQuantiseReport *report)
{
  const FlPixbufPixels raster = fl_raster_from_pixbuf (pixbuf);
  g_autofree Quantiser *self = g_new0 (Quantiser, 1);
  FlImage *image = fl_image_new (raster.width, raster.height);

  *report = (FlQuantiseReport){ .palette = fl_palette_map_guess (histogram) };
  self->report = report;
  FL_FOR_EACH_PIXEL (at, ((FlRect){ 0, 0, raster.width, raster.height }))
    image->pixels[at.y * raster.width + at.x] =
        quantise_pixel (self, fl_raster_get (&raster, at.x, at.y), at);
  g_free (self->nearest);
  return image;
}

/* Returns NULL if @pixbuf has no colour profile, or one that cannot be used. */
static cmsHTRANSFORM
create_transform (GdkPixbuf *pixbuf)
{
  const char *text = gdk_pixbuf_get_option (pixbuf, "icc-profile");
  gsize size = 0;
  g_autofree guint8 *data = text != NULL ? g_base64_decode (text, &size) : NULL;
  cmsHPROFILE from = size > 0 ? cmsOpenProfileFromMem (data, size) : NULL;
  const cmsUInt32Number type = gdk_pixbuf_get_has_alpha (pixbuf) ? TYPE_RGBA_8 : TYPE_RGB_8;
  cmsHTRANSFORM transform;
  cmsHPROFILE to;

  if (from == NULL)
    return NULL;
  to = cmsCreate_sRGBProfile ();
  transform = cmsCreateTransform (from, type, to, type, INTENT_RELATIVE_COLORIMETRIC, 0);
  cmsCloseProfile (from);
  cmsCloseProfile (to);
  return transform;
}

/* Returns NULL if there is nothing to convert from. */
static GdkPixbuf *
convert_to_srgb (GdkPixbuf *pixbuf)
{
  cmsHTRANSFORM transform = create_transform (pixbuf);
  GdkPixbuf *copy;
  guint8 *row;

  if (transform == NULL)
    return NULL;
  copy = gdk_pixbuf_copy (pixbuf);
  row = gdk_pixbuf_get_pixels (copy);
  for (int y = 0; y < gdk_pixbuf_get_height (copy); y++, row += gdk_pixbuf_get_rowstride (copy))
    cmsDoTransform (transform, row, row, gdk_pixbuf_get_width (copy));
  cmsDeleteTransform (transform);
  return copy;
}

static guint
count_foreign_pixels (const GArray *histogram)
{
  guint count = 0;

  for (guint i = 0; i < histogram->len; i++)
    if (fl_palette_find (g_array_index (histogram, FlColourCount, i).rgb) == FL_NO_COLOUR)
      count += g_array_index (histogram, FlColourCount, i).count;
  return count;
}

/* Most programs attach a profile without converting to it, so it counts only where it helps. */
FlImage *
fl_quantise (GdkPixbuf *pixbuf, FlQuantiseReport *report)
{
  g_autoptr (GArray) stored = NULL, shown = NULL;
  g_autoptr (GdkPixbuf) converted = NULL;
  FlQuantiseReport unwanted;
  FlImage *image;

  g_return_val_if_fail (GDK_IS_PIXBUF (pixbuf), NULL);

  report = report != NULL ? report : &unwanted;
  stored = fl_histogram_new (pixbuf);
  if (count_foreign_pixels (stored) > 0 && (converted = convert_to_srgb (pixbuf)) != NULL)
    shown = fl_histogram_new (converted);
  if (shown != NULL && count_foreign_pixels (shown) < count_foreign_pixels (stored))
    image = quantise (converted, shown, report);
  else
    image = quantise (pixbuf, stored, report);
  report->has_more_frames = fl_pixbuf_has_more_frames (pixbuf);
  return image;
}

void
fl_quantise_report_add_notes (const FlQuantiseReport *self, GPtrArray *notes)
{
  g_return_if_fail (self != NULL && notes != NULL);

  if (self->palette.n_entries > 0)
    fl_notes_add (notes,
                  ngettext ("%u colour differs from EGA’s: #%06X was read as colour %d.",
                            "%u colours differ from EGA’s; for example, #%06X was read as colour "
                            "%d.",
                            self->palette.n_entries),
                  self->palette.n_entries, self->palette.entries[0].rgb,
                  self->palette.entries[0].colour);
  if (self->strays.count > 0)
    fl_notes_add (notes,
                  ngettext ("%u pixel, at (%d, %d), took the nearest of the 16 colours.",
                            "%u pixels, the first at (%d, %d), took the nearest of the 16 colours.",
                            self->strays.count),
                  self->strays.count, self->strays.first.x, self->strays.first.y);
  if (self->translucent.count > 0)
    fl_notes_add (notes,
                  ngettext ("%u partly transparent pixel, at (%d, %d), became solid or clear.",
                            "%u partly transparent pixels, the first at (%d, %d), became solid or "
                            "clear.",
                            self->translucent.count),
                  self->translucent.count, self->translucent.first.x, self->translucent.first.y);
  if (self->n_merged > 0)
    fl_notes_add (notes,
                  ngettext ("A cel can have 15 colours, so %u pixel of the rarest was changed.",
                            "A cel can have 15 colours, so %u pixels of the rarest were changed.",
                            self->n_merged),
                  self->n_merged);
  if (self->has_more_frames)
    fl_notes_add (notes, _ ("Only the first frame or page was read."));
}

FlImage *
fl_image_decode (GBytes *file, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = fl_image_file_decode (file, NULL, error);

  return pixbuf != NULL ? fl_quantise (pixbuf, NULL) : NULL;
}

FlImage *
fl_image_load (const char *path, GError **error)
{
  g_autoptr (GBytes) file = fl_file_read (path, error);
  FlImage *image = file != NULL ? fl_image_decode (file, error) : NULL;

  if (file != NULL && image == NULL)
    fl_error_prefix_path (path, error);
  return image;
}
