#include "fl-history.h"
#include "fl-test-cost.h"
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

  fl_test_save (project, folder);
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

static void
edit_at_random (FlProject *draft, GRand *random)
{
  FlRoom *room = fl_project_edit_room (draft, g_rand_int_range (random, 1, N_ROOMS + 1));
  g_autoptr (GString) logic = g_string_new (room->logic);
  const int at = g_rand_int_range (random, 0, (int) logic->len + 1);

  if (g_rand_boolean (random))
    fl_test_edit_drawing (random, fl_node_edit (&room->drawing));
  else if (g_rand_boolean (random))
    fl_node_set_string (&room->logic, g_string_insert (logic, at, "abab")->str);
  else
    fl_node_set_string (&room->logic, g_string_erase (logic, at / 2, at % 3 / 2)->str);
}

/* Long runs of undo and redo take it through versions that are kept as deltas. */
static void
test_any_walk_agrees_with_whole_versions (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (9);
  g_autoptr (GPtrArray) versions = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_node_unref);
  g_autoptr (FlHistory) history = NULL;
  guint current = 0;

  g_ptr_array_add (versions, fl_test_random_project (random, N_ROOMS));
  history = fl_history_new (versions->pdata[0]);
  for (int run = 0; run < 60; run++)
    for (int n = g_rand_int_range (random, 0, 70); n > 0; n--)
      {
        g_autoptr (FlProject) draft = fl_project_copy (fl_history_get (history));

        edit_at_random (draft, random);
        if (run % 4 == 1 || run % 8 == 3)
          current -= fl_history_undo (history);
        else if (run % 4 == 2)
          current += fl_history_redo (history);
        else if (fl_history_commit (history, draft, "Edit"))
          {
            g_ptr_array_set_size (versions, (int) ++current);
            g_ptr_array_add (versions, fl_node_ref (draft));
          }
        g_assert_true (fl_node_equal (fl_history_get (history), versions->pdata[current]));
      }
}

typedef void (*EditFunc) (FlRoom *draft, int step);

static void
add_rectangle (FlRoom *draft, int step)
{
  const FlPoint corners[] = { { step % 100, 0 }, { 120, step % 150 } };
  FlDrawing *drawing = fl_node_edit (&draft->drawing);
  FlObject *object = fl_object_edit_at (drawing->objects, 0);

  g_ptr_array_add (object->shapes,
                   fl_shape_new (FL_SHAPE_RECTANGLE, corners, 2, FL_NO_INK, FL_NO_INK));
}

static void
add_and_raise_rectangle (FlRoom *draft, int step)
{
  GPtrArray *shapes;

  add_rectangle (draft, step);
  shapes = fl_drawing_get_background (draft->drawing)->shapes;
  fl_list_move (shapes, 0, shapes->len / 2);
}

static void
type_a_statement (FlRoom *draft, int step)
{
  g_autofree char *logic = g_strconcat (draft->logic, "SET lamp.\n", NULL);

  fl_node_set_string (&draft->logic, logic);
}

static void
test_memory_is_linear (void)
{
  static const EditFunc edits[] = { add_rectangle, add_and_raise_rectangle, type_a_statement };
  const gint64 n_steps = 4000, max_step_bytes = 2000;

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (FlRoom) room = fl_room_new ("", NULL);
      g_autoptr (FlHistory) history = fl_history_new (room);
      const gint64 before = fl_test_count_heap_bytes ();

      for (int step = 0; step < n_steps; step++)
        {
          g_autoptr (FlRoom) draft = fl_room_copy (fl_history_get (history));

          edits[i](draft, step);
          g_assert_true (fl_history_commit (history, draft, "Edit"));
        }
      g_test_message ("%" G_GINT64_FORMAT " bytes", fl_test_count_heap_bytes () - before);
      g_assert_cmpint (fl_test_count_heap_bytes () - before, <, n_steps * max_step_bytes);
      while (fl_history_undo (history))
        continue;
      g_assert_cmpint (fl_test_count_heap_bytes () - before, <, n_steps * max_step_bytes);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/history/edits-undo-to-the-same-bytes", test_edits_undo_to_the_same_bytes);
  g_test_add_func ("/history/depth-is-not-limited", test_depth_is_not_limited);
  g_test_add_func ("/history/only-a-change-ends-redo", test_only_a_change_ends_redo);
  g_test_add_func ("/history/amending-keeps-one-step", test_amending_keeps_one_step);
  g_test_add_func ("/history/any-walk-agrees", test_any_walk_agrees_with_whole_versions);
  g_test_add_func ("/history/memory-is-linear", test_memory_is_linear);
  return g_test_run ();
}
