#include "fl-bench.h"
#include "fl-open.h"

enum
{
  N_RUNS = 5,
};

/* Returns milliseconds, or a negative number if @path cannot be opened. */
static double
time_opening (const char *path)
{
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (double));

  for (int run = 0; run < N_RUNS; run++)
    {
      const double start = fl_bench_get_cpu_time ();
      g_autoptr (GError) error = NULL;
      g_autoptr (FlProject) project = fl_open (path, NULL, NULL, &error);
      const double milliseconds = 1000 * (fl_bench_get_cpu_time () - start);

      if (project == NULL)
        {
          g_printerr ("%s\n", error->message);
          return -1;
        }
      if (run == 0)
        g_print ("%s: %u rooms, %u sprites\n", path, project->rooms->len, project->sprites->len);
      g_array_append_val (samples, milliseconds);
    }
  return fl_bench_get_percentile (samples, 0.5);
}

static int
bench_open (char **files)
{
  double slowest = 0;

  if (files[0] == NULL)
    {
      g_printerr ("Name the projects, rooms or AGI games to open.\n");
      return 2;
    }
  for (char **path = files; *path != NULL; path++)
    {
      const double milliseconds = time_opening (*path);

      if (milliseconds < 0)
        return 2;
      slowest = MAX (slowest, milliseconds);
    }
  g_print ("%.1f ms of CPU to open the slowest\n", slowest);
  return 0;
}

FL_BENCH ("open", "Opens projects, rooms or AGI games", bench_open)
