/* Marking floor and water, and the wall that they get. */

#include "fl-entity.h"
#include "fl-floor-edit.h"
#include "fl-pixel-map.h"
#include "fl-renderer.h"
#include "fl-test-project.h"
#include "fl-test.h"

#define COLOUR(colour) ((FlInk){ { colour, FL_CLEAR, FL_CLEAR } })
#define YARD ((FlRect){ 20, 90, 140, 60 }) /* it runs off the right edge */
#define POND ((FlRect){ 90, 110, 40, 25 })

/* A cracked yard with a rippled pond, and a tree that is painted in front of it. */
static FlProject *
new_yard (int step)
{
  FlProject *project = fl_node_new (&fl_project_type);
  g_autoptr (FlSurface) art = fl_surface_new (FL_ROOM_RECT);
  g_autoptr (FlDrawing) drawing = NULL;
  g_autoptr (FlRoom) room = NULL;

  fl_surface_fill (art, FL_ROOM_RECT, COLOUR (4));
  fl_surface_fill (art, YARD, COLOUR (7));
  fl_surface_fill (art, (FlRect){ 20, 140, 140, 1 }, COLOUR (8));
  fl_surface_fill (art, POND, COLOUR (1));
  for (int y = POND.y + 4; y < POND.y + POND.height - 2; y += 5)
    fl_surface_fill (art, (FlRect){ POND.x + y % 7, y, 25, 1 }, COLOUR (9));
  fl_surface_fill (art, (FlRect){ 55, 40, 10, 128 }, (FlInk){ { 6, 15, FL_CLEAR } });
  drawing = fl_drawing_new_from_surface (art);
  room = fl_room_new ("Yard", drawing);
  project->step_size = step;
  fl_project_put_room (project, room);
  return project;
}

static void
click (FlProject *project, FlPoint at, FlFloorKind kind)
{
  g_autoptr (FlMask) scribble = fl_mask_new (FL_ROOM_RECT);

  fl_mask_add_pixel (scribble, at);
  fl_project_mark_floor (project, 1, scribble, kind);
}

static FlControl
get_control (const FlProject *project, int x, int y)
{
  g_autofree FlPlanes *planes = fl_test_render_room (project, 1);

  return planes->layer[FL_LAYER_CONTROL][fl_map_index ((FlPoint){ x, y })];
}

/* The bounds of all that one pixel can reach from @start, by steps of up to @step in any way. */
static FlRect
explore (const FlProject *project, FlPoint start, int step)
{
  g_autofree FlPlanes *planes = fl_test_render_room (project, 1);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (FlPoint));
  guint8 *control = planes->layer[FL_LAYER_CONTROL];
  FlRect bounds = { 0 };

  g_array_append_val (queue, start);
  for (guint i = 0; i < queue->len; i++)
    {
      const FlPoint at = g_array_index (queue, FlPoint, i);
      const FlRect near = fl_rect_intersect (
          (FlRect){ at.x - step, at.y - step, 2 * step + 1, 2 * step + 1 }, FL_ROOM_RECT);

      bounds = fl_rect_union (bounds, fl_rect_from_corners (at, at));
      FL_FOR_EACH_PIXEL (point, near)
        if (control[fl_map_index (point)] != FL_CONTROL_WALL)
          {
            control[fl_map_index (point)] = FL_CONTROL_WALL;
            g_array_append_val (queue, point);
          }
    }
  return bounds;
}

static void
test_one_click_walls_the_whole_floor (void)
{
  for (int step = 1; step <= 3; step++)
    {
      g_autoptr (FlProject) project = new_yard (step);

      click (project, (FlPoint){ 30, 120 }, FL_FLOOR_KIND_FLOOR);
      g_assert_true (fl_rect_equal (explore (project, (FlPoint){ 30, 120 }, step), YARD));
      g_assert_cmpint (get_control (project, FL_ROOM_WIDTH - 1, 120), ==, FL_CONTROL_NONE);
      g_assert_cmpint (get_control (project, 40, 140), ==, FL_CONTROL_NONE);
    }
}

static void
test_water_is_added_and_taken_away (void)
{
  g_autoptr (FlProject) project = new_yard (1);
  g_autofree FlPlanes *planes = NULL;

  click (project, (FlPoint){ 120, 111 }, FL_FLOOR_KIND_WATER);
  g_assert_true (fl_rect_equal (explore (project, (FlPoint){ 120, 111 }, 1), FL_ROOM_RECT));
  click (project, (FlPoint){ 30, 120 }, FL_FLOOR_KIND_FLOOR);
  planes = fl_test_render_room (project, 1);
  FL_FOR_EACH_PIXEL (point, YARD)
    g_assert_cmpint (planes->layer[FL_LAYER_CONTROL][fl_map_index (point)], ==,
                     fl_rect_contains (POND, point) ? FL_CONTROL_WATER : FL_CONTROL_NONE);
  click (project, (FlPoint){ 120, 111 }, FL_FLOOR_KIND_NONE);
  g_assert_cmpint (get_control (project, POND.x, 120), ==, FL_CONTROL_WALL);
}

static void
test_the_wall_opens_where_a_door_is (void)
{
  g_autoptr (FlProject) project = new_yard (1);
  FlEntityRef door = fl_entity_add (FL_ENTITY_DOOR, project, 1, (FlRect){ 30, 80, 12, 6 });

  click (project, (FlPoint){ 30, 120 }, FL_FLOOR_KIND_FLOOR);
  g_assert_cmpint (explore (project, (FlPoint){ 30, 120 }, 1).y, ==, 80);
  g_assert_cmpint (get_control (project, 36, 89), ==, FL_CONTROL_NONE);
  fl_entity_set_area (door, project, (FlRect){ 100, 80, 12, 6 });
  g_assert_cmpint (get_control (project, 36, 89), ==, FL_CONTROL_WALL);
  g_assert_cmpint (get_control (project, 106, 89), ==, FL_CONTROL_NONE);
  fl_entity_remove (door, project);
  g_assert_true (fl_rect_equal (explore (project, (FlPoint){ 30, 120 }, 1), YARD));
}

static void
test_merging_down_keeps_the_wall (void)
{
  g_autoptr (FlProject) project = new_yard (1);
  g_autofree FlPlanes *before = NULL, *after = NULL;

  click (project, (FlPoint){ 30, 120 }, FL_FLOOR_KIND_FLOOR);
  before = fl_test_render_room (project, 1);
  fl_drawing_merge_down (fl_node_edit (&fl_project_edit_room (project, 1)->drawing), 1,
                         fl_project_get_rules (project));
  after = fl_test_render_room (project, 1);
  fl_test_assert_planes_equal (after, before);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/floor/one-click-walls-the-whole-floor", test_one_click_walls_the_whole_floor);
  g_test_add_func ("/floor/water-is-added-and-taken-away", test_water_is_added_and_taken_away);
  g_test_add_func ("/floor/the-wall-opens-where-a-door-is", test_the_wall_opens_where_a_door_is);
  g_test_add_func ("/floor/merging-down-keeps-the-wall", test_merging_down_keeps_the_wall);
  return g_test_run ();
}
