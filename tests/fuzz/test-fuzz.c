/* Gives each parser its seeds, seeded mutations of them, and whatever has ever made it fail. */

#include "fl-fuzz.h"
#include "fl-test.h"

enum
{
  N_MUTATIONS = 100,
};

static GBytes *
mutate (GBytes *seed, GRand *random)
{
  GByteArray *bytes = g_bytes_unref_to_array (g_bytes_ref (seed));

  for (int i = g_rand_int_range (random, 0, 4); i >= 0 && bytes->len > 0; i--)
    bytes->data[g_rand_int_range (random, 0, bytes->len)] = g_rand_int (random);
  if (g_rand_int_range (random, 0, 8) == 0)
    g_byte_array_set_size (bytes, g_rand_int_range (random, 0, bytes->len + 1));
  return g_byte_array_free_to_bytes (bytes);
}

static void
run_findings (const FlFuzzTarget *target)
{
  const char *folder = fl_test_source_path ("tests/fuzz/findings");
  g_autofree char *suffix = g_strconcat (".", target->name, NULL);
  g_auto (GStrv) paths = fl_test_list (folder, suffix);

  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (GBytes) input = fl_test_read (*path);

      target->run (input);
    }
}

static void
test_target (gconstpointer data)
{
  const FlFuzzTarget *target = data;
  g_autoptr (GPtrArray) seeds = fl_fuzz_target_dup_seeds (target);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  g_assert_cmpuint (seeds->len, >, 0);
  for (guint i = 0; i < N_MUTATIONS; i++)
    {
      GBytes *seed = seeds->pdata[i % seeds->len];
      g_autoptr (GBytes) input = i < seeds->len ? g_bytes_ref (seed) : mutate (seed, random);

      target->run (input);
    }
  run_findings (target);
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) targets = fl_fuzz_list_targets ();

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < targets->len; i++)
    {
      const FlFuzzTarget *target = targets->pdata[i];
      g_autofree char *path = g_strconcat ("/fuzz/", target->name, NULL);

      g_test_add_data_func (path, target, test_target);
    }
  return g_test_run ();
}
