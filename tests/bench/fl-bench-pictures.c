#include "fl-bench.h"
#include "fl-test.h"

GStrv
fl_bench_list_pictures (char **files)
{
  const char *reference = g_getenv ("FOOTLINE_REFERENCE");
  g_autofree char *folder = NULL;

  if (files[0] != NULL)
    return g_strdupv (files);
  folder = reference != NULL ? g_build_filename (reference, "corpus", "pictures", NULL) : NULL;
  if (folder != NULL && g_file_test (folder, G_FILE_TEST_IS_DIR))
    return fl_test_list (folder, ".pic");
  g_printerr ("Name some AGI pictures.\n");
  return NULL;
}
