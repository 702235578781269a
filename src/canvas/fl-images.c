#include "fl-images.h"

#define OPAQUE 0xFF000000u
/* The ghost is warm and pale, so that it is not mistaken for a grey or white value. */
#define GHOST_DARK 0x9C8F7Cu
#define GHOST_LIGHT 0xF3EBDDu
/* How much of the art shows through a painted value, out of 255. */
#define GHOST_SHOW_THROUGH 44
/* Colours closer than this in lightness are parted by an outline, which is this much darker. */
#define GHOST_MIN_CONTRAST 30
#define GHOST_OUTLINE 28

static guint32 *
get_pixels (cairo_surface_t *image)
{
  return (guint32 *) cairo_image_surface_get_data (image);
}

cairo_surface_t *
fl_image_new_colours (const guint8 *colours, int width, int height)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  guint32 *pixels = get_pixels (image);

  for (int i = 0; i < width * height; i++)
    pixels[i] = colours[i] < FL_N_COLOURS ? OPAQUE | fl_palette[colours[i]] : 0;
  cairo_surface_mark_dirty (image);
  return image;
}

/* @share is how much of @b there is, out of 255. */
static guint32
mix (guint32 a, guint32 b, guint share)
{
  guint32 mixed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    mixed |= ((a >> shift & 0xFF) * (255 - share) + (b >> shift & 0xFF) * share) / 255 << shift;
  return mixed;
}

/* For each colour, a bit for each other that is lighter, but too little for the ghost to show. */
static void
find_similar_colours (guint16 similar_colours[FL_N_COLOURS])
{
  for (int colour = 0; colour < FL_N_COLOURS; colour++)
    for (int other = 0; other < FL_N_COLOURS; other++)
      {
        const int gap = fl_colour_get_lightness (fl_palette[other]) -
                        fl_colour_get_lightness (fl_palette[colour]);

        if (gap > 0 && gap < GHOST_MIN_CONTRAST)
          similar_colours[colour] |= 1 << other;
      }
}

/* Otherwise a grey rock on light green grass would vanish. */
static void
outline_similar_colours (guint32 *out, const guint8 *colours, int width, int height)
{
  guint16 similar_colours[FL_N_COLOURS] = { 0 };

  find_similar_colours (similar_colours);
  for (int y = 0; y < height; y++)
    for (int x = 0, i = y * width; x < width; x++, i++)
      {
        const guint beside = 1 << MIN (colours[i - (x > 0)], FL_BLANK_COLOUR) |
                             1 << MIN (colours[i + (x < width - 1)], FL_BLANK_COLOUR) |
                             1 << MIN (colours[i - (y > 0) * width], FL_BLANK_COLOUR) |
                             1 << MIN (colours[i + (y < height - 1) * width], FL_BLANK_COLOUR);

        if (beside & similar_colours[MIN (colours[i], FL_BLANK_COLOUR)])
          out[i] = OPAQUE | mix (out[i], 0x000000, GHOST_OUTLINE);
      }
}

cairo_surface_t *
fl_image_new_depth (const FlSurface *pixels, FlLayer layer, gboolean with_ghost)
{
  g_return_val_if_fail (pixels != NULL, NULL);

  const FlRect area = pixels->area;
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, area.width, area.height);
  const guint8 *values = pixels->layer[layer], *colours = pixels->layer[FL_LAYER_VISUAL];
  guint32 shades[FL_N_COLOURS + 1][FL_N_COLOURS]; /* by value, the last being none, and colour */
  guint32 *out = get_pixels (image);

  for (int colour = 0; colour < FL_N_COLOURS; colour++)
    {
      guint lightness = with_ghost ? fl_colour_get_lightness (fl_palette[colour]) : 255;
      guint32 ghost = mix (GHOST_DARK, GHOST_LIGHT, lightness);

      for (int value = 0; value < FL_N_COLOURS; value++)
        shades[value][colour] =
            mix (fl_palette[value], lightness * 0x010101, with_ghost ? GHOST_SHOW_THROUGH : 0);
      shades[FL_N_COLOURS][colour] = ghost;
      if (layer == FL_LAYER_CONTROL)
        shades[FL_CONTROL_NONE][colour] = ghost;
    }

  for (int i = 0; i < area.width * area.height; i++)
    out[i] = OPAQUE | shades[MIN (values[i], FL_N_COLOURS)][MIN (colours[i], FL_BLANK_COLOUR)];
  if (with_ghost)
    outline_similar_colours (out, colours, area.width, area.height);
  cairo_surface_mark_dirty (image);
  return image;
}
