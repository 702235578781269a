#include "fl-bench.h"
#include "fl-project-file.h"
#include "fl-recovery-copy.h"
#include "fl-test-cost.h"
#include "fl-test-folder.h"
#include "fl-test-project.h"

enum
{
  N_ROOMS = 80,
  N_STROKES = 20,
  PHOTO_SIZE = 7 << 20,
};

typedef struct
{
  const char *home;
  const FlProject *opened, *work;
  FlSaveCache *cache;
  FlRecoveryCopy *copy; /* NULL for a save */
  GRand *random;
} Editor;

/* Returns the milliseconds that the save of one more edit takes, waiting for the disk included. */
static double
time_saving (Editor *self)
{
  FlRoom *room = fl_room_edit_at (((FlProject *) fl_node_edit (&self->work))->rooms, 0);
  gint64 start;

  fl_test_edit_drawing (self->random, fl_node_edit (&room->drawing));
  start = g_get_monotonic_time ();
  if (self->copy != NULL
          ? !fl_recovery_copy_write (self->copy, self->work, self->opened, "", self->cache, NULL)
          : !fl_project_save_cached (self->work, self->home, self->cache, NULL))
    g_error ("Could not save");
  return (double) (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND;
}

static void
report (const char *what, const char *home, FlRecoveryCopy *copy)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (FlSaveCache) cache = fl_save_cache_new ();
  g_autoptr (FlProject) opened = fl_project_load_cached (home, cache, NULL, NULL);
  Editor editor = { home, opened, fl_node_ref (opened), cache, copy, random };
  const gint64 heap = fl_test_count_heap_bytes ();
  const double first = time_saving (&editor);
  const gint64 io = fl_test_count_io_bytes ();

  for (int i = 0; i < N_STROKES; i++)
    g_array_append_vals (samples, &(double){ time_saving (&editor) }, 1);
  g_print (
      "%.1f ms and %d KB of I/O for %s at the median; the first takes %.0f ms; %d KB are kept\n",
      fl_bench_get_percentile (samples, 0.5),
      (int) ((fl_test_count_io_bytes () - io) / N_STROKES / 1000), what, first,
      (int) ((fl_test_count_heap_bytes () - heap) / 1000));
  fl_node_unref (editor.work);
}

static int
bench_save (char **files)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlProject) project = files[0] != NULL ? fl_project_load (files[0], NULL)
                                                   : fl_test_random_project (random, N_ROOMS);
  g_autoptr (FlRecoveryCopy) copy = fl_recovery_copy_new (fl_test_folder_get (folder, "copy"));
  const char *home = fl_test_folder_get (folder, "home");

  for (guint i = 0; project != NULL && i < project->rooms->len; i++)
    fl_test_add_photograph (project, fl_room_at (project->rooms, i)->number, PHOTO_SIZE);
  if (project == NULL || !fl_project_save (project, home, NULL))
    {
      g_printerr ("The project could not be opened and saved.\n");
      return 2;
    }
  report ("a recovery copy", home, copy);
  report ("a save", home, NULL);
  return 0;
}

FL_BENCH ("save", "Saves edits of a project with a photograph in each room", bench_save)
