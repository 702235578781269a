#include "fl-trace.h"

#include "fl-colour-art.h"
#include "fl-flat-art.h"
#include "fl-line-art.h"
#include "fl-mask.h"
#include "fl-pixel-map.h"
#include "fl-region-tree.h"

struct _FlTracing
{
  FlTraceSettings settings;
  FlSegmenter *segmenter;
  FlColourArt *art;              /* of a photograph */
  guint8 pixels[FL_ROOM_PIXELS]; /* or else the lines, or flat art */
  guint8 is_beyond[FL_ROOM_PIXELS];
};

FlTraceSettings
fl_trace_settings_get_default (FlTraceMode mode)
{
  return (FlTraceSettings){
    .mode = mode,
    .detail = FL_USUAL_SETTING,
    .solids = FL_USUAL_SETTING,
    .close_gaps = FL_USUAL_SETTING,
    .simplify = FL_USUAL_SETTING,
    .inks = FL_TRACE_ALL_INKS,
  };
}

static gboolean
has_scan_size (const FlScan *scan)
{
  return scan != NULL && scan->width == FL_SCAN_WIDTH && scan->height == FL_SCAN_HEIGHT;
}

static guint32
get_middle (const FlScan *scan, FlPoint at)
{
  return fl_scan_get_middle_row (scan, at)[FL_CELL_WIDTH / 2];
}

FlTraceMode
fl_trace_guess_mode (const FlScan *scan)
{
  enum
  {
    MAX_TINT = 48,
    MIN_LEVEL = 80,
    MIN_TINTLESS_PERCENT = 90,
    MIN_LIGHT_PERCENT = 60, /* the rest may be solid black */
  };
  int n_samples = 0, n_tintless = 0, n_light = 0;

  g_return_val_if_fail (has_scan_size (scan), FL_TRACE_COLOUR);

  FL_FOR_EACH_PIXEL (at, FL_ROOM_RECT)
    {
      const guint32 rgb = get_middle (scan, at);
      const int red = rgb >> 16 & 0xFF, green = rgb >> 8 & 0xFF, blue = rgb & 0xFF;
      const int most = MAX (red, MAX (green, blue));

      n_samples += rgb != 0;
      n_tintless += rgb != 0 && most - MIN (red, MIN (green, blue)) <= MAX_TINT;
      n_light += most >= MIN_LEVEL;
    }
  return 100 * n_tintless > MIN_TINTLESS_PERCENT * n_samples &&
                 100 * n_light > MIN_LIGHT_PERCENT * n_samples
             ? FL_TRACE_LINES
             : FL_TRACE_COLOUR;
}

/* Carries the photograph on past its edge, which would otherwise be studied as a black border. */
static guint32 *
extend_edges (const FlScan *scan)
{
  const int n_pixels = FL_SCAN_WIDTH * FL_SCAN_HEIGHT;
  guint32 *pixels = g_memdup2 (scan->pixels, sizeof (guint32) * n_pixels);

  for (int i = 1; i < n_pixels; i++)
    if (pixels[i] == 0 && i % FL_SCAN_WIDTH > 0)
      pixels[i] = pixels[i - 1];
  for (int i = n_pixels - 1; i > 0; i--)
    if (pixels[i - 1] == 0 && i % FL_SCAN_WIDTH > 0)
      pixels[i - 1] = pixels[i];
  for (int i = FL_SCAN_WIDTH; i < n_pixels; i++)
    if (pixels[i] == 0)
      pixels[i] = pixels[i - FL_SCAN_WIDTH];
  for (int i = n_pixels - FL_SCAN_WIDTH - 1; i >= 0; i--)
    if (pixels[i] == 0)
      pixels[i] = pixels[i + FL_SCAN_WIDTH];
  return pixels;
}

static void
study_colours (FlTracing *self, const FlScan *scan)
{
  g_autofree guint32 *pixels = extend_edges (scan);
  FlSuperpixels *image = fl_superpixels_new (pixels, scan->width, scan->height);
  g_autofree int *ranks = fl_region_tree_rank_borders (image);

  if (self->settings.flat || !fl_flat_art_read (scan, self->settings.inks, self->pixels))
    self->art = fl_colour_art_new (image, ranks, &self->settings);
  self->segmenter = fl_segmenter_new_take (image, ranks);
}

FlTracing *
fl_tracing_new (const FlScan *scan, const FlTraceSettings *settings)
{
  FlTracing *self;

  g_return_val_if_fail (has_scan_size (scan) && settings != NULL, NULL);

  self = g_new0 (FlTracing, 1);
  self->settings = *settings;
  FL_FOR_EACH_PIXEL (at, FL_ROOM_RECT)
    self->is_beyond[fl_map_index (at)] = get_middle (scan, at) == 0;
  if (settings->mode == FL_TRACE_LINES)
    {
      fl_line_art_find (scan, settings, self->pixels);
      self->segmenter = fl_segmenter_new_from_lines (self->pixels);
    }
  else
    study_colours (self, scan);
  return self;
}

void
fl_tracing_free (FlTracing *self)
{
  g_return_if_fail (self != NULL);

  g_clear_pointer (&self->art, fl_colour_art_free);
  fl_segmenter_free (self->segmenter);
  g_free (self);
}

void
fl_tracing_draw (const FlTracing *self, const guint8 *hints, guint8 colours[FL_ROOM_PIXELS])
{
  guint8 no_hints[FL_ROOM_PIXELS];
  gboolean is_lines;

  g_return_if_fail (self != NULL && colours != NULL);

  is_lines = self->settings.mode == FL_TRACE_LINES;
  memset (no_hints, FL_CLEAR, FL_ROOM_PIXELS);
  if (hints == NULL)
    memset (colours, FL_CLEAR, FL_ROOM_PIXELS);
  else if (is_lines || self->settings.flat)
    fl_segmenter_grow (self->segmenter, hints, colours);
  else
    fl_segmenter_grow_nearby (self->segmenter, hints, colours);
  if (self->art != NULL)
    fl_colour_art_draw (self->art, hints != NULL ? hints : no_hints, colours);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (self->is_beyond[i])
      colours[i] = FL_CLEAR;
    else if (is_lines ? self->pixels[i] != FL_CLEAR : colours[i] == FL_CLEAR)
      colours[i] = self->pixels[i];
}

const FlSegmenter *
fl_tracing_get_segmenter (const FlTracing *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->segmenter;
}

void
fl_trace (const FlScan *scan, const FlTraceSettings *settings, guint8 colours[FL_ROOM_PIXELS])
{
  g_autoptr (FlTracing) tracing = fl_tracing_new (scan, settings);

  fl_tracing_draw (tracing, NULL, colours);
}
