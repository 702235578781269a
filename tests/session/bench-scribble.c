#include "fl-bench.h"

#include "fl-live-trace.h"

#include <math.h>

enum
{
  N_SCRIBBLES = 32,
  SCRIBBLE_LENGTH = 10,
  PATCH_SIZE = 40,
};

/* Patches of random colour, with grain. */
static FlScan *
create_scan (GRand *random)
{
  FlScan *scan = g_malloc (sizeof (FlScan) + sizeof (guint32) * FL_SCAN_WIDTH * FL_SCAN_HEIGHT);

  scan->width = FL_SCAN_WIDTH;
  scan->height = FL_SCAN_HEIGHT;
  for (int y = 0; y < FL_SCAN_HEIGHT; y++)
    for (int x = 0; x < FL_SCAN_WIDTH; x++)
      scan->pixels[y * FL_SCAN_WIDTH + x] =
          0xFF000000 | (((x / PATCH_SIZE * 31U + y / PATCH_SIZE) * 2654435761U >> 8) ^
                        (g_rand_int (random) & 0x1F1F1F));
  return scan;
}

static void
add_scribble (FlUnderlay *underlay, guint8 ink, GRand *random)
{
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (FlPoint));
  FlPoint at = { g_rand_int_range (random, 0, FL_ROOM_WIDTH),
                 g_rand_int_range (random, 0, FL_ROOM_HEIGHT) };

  for (int i = 0; i < SCRIBBLE_LENGTH; i++)
    {
      g_array_append_val (path, at);
      at.x += g_rand_int_range (random, -3, 4);
      at.y += g_rand_int_range (random, -6, 7);
    }
  fl_underlay_add_scribble (underlay, ink, path);
}

static double
time_updates (FlTraceMode mode)
{
  const FlTraceSettings settings = fl_trace_settings_get_default (mode);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (FlScan) scan = create_scan (random);
  g_autoptr (FlTracing) tracing = fl_tracing_new (scan, &settings);
  g_autoptr (FlRoom) room = fl_room_new ("Bench", NULL);
  g_autoptr (FlUnderlay) underlay = fl_node_new (&fl_underlay_type);
  g_autofree guint8 *hints = g_malloc (FL_ROOM_PIXELS), *colours = g_malloc (FL_ROOM_PIXELS);
  double worst = 0;

  underlay->trace = fl_node_new (&fl_live_trace_type);
  for (int i = 0; i < N_SCRIBBLES; i++)
    {
      const double start = fl_bench_get_cpu_time ();

      add_scribble (underlay, i % FL_N_COLOURS, random);
      fl_underlay_draw_scribbles (underlay, hints);
      fl_tracing_draw (tracing, hints, colours);
      fl_room_apply_trace (room, underlay, colours);
      worst = fmax (worst, 1000 * (fl_bench_get_cpu_time () - start));
    }
  return worst;
}

static int
run (char **files)
{
  const double lines = time_updates (FL_TRACE_LINES), colour = time_updates (FL_TRACE_COLOUR);

  g_print ("Lines: %.1f ms\nColour: %.1f ms\n", lines, colour);
  g_print ("%.1f ms for the slowest update, with up to %d scribbles in 16 inks\n",
           MAX (lines, colour), N_SCRIBBLES);
  return 0;
}

FL_BENCH ("scribble", "From a scribble to the room's new pixels", run)
