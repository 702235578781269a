#include "fl-diff.h"
#include "fl-project-file.h"
#include "fl-project-merge.h"
#include "fl-test-picture.h"
#include "fl-test-project.h"
#include "fl-view.h"
#include "fl-world.h"

enum
{
  N_LINES = 12,
};

/* A base, and two drafts of it. */
typedef struct
{
  FlProject *base, *ours, *theirs;
} Fork;

static void
fork_clear (Fork *self)
{
  fl_node_unref (self->base);
  fl_node_unref (self->ours);
  fl_node_unref (self->theirs);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fork, fork_clear)

/* Takes @base. */
static Fork
fork_from (FlProject *base)
{
  return (Fork){ base, fl_project_copy (base), fl_project_copy (base) };
}

/* @expected has the conflicts, separated by "; ". */
static FlProject *
merge (const Fork *fork, FlPrefer prefer, const char *expected)
{
  g_autoptr (GPtrArray) conflicts = g_ptr_array_new_with_free_func (g_free);
  FlProject *merged = fl_project_merge (fork->base, fork->ours, fork->theirs, prefer, conflicts);
  g_autofree char *text = NULL;

  g_ptr_array_add (conflicts, NULL);
  text = g_strjoinv ("; ", (char **) conflicts->pdata);
  g_assert_cmpstr (text, ==, expected);
  return merged;
}

/* The sides differ in nothing but the conflict, so the preferred one is the result. */
static void
assert_only_conflict (const Fork *fork, const char *expected)
{
  g_autoptr (FlProject) ours = merge (fork, FL_PREFER_OURS, expected);
  g_autoptr (FlProject) theirs = merge (fork, FL_PREFER_THEIRS, expected);

  g_assert_true (fl_node_equal (ours, fork->ours));
  g_assert_true (fl_node_equal (theirs, fork->theirs));
}

static FlDrawing *
edit_drawing (FlProject *draft, int room)
{
  return fl_node_edit (&fl_project_edit_room (draft, room)->drawing);
}

static FlObject *
edit_object (FlProject *draft, int index)
{
  return fl_object_edit_at (edit_drawing (draft, 1)->objects, index);
}

static void
paint (FlObject *draft, FlRect area, int colour)
{
  g_autoptr (FlSurface) pixels = fl_surface_new (area);

  fl_surface_fill (pixels, area, (FlInk){ { colour, FL_CLEAR, FL_CLEAR } });
  fl_object_add_paint (draft, pixels);
}

static void
draw_line (FlObject *draft, FlPoint point)
{
  g_ptr_array_add (draft->shapes, fl_shape_new (FL_SHAPE_LINE, &point, 1,
                                                (FlInk){ { 1, FL_CLEAR, FL_CLEAR } }, FL_NO_INK));
}

static FlProject *
new_yard (void)
{
  FlProject *project = fl_project_new_starter ();

  fl_node_set_string (&fl_project_edit_room (project, 1)->name, "Yard");
  fl_drawing_insert_object (edit_drawing (project, 1), -1, fl_object_new ("Tree"));
  paint (edit_object (project, 1), (FlRect){ 10, 10, 5, 5 }, 2);
  return project;
}

static void
test_conflicts_are_named (void)
{
  g_auto (Fork) names = fork_from (new_yard ());
  g_auto (Fork) pixels = fork_from (new_yard ());
  g_auto (Fork) first_pixels = fork_from (new_yard ());
  g_auto (Fork) moves = fork_from (new_yard ());
  g_auto (Fork) removal = fork_from (new_yard ());

  fl_node_set_string (&edit_object (names.ours, 1)->name, "Oak");
  fl_node_set_string (&edit_object (names.theirs, 1)->name, "Elm");
  assert_only_conflict (&names, "the name of object “Tree” in room “Yard”");

  paint (edit_object (pixels.ours, 1), (FlRect){ 12, 11, 2, 2 }, 3);
  paint (edit_object (pixels.theirs, 1), (FlRect){ 12, 11, 2, 2 }, 4);
  assert_only_conflict (&pixels, "the paint at 12,11 of object “Tree” in room “Yard”");

  paint (edit_object (first_pixels.ours, 0), (FlRect){ 1, 2, 1, 1 }, 3);
  paint (edit_object (first_pixels.theirs, 0), (FlRect){ 1, 2, 1, 1 }, 4);
  assert_only_conflict (&first_pixels, "the paint at 1,2 of object “Background” in room “Yard”");

  fl_object_move (edit_object (moves.ours, 1), (FlPoint){ 30, 0 });
  fl_object_move (edit_object (moves.theirs, 1), (FlPoint){ 0, 30 });
  assert_only_conflict (&moves, "the position of object “Tree” in room “Yard”");

  g_ptr_array_remove_index (edit_drawing (removal.ours, 1)->objects, 1);
  edit_object (removal.theirs, 1)->locked = TRUE;
  assert_only_conflict (&removal, "object “Tree” in room “Yard”, which one side deleted");
}

