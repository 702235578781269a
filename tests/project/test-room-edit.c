#include "fl-project-file.h"
#include "fl-renderer.h"
#include "fl-room-edit.h"
#include "fl-world.h"

static FlPlanes *
render (const FlProject *project, int number)
{
  FlPlanes *planes = g_new (FlPlanes, 1);

  fl_drawing_render (fl_project_get_room (project, number)->drawing, fl_project_get_rules (project),
                     planes);
  return planes;
}

static guint8
get (const FlPlanes *planes, FlLayer layer, int x, int y)
{
  return planes->layer[layer][y * FL_ROOM_WIDTH + x];
}

static void
add_figures (FlRoom *room)
{
  FlObject *object = fl_object_new ("Figures");

  for (int i = 0; i < 60; i++)
    {
      const FlInk ink = { { i % FL_N_COLOURS, 4 + i % 10,
                            i % 3 == 0 ? FL_CONTROL_WALL : FL_CLEAR } };
      const FlShapeKind kind = i % 4;
      FlPoint points[3];

      for (guint n = 0; n < G_N_ELEMENTS (points); n++)
        points[n] = (FlPoint){ g_test_rand_int_range (-20, 180), g_test_rand_int_range (-20, 180) };
      g_ptr_array_add (object->shapes,
                       fl_shape_new (kind, points, kind <= FL_SHAPE_POLYGON ? 3 : 2, ink, ink));
    }
  fl_drawing_insert_object (fl_node_edit (&room->drawing), -1, object);
}

/* Room 1 has room 2 on its right, and room 3 beneath it. */
static FlProject *
new_world (void)
{
  FlProject *project = fl_project_new_starter ();
  g_autoptr (FlRoom) model = fl_room_new ("Cave", NULL);

  project->map_size = (FlPoint){ 2, 2 };
  project->map_wraps = FALSE;
  add_figures (model);
  fl_world_add_room (project, model, &(FlPoint){ 1, 0 });
  fl_world_add_room (project, model, &(FlPoint){ 0, 1 });
  return project;
}

static void
add_door (FlProject *project, int from, int to)
{
  FlDoor *door = fl_node_new (&fl_door_type);

  door->area = (FlRect){ 10, 100, 20, 5 };
  door->target = to;
  door->arrival = (FlPoint){ 30, 120 };
  g_ptr_array_add (fl_project_edit_room (project, from)->doors, door);
}

static void
test_mirroring_takes_everything_along (void)
{
  g_autoptr (FlProject) before = new_world ();
  const int ego_width = fl_project_get_ego_size (before).width;
  FlRegion *region = fl_node_new (&fl_region_type);
  g_autofree FlPlanes *original = render (before, 2);
  g_autofree FlPlanes *mirrored = NULL;
  g_autoptr (FlProject) after = NULL;
  const FlRoom *room;

  region->area = (FlRect){ 0, 50, 8, 8 };
  g_ptr_array_add (fl_project_edit_room (before, 2)->regions, region);
  add_door (before, 1, 2);
  add_door (before, 2, 1);
  fl_world_add_actor (before, fl_project_get_sprite (before, before->ego_sprite), 2,
                      (FlPoint){ 0, 90 });
  after = fl_project_copy (before);
  fl_project_mirror_room (after, 2);

  mirrored = render (after, 2);
  for (FlLayer layer = 0; layer <= FL_LAYER_CONTROL; layer++)
    for (int y = 0; y < FL_ROOM_HEIGHT; y++)
      for (int x = 0; x < FL_ROOM_WIDTH; x++)
        g_assert_cmpint (get (mirrored, layer, x, y), ==, get (original, layer, 159 - x, y));
  room = fl_project_get_room (after, 2);
  g_assert_cmpint (fl_region_at (room->regions, 0)->area.x, ==, 152);
  g_assert_cmpint (fl_door_at (room->doors, 0)->area.x, ==, 130);
  g_assert_cmpint (fl_door_at (room->doors, 0)->arrival.x, ==, 30);
  g_assert_cmpint (fl_door_at (fl_project_get_room (after, 1)->doors, 0)->arrival.x, ==,
                   130 - ego_width);
  g_assert_cmpint (fl_actor_at (after->actors, 0)->position.x, ==, 160 - ego_width);

  fl_project_mirror_room (after, 2);
  g_assert_true (fl_node_equal (after, before));
}

static void
test_continued_edges_meet (void)
{
  g_autoptr (FlProject) project = new_world ();
  const int first_row =
      fl_room_get_horizon (fl_project_get_room (project, 3), fl_project_get_rules (project)) + 1;
  g_autofree FlPlanes *neighbour = render (project, 2);
  g_autofree FlPlanes *beside = NULL;
  g_autofree FlPlanes *above = NULL;

  g_assert_cmpint (fl_project_continue_edge (project, 1, FL_SIDE_LEFT), ==, FL_NO_ID);
  g_assert_cmpint (fl_project_continue_edge (project, 1, FL_SIDE_RIGHT), !=, FL_NO_ID);
  beside = render (project, 1);
  for (FlLayer layer = 0; layer <= FL_LAYER_CONTROL; layer++)
    for (int y = 0; y < FL_ROOM_HEIGHT; y++)
      g_assert_cmpint (get (beside, layer, 159, y), ==, get (neighbour, layer, 0, y));

  fl_project_continue_edge (project, 1, FL_SIDE_BOTTOM);
  above = render (project, 1);
  for (int x = 0; x < FL_ROOM_WIDTH - FL_EDGE_COLUMNS; x++)
    g_assert_cmpint (get (above, FL_LAYER_VISUAL, x, 167), ==,
                     get (neighbour, FL_LAYER_VISUAL, x, first_row));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/room/mirroring-takes-everything-along", test_mirroring_takes_everything_along);
  g_test_add_func ("/room/continued-edges-meet", test_continued_edges_meet);
  return g_test_run ();
}
