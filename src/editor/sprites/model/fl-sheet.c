#include "fl-sheet.h"

#include "fl-error.h"
#include "fl-file.h"
#include "fl-png.h"
#include "fl-view-edit.h"

#include <glib/gi18n.h>

static gboolean
check_size (FlPoint size, GError **error)
{
  if (MAX (size.x, size.y) <= FL_MAX_SHEET_SIDE)
    return TRUE;
  g_set_error (error, FL_ERROR, FL_ERROR_LIMIT,
               _ ("A sheet can be %d pixels wide and high at most"), FL_MAX_SHEET_SIDE);
  return FALSE;
}

FlSurface *
fl_sheet_from_view (const FlView *view, GError **error)
{
  const FlPoint cell = fl_view_get_extent (view);
  const int n_loops = (int) view->loops->len;
  FlRect area = { 0, 0, cell.x, MAX (1, n_loops) * cell.y };
  const FlCel *cel;
  FlSurface *sheet;

  for (int loop = 0; loop < n_loops; loop++)
    area.width = MAX (area.width, fl_view_get_n_cels (view, loop) * cell.x);
  if (!check_size ((FlPoint){ area.width, area.height }, error))
    return NULL;

  sheet = fl_surface_new (area);
  for (int loop = 0; loop < n_loops; loop++)
    for (int i = 0; (cel = fl_view_get_cel (view, loop, i)) != NULL; i++)
      {
        g_autoptr (FlSurface) pixels = fl_cel_dup_surface (cel);

        pixels->area.x = i * cell.x;
        pixels->area.y = (loop + 1) * cell.y - cel->height;
        fl_surface_paste (sheet, pixels, pixels->area);
      }
  return sheet;
}

static gboolean
check_grid (FlRect area, FlPoint cell, GError **error)
{
  if (area.width % cell.x != 0 || area.height % cell.y != 0)
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                 _ ("An image of %d × %d pixels does not divide into cels of %d × %d"), area.width,
                 area.height, cell.x, cell.y);
  else if (area.width / cell.x > FL_MAX_CELS || area.height / cell.y > FL_MAX_LOOPS)
    g_set_error (error, FL_ERROR, FL_ERROR_LIMIT, _ ("A sheet can have %d rows of %d cels at most"),
                 FL_MAX_LOOPS, FL_MAX_CELS);
  else
    return TRUE;
  return FALSE;
}

/* How many columns and rows of cells it takes to hold the paint in @part; at least one of each. */
static FlPoint
count_used_cells (const FlSurface *sheet, FlRect part, FlPoint cell)
{
  const FlRect used = fl_surface_get_layer_bounds (sheet, FL_LAYER_VISUAL, part);

  if (fl_rect_is_empty (used))
    return (FlPoint){ 1, 1 };
  return (FlPoint){ (used.x + used.width - 1) / cell.x + 1,
                    (used.y + used.height - 1) / cell.y + 1 };
}

static void
add_row (FlView *view, const FlSurface *sheet, FlPoint cell)
{
  const int loop = fl_view_add_loop (view);
  const FlRect row = { 0, loop * cell.y, sheet->area.width, cell.y };
  const int n_cels = count_used_cells (sheet, row, cell).x;

  for (int i = 0; i < n_cels; i++)
    {
      g_autoptr (FlSurface) pixels =
          fl_surface_copy_area (sheet, (FlRect){ i * cell.x, row.y, cell.x, cell.y });

      fl_view_add_cel (view, loop, cell.x, cell.y, pixels->layer[FL_LAYER_VISUAL]);
    }
}

/* A symmetrical loop that is merely repeated is no mirror: the artist may want the two to differ.
 */
static gboolean
looks_mirrored (const FlView *view, int loop, int source)
{
  const int n_cels = fl_view_get_n_cels (view, loop);
  gboolean flipped = n_cels == fl_view_get_n_cels (view, source), repeated = TRUE;

  for (int i = 0; flipped && i < n_cels; i++)
    {
      const FlCel *cel = fl_view_get_cel (view, loop, i);
      const FlCel *original = fl_view_get_cel (view, source, i);
      g_autoptr (GBytes) turned = fl_cel_flip (original).pixels;

      flipped = g_bytes_equal (cel->pixels, turned);
      repeated = repeated && g_bytes_equal (cel->pixels, original->pixels);
    }
  return flipped && !repeated;
}

