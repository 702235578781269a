#include "fl-sheet.h"

#include "fl-animation-sheet.h"
#include "fl-error.h"
#include "fl-notes.h"
#include "fl-view-edit.h"

#include <glib/gi18n.h>

enum
{
  /* A sheet that would be smaller than this once shrunk is blocky, rather than enlarged. */
  MIN_SHRUNK_SIDE = 8,
  MIN_ENLARGED_COLOURS = 3,
};

static gboolean
is_blank (const FlImage *image, FlRect area)
{
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      if (image->pixels[y * image->width + x] != FL_CLEAR)
        return FALSE;
  return TRUE;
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

static int
find_common_divisor (int a, int b)
{
  while (b != 0)
    {
      const int rest = a % b;

      a = b;
      b = rest;
    }
  return a;
}

/* The largest blocks that tile the image and have one colour each. */
static FlPoint
find_block (const FlPixbufPixels *raster)
{
  FlPoint block = { raster->width, raster->height };

  for (int y = 0; y < raster->height && block.x * block.y > 1; y++)
    for (int x = 0; x < raster->width; x++)
      {
        const guint32 argb = fl_raster_get (raster, x, y);

        if (x > 0 && argb != fl_raster_get (raster, x - 1, y))
          block.x = find_common_divisor (block.x, x);
        if (y > 0 && argb != fl_raster_get (raster, x, y - 1))
          block.y = find_common_divisor (block.y, y);
      }
  return block;
}

static gboolean
has_transparency (const FlPixbufPixels *raster)
{
  FL_FOR_EACH_PIXEL (at, ((FlRect){ 0, 0, raster->width, raster->height }))
    if (!fl_argb_is_solid (fl_raster_get (raster, at.x, at.y)))
      return TRUE;
  return FALSE;
}

static guint
count_on_edges (const FlPixbufPixels *raster, guint32 rgb)
{
  const guint32 argb = ~FL_RGB_MASK | rgb;
  guint count = 0;

  for (int x = 0; x < raster->width; x++)
    count += (fl_raster_get (raster, x, 0) == argb) +
             (fl_raster_get (raster, x, raster->height - 1) == argb);
  for (int y = 0; y < raster->height; y++)
    count += (fl_raster_get (raster, 0, y) == argb) +
             (fl_raster_get (raster, raster->width - 1, y) == argb);
  return count;
}

/* The colour round the edges is the background, unless it is only a frame round a commoner one. */
static void
list_keys (FlSheet *self, const FlPixbufPixels *raster)
{
  g_autoptr (GArray) histogram = fl_histogram_new (self->pixbuf);
  const FlColourCount *colours = (gconstpointer) histogram->data;
  guint best = 0, most = 0;

  self->n_keys = MIN (histogram->len, FL_MAX_KEY_COLOURS);
  for (guint i = 0; i < self->n_keys; i++)
    {
      const guint count = count_on_edges (raster, colours[i].rgb);

      best = count > most ? i : best;
      most = MAX (most, count);
    }
  if (most == 2 * (guint) (raster->width + raster->height) &&
      colours[best].count < colours[0].count)
    best = 0;
  for (guint i = 0; i < self->n_keys; i++)
    self->keys[i] = colours[i == 0 ? best : i <= best ? i - 1 : i].rgb;
}

/* Takes @pixbuf. */
static FlSheet *
create_sheet (GdkPixbuf *pixbuf)
{
  const FlPixbufPixels raster = fl_raster_from_pixbuf (pixbuf);
  const FlPoint block = find_block (&raster);
  FlSheet *self = g_new0 (FlSheet, 1);

  self->pixbuf = pixbuf;
  self->zoom = find_common_divisor (block.x, block.y);
  self->is_doubled = block.x % (2 * self->zoom) == 0;
  self->has_transparency = has_transparency (&raster);
  self->notes = fl_notes_new ();
  list_keys (self, &raster);
  return self;
}

static void
copy_notes (const GPtrArray *from, GPtrArray *to)
{
  for (guint i = 0; i < from->len; i++)
    fl_notes_add (to, "%s", (const char *) from->pdata[i]);
}

static FlSheet *
decode_layers (GBytes *file, GError **error)
{
  g_autoptr (FlLayeredImage) image = fl_layered_image_read (file, FL_READ_ALL_FRAMES, error);
  GdkPixbuf *pixbuf = image != NULL ? fl_animation_draw_sheet (image, image->notes, error) : NULL;
  FlPixbufPixels first;
  FlSheet *self;

  if (pixbuf == NULL)
    return NULL;
  self = create_sheet (pixbuf);
  copy_notes (image->notes, self->notes);
  self->is_doubled = self->is_doubled && !image->has_wide_pixels;
  if (image->n_frames > 1)
    self->frame = image->size;
  /* The space after a short row says nothing about the art. */
  first = fl_raster_from_pixbuf (pixbuf);
  first.width = image->size.x;
  first.height = image->size.y;
  self->has_transparency = has_transparency (&first);
  return self;
}

FlSheet *
fl_sheet_decode (GBytes *file, GError **error)
{
  GdkPixbuf *pixbuf;
  FlPoint size;

  g_return_val_if_fail (file != NULL, NULL);

  if (!fl_image_file_measure (file, &size, error) || !check_size (size, error))
    return NULL;
  if (fl_layered_image_recognise (file))
    return decode_layers (file, error);
  pixbuf = fl_image_file_decode (file, NULL, error);
  return pixbuf != NULL ? create_sheet (pixbuf) : NULL;
}

void
fl_sheet_free (FlSheet *self)
{
  g_object_unref (self->pixbuf);
  g_ptr_array_unref (self->notes);
  g_free (self);
}

FlCutOptions
fl_sheet_suggest (const FlSheet *self, FlPoint usual)
{
  FlCutOptions options = { .block = { 1, 1 }, .grid.cell = usual, .is_guess = TRUE };

  g_return_val_if_fail (self != NULL, options);

  options.has_key = !self->has_transparency && self->n_keys > 1;
  options.key = self->keys[0];
  if (self->frame.x == 0 && self->n_keys + self->has_transparency >= MIN_ENLARGED_COLOURS &&
      MIN (gdk_pixbuf_get_width (self->pixbuf), gdk_pixbuf_get_height (self->pixbuf)) >=
          MIN_SHRUNK_SIDE * self->zoom)
    options.block = (FlPoint){ self->zoom, self->zoom };
  return options;
}

/* What is past the last cells must be empty, or no wider than a gap or margin. */
static gboolean
leaves_art_over (const FlImage *image, const FlSheetGrid *grid, FlPoint count)
{
  const FlRect last = fl_sheet_grid_get_cell (grid, count.y - 1, count.x - 1);
  const int right = last.x + last.width + MAX (grid->gap.x, grid->margin.x);
  const int bottom = last.y + last.height + MAX (grid->gap.y, grid->margin.y);

  return !is_blank (image, (FlRect){ right, 0, image->width - right, image->height }) ||
         !is_blank (image, (FlRect){ 0, bottom, image->width, image->height - bottom });
}

static gboolean
check_grid (const FlImage *image, const FlSheetGrid *grid, GError **error)
{
  const FlPoint count = fl_sheet_grid_count (grid, image);

  if (count.x == 0 || count.y == 0 || leaves_art_over (image, grid, count))
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                 _ ("An image of %d × %d pixels does not divide into cels of %d × %d"),
                 image->width, image->height, grid->cell.x, grid->cell.y);
  else if (count.x > FL_MAX_CELS || count.y > FL_MAX_LOOPS)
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

/* Without the empty cells at the end of @row. */
static int
count_cels (const FlSheetCut *cut, int row)
{
  int n_cels = fl_sheet_grid_count (&cut->grid, cut->image).x;

  while (n_cels > 0 && is_blank (cut->image, fl_sheet_grid_get_cell (&cut->grid, row, n_cels - 1)))
    n_cels--;
  return n_cels;
}

static void
add_row (FlView *view, const FlSheetCut *cut, FlQuantiseReport *report)
{
  const int loop = fl_view_add_loop (view), n_cels = MAX (count_cels (cut, loop), 1);

  for (int i = 0; i < n_cels; i++)
    {
      g_autoptr (FlImage) cel =
          fl_image_crop (cut->image, fl_sheet_grid_get_cell (&cut->grid, loop, i));

      report->n_merged += fl_image_free_one_colour (cel);
      fl_view_add_cel (view, loop, cel->width, cel->height, cel->pixels);
    }
  for (int source = 0; source < loop; source++)
    if (fl_view_can_mirror (view, loop, source) && looks_mirrored (view, loop, source))
      fl_view_set_mirror (view, loop, source);
}

static void
encode_view (FlSheetCut *cut, FlQuantiseReport *report)
{
  g_autoptr (FlView) view = fl_view_new ();
  int n_loops = fl_sheet_grid_count (&cut->grid, cut->image).y;

  while (n_loops > 1 && count_cels (cut, n_loops - 1) == 0)
    n_loops--;
  for (int loop = 0; loop < n_loops; loop++)
    add_row (view, cut, report);
  cut->n_loops = n_loops;
  cut->view = fl_view_encode (view, &cut->error);
}

static guint
count_painted (const FlImage *image, FlRect area)
{
  guint count = 0;

  FL_FOR_EACH_PIXEL (at, area)
    count += image->pixels[at.y * image->width + at.x] != FL_CLEAR;
  return count;
}

static void
note_pixels_outside (FlSheetCut *cut)
{
  const FlPoint size = fl_sheet_grid_count (&cut->grid, cut->image);
  guint count = count_painted (cut->image, (FlRect){ 0, 0, cut->image->width, cut->image->height });

  FL_FOR_EACH_PIXEL (at, ((FlRect){ 0, 0, size.x, size.y }))
    count -= count_painted (cut->image, fl_sheet_grid_get_cell (&cut->grid, at.y, at.x));
  if (count > 0)
    fl_notes_add (cut->notes,
                  ngettext ("%u painted pixel in the gaps and margins is left out.",
                            "%u painted pixels in the gaps and margins are left out.", count),
                  count);
}

/* The key goes first, since it is no part of the art's palette. */
static FlImage *
create_image (const FlSheet *self, const FlCutOptions *options, FlQuantiseReport *report)
{
  g_autoptr (GdkPixbuf) keyed = options->has_key
                                    ? fl_pixbuf_clear_colour (self->pixbuf, options->key)
                                    : g_object_ref (self->pixbuf);
  g_autoptr (FlImage) whole = fl_quantise (keyed, report);

  return fl_image_shrink (whole, options->block, NULL);
}

static FlSheetGrid
choose_grid (const FlSheet *self, const FlCutOptions *options, const FlImage *image)
{
  if (!options->is_guess)
    return options->grid;
  if (self->frame.x == 0)
    return fl_sheet_grid_guess (image, options->grid.cell);
  return (FlSheetGrid){ .cell = { MAX (self->frame.x / options->block.x, 1),
                                  MAX (self->frame.y / options->block.y, 1) } };
}

FlSheetCut *
fl_sheet_cut (const FlSheet *self, const FlCutOptions *options)
{
  FlQuantiseReport report;
  FlSheetCut *cut;

  g_return_val_if_fail (options->grid.cell.x > 0 && options->grid.cell.y > 0, NULL);

  cut = g_new0 (FlSheetCut, 1);
  cut->notes = fl_notes_new ();
  cut->image = create_image (self, options, &report);
  cut->grid = choose_grid (self, options, cut->image);
  copy_notes (self->notes, cut->notes);
  if (!check_grid (cut->image, &cut->grid, &cut->error))
    return cut;
  encode_view (cut, &report);
  fl_quantise_report_add_notes (&report, cut->notes);
  note_pixels_outside (cut);
  return cut;
}

void
fl_sheet_cut_free (FlSheetCut *self)
{
  g_free (self->image);
  g_clear_pointer (&self->view, g_bytes_unref);
  g_ptr_array_unref (self->notes);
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
  g_return_val_if_fail (view != NULL, NULL);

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
      draw_cel (image, cel, fl_sheet_grid_get_cell (&(FlSheetGrid){ .cell = cell }, loop, i));
  return image;
}
