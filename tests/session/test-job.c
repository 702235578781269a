#include "fl-job.h"

#include "fl-session-fixture.h"

static int n_cleared, sum;

static void
square (gpointer data, GCancellable *cancellable)
{
  *(int *) data *= *(int *) data;
}

static void
add (gpointer owner, gpointer data)
{
  sum += *(int *) data;
}

static void
clear (gpointer data)
{
  n_cleared++;
}

static void
test_only_a_wanted_result_arrives (void)
{
  static const FlJobType type = { sizeof (int), square, add, clear };
  g_autoptr (GObject) owner = g_object_new (G_TYPE_OBJECT, NULL);
  GObject *short_lived = g_object_new (G_TYPE_OBJECT, NULL);
  FlJob *slot = NULL;

  fl_job_start (NULL, short_lived, &type, &(int){ 2 });
  g_assert_finalize_object (short_lived);
  fl_job_start (&slot, owner, &type, &(int){ 3 });
  fl_job_cancel (&slot);
  g_assert_null (slot);
  fl_job_start (&slot, owner, &type, &(int){ 5 });
  fl_job_start (&slot, owner, &type, &(int){ 7 });
  g_assert_nonnull (slot);
  FL_AWAIT (n_cleared == 4);
  g_assert_cmpint (sum, ==, 49);
  g_assert_null (slot);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/job/only-a-wanted-result-arrives", test_only_a_wanted_result_arrives);
  return g_test_run ();
}
