/* Encodes pictures from their pixels alone, and compares the sizes with other people's. */

#include "fl-bench.h"
#include "fl-encoder.h"
#include "fl-test-picture.h"
#include "fl-test.h"

typedef struct
{
  GArray *ratios; /* to Qt AGI Studio's bytes */
  guint n_wins;   /* pictures that are no larger than the artist's own */
  double seconds;
} Tally;

/* The third column of the index that lies beside the picture's folder, or 0. */
static guint64
look_up_studio_bytes (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path), *name = g_path_get_basename (path);
  g_autofree char *index_path = g_build_filename (folder, "..", "index.tsv", NULL);
  g_autofree char *key = g_strdup_printf ("\n%.*s\t", (int) strcspn (name, "."), name);
  g_autofree char *index = NULL;
  const char *row =
      g_file_get_contents (index_path, &index, NULL, NULL) ? strstr (index, key) : NULL;
  const char *column = row != NULL ? strchr (row + strlen (key), '\t') : NULL;

  return column != NULL ? g_ascii_strtoull (column, NULL, 10) : 0;
}

static void
encode_file (Tally *tally, const char *path, FlEffort effort)
{
  const FlRules *rules = fl_rules_get (FL_RULES_AGI);
  g_autoptr (GBytes) original = fl_test_read (path);
  g_autofree FlPlanes *planes = fl_test_picture_draw (original, rules);
  guint64 studio_bytes = look_up_studio_bytes (path);
  g_autoptr (GError) error = NULL;
  double start = fl_bench_get_cpu_time ();
  g_autoptr (GBytes) picture = fl_encode_picture (planes, rules, effort, NULL, NULL, &error);
  double seconds = fl_bench_get_cpu_time () - start;
  gsize size;

  g_assert_no_error (error);
  size = g_bytes_get_size (picture);
  g_print ("%s: %zu bytes in %.0f ms; the artist's %zu\n", path, size, 1000 * seconds,
           g_bytes_get_size (original));
  if (studio_bytes == 0)
    return;
  g_array_append_vals (tally->ratios, &(double){ (double) size / studio_bytes }, 1);
  tally->n_wins += size <= g_bytes_get_size (original);
  tally->seconds += seconds;
}

static int
run (char **files, FlEffort effort)
{
  g_auto (GStrv) paths = fl_bench_list_pictures (files);
  g_autoptr (GArray) ratios = g_array_new (FALSE, FALSE, sizeof (double));
  Tally tally = { .ratios = ratios };

  if (paths == NULL)
    return FL_BENCH_SKIPPED;
  for (char **path = paths; *path != NULL; path++)
    encode_file (&tally, *path, effort);
  if (ratios->len > 0)
    g_print ("%.3f of Qt AGI Studio's bytes at the median of %u pictures, in a mean of %.0f ms; "
             "%.1f%% no larger than the artist's\n",
             fl_bench_get_percentile (ratios, 0.5), ratios->len, 1000 * tally.seconds / ratios->len,
             100.0 * tally.n_wins / ratios->len);
  return 0;
}

static int
run_fast (char **files)
{
  return run (files, FL_EFFORT_FAST);
}

static int
run_best (char **files)
{
  return run (files, FL_EFFORT_BEST);
}

FL_BENCH ("encode", "bytes against Qt AGI Studio's, at the fast effort", run_fast)
FL_BENCH ("encode-best", "the same at the best effort", run_best)
