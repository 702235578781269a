#include "clean-room.h"
#include "fl-bench.h"
#include "fl-checker.h"
#include "fl-open.h"
#include "fl-project-file.h"

enum
{
  MAP_COLUMNS = 10,
  MAP_ROWS = 8,
};

/* Everything that the command line does once the project is open, in seconds. */
static double
time_check (const FlProject *project)
{
  const double start = fl_bench_get_cpu_time ();
  g_autoptr (FlChecker) checker = fl_checker_new ();

  fl_checker_set_project (checker, project);
  for (guint i = 0; i < project->rooms->len; i++)
    fl_report_unref (fl_checker_check (checker, fl_room_at (project->rooms, i)));
  return fl_bench_get_cpu_time () - start;
}

static FlProject *
make_world (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  FlProject *project = fl_project_new_starter ();

  project->map_size = (FlPoint){ MAP_COLUMNS, MAP_ROWS };
  project->map_wraps = TRUE;
  for (int i = 0; i < MAP_COLUMNS * MAP_ROWS; i++)
    {
      g_autoptr (CleanRoom) sound = clean_room_new (random, project);
      g_autoptr (FlRoom) room = fl_room_copy (sound->room);

      room->number = i + 1;
      room->on_map = TRUE;
      room->cell = (FlPoint){ i % MAP_COLUMNS, i / MAP_COLUMNS };
      fl_project_put_room (project, room);
    }
  return project;
}

static int
bench_check (char **files)
{
  g_autoptr (FlProject) world = make_world ();
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  double total = time_check (world);
  guint n_rooms = world->rooms->len;

  g_print ("%.3f s for a world of %u linked rooms\n", total, n_rooms);
  if (*files != NULL)
    total = n_rooms = 0;
  for (char **file = files; *file != NULL; file++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (FlProject) project = fl_open (*file, NULL, NULL, &error);
      double time;

      if (project == NULL)
        {
          g_printerr ("%s\n", error->message);
          return 2;
        }
      time = time_check (project);
      total += time;
      n_rooms += project->rooms->len;
      g_array_append_val (times, time);
    }
  if (times->len > 0)
    g_print ("%.2f ms for a file at the 99th percentile\n",
             1000 * fl_bench_get_percentile (times, 0.99));
  g_print ("%.2f ms a room, the mean of %u\n", 1000 * total / n_rooms, n_rooms);
  return 0;
}

FL_BENCH ("check", "Time to check the given rooms, or those of a generated world", bench_check)