static void
test_paint_follows_a_moved_object (void)
{
  g_auto (Fork) fork = fork_from (new_yard ());
  g_autoptr (FlProject) merged = NULL;

  fl_object_move (edit_object (fork.ours, 1), (FlPoint){ 30, 5 });
  paint (edit_object (fork.theirs, 1), (FlRect){ 12, 8, 2, 4 }, 4);
  draw_line (edit_object (fork.theirs, 1), (FlPoint){ 9, 9 });
  merged = merge (&fork, FL_PREFER_OURS, "");
  fl_object_move (edit_object (fork.theirs, 1), (FlPoint){ 30, 5 });
  g_assert_true (fl_node_equal (merged, fork.theirs));
}

static void
test_reordering_and_editing_are_both_kept (void)
{
  FlProject *base = new_yard ();
  g_auto (Fork) fork = { 0 };
  g_autoptr (FlProject) merged = NULL;

  fl_drawing_insert_object (edit_drawing (base, 1), -1, fl_object_new ("Well"));
  fl_drawing_insert_object (edit_drawing (base, 1), -1, fl_object_new ("Gate"));
  fork = fork_from (base);
  edit_object (fork.ours, 3)->locked = TRUE;
  fl_list_move (edit_drawing (fork.theirs, 1)->objects, 3, 1);
  merged = merge (&fork, FL_PREFER_OURS, "");
  edit_object (fork.theirs, 1)->locked = TRUE;
  g_assert_true (fl_node_equal (merged, fork.theirs));
}

static void
test_logic_merges_by_lines (void)
{
  static const struct
  {
    const char *base, *ours, *theirs, *merged, *conflict;
  } cases[] = {
    { "a\nb\nc\n", "A\nb\nc\n", "a\nB\nc\n", "A\nB\nc\n", "" },
    { "a\n", "a\nours\n", "a\ntheirs\n", "a\nours\ntheirs\n", "" },
    { "a", "a\nours", "a\ntheirs", "a\nours\ntheirs", "" },
    { "a\nb\nc\n", "a\nB\nc\nd\n", "a\nB\nc\n", "a\nB\nc\nd\n", "" },
    { "a\nb\nc\n", "b\nc\n", "a\nb\n", "b\n", "" },
    { "a\nb\n", "a\nB\n", "a\nnew\nb\n", "a\nnew\nB\n", "" },
    { "a\nb\nc\n", "a\nX\nc\n", "0\na\nY\nc\n", "0\na\nX\nc\n", "line 3 of the logic of the game" },
    { "a\nb\nc\n", "a\n", "a\nb\nnew\nc\n", "a\n", "line 2 of the logic of the game" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Fork) fork = fork_from (new_yard ());
      g_autoptr (FlProject) merged = NULL;

      fl_node_set_string (&fork.base->logic, cases[i].base);
      fl_node_set_string (&fork.ours->logic, cases[i].ours);
      fl_node_set_string (&fork.theirs->logic, cases[i].theirs);
      merged = merge (&fork, FL_PREFER_OURS, cases[i].conflict);
      g_assert_cmpstr (merged->logic, ==, cases[i].merged);
    }
}

/* Each loop is a word, and each cel two digits: its left and right colours. "m" mirrors loop 0. */
static void
set_view (FlProject *draft, const char *text)
{
  FlSprite *sprite = fl_sprite_edit_at (draft->sprites, 0);
  g_auto (GStrv) loops = g_strsplit (text, " ", -1);
  g_autoptr (FlView) view = fl_view_new ();

  for (int loop = 0; loops[loop] != NULL; loop++)
    if (*loops[loop] == 'm')
      fl_test_view_add_mirror (view, 0);
    else
      {
        fl_view_add_loop (view);
        for (const char *at = loops[loop]; *at != '\0'; at += 2)
          fl_view_add_cel (view, loop, 2, 1, (guint8[]){ at[0] - '0', at[1] - '0' });
      }
  g_bytes_unref (sprite->view);
  sprite->view = fl_view_encode (view, NULL);
  fl_node_set_string (&sprite->name, "Hero");
}

