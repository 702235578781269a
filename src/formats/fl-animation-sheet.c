#include "fl-animation-sheet.h"

#include "fl-error.h"
#include "fl-notes.h"
#include "fl-sheet.h"

#include <glib/gi18n.h>

static int
count_steps (const FlImageTag *tag)
{
  const int span = ABS (tag->last - tag->first);

  return tag->returns && span > 0 ? 2 * span : span + 1;
}

static int
get_frame (const FlImageTag *tag, int step)
{
  const int span = ABS (tag->last - tag->first);
  const int distance = step <= span ? step : 2 * span - step;

  return tag->last >= tag->first ? tag->first + distance : tag->first - distance;
}

static gboolean
check_layout (FlPoint count, FlPoint cell, GError **error)
{
  if (count.x <= FL_MAX_CELS && count.y <= FL_MAX_LOOPS && count.x * cell.x <= FL_MAX_SHEET_SIDE &&
      count.y * cell.y <= FL_MAX_SHEET_SIDE)
    return TRUE;
  g_set_error (error, FL_ERROR, FL_ERROR_LIMIT,
               _ ("With frames of %d × %d pixels, a sprite can have %d loops of %d cels at most"),
               cell.x, cell.y, MIN (FL_MAX_LOOPS, FL_MAX_SHEET_SIDE / cell.y),
               MIN (FL_MAX_CELS, FL_MAX_SHEET_SIDE / cell.x));
  return FALSE;
}

GdkPixbuf *
fl_animation_draw_sheet (const FlLayeredImage *image, GPtrArray *notes, GError **error)
{
  g_return_val_if_fail (image != NULL && image->frames->len == image->n_frames, NULL);

  const FlImageTag whole = { 0, (int) image->n_frames - 1, FALSE };
  const FlImageTag *tags = image->tags->len > 0 ? (gconstpointer) image->tags->data : &whole;
  const FlPoint cell = image->size;
  FlPoint count = { 1, (int) MAX (image->tags->len, 1) };
  g_autoptr (GHashTable) used = g_hash_table_new (NULL, NULL);
  GdkPixbuf *sheet;
  guint n_unused;

  for (int row = 0; row < count.y; row++)
    count.x = MAX (count.x, count_steps (&tags[row]));
  if (!check_layout (count, cell, error))
    return NULL;
  sheet = fl_pixbuf_new_clear ((FlPoint){ count.x * cell.x, count.y * cell.y });
  for (int row = 0; row < count.y; row++)
    for (int step = 0; step < count_steps (&tags[row]); step++)
      {
        const int frame = get_frame (&tags[row], step);

        fl_layered_image_draw (image, frame, sheet, (FlPoint){ step * cell.x, row * cell.y });
        g_hash_table_add (used, image->frames->pdata[frame]);
      }
  n_unused = image->n_frames - g_hash_table_size (used);
  if (n_unused > 0)
    fl_notes_add (notes,
                  ngettext ("%u frame has no tag and is left out.",
                            "%u frames have no tag and are left out.", n_unused),
                  n_unused);
  return sheet;
}
