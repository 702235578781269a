#include "fl-history.h"
#include "fl-project-file.h"
#include "fl-test-folder.h"
#include "fl-test-project.h"

enum
{
  N_ROOMS = 2,
  N_EDITS = 12,
};

static GHashTable *
save (const FlProject *project)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();

  g_assert_true (fl_project_save (project, folder, NULL));
  return fl_test_read_tree (folder);
}

static void
assert_saves_as (const FlHistory *history, GHashTable *expected)
{
  g_autoptr (GHashTable) actual = save (fl_history_get (history));

  fl_test_assert_trees_equal (actual, expected);
}

static gboolean
commit_random_edit (FlHistory *history, GRand *random)
{
  g_autoptr (FlProject) draft = fl_project_copy (fl_history_get (history));
  FlRoom *room = fl_project_edit_room (draft, g_rand_int_range (random, 1, N_ROOMS + 1));

  fl_test_edit_drawing (random, fl_node_edit (&room->drawing));
  return fl_history_commit (history, draft, "Edit");
}

static void
test_edits_undo_to_the_same_bytes (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (int round = 0; round < 4; round++)
    {
      g_autoptr (FlProject) project = fl_test_random_project (random, N_ROOMS);
      g_autoptr (FlHistory) history = fl_history_new (project);
      g_autoptr (GPtrArray) saved =
          g_ptr_array_new_with_free_func ((GDestroyNotify) g_hash_table_unref);

      g_ptr_array_add (saved, save (project));
      while (saved->len <= N_EDITS)
        if (commit_random_edit (history, random))
          g_ptr_array_add (saved, save (fl_history_get (history)));

      for (int i = N_EDITS - 1; i >= 0; i--)
        {
          g_assert_true (fl_history_undo (history));
          assert_saves_as (history, g_ptr_array_index (saved, i));
        }
      g_assert_false (fl_history_undo (history));
      while (fl_history_redo (history))
        continue;
      assert_saves_as (history, g_ptr_array_index (saved, N_EDITS));
    }
}

static gboolean
commit_horizon (FlHistory *history, int horizon, const char *label)
{
  g_autoptr (FlRoom) draft = fl_room_copy (fl_history_get (history));

  draft->horizon = horizon;
  return fl_history_commit (history, draft, label);
}

static void
test_depth_is_not_limited (void)
{
  g_autoptr (FlRoom) room = fl_room_new ("", NULL);
  g_autoptr (FlHistory) history = fl_history_new (room);
  int n_undone = 0;

  for (int i = 0; i < 100000; i++)
    commit_horizon (history, i % 2, "Move Horizon");
  while (fl_history_undo (history))
    n_undone++;
  g_assert_cmpint (n_undone, ==, 100000);
  g_assert_true (fl_history_get (history) == room);
}

static void
test_only_a_change_ends_redo (void)
{
  g_autoptr (FlRoom) room = fl_room_new ("", NULL);
  g_autoptr (FlHistory) history = fl_history_new (room);

  commit_horizon (history, 10, "First");
  commit_horizon (history, 20, "Second");
  fl_history_undo (history);
  g_assert_false (commit_horizon (history, 10, "Same"));
  g_assert_cmpstr (fl_history_get_undo_label (history), ==, "First");
  g_assert_cmpstr (fl_history_get_redo_label (history), ==, "Second");
  g_assert_true (commit_horizon (history, 30, "Third"));
  g_assert_null (fl_history_get_redo_label (history));
}

static void
test_amending_keeps_one_step (void)
{
  g_autoptr (FlRoom) room = fl_room_new ("", NULL), amended = fl_room_new ("Amended", NULL);
  g_autoptr (FlHistory) history = fl_history_new (room);

  commit_horizon (history, 10, "First");
  commit_horizon (history, 20, "Second");
  fl_history_undo (history);
  fl_history_amend (history, amended);
  g_assert_true (fl_history_get (history) == amended);
  g_assert_cmpstr (fl_history_get_undo_label (history), ==, "First");
  g_assert_false (fl_history_redo (history));
  fl_history_undo (history);
  g_assert_true (fl_history_get (history) == room);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/history/edits-undo-to-the-same-bytes", test_edits_undo_to_the_same_bytes);
  g_test_add_func ("/history/depth-is-not-limited", test_depth_is_not_limited);
  g_test_add_func ("/history/only-a-change-ends-redo", test_only_a_change_ends_redo);
  g_test_add_func ("/history/amending-keeps-one-step", test_amending_keeps_one_step);
  return g_test_run ();
}
