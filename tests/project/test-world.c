#include "fl-footprints.h"
#include "fl-project-file.h"
#include "fl-world.h"

static FlProject *
new_world (int columns, int rows)
{
  FlProject *project = fl_project_new_starter ();

  project->map_size = (FlPoint){ columns, rows };
  return project;
}

static void
test_rooms_fill_the_map_and_then_the_numbers (void)
{
  g_autoptr (FlProject) project = new_world (2, 2);
  g_autoptr (FlRoom) model = fl_room_new ("Cave", NULL);
  const FlPoint expected[] = { { 1, 0 }, { 0, 1 }, { 1, 1 } };
  FlPoint cell = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (expected); i++, cell = (FlPoint){ 0 })
    {
      g_assert_true (fl_world_find_free_cell (project, &cell));
      g_assert_true (fl_point_equal (cell, expected[i]));
      g_assert_cmpint (fl_world_add_room (project, model, &cell), ==, i + 2);
    }
  g_assert_false (fl_world_find_free_cell (project, &cell));
  g_assert_cmpstr (fl_project_get_room (project, 4)->name, ==, "Cave 3");

  while (fl_world_add_room (project, model, NULL) != FL_NO_ROOM)
    continue;
  g_assert_cmpuint (project->rooms->len, ==, FL_MAX_ROOM_NUMBER - 1);
}

static void
test_moves_lose_no_room_and_change_no_old_version (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  g_autoptr (FlProject) project = new_world (4, 3);
  g_autoptr (FlRoom) model = fl_room_new ("Cave", NULL);

  for (int i = 1; i < 10; i++)
    fl_world_add_room (project, model, NULL);
  for (int i = 0; i < 2000; i++)
    {
      g_autoptr (FlProject) before = g_steal_pointer (&project);
      const int number = g_rand_int_range (random, 1, 11);
      g_autoptr (FlRoom) unmoved = fl_room_copy (fl_project_get_room (before, number));
      const FlPoint cell = { g_rand_int_range (random, 0, 4), g_rand_int_range (random, 0, 3) };
      const gboolean to_map = g_rand_int_range (random, 0, 5) > 0;

      project = fl_project_copy (before);
      fl_world_move_room (project, number, to_map ? &cell : NULL);
      g_assert_true (fl_node_equal (unmoved, fl_project_get_room (before, number)));
      g_assert_true (to_map ? fl_project_get_room_at (project, cell)->number == number
                            : !fl_project_get_room (project, number)->on_map);
      for (guint j = 0; j < project->rooms->len; j++)
        {
          const FlRoom *room = fl_room_at (project->rooms, j);

          g_assert_cmpint (room->on_map, ==, fl_world_is_on_map (project, room));
        }
    }
}

static void
test_a_room_outside_the_map_counts_as_an_interior (void)
{
  g_autoptr (FlProject) project = new_world (8, 6);

  fl_world_move_room (project, 1, &(FlPoint){ 5, 2 });
  g_assert_true (fl_point_equal (fl_world_get_min_size (project), (FlPoint){ 6, 3 }));
  fl_world_add_room (project, fl_project_get_room (project, 1), &(FlPoint){ 4, 2 });
  project->map_size.x = 5;
  g_assert_false (fl_world_is_on_map (project, fl_project_get_room (project, 1)));
  g_assert_null (
      fl_project_get_neighbour (project, fl_project_get_room (project, 1), FL_SIDE_LEFT));
  g_assert_null (
      fl_project_get_neighbour (project, fl_project_get_room (project, 2), FL_SIDE_RIGHT));
}

static void
test_actors_get_free_numbers_and_count_against_the_limit (void)
{
  g_autoptr (FlProject) project = new_world (1, 1);
  const FlSprite *sprite = fl_sprite_at (project->sprites, 0);

  project->actor_limit = 4;
  for (int i = 0; i < 3; i++)
    {
      g_assert_true (fl_world_can_add_actor (project, 1));
      g_assert_true (fl_world_add_actor (project, sprite, 1, (FlPoint){ 9, 99 }));
    }
  g_assert_false (fl_world_can_add_actor (project, 1));
  g_ptr_array_remove_index (project->actors, 1);
  g_assert_true (fl_world_add_actor (project, sprite, 0, (FlPoint){ 0 }));
  g_assert_cmpint (fl_world_get_actor (project, 2)->room, ==, 0);

  while (fl_world_add_actor (project, sprite, 0, (FlPoint){ 0 }))
    continue;
  g_assert_cmpuint (project->actors->len, ==, FL_MAX_ACTOR_NUMBER);
}

static FlEgoSize
get_footprint_ego (const FlProject *project)
{
  const FlDrawing *drawing = fl_project_get_room (project, project->first_room)->drawing;

  return fl_object_at (drawing->objects, 1)->ego;
}

static void
test_footprints_follow_ego (void)
{
  g_autoptr (FlProject) before = fl_project_new_starter ();
  FlObject *tree = fl_object_new ("Tree");
  g_autoptr (FlProject) edited = NULL, same = NULL, refitted = NULL;

  tree->has_footprint = TRUE;
  tree->ego = (FlEgoSize){ 3, 9, 1 };
  fl_drawing_insert_object (
      fl_node_edit (&fl_project_edit_room (before, before->first_room)->drawing), 1, tree);
  edited = fl_project_copy (before);
  same = (FlProject *) fl_project_refit_footprints (edited, before);
  g_assert_true (same == edited);

  ((FlProject *) fl_node_edit (&edited))->step_size = 4;
  refitted = (FlProject *) fl_project_refit_footprints (edited, before);
  g_assert_cmpint (get_footprint_ego (refitted).step, ==, 4);
  g_assert_cmpint (get_footprint_ego (refitted).height, ==,
                   fl_project_get_ego_size (before).height);
  g_assert_cmpint (get_footprint_ego (edited).step, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/world/add-rooms", test_rooms_fill_the_map_and_then_the_numbers);
  g_test_add_func ("/world/move-rooms", test_moves_lose_no_room_and_change_no_old_version);
  g_test_add_func ("/world/outside", test_a_room_outside_the_map_counts_as_an_interior);
  g_test_add_func ("/world/actors", test_actors_get_free_numbers_and_count_against_the_limit);
  g_test_add_func ("/world/footprints-follow-ego", test_footprints_follow_ego);
  return g_test_run ();
}
