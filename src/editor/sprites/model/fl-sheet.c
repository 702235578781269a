#include "fl-sheet.h"

#include "fl-error.h"
#include "fl-file.h"
#include "fl-view-edit.h"

#include <glib/gi18n.h>

static FlRect
get_area (const FlImage *image)
{
  return (FlRect){ 0, 0, image->width, image->height };
}

static gsize
count_pixels (const FlImage *image)
{
  return (gsize) image->width * image->height;
}

static gboolean
is_blank (const FlImage *image, FlRect area)
{
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      if (image->pixels[y * image->width + x] != FL_CLEAR)
        return FALSE;
  return TRUE;
}

FlImage *
fl_image_crop (const FlImage *image, FlRect area)
{
  FlImage *part = fl_image_new (area.width, area.height);

  for (int y = 0; y < area.height; y++)
    memcpy (&part->pixels[y * area.width], &image->pixels[(area.y + y) * image->width + area.x],
            area.width);
  return part;
}

static gboolean
check_size (FlPoint size, GError **error)
{
  if (MAX (size.x, size.y) <= FL_MAX_SHEET_SIDE)
    return TRUE;
  g_set_error (error, FL_ERROR, FL_ERROR_LIMIT,
               _ ("A sheet can be %d pixels wide and high at most"), FL_MAX_SHEET_SIDE);
  return FALSE;
}

FlSheet *
fl_sheet_new (FlImage *image)
{
  FlSheet *self = g_new (FlSheet, 1);

  self->image = image;
  self->narrow = image->width % 2 == 0 ? fl_image_shrink (image, (FlPoint){ 2, 1 }, NULL) : NULL;
  self->has_transparency = memchr (image->pixels, FL_CLEAR, count_pixels (image)) != NULL;
  return self;
}

FlSheet *
fl_sheet_load (const char *path, GError **error)
{
  g_autoptr (GBytes) png = fl_file_read (path, error);
  FlImage *image = NULL;
  FlPoint size;

  if (png == NULL)
    return NULL;
  if (fl_png_decode_size (png, &size, error) && check_size (size, error))
    image = fl_png_decode (png, error);
  if (image != NULL)
    return fl_sheet_new (image);
  fl_file_blame (path, error);
  return NULL;
}

void
fl_sheet_free (FlSheet *self)
{
  g_free (self->image);
  g_free (self->narrow);
  g_free (self);
}

static void
clear_background (FlImage *image)
{
  const guint8 background = image->pixels[0];

  for (gsize i = 0, n = count_pixels (image); i < n; i++)
    image->pixels[i] = image->pixels[i] == background ? FL_CLEAR : image->pixels[i];
}

/* Counts the figures that empty lines separate, moving @line across the image by @step. */
static int
count_figures (const FlImage *image, FlRect line, FlPoint step)
{
  gboolean in_figure = FALSE;
  int count = 0;

  for (; line.x < image->width && line.y < image->height; line.x += step.x, line.y += step.y)
    {
      const gboolean painted = !is_blank (image, line);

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

/* Single pixels divide any image, and suit none. */
static FlPoint
guess_cell (const FlImage *image, FlPoint usual)
{
  const int width = image->width, height = image->height;
  int n_columns, n_rows;

  if (width % usual.x == 0 && height % usual.y == 0 && usual.x * usual.y > 1)
    return usual;
  n_columns = count_figures (image, (FlRect){ 0, 0, 1, height }, (FlPoint){ 1, 0 });
  n_rows = count_figures (image, (FlRect){ 0, 0, width, 1 }, (FlPoint){ 0, 1 });
  return (FlPoint){ divide (width, n_columns, FL_ROOM_WIDTH),
                    divide (height, n_rows, FL_ROOM_HEIGHT) };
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

/* A symmetrical loop that is repeated is no mirror: the artist may want the two to differ. */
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

static FlRect
get_cell_area (FlPoint cell, int loop, int cel)
{
  return (FlRect){ cel * cell.x, loop * cell.y, cell.x, cell.y };
}

static void
add_row (FlView *view, const FlImage *image, FlPoint cell)
{
  const int loop = fl_view_add_loop (view);
  int n_cels = image->width / cell.x;

  while (n_cels > 1 && is_blank (image, get_cell_area (cell, loop, n_cels - 1)))
    n_cels--;
  for (int i = 0; i < n_cels; i++)
    {
      g_autoptr (FlImage) cel = fl_image_crop (image, get_cell_area (cell, loop, i));

      fl_view_add_cel (view, loop, cell.x, cell.y, cel->pixels);
    }
  for (int source = 0; source < loop; source++)
    if (fl_view_can_mirror (view, loop, source) && looks_mirrored (view, loop, source))
      fl_view_set_mirror (view, loop, source);
}

static FlView *
create_view (const FlImage *image, FlPoint cell)
{
  FlView *view = fl_view_new ();
  int n_loops = image->height / cell.y;

  while (n_loops > 1 &&
         is_blank (image, (FlRect){ 0, (n_loops - 1) * cell.y, image->width, cell.y }))
    n_loops--;
  for (int loop = 0; loop < n_loops; loop++)
    add_row (view, image, cell);
  return view;
}

FlCut *
fl_sheet_cut (const FlSheet *self, const FlCutOptions *options)
{
  const FlImage *source = options->is_doubled ? self->narrow : self->image;
  g_autoptr (FlView) view = NULL;
  FlCut *cut;

  g_return_val_if_fail (source != NULL && options->cell.x > 0 && options->cell.y > 0, NULL);

  cut = g_new0 (FlCut, 1);
  cut->image = fl_image_crop (source, get_area (source));
  if (options->clears_background)
    clear_background (cut->image);
  cut->cell = options->is_guess ? guess_cell (cut->image, options->cell) : options->cell;
  if (!check_grid (get_area (source), cut->cell, &cut->error))
    return cut;
  view = create_view (cut->image, cut->cell);
  cut->n_loops = view->loops->len;
  cut->view = fl_view_encode (view, &cut->error);
  return cut;
}

void
fl_cut_free (FlCut *self)
{
  g_free (self->image);
  g_clear_pointer (&self->view, g_bytes_unref);
  g_clear_error (&self->error);
  g_free (self);
}

static void
draw_cel (FlImage *image, const FlCel *cel, FlRect cell)
{
  const guint8 *pixels = g_bytes_get_data (cel->pixels, NULL);
  const int top = cell.y + cell.height - cel->height;

  for (int y = 0; y < cel->height && cel->width > 0; y++)
    memcpy (&image->pixels[(top + y) * image->width + cell.x], &pixels[y * cel->width], cel->width);
}

FlImage *
fl_view_draw_sheet (const FlView *view, GError **error)
{
  const FlPoint cell = fl_view_get_extent (view);
  const int n_loops = (int) view->loops->len;
  FlPoint size = { cell.x, MAX (1, n_loops) * cell.y };
  const FlCel *cel;
  FlImage *image;

  for (int loop = 0; loop < n_loops; loop++)
    size.x = MAX (size.x, fl_view_get_n_cels (view, loop) * cell.x);
  if (!check_size (size, error))
    return NULL;

  image = fl_image_new (size.x, size.y);
  for (int loop = 0; loop < n_loops; loop++)
    for (int i = 0; (cel = fl_view_get_cel (view, loop, i)) != NULL; i++)
      draw_cel (image, cel, get_cell_area (cell, loop, i));
  return image;
}
