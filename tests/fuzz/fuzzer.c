/* libFuzzer's entry points. scripts/fuzz sets the two variables. */

#include "fl-file.h"
#include "fl-fuzz.h"

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

static const FlFuzzTarget *chosen;

static void
write_seeds (const char *folder)
{
  g_autoptr (GPtrArray) seeds = fl_fuzz_target_dup_seeds (chosen);

  for (guint i = 0; i < seeds->len; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/seed-%u", folder, i);

      g_assert_true (fl_file_write (path, seeds->pdata[i], NULL));
    }
}

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  g_autoptr (GPtrArray) targets = fl_fuzz_list_targets ();
  const char *name = g_getenv ("FOOTLINE_FUZZ_TARGET"), *corpus = g_getenv ("FOOTLINE_FUZZ_CORPUS");

  for (guint i = 0; i < targets->len; i++)
    {
      const FlFuzzTarget *target = targets->pdata[i];

      if (name == NULL)
        g_print ("%s\n", target->name);
      else if (g_str_equal (name, target->name))
        chosen = target;
    }
  if (chosen == NULL)
    exit (name != NULL);
  if (corpus != NULL)
    write_seeds (corpus);
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  return 0;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GBytes) input = g_bytes_new (data, size);

  chosen->run (input);
  return 0;
}
