#include "fl-catalogue.h"
#include "fl-pieces.h"
#include "fl-project-file.h"
#include "fl-test-folder.h"
#include "fl-test-project.h"
#include "fl-world.h"

enum
{
  MARK = 13, /* a colour that the first piece does not have */
};

static const FlObject *
get_copy (const FlProject *project, int room)
{
  return fl_object_at (fl_project_get_room (project, room)->drawing->objects, 1);
}

static FlObject *
edit_object (FlProject *draft, int room, guint index)
{
  FlDrawing *drawing = fl_node_edit (&fl_project_edit_room (draft, room)->drawing);

  return fl_object_edit_at (drawing->objects, index);
}

/* Room 1 has a piece. Room 2 has a copy 20 columns to the right, and room 3 a mirrored one. */
static FlProject *
new_project (void)
{
  g_autoptr (FlRoom) room = fl_catalogue_entry_load (fl_catalogue_get (0));
  FlProject *project = fl_project_new_for_room (room, fl_rules_get (FL_RULES_FOOTLINE));

  edit_object (project, 1, 1)->ego = fl_project_get_ego_size (project);
  fl_project_add_piece (project, 1, get_copy (project, 1)->id);
  fl_world_add_room (project, fl_project_get_room (project, 1), NULL);
  fl_world_add_room (project, fl_project_get_room (project, 1), NULL);
  fl_object_move (edit_object (project, 2, 1), (FlPoint){ 20, 0 });
  fl_object_flip (edit_object (project, 3, 1), TRUE, FALSE);
  return project;
}

static void
mark (FlObject *draft, FlPoint point)
{
  const FlInk ink = { { MARK, FL_CLEAR, FL_CLEAR } };

  g_ptr_array_add (draft->shapes, fl_shape_new (FL_SHAPE_LINE, &point, 1, ink, FL_NO_INK));
}

static gboolean
is_marked (const FlProject *project, int room, FlPoint point)
{
  const FlObject *copy = get_copy (project, room);
  g_autoptr (FlSurface) pixels = fl_object_draw_shapes (copy, fl_object_get_bounds (copy));

  return fl_surface_get (pixels, point).layer[FL_LAYER_VISUAL] == MARK;
}

static FlProject *
follow (const FlProject *draft, const FlProject *before)
{
  return (FlProject *) fl_project_follow_pieces (draft, before);
}

/* The mark lies outside the art, so that the piece grows and its copies must not shift. */
static void
test_a_change_reaches_moved_and_mirrored_copies (void)
{
  g_autoptr (FlProject) before = new_project ();
  const FlRect box = fl_object_get_bounds (get_copy (before, 1));
  const FlPoint marks[] = { { box.x - 3, 50 }, { box.x + 17, 50 }, { box.x + box.width + 2, 50 } };

  for (int changed = 1; changed <= 3; changed++)
    {
      g_autoptr (FlProject) draft = fl_project_copy (before);
      g_autoptr (FlProject) after = NULL;

      mark (edit_object (draft, changed, 1), marks[changed - 1]);
      after = follow (draft, before);
      for (int room = 1; room <= 3; room++)
        {
          g_assert_true (is_marked (after, room, marks[room - 1]));
          g_assert_true (fl_project_is_linked (after, get_copy (after, room)));
          g_assert_false (is_marked (before, room, marks[room - 1]));
        }
    }
}

static void
test_moving_flipping_and_renaming_concern_one_copy (void)
{
  g_autoptr (FlProject) before = new_project ();
  g_autoptr (FlProject) draft = fl_project_copy (before);
  g_autoptr (FlProject) after = NULL;
  FlObject *copy = edit_object (draft, 1, 1);

  fl_object_move (copy, (FlPoint){ -70, 9 });
  fl_object_flip (copy, TRUE, FALSE);
  fl_node_set_string (&copy->name, "Old Oak");
  copy->locked = TRUE;
  after = follow (draft, before);
  g_assert_true (after == draft);
  g_assert_true (fl_project_is_linked (after, copy));
}

static void
test_an_emptied_copy_or_a_change_to_the_whole_room_unlinks (void)
{
  g_autoptr (FlProject) before = new_project ();
  g_autoptr (FlProject) draft = fl_project_copy (before);
  g_autoptr (FlProject) after = NULL;

  mark (edit_object (draft, 1, 0), (FlPoint){ 1, 1 });
  mark (edit_object (draft, 1, 1), (FlPoint){ 80, 100 });
  g_ptr_array_set_size (edit_object (draft, 2, 1)->shapes, 0);
  after = follow (draft, before);
  g_assert_cmpint (get_copy (after, 1)->piece, ==, 0);
  g_assert_cmpint (get_copy (after, 2)->piece, ==, 0);
  g_assert_true (get_copy (after, 3) == get_copy (before, 3));
}

static void
test_copies_outlast_their_piece (void)
{
  g_autoptr (FlProject) project = new_project ();

  fl_project_remove_piece (project, get_copy (project, 1)->piece);
  g_assert_cmpuint (project->pieces->len, ==, 0);
  for (int room = 1; room <= 3; room++)
    {
      g_assert_cmpint (get_copy (project, room)->piece, ==, 0);
      g_assert_cmpuint (get_copy (project, room)->shapes->len, >, 0);
    }
}

static void
test_links_are_saved (void)
{
  g_autoptr (FlProject) project = new_project ();
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlProject) reopened = NULL;

  fl_test_save (project, folder);
  reopened = fl_test_open (folder, NULL, NULL);
  g_assert_true (fl_node_equal (reopened, project));
  for (int room = 1; room <= 3; room++)
    g_assert_true (fl_project_is_linked (reopened, get_copy (reopened, room)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pieces/a-change-reaches-moved-and-mirrored-copies",
                   test_a_change_reaches_moved_and_mirrored_copies);
  g_test_add_func ("/pieces/moving-flipping-and-renaming-concern-one-copy",
                   test_moving_flipping_and_renaming_concern_one_copy);
  g_test_add_func ("/pieces/an-emptied-copy-or-a-change-to-the-whole-room-unlinks",
                   test_an_emptied_copy_or_a_change_to_the_whole_room_unlinks);
  g_test_add_func ("/pieces/copies-outlast-their-piece", test_copies_outlast_their_piece);
  g_test_add_func ("/pieces/links-are-saved", test_links_are_saved);
  return g_test_run ();
}
