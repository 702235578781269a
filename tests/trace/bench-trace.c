#include "fl-bench.h"
#include "fl-framing.h"
#include "fl-trace.h"

enum
{
  WIDTH = 4000,
  HEIGHT = 3000,
  N_RUNS = 5,
};

/* The median, in milliseconds, of all that follows decoding. */
static double
time_tracing (GdkPixbuf *image, FlTraceMode mode)
{
  const FlTraceSettings settings = fl_trace_settings_get_default (mode);
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (double));

  for (int run = 0; run < N_RUNS; run++)
    {
      const double start = fl_bench_get_cpu_time ();
      g_autoptr (FlPhoto) photo = fl_photo_new_from_pixbuf (image);
      const FlQuad quad = fl_photo_get_fill (photo);
      g_autoptr (FlScan) scan = fl_photo_scan (photo, &quad, FL_SCAN_WIDTH, FL_SCAN_HEIGHT);
      guint8 colours[FL_ROOM_PIXELS];
      double time;

      fl_trace (scan, &settings, colours);
      time = 1000 * (fl_bench_get_cpu_time () - start);
      g_array_append_val (samples, time);
    }
  return fl_bench_get_percentile (samples, 0.5);
}

/* Smooth noise, which has edges and strokes everywhere. */
static GdkPixbuf *
create_noise (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  GdkPixbuf *noise = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, WIDTH / 20, HEIGHT / 20);
  guint8 *bytes = gdk_pixbuf_get_pixels (noise);

  for (gsize i = 0; i < gdk_pixbuf_get_byte_length (noise); i++)
    bytes[i] = g_rand_int (random);
  return noise;
}

static int
bench_trace (char **files)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkPixbuf) source =
      files[0] != NULL ? gdk_pixbuf_new_from_file (files[0], &error) : create_noise ();
  g_autoptr (GdkPixbuf) image = NULL;
  double lines, colour;

  if (source == NULL)
    {
      g_printerr ("%s\n", error->message);
      return 2;
    }
  image = gdk_pixbuf_scale_simple (source, WIDTH, HEIGHT, GDK_INTERP_BILINEAR);
  lines = time_tracing (image, FL_TRACE_LINES);
  colour = time_tracing (image, FL_TRACE_COLOUR);
  g_print ("Lines: %.0f ms\nColour: %.0f ms\n", lines, colour);
  g_print ("%.0f ms to trace 12 megapixels, once decoded\n", MAX (lines, colour));
  return 0;
}

FL_BENCH ("trace", "Trace an image, or else noise, enlarged to 12 megapixels", bench_trace)
