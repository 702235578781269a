#include "fl-palette-map.h"

enum
{
  /* How far a colour can lie from the one that it stands for, squared. */
  MAX_DISTANCE = 80 * 80,
  /* So high that two colours rather move apart than leave one of them without a counterpart. */
  STRAY_COST = 2 * MAX_DISTANCE,
  /* A colour with fewer pixels may be a stray one, and does not rule a palette out. */
  MIN_PIXELS = 4,
  N_COLOUR_SETS = 1 << FL_N_COLOURS,
};

/*
 * The sixteen colours as other tools and machines show them. The first N_PLAIN_PALETTES differ from
 * EGA's only in shade, so one of their colours can be recognised on its own.
 */
#define N_PLAIN_PALETTES 2
static const guint32 palettes[][FL_N_COLOURS] = {
  /* WinAGI's light green, and the dark yellow of monitors that have no brown */
  { 0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAAAA00, 0xAAAAAA, 0x555555,
    0x5555FF, 0x00FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF },
  /* Windows */
  { 0x000000, 0x000080, 0x008000, 0x008080, 0x800000, 0x800080, 0x808000, 0xC0C0C0, 0x808080,
    0x0000FF, 0x00FF00, 0x00FFFF, 0xFF0000, 0xFF00FF, 0xFFFF00, 0xFFFFFF },
  /* Amiga, in its three generations */
  { 0x000000, 0x0000FF, 0x008800, 0x00DDBB, 0xCC0000, 0xBB77DD, 0x885500, 0xBBBBBB, 0x777777,
    0x00BBFF, 0x00EE00, 0x00FFDD, 0xFF9988, 0xFF7700, 0xEEEE00, 0xFFFFFF },
  { 0x000000, 0x0000FF, 0x008800, 0x00DDBB, 0xCC0000, 0xBB77DD, 0x885500, 0xBBBBBB, 0x777777,
    0x00BBFF, 0x00EE00, 0x00FFDD, 0xFF9988, 0xDD00FF, 0xEEEE00, 0xFFFFFF },
  { 0x000000, 0x0000BB, 0x00BB00, 0x00BBBB, 0xBB0000, 0xBB00BB, 0xCC7700, 0xBBBBBB, 0x777777,
    0x0000FF, 0x00FF00, 0x00FFFF, 0xFF0000, 0xFF00FF, 0xFFFF00, 0xFFFFFF },
  /* ScummVM's Amiga-like palette */
  { 0x000000, 0x0000FF, 0x00AA00, 0x00AAAA, 0xCF0000, 0xBE71DF, 0x8E5100, 0xBEBEBE, 0x555555,
    0x00BEFF, 0x00CF55, 0x55FFFF, 0xFF9E8E, 0xFF55FF, 0xEFEF00, 0xFFFFFF },
  /* Apple IIGS */
  { 0x000000, 0x0000FF, 0x008800, 0x00DDBB, 0xCC0000, 0xBB77DD, 0x885500, 0xBBBBBB, 0x777777,
    0x00BBFF, 0x00EE00, 0x00FFDD, 0xFF9988, 0xDD99FF, 0xEEEE00, 0xFFFFFF },
  /* Atari ST */
  { 0x000000, 0x0000FF, 0x009200, 0x00B692, 0xB60000, 0xB66DDB, 0x926D00, 0xB6B6B6, 0x6D6D49,
    0x00B6FF, 0x00DB00, 0x00FFDB, 0xFF496D, 0xFF92FF, 0xFFFF92, 0xFFFFFF },
  /* Macintosh, in its three versions */
  { 0x000000, 0x0000C0, 0x00A800, 0x00A0A0, 0xCE0000, 0xC000FF, 0xD06132, 0xC0C0C0, 0x606060,
    0x6868FF, 0x00FF00, 0x00FFFF, 0xFF5364, 0xFF8000, 0xFFFF00, 0xFFFFFF },
  { 0x000000, 0x0000C0, 0x00A800, 0x00A0A0, 0xCE0000, 0xC000FF, 0xD06132, 0xC0C0C0, 0x606060,
    0x6868FF, 0x00FF00, 0x00FFFF, 0xFF5364, 0xFD1AFF, 0xFFFF00, 0xFFFFFF },
  { 0x000000, 0x0000C0, 0x65C200, 0x00A0A0, 0xDD0806, 0x8000FF, 0x932812, 0xC0C0C0, 0x808080,
    0x0000D4, 0x00FF04, 0x02ABEA, 0xFFC381, 0xFF6402, 0xFCF305, 0xFFFFFF },
};

static inline gboolean
is_within_tolerance (guint32 one, guint32 other)
{
  for (int shift = 0; shift <= 16; shift += 8)
    if (ABS ((int) (one >> shift & 0xFF) - (int) (other >> shift & 0xFF)) > FL_COLOUR_TOLERANCE)
      return FALSE;
  return TRUE;
}

static guint8
find_in (const guint32 *palette, guint32 rgb)
{
  for (int colour = 0; colour < FL_N_COLOURS; colour++)
    if (is_within_tolerance (palette[colour], rgb))
      return colour;
  return FL_NO_COLOUR;
}

guint8
fl_palette_find (guint32 rgb)
{
  return find_in (fl_palette, rgb);
}

static void
add_entry (FlPaletteMap *self, guint32 rgb, guint8 colour)
{
  if (colour == FL_NO_COLOUR || fl_palette_find (rgb) != FL_NO_COLOUR)
    return;
  self->entries[self->n_entries].rgb = rgb;
  self->entries[self->n_entries++].colour = colour;
}

/* An image's commonest colours. */
typedef struct
{
  const FlColourCount *colours;
  guint n_colours;
} Swatches;

