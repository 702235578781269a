#include "fl-bench.h"
#include "fl-project-file.h"
#include "fl-test-cost.h"
#include "fl-test-folder.h"
#include "fl-test-project.h"

enum
{
  N_ROOMS = 80,
  N_STROKES = 20,
  PHOTO_SIZE = 7 << 20,
};

/* Returns the milliseconds that the save of one more edit takes, waiting for the disk included. */
static double
time_saving (FlProject **project, const char *folder, FlSaveCache *cache, GRand *random)
{
  FlRoom *room = fl_room_edit_at (((FlProject *) fl_node_edit (project))->rooms, 0);
  gint64 start;

  fl_test_edit_drawing (random, fl_node_edit (&room->drawing));
  start = g_get_monotonic_time ();
  if (!fl_project_save_cached (*project, folder, cache, NULL))
    g_error ("Could not save to %s", folder);
  return (double) (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND;
}

static void
report (const char *what, const FlProject *opened, const char *folder, FlSaveImages images)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (FlSaveCache) cache = fl_save_cache_new (images);
  g_autoptr (FlProject) project = fl_node_ref (opened);
  const gint64 heap = fl_test_count_heap_bytes ();
  const double first = time_saving (&project, folder, cache, random);
  const gint64 io = fl_test_count_io_bytes ();

  for (int i = 0; i < N_STROKES; i++)
    g_array_append_vals (samples, &(double){ time_saving (&project, folder, cache, random) }, 1);
  g_print (
      "%.1f ms and %d KB of I/O for %s at the median; the first takes %.0f ms; %d KB are kept\n",
      fl_bench_get_percentile (samples, 0.5),
      (int) ((fl_test_count_io_bytes () - io) / N_STROKES / 1000), what, first,
      (int) ((fl_test_count_heap_bytes () - heap) / 1000));
}

static int
bench_save (char **files)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlProject) project = files[0] != NULL ? fl_project_load (files[0], NULL)
                                                   : fl_test_random_project (random, N_ROOMS);
  g_autoptr (FlProject) opened = NULL;
  const char *home = fl_test_folder_get (folder, "home");

  for (guint i = 0; project != NULL && i < project->rooms->len; i++)
    fl_test_add_photograph (project, fl_room_at (project->rooms, i)->number, PHOTO_SIZE);
  if (project == NULL || !fl_project_save (project, home, NULL) ||
      (opened = fl_project_load (home, NULL)) == NULL)
    {
      g_printerr ("The project could not be opened and saved.\n");
      return 2;
    }
  report ("a save", opened, home, FL_SAVE_COPIES_IMAGES);
  report ("a recovery copy", opened, fl_test_folder_get (folder, "copy"), FL_SAVE_LINKS_IMAGES);
  return 0;
}

FL_BENCH ("save", "Saves edits of a project with a photograph in each room", bench_save)
