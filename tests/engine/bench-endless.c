#include "fl-bench.h"
#include "fl-test-game.h"

/* In milliseconds, from the loop's first tick to its fault. */
static double
measure_longest_tick (const char *body)
{
  g_autofree char *source = g_strdup_printf (
      "view 0 4 6 8 32 picture 1 { control 0 at 0 60 160 100 }"
      "logic 1 { if (isset(f5)) { actor(o1, 80, 50, 0); } else { while () { %s } } }",
      body);
  g_autoptr (FlEngine) engine = fl_test_start (FL_RULES_AGI, source);
  double longest = 0;

  for (gboolean runs = TRUE; runs;)
    {
      const double start = fl_bench_get_cpu_time ();

      runs = fl_engine_tick (engine, NULL);
      longest = MAX (longest, fl_bench_get_cpu_time () - start);
    }
  return 1000 * longest;
}

static int
bench_endless (char **files)
{
  static const char *const bodies[] = {
    "increment(v50);",      "reposition(o1, v50, v50);", "reposition.to(o1, 80, 110);",
    "erase(o1); draw(o1);", "draw.pic(v0); show.pic();", "display(5, 5, \"Round and round\");",
  };
  double longest = 0;

  for (guint i = 0; i < G_N_ELEMENTS (bodies); i++)
    {
      const double time = measure_longest_tick (bodies[i]);

      g_print ("%s %.1f ms\n", bodies[i], time);
      longest = MAX (longest, time);
    }
  g_print ("%.1f ms for the longest tick of a logic that loops for ever\n", longest);
  return 0;
}

FL_BENCH ("endless", "The longest tick of a logic that loops for ever", bench_endless)
