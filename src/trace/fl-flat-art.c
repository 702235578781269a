#include "fl-flat-art.h"

#include "fl-colour-match.h"
#include "fl-ink-choice.h"
#include "fl-pixel-map.h"

enum
{
  /* Scanning blends in up to a twelfth of the next pixel, and so does compression. Squared. */
  MAX_BLEND = 3 * 22 * 22,
  MIN_FLAT_PERCENT = 95,
};

/* The pixel nearest the middle of @row that has an EGA colour, which is @ink; else FL_CLEAR. */
static guint32
find_unblended (const guint32 *row, guint8 *ink)
{
  static const int middle_first[] = { 2, 3, 1, 4 };

  for (guint i = 0; i < G_N_ELEMENTS (middle_first); i++)
    for (*ink = 0; *ink < FL_N_COLOURS; ++*ink)
      if (fl_rgb_get_distance (row[middle_first[i]], fl_palette[*ink]) <= MAX_BLEND)
        return row[middle_first[i]];
  *ink = FL_CLEAR;
  return row[middle_first[0]];
}

gboolean
fl_flat_art_read (const FlScan *scan, guint16 inks, guint8 colours[FL_ROOM_PIXELS])
{
  g_autoptr (FlInkChoice) choice = fl_ink_choice_new (NULL, inks);
  g_autoptr (FlColourMatch) match = fl_colour_match_new ();
  guint8 allowed[FL_N_COLOURS];
  int n_inside = 0, n_flat = 0;

  for (int ink = 0; ink < FL_N_COLOURS; ink++)
    allowed[ink] = inks >> ink & 1 || inks == 0
                       ? ink
                       : fl_ink_choice_find (choice, fl_lab_from_rgb (fl_palette[ink]));
  FL_FOR_EACH_PIXEL (at, FL_ROOM_RECT)
    {
      const guint32 *row = fl_scan_get_middle_row (scan, at);
      guint8 ink;
      const guint32 rgb = find_unblended (row, &ink);

      colours[fl_map_index (at)] =
          allowed[ink != FL_CLEAR ? ink : fl_colour_match_find (match, rgb)];
      n_inside += rgb != 0;
      n_flat += rgb != 0 && (ink != FL_CLEAR || (row[1] == row[2] && row[2] == row[3]));
    }
  return 100 * n_flat >= MIN_FLAT_PERCENT * n_inside;
}
