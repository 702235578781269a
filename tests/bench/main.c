#include "fl-bench.h"

#include <time.h>

typedef struct
{
  const char *name;
  const char *summary;
  FlBenchFunc func;
} Benchmark;

static Benchmark benchmarks[32];
static guint n_benchmarks;

void
fl_bench_register (const char *name, const char *summary, FlBenchFunc func)
{
  g_assert (n_benchmarks < G_N_ELEMENTS (benchmarks));
  benchmarks[n_benchmarks++] = (Benchmark){ name, summary, func };
}

double
fl_bench_get_cpu_time (void)
{
  struct timespec now;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return now.tv_sec + now.tv_nsec / 1e9;
}

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  double first = *(const double *) a, second = *(const double *) b;

  return (first > second) - (first < second);
}

double
fl_bench_get_percentile (GArray *samples, double fraction)
{
  g_array_sort (samples, compare_doubles);
  return g_array_index (samples, double, MIN ((guint) (samples->len * fraction), samples->len - 1));
}

int
main (int argc, char **argv)
{
  for (guint i = 0; argc > 1 && i < n_benchmarks; i++)
    if (g_str_equal (argv[1], benchmarks[i].name))
      return benchmarks[i].func (argv + 2);

  g_printerr ("Usage: footline-bench NAME [FILE...]\n\n");
  for (guint i = 0; i < n_benchmarks; i++)
    g_printerr ("  %-12s %s\n", benchmarks[i].name, benchmarks[i].summary);
  return 2;
}
