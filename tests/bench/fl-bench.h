#pragma once

#include <glib.h>

/* Prints its findings, the last line beginning with the figure, and returns an exit status. */
typedef int (*FlBenchFunc) (char **files);

void fl_bench_register (const char *name, const char *summary, FlBenchFunc func);

/* Adds a benchmark to footline-bench from the file that defines it. */
#define FL_BENCH(name, summary, func)                                                              \
  __attribute__ ((constructor)) static void register_##func (void)                                 \
  {                                                                                                \
    fl_bench_register (name, summary, func);                                                       \
  }

/* Seconds of processor time that the process has used, on all its threads. */
double fl_bench_get_cpu_time (void);
/* Sorts @samples, an array of double, and returns the one @fraction of the way up. */
double fl_bench_get_percentile (GArray *samples, double fraction);

enum
{
  FL_BENCH_SKIPPED = 77, /* the exit status that Meson reports as a skip */
};

/* A copy of @files or, given none, the reference material's pictures. NULL if that is absent. */
GStrv fl_bench_list_pictures (char **files);
