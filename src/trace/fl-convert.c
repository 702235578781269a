#include "fl-convert.h"

#include "fl-colour-match.h"
#include "fl-components.h"
#include "fl-mask.h"

#include <math.h>

enum
{
  CELL_PIXELS = FL_CELL_WIDTH * FL_CELL_HEIGHT,
  N_CHANNELS = 3,
  N_LEVELS = G_MAXUINT8 + 1,
  /* A pair has its higher colour first, so this is none. */
  NO_PAIR = 0x0F,
};

typedef struct
{
  const FlColourMatch *match;
  guint8 curve[N_LEVELS];
} Palette;

FlConversion
fl_conversion_get_default (gboolean is_line_art)
{
  return (FlConversion){ is_line_art, .despeckle = 3, .sensitivity = 50,
                         .vividness = FL_USUAL_VIVIDNESS };
}

static inline int
get_channel (guint32 rgb, int channel)
{
  return rgb >> 8 * channel & 0xFF;
}

gboolean
fl_scan_looks_like_line_art (const FlScan *scan)
{
  g_return_val_if_fail (scan != NULL, FALSE);

  enum
  {
    MAX_TINT = 48,
    MIN_LEVEL = 80,
    MIN_PERCENT = 85,
  };
  int n_samples = 0, n_paper = 0;

  FL_FOR_EACH_PIXEL (at, ((FlRect){ FL_ROOM_WIDTH / 4, FL_ROOM_HEIGHT / 4, FL_ROOM_WIDTH / 2,
                                    FL_ROOM_HEIGHT / 2 }))
    {
      const guint32 rgb =
          scan->pixels[at.y * FL_CELL_HEIGHT * FL_SCAN_WIDTH + at.x * FL_CELL_WIDTH];
      const int least =
          MIN (get_channel (rgb, 0), MIN (get_channel (rgb, 1), get_channel (rgb, 2)));
      const int most = MAX (get_channel (rgb, 0), MAX (get_channel (rgb, 1), get_channel (rgb, 2)));

      n_samples += rgb != 0;
      n_paper += most - least <= MAX_TINT && most >= MIN_LEVEL;
    }
  return 100 * n_paper > MIN_PERCENT * n_samples;
}

/* Gives the cell's pixels that lie in the photograph, and returns how many those are. */
static int
read_cell (const FlScan *scan, int index, const Palette *palette, guint32 pixels[CELL_PIXELS])
{
  const guint32 *corner = scan->pixels + index / FL_ROOM_WIDTH * FL_CELL_HEIGHT * scan->width +
                          index % FL_ROOM_WIDTH * FL_CELL_WIDTH;
  int n_pixels = 0;

  for (int i = 0; i < CELL_PIXELS; i++)
    {
      const guint32 rgb = corner[i / FL_CELL_WIDTH * scan->width + i % FL_CELL_WIDTH];

      if (rgb != 0)
        pixels[n_pixels++] = palette->curve[get_channel (rgb, 2)] << 16 |
                             palette->curve[get_channel (rgb, 1)] << 8 |
                             palette->curve[get_channel (rgb, 0)];
    }
  return n_pixels;
}

/* The pixel that is most like the rest. An average would invent a colour along each edge. */
static guint32
get_typical (const guint32 *pixels, int n_pixels)
{
  int least = G_MAXINT;
  guint32 typical = 0;

  for (int i = 0; i < n_pixels; i++)
    {
      int distance = 0;

      for (int other = 0; other < n_pixels; other++)
        for (int channel = 0; channel < N_CHANNELS; channel++)
          distance += ABS (get_channel (pixels[i], channel) - get_channel (pixels[other], channel));
      if (distance < least)
        {
          least = distance;
          typical = pixels[i];
        }
    }
  return typical;
}

static guint8
match_cell (const FlScan *scan, int index, const Palette *palette, gboolean dither)
{
  guint32 pixels[CELL_PIXELS];
  const int n_pixels = read_cell (scan, index, palette, pixels);
  const guint32 typical = get_typical (pixels, n_pixels);

  if (n_pixels < CELL_PIXELS / 2)
    return NO_PAIR;
  if (dither)
    return fl_colour_match_find_pair (palette->match, typical);
  return fl_colour_match_find (palette->match, typical) * (FL_N_COLOURS + 1);
}

static guint8
find_commonest_neighbour (const guint8 *values, const FlComponent *blob)
{
  const guint8 own = values[blob->members[0]];
  guint votes[N_LEVELS] = { 0 };
  guint8 best = own;

  for (int i = 0; i < blob->size; i++)
    for (int side = 0; side < FL_N_NEIGHBOURS; side++)
      {
        const FlPoint at = fl_map_neighbour (fl_map_point (blob->members[i]), side);
        const guint8 value = fl_rect_contains (FL_ROOM_RECT, at) ? values[fl_map_index (at)] : own;

        if (value != own && value != NO_PAIR && ++votes[value] > votes[best])
          best = value;
      }
  return best;
}

static void
despeckle (guint8 *values, int largest)
{
  g_autoptr (FlComponents) blobs = fl_components_new_by_value (values, FL_JOIN_CORNERS);

  for (guint label = 1; label <= blobs->list->len; label++)
    {
      const FlComponent *blob = fl_components_get (blobs, label);

      if (blob->size <= largest)
        fl_component_fill (blob, values, find_commonest_neighbour (values, blob));
    }
}

/* Specks go before the checks are laid, or the checks themselves would count as specks. */
static void
convert_colours (const FlScan *scan, const FlConversion *conversion, guint8 *colours)
{
  g_autoptr (FlColourMatch) match = fl_colour_match_new (conversion->vividness);
  Palette palette = { .match = match };

  for (int level = 0; level < N_LEVELS; level++)
    palette.curve[level] =
        lround (255 * pow (level / 255.0, exp2 (-conversion->brightness / 70.0)));
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    colours[i] = match_cell (scan, i, &palette, conversion->dither);
  despeckle (colours, conversion->despeckle);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (colours[i] == NO_PAIR)
      colours[i] = FL_CLEAR;
    else
      colours[i] =
          (i + i / FL_ROOM_WIDTH) % 2 ? colours[i] / FL_N_COLOURS : colours[i] % FL_N_COLOURS;
}

void
fl_convert (const FlScan *scan, const FlConversion *conversion, guint8 colours[FL_ROOM_PIXELS])
{
  g_return_if_fail (scan->width == FL_SCAN_WIDTH && scan->height == FL_SCAN_HEIGHT);

  if (conversion->is_line_art)
    fl_convert_lines (scan, conversion, colours);
  else
    convert_colours (scan, conversion, colours);
}