static void
test_sprites_merge_by_loop_and_cel (void)
{
  static const struct
  {
    const char *base, *ours, *theirs, *merged, *conflict;
  } cases[] = {
    { "1122 m 33", "4122 m 33", "1122 m 35", "4122 m 35", "" },
    { "1122 m", "4122 m", "1522 m", "4522 m", "" },
    { "1122 m", "112233 m", "4122 m", "412233 m", "" },
    { "11 22", "11 22 33", "11 22 44", "11 22 33 44", "" },
    { "11111111", "21112111", "11111113", "21112113", "" },
    { "12 33", "12 m", "42 33", "42 m", "" },
    { "11 2233", "11 2243", "51 2253", "51 2243", "cel 1 of loop 1 of sprite “Hero”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Fork) fork = fork_from (new_yard ());
      g_autoptr (FlProject) merged = NULL;

      set_view (fork.base, cases[i].base);
      set_view (fork.ours, cases[i].ours);
      set_view (fork.theirs, cases[i].theirs);
      merged = merge (&fork, FL_PREFER_OURS, cases[i].conflict);
      set_view (fork.ours, cases[i].merged);
      g_assert_true (fl_node_equal (merged, fork.ours));
    }
}

static void
test_untouched_nodes_keep_their_pointers (void)
{
  g_auto (Fork)
      fork = { fl_project_new_sample (), fl_project_new_sample (), fl_project_new_sample () };
  g_autoptr (FlProject) merged = NULL;
  const FlRoom *room = fl_room_at (fork.ours->rooms, 1);

  fl_project_edit_room (fork.theirs, room->number)->horizon = 77;
  merged = merge (&fork, FL_PREFER_OURS, "");
  g_assert_cmpint (fl_project_get_room (merged, room->number)->horizon, ==, 77);
  g_assert_true (fl_project_get_room (merged, room->number)->drawing == room->drawing);
  g_assert_true (fl_room_at (merged->rooms, 0) == fl_room_at (fork.ours->rooms, 0));
  g_assert_true (fl_sprite_at (merged->sprites, 0) == fl_sprite_at (fork.ours->sprites, 0));
}

static int
add_room (FlProject *draft, const char *name)
{
  g_autoptr (FlRoom) model = fl_room_new (name, NULL);

  return fl_world_add_room (draft, model, NULL);
}

static void
test_deleting_what_the_other_side_uses_is_a_conflict (void)
{
  FlProject *base = new_yard ();
  const int cave = add_room (base, "Cave");
  g_auto (Fork) fork = fork_from (base);
  g_autoptr (FlProject) ours = NULL;
  g_autoptr (FlProject) theirs = NULL;

  fl_project_remove_room (fork.ours, cave);
  fl_project_edit_room (fork.theirs, 1)->exits[FL_SIDE_TOP] = cave;
  ours = merge (&fork, FL_PREFER_OURS, "room “Cave”, which one side deleted");
  theirs = merge (&fork, FL_PREFER_THEIRS, "room “Cave”, which one side deleted");
  g_assert_null (fl_project_get_room (ours, cave));
  g_assert_cmpint (fl_project_get_room (ours, 1)->exits[FL_SIDE_TOP], ==, FL_EXIT_CLOSED);
  g_assert_true (fl_node_equal (theirs, fork.theirs));
}

/* Each room's horizon tells which it is, and so does the step size of the actor in it. */
static int
add_rooms_at_random (FlProject *draft, int side, GRand *random, gboolean with_ids)
{
  const int n_rooms = g_rand_int_range (random, 1, 5);

  for (int i = 0; i < n_rooms; i++)
    {
      const int number = add_room (draft, g_rand_boolean (random) ? "Cave" : "Beach");
      FlRoom *room = fl_project_edit_room (draft, number);
      FlActor *actor;

      fl_world_add_actor (draft, draft->sprites->pdata[0], number, (FlPoint){ 9, 99 });
      actor = fl_actor_edit_at (draft->actors, draft->actors->len - 1);
      actor->step_size = room->horizon = 1 + 2 * i + side;
      if (!with_ids)
        actor->id = room->id = 0;
    }
  return n_rooms;
}

static void
test_additions_keep_their_references (void)
{
  for (guint32 seed = 0; seed < 40; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_auto (Fork) fork = fork_from (new_yard ());
      const int n_ours = add_rooms_at_random (fork.ours, 0, random, seed % 2);
      const int n_added = n_ours + add_rooms_at_random (fork.theirs, 1, random, seed % 2);
      g_autoptr (FlProject) merged = merge (&fork, FL_PREFER_OURS, "");

      g_assert_cmpint (merged->rooms->len, ==, 1 + n_added);
      g_assert_cmpint (merged->actors->len, ==, n_added);
      for (int i = 0; i < n_added; i++)
        {
          const FlActor *actor = fl_actor_at (merged->actors, i);

          g_assert_cmpint (fl_project_get_room (merged, actor->room)->horizon, ==,
                           actor->step_size);
        }
    }
}

static GPtrArray *
random_sequence (GRand *random)
{
  static const char *const letters[] = { "a", "b", "c" };
  GPtrArray *sequence = g_ptr_array_new ();

  for (int i = g_rand_int_range (random, 0, 12); i > 0; i--)
    g_ptr_array_add (sequence, (gpointer) letters[g_rand_int_range (random, 0, 3)]);
  return sequence;
}

static void
test_hunks_turn_one_sequence_into_the_other (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int run = 0; run < 3000; run++)
    {
      g_autoptr (GPtrArray) before = random_sequence (random);
      g_autoptr (GPtrArray) after = random_sequence (random);
      g_autoptr (GPtrArray) patched = g_ptr_array_new ();
      g_autoptr (GArray) hunks = fl_diff (before, after, g_str_equal);
      int done = 0;

      for (guint i = 0; i < hunks->len; i++)
        {
          const FlHunk hunk = g_array_index (hunks, FlHunk, i);

          fl_diff_append (patched, before, (FlRange){ done, hunk.before.start });
          fl_diff_append (patched, after, hunk.after);
          done = hunk.before.end;
        }
      fl_diff_append (patched, before, (FlRange){ done, (int) before->len });
      g_assert_cmpmem (patched->pdata, patched->len * sizeof (gpointer), after->pdata,
                       after->len * sizeof (gpointer));
    }
}

