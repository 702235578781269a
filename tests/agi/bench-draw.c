#include "fl-bench.h"
#include "fl-picture.h"
#include "fl-test.h"

enum
{
  N_ROUNDS = 15,
};

static double
time_round (const GPtrArray *pictures)
{
  const FlRules *rules = fl_rules_get (FL_RULES_AGI);
  g_autofree FlPlanes *planes = g_new (FlPlanes, 1);
  double start = fl_bench_get_cpu_time ();

  for (guint i = 0; i < pictures->len; i++)
    {
      fl_planes_clear (planes, rules);
      fl_picture_draw (pictures->pdata[i], rules, planes);
    }
  return fl_bench_get_cpu_time () - start;
}

static int
run_draw (char **files)
{
  g_auto (GStrv) paths = fl_bench_list_pictures (files);
  g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  double least = G_MAXDOUBLE;

  if (paths == NULL)
    return FL_BENCH_SKIPPED;
  for (char **path = paths; *path != NULL; path++)
    g_ptr_array_add (pictures, fl_test_read (*path));
  for (int round = 0; round < N_ROUNDS; round++)
    {
      double seconds = time_round (pictures);

      least = MIN (least, seconds);
    }
  g_print ("%.2f us to clear and draw a picture: the mean of %u, in the best of %d rounds\n",
           1e6 * least / pictures->len, pictures->len, N_ROUNDS);
  return 0;
}

FL_BENCH ("draw", "microseconds to draw a picture", run_draw)