/* How far the swatches lie from @palette in all, or G_MAXINT if they are not in it. */
static int
fit_palette (Swatches swatches, const guint32 *palette, FlPaletteMap *map)
{
  int distance = 0;

  for (guint i = 0; i < swatches.n_colours; i++)
    {
      const FlColourCount *swatch = &swatches.colours[i];
      const guint8 colour = find_in (palette, swatch->rgb);

      if (colour == FL_NO_COLOUR && swatch->count >= MIN_PIXELS)
        return G_MAXINT;
      distance += colour != FL_NO_COLOUR ? fl_rgb_get_distance (swatch->rgb, palette[colour])
                                         : MAX_DISTANCE;
      add_entry (map, swatch->rgb, colour);
    }
  return distance;
}

/* One colour is no evidence of a palette that is not plain: an orange alone is no magenta. */
static gboolean
find_known_palette (Swatches swatches, FlPaletteMap *best)
{
  int least = fit_palette (swatches, fl_palette, best);

  for (guint i = 0; i < G_N_ELEMENTS (palettes); i++)
    {
      FlPaletteMap map = { 0 };
      const int distance = fit_palette (swatches, palettes[i], &map);

      if (distance < least && (i < N_PLAIN_PALETTES || map.n_entries > 1))
        {
          least = distance;
          *best = map;
        }
    }
  return least != G_MAXINT;
}

/* The cost of reading @swatch as @colour, or G_MAXINT if it cannot be. */
static int
get_cost (const FlColourCount *swatch, guint8 colour)
{
  const guint8 own = fl_palette_find (swatch->rgb);
  int distance = fl_rgb_get_distance (swatch->rgb, fl_palette[colour]);

  if (own != FL_NO_COLOUR)
    return own == colour ? 0 : G_MAXINT;
  for (int i = 0; i < N_PLAIN_PALETTES; i++)
    distance = MIN (distance, fl_rgb_get_distance (swatch->rgb, palettes[i][colour]));
  return distance < MAX_DISTANCE ? distance : G_MAXINT;
}

/* The cheapest way found to give the swatches so far a certain set of EGA colours. */
typedef struct
{
  int saving; /* over giving none of them a colour; 0 if the set cannot be reached */
  guint8 colours[FL_N_COLOURS];
} Assignment;

/* Going down, no set that was reached with this swatch is given it a second time. */
static void
assign_swatch (Assignment *by_set, const FlColourCount *swatch, guint index)
{
  int costs[FL_N_COLOURS];

  for (int colour = 0; colour < FL_N_COLOURS; colour++)
    costs[colour] = get_cost (swatch, colour);
  for (int set = N_COLOUR_SETS - 1; set >= 0; set--)
    for (int colour = 0; by_set[set].saving > 0 && colour < FL_N_COLOURS; colour++)
      {
        Assignment *next = &by_set[set | 1 << colour];

        if (next == &by_set[set] || costs[colour] == G_MAXINT ||
            by_set[set].saving + STRAY_COST - costs[colour] <= next->saving)
          continue;
        *next = by_set[set];
        next->saving += STRAY_COST - costs[colour];
        next->colours[index] = colour;
      }
}

/* For a palette that is not known: each swatch gets an EGA colour of its own, as near as can be. */
static FlPaletteMap
assign_colours (Swatches swatches)
{
  g_autofree Assignment *by_set = g_new0 (Assignment, N_COLOUR_SETS);
  const Assignment *best = by_set;
  FlPaletteMap map = { 0 };

  by_set->saving = 1;
  memset (by_set->colours, FL_NO_COLOUR, sizeof by_set->colours);
  for (guint i = 0; i < swatches.n_colours; i++)
    assign_swatch (by_set, &swatches.colours[i], i);
  for (int set = 0; set < N_COLOUR_SETS; set++)
    if (by_set[set].saving > best->saving)
      best = &by_set[set];
  for (guint i = 0; i < swatches.n_colours; i++)
    add_entry (&map, swatches.colours[i].rgb, best->colours[i]);
  return map;
}

/* Shades of grey alone are a scale of values, and no version of the palette. */
static gboolean
is_grey (Swatches swatches)
{
  for (guint i = 0; i < swatches.n_colours; i++)
    if (swatches.colours[i].rgb != (swatches.colours[i].rgb & 0xFF) * 0x010101)
      return FALSE;
  return TRUE;
}

/* Whether the swatches are all that the image has, but for one pixel in twenty. */
static gboolean
cover_image (Swatches swatches, const GArray *histogram)
{
  guint64 n_covered = 0, n_pixels = 0;

  for (guint i = 0; i < histogram->len; i++)
    {
      n_pixels += swatches.colours[i].count;
      n_covered += i < swatches.n_colours ? swatches.colours[i].count : 0;
    }
  return 20 * n_covered >= 19 * n_pixels;
}

FlPaletteMap
fl_palette_map_guess (const GArray *histogram)
{
  const FlPaletteMap none = { 0 };
  FlPaletteMap map = none;
  Swatches swatches;

  g_return_val_if_fail (histogram != NULL, none);

  swatches = (Swatches){ (gconstpointer) histogram->data, MIN (histogram->len, FL_N_COLOURS) };
  if (!cover_image (swatches, histogram))
    return none;
  if (find_known_palette (swatches, &map))
    return map;
  return is_grey (swatches) ? none : assign_colours (swatches);
}

guint8
fl_palette_map_find (const FlPaletteMap *self, guint32 rgb)
{
  g_return_val_if_fail (self != NULL, FL_NO_COLOUR);

  for (guint i = 0; i < self->n_entries; i++)
    if (self->entries[i].rgb == rgb)
      return self->entries[i].colour;
  return FL_NO_COLOUR;
}