FlView *
fl_sheet_to_view (const FlSurface *sheet, FlPoint cell, GError **error)
{
  FlView *view;

  g_return_val_if_fail (cell.x > 0 && cell.y > 0, NULL);

  if (!check_grid (sheet->area, cell, error))
    return NULL;
  view = fl_view_new ();
  for (int loop = 0, n_loops = count_used_cells (sheet, sheet->area, cell).y; loop < n_loops;
       loop++)
    {
      add_row (view, sheet, cell);
      for (int source = 0; source < loop; source++)
        if (fl_view_can_mirror (view, loop, source) && looks_mirrored (view, loop, source))
          fl_view_set_mirror (view, loop, source);
    }
  return view;
}

/* Counts the figures that empty lines separate, moving @line across the sheet by @step. */
static int
count_figures (const FlSurface *sheet, FlRect line, FlPoint step)
{
  gboolean in_figure = FALSE;
  int count = 0;

  for (; fl_rect_contains (sheet->area, (FlPoint){ line.x, line.y });
       line.x += step.x, line.y += step.y)
    {
      const gboolean painted =
          !fl_rect_is_empty (fl_surface_get_layer_bounds (sheet, FL_LAYER_VISUAL, line));

      count += painted && !in_figure;
      in_figure = painted;
    }
  return count;
}

/* The largest size, up to @limit, that cuts @length into at least @n_parts equal parts. */
static int
divide (int length, int n_parts, int limit)
{
  int size = MIN (length / MAX (n_parts, 1), limit);

  while (length % size != 0)
    size--;
  return size;
}

FlPoint
fl_sheet_guess_cell (const FlSurface *sheet, FlPoint usual)
{
  const int width = sheet->area.width, height = sheet->area.height;
  int n_columns, n_rows;

  if (width % usual.x == 0 && height % usual.y == 0)
    return usual;
  n_columns = count_figures (sheet, (FlRect){ 0, 0, 1, height }, (FlPoint){ 1, 0 });
  n_rows = count_figures (sheet, (FlRect){ 0, 0, width, 1 }, (FlPoint){ 0, 1 });
  return (FlPoint){ divide (width, n_columns, FL_ROOM_WIDTH),
                    divide (height, n_rows, FL_ROOM_HEIGHT) };
}

static gsize
count_pixels (const FlSurface *sheet)
{
  return (gsize) sheet->area.width * sheet->area.height;
}

gboolean
fl_sheet_has_transparency (const FlSurface *sheet)
{
  return memchr (sheet->layer[FL_LAYER_VISUAL], FL_CLEAR, count_pixels (sheet)) != NULL;
}

void
fl_sheet_clear_background (FlSurface *sheet)
{
  guint8 *pixels = sheet->layer[FL_LAYER_VISUAL];
  const guint8 background = pixels[0];

  for (gsize i = 0; i < count_pixels (sheet); i++)
    if (pixels[i] == background)
      pixels[i] = FL_CLEAR;
}

FlSurface *
fl_sheet_narrow (const FlSurface *sheet)
{
  const guint8 *wide = sheet->layer[FL_LAYER_VISUAL];
  g_autoptr (FlSurface) narrow = NULL;

  if (sheet->area.width % 2 != 0)
    return NULL;
  narrow = fl_surface_new ((FlRect){ 0, 0, sheet->area.width / 2, sheet->area.height });
  for (gsize i = 0; i < count_pixels (narrow); i++)
    {
      if (wide[2 * i] != wide[2 * i + 1])
        return NULL;
      narrow->layer[FL_LAYER_VISUAL][i] = wide[2 * i];
    }
  return g_steal_pointer (&narrow);
}

static FlSurface *
decode (GBytes *png, GError **error)
{
  g_autoptr (FlImage) image = NULL;
  FlSurface *sheet;
  FlPoint size;

  if (!fl_png_decode_size (png, &size, error) || !check_size (size, error) ||
      (image = fl_png_decode (png, error)) == NULL)
    return NULL;
  sheet = fl_surface_new ((FlRect){ 0, 0, size.x, size.y });
  memcpy (sheet->layer[FL_LAYER_VISUAL], image->pixels, count_pixels (sheet));
  return sheet;
}

FlSurface *
fl_sheet_load (const char *path, GError **error)
{
  g_autoptr (GBytes) png = fl_file_read (path, error);
  FlSurface *sheet = png != NULL ? decode (png, error) : NULL;

  if (png != NULL && sheet == NULL)
    fl_file_blame (path, error);
  return sheet;
}

gboolean
fl_sheet_save (const FlSurface *sheet, const char *path, GError **error)
{
  return fl_png_save (path, sheet->layer[FL_LAYER_VISUAL], sheet->area.width, sheet->area.height,
                      error);
}
