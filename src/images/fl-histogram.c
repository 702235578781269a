#include "fl-histogram.h"

FlPixbufPixels
fl_raster_from_pixbuf (GdkPixbuf *pixbuf)
{
  return (FlPixbufPixels){ gdk_pixbuf_read_pixels (pixbuf), gdk_pixbuf_get_width (pixbuf),
                           gdk_pixbuf_get_height (pixbuf), gdk_pixbuf_get_n_channels (pixbuf),
                           gdk_pixbuf_get_rowstride (pixbuf) };
}

/* @positions maps a colour to its index in @counts, plus one. */
static void
add_run (GArray *counts, GHashTable *positions, guint32 rgb, guint length)
{
  const guint position = GPOINTER_TO_UINT (g_hash_table_lookup (positions, GUINT_TO_POINTER (rgb)));

  if (position > 0)
    {
      g_array_index (counts, FlColourCount, position - 1).count += length;
      return;
    }
  g_array_append_vals (counts, &(FlColourCount){ rgb, length }, 1);
  g_hash_table_insert (positions, GUINT_TO_POINTER (rgb), GUINT_TO_POINTER (counts->len));
}

static int
compare_counts (gconstpointer one, gconstpointer other)
{
  return (int) ((const FlColourCount *) other)->count - (int) ((const FlColourCount *) one)->count;
}

GArray *
fl_histogram_new (GdkPixbuf *pixbuf)
{
  g_autoptr (GHashTable) positions = NULL;
  GArray *counts;
  FlPixbufPixels raster;

  g_return_val_if_fail (GDK_IS_PIXBUF (pixbuf), NULL);

  raster = fl_raster_from_pixbuf (pixbuf);
  positions = g_hash_table_new (NULL, NULL);
  counts = g_array_new (FALSE, FALSE, sizeof (FlColourCount));
  for (int y = 0; y < raster.height; y++)
    for (int x = 0, end = 0; x < raster.width && counts->len < FL_MAX_HISTOGRAM_COLOURS; x = end)
      {
        const guint32 argb = fl_raster_get (&raster, x, y);

        while (end < raster.width && fl_raster_get (&raster, end, y) == argb)
          end++;
        if (fl_argb_is_solid (argb))
          add_run (counts, positions, argb & FL_RGB_MASK, end - x);
      }
  g_array_sort (counts, compare_counts);
  return counts;
}