static void
replace_line (const char **logic, int number, int value)
{
  g_auto (GStrv) lines = g_strsplit (*logic, "\n", -1);
  g_autofree char *text = NULL;

  g_free (lines[number]);
  lines[number] = g_strdup_printf ("# line %d is now %d", number, value);
  text = g_strjoinv ("\n", lines);
  fl_node_set_string (logic, text);
}

/* Objects whose name is @side's digit are that side's to edit. */
static void
edit_own_object (FlDrawing *drawing, int side, int choice, FlPoint point)
{
  for (guint i = 1; i < drawing->objects->len; i++)
    {
      FlObject *object = fl_object_edit_at (drawing->objects, i);

      if (*object->name != '0' + side)
        continue;
      if (choice == 0)
        g_ptr_array_remove_index (drawing->objects, i);
      else if (choice == 1)
        fl_object_move (object, point);
      else if (choice == 2)
        fl_object_flip (object, TRUE, FALSE);
      else
        draw_line (object, point);
      return;
    }
}

/* Edits only what is @side's: its objects, its half of the paint, its lines and its settings. */
static void
edit_at_random (FlProject *draft, int side, GRand *random)
{
  const int choice = g_rand_int_range (random, 0, 11), value = g_rand_int_range (random, 1, 16);
  const int number = g_rand_int_range (random, 1, 4), x = g_rand_int_range (random, 0, 60);
  const FlPoint point = { x + 80 * side, g_rand_int_range (random, 0, 150) };
  FlRoom *room = fl_project_edit_room (draft, number);
  FlDrawing *drawing = fl_node_edit (&room->drawing);

  if (choice < 4)
    edit_own_object (drawing, side, choice, point);
  else if (choice < 7)
    paint (fl_object_edit_at (drawing->objects, 0), (FlRect){ point.x, point.y, value, value },
           value);
  else if (choice < 9)
    replace_line (choice == 7 ? &room->logic : &draft->logic, x % (N_LINES / 2) * 2 + side, value);
  else if (choice == 9)
    *(side == 0 ? &room->horizon : &draft->step_size) = value;
  else
    room->exits[side] = 1 + value % 3;
}

static FlProject *
new_random_base (GRand *random)
{
  FlProject *base = fl_test_random_project (random, 3);

  fl_node_set_string (&base->logic, "#0\n#1\n#2\n#3\n#4\n#5\n#6\n#7\n#8\n#9\n#10\n#11\n");
  for (int number = 1; number <= 3; number++)
    {
      FlDrawing *drawing = edit_drawing (base, number);
      g_autofree char *name = g_strdup_printf ("Place %d", number);

      fl_node_set_string (&fl_project_edit_room (base, number)->name, name);
      fl_node_set_string (&fl_project_edit_room (base, number)->logic, base->logic);
      for (guint i = 1; i < drawing->objects->len; i++)
        fl_node_set_string (&fl_object_edit_at (drawing->objects, i)->name,
                            g_rand_boolean (random) ? "0" : "1");
    }
  return base;
}

static void
edit_many (FlProject *draft, int side, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2 * seed + side);

  for (int i = g_rand_int_range (random, 1, 30); i > 0; i--)
    edit_at_random (draft, side, random);
}

static void
test_edits_of_different_things_are_all_kept (void)
{
  for (guint32 seed = 0; seed < 150; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_auto (Fork) fork = fork_from (new_random_base (random));
      g_autoptr (FlProject) both = NULL;
      g_autoptr (FlProject) merged = NULL;

      g_test_message ("Seed %u", seed);
      edit_many (fork.ours, 0, seed);
      edit_many (fork.theirs, 1, seed);
      both = fl_project_copy (fork.ours);
      edit_many (both, 1, seed);
      merged = merge (&fork, seed % 2, "");
      g_assert_true (fl_node_equal (merged, both));
    }
}

/* Whatever is in conflict, the result is a drawing that can be saved. */
static void
test_any_two_edits_give_a_valid_drawing (void)
{
  for (guint32 seed = 0; seed < 200; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (GPtrArray) conflicts = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (FlDrawing) base = fl_test_random_drawing (random);
      g_autoptr (FlDrawing) ours = fl_drawing_copy (base);
      g_autoptr (FlDrawing) theirs = fl_drawing_copy (base);
      g_autoptr (FlDrawing) preferring_ours = NULL;
      g_autoptr (FlDrawing) preferring_theirs = NULL;

      for (int i = 0; i < 8; i++)
        fl_test_edit_drawing (random, i % 2 ? ours : theirs);
      preferring_ours = fl_node_merge (base, ours, theirs, FL_PREFER_OURS, conflicts);
      preferring_theirs = fl_node_merge (base, ours, theirs, FL_PREFER_THEIRS, conflicts);
      g_assert_true (fl_drawing_type.validate (preferring_ours, NULL));
      g_assert_true (fl_drawing_type.validate (preferring_theirs, NULL));
      g_assert_true (conflicts->len > 0 || fl_node_equal (preferring_ours, preferring_theirs));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/merge/conflicts", test_conflicts_are_named);
  g_test_add_func ("/merge/moved-object", test_paint_follows_a_moved_object);
  g_test_add_func ("/merge/reordering", test_reordering_and_editing_are_both_kept);
  g_test_add_func ("/merge/logic", test_logic_merges_by_lines);
  g_test_add_func ("/merge/sprites", test_sprites_merge_by_loop_and_cel);
  g_test_add_func ("/merge/pointers", test_untouched_nodes_keep_their_pointers);
  g_test_add_func ("/merge/deleted-and-used", test_deleting_what_the_other_side_uses_is_a_conflict);
  g_test_add_func ("/merge/additions", test_additions_keep_their_references);
  g_test_add_func ("/merge/diff", test_hunks_turn_one_sequence_into_the_other);
  g_test_add_func ("/merge/different-things", test_edits_of_different_things_are_all_kept);
  g_test_add_func ("/merge/any-edits", test_any_two_edits_give_a_valid_drawing);
  return g_test_run ();
}
