/* The checks of where scenery stands, and of regions that raise ego. */

#include "clean-room.h"
#include "fl-project-file.h"
#include "fl-test-project.h"
#include "fl-test.h"

#define WALL ((FlInk){ { FL_CLEAR, FL_CLEAR, FL_CONTROL_WALL } })

static const FlPoint fence[] = { { 30, 150 }, { 110, 100 }, { 110, 84 }, { 30, 134 } };
static const FlPoint crate[] = { { 60, 140 }, { 80, 140 }, { 80, 120 }, { 60, 120 } };

static FlProject *
new_project (void)
{
  FlProject *project = fl_project_new_starter ();
  g_autoptr (FlRoom) room = fl_room_new ("Yard", NULL);

  fl_project_put_room (project, room);
  return project;
}

static FlDrawing *
edit_drawing (FlProject *project)
{
  return fl_node_edit (&fl_project_edit_room (project, 1)->drawing);
}

static void
add_quad (FlObject *object, const FlPoint corners[4], guint8 priority)
{
  const FlInk ink = { { 6, priority, FL_CLEAR } };

  g_ptr_array_add (object->shapes, fl_shape_new (FL_SHAPE_POLYGON, corners, 4, ink, ink));
}

static FlObject *
add_object (FlProject *project, const char *name, const FlPoint corners[4], FlDepth depth)
{
  FlObject *object = fl_object_new (name);

  object->depth = depth;
  object->ego = fl_project_get_ego_size (project);
  add_quad (object, corners, FL_CLEAR);
  fl_drawing_insert_object (edit_drawing (project), -1, object);
  return object;
}

static const FlFinding *
find (const FlReport *report, FlFindingKind kind)
{
  for (guint i = 0; i < report->findings->len; i++)
    if (fl_report_get_finding (report, i)->kind == kind)
      return fl_report_get_finding (report, i);
  return NULL;
}

static guint
count (const FlProject *project)
{
  g_autoptr (FlReport) report = check_first_room (project);

  return report->findings->len;
}

/* Applies the fix of the finding of @kind, whose message must match @pattern. */
static void
fix (FlProject *project, FlFindingKind kind, const char *pattern)
{
  g_autoptr (FlReport) report = check_first_room (project);
  g_autoptr (FlRenderer) renderer = fl_renderer_new ();
  const FlFinding *finding = find (report, kind);
  g_autoptr (FlRoom) fixed = NULL;

  g_assert_nonnull (finding);
  fl_test_assert_matches (finding->message, pattern);
  fl_renderer_update (renderer, report->room->drawing, fl_project_get_rules (project));
  fixed = fl_quick_fix_apply (&finding->fix, report->room, renderer);
  fl_project_put_room (project, fixed);
}

static void
test_sloping_fence_with_one_band (void)
{
  g_autoptr (FlProject) project = new_project ();

  add_object (project, "Fence", fence, FL_DEPTH_ROW)->has_footprint = TRUE;
  fix (project, FL_FINDING_HIDES_IN_FRONT, "“Fence” hides ego*");
  g_assert_cmpuint (count (project), ==, 0);
}

static void
test_painted_fence_with_one_band (void)
{
  g_autoptr (FlProject) project = new_project ();
  FlObject *background = fl_object_edit_at (edit_drawing (project)->objects, 0);
  g_autoptr (FlReport) after = NULL;

  add_quad (background, fence, 13);
  g_ptr_array_add (background->shapes, fl_shape_new (FL_SHAPE_LINE, fence, 2, WALL, FL_NO_INK));
  fix (project, FL_FINDING_HIDES_IN_FRONT, "This scenery hides ego*");
  after = check_first_room (project);
  g_assert_null (find (after, FL_FINDING_HIDES_IN_FRONT));
}

static void
test_crate_walled_only_at_the_back (void)
{
  g_autoptr (FlProject) project = new_project ();
  FlObject *object = add_object (project, "Crate", crate, FL_DEPTH_BASE);
  const FlPoint back[] = { { 60, 132 }, { 80, 132 } };

  g_ptr_array_add (object->shapes, fl_shape_new (FL_SHAPE_LINE, back, 2, WALL, FL_NO_INK));
  g_assert_cmpuint (count (project), ==, 1);
  fix (project, FL_FINDING_WALK_THROUGH, "Ego walks through “Crate”*");
  g_assert_cmpuint (count (project), ==, 0);
}

static void
test_rugs_and_leaves_are_left_alone (void)
{
  g_autoptr (FlProject) project = new_project ();

  add_object (project, "Rug", crate, FL_DEPTH_NONE);
  add_object (project, "Leaves", fence, FL_DEPTH_FIXED)->priority = FL_MAX_PRIORITY;
  g_assert_cmpuint (count (project), ==, 0);
}

static void
test_a_region_must_reach_past_its_bridge (void)
{
  static const FlPoint bridge[] = { { 50, 110 }, { 110, 110 }, { 110, 50 }, { 50, 50 } };
  g_autoptr (FlProject) project = new_project ();
  FlRegion *deck =
      fl_test_add_named (fl_project_edit_room (project, 1)->regions, &fl_region_type, "Deck");
  g_autoptr (FlReport) report = NULL;

  add_object (project, "Bridge", bridge, FL_DEPTH_BASE)->has_footprint = TRUE;
  deck->area = (FlRect){ 60, 40, 40, 70 };
  deck->depth = FL_REGION_DEPTH_SCENERY;
  report = check_first_room (project);
  fl_test_assert_matches (find (report, FL_FINDING_DEPTH_POP)->message,
                          "*region “Deck”*The object is “Bridge”.");
  fl_region_edit_at (fl_project_edit_room (project, 1)->regions, 0)->area =
      (FlRect){ 40, 40, 80, 70 };
  g_assert_cmpuint (count (project), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scenery/sloping-fence-with-one-band", test_sloping_fence_with_one_band);
  g_test_add_func ("/scenery/painted-fence-with-one-band", test_painted_fence_with_one_band);
  g_test_add_func ("/scenery/crate-walled-only-at-the-back", test_crate_walled_only_at_the_back);
  g_test_add_func ("/scenery/rugs-and-leaves-are-left-alone", test_rugs_and_leaves_are_left_alone);
  g_test_add_func ("/scenery/a-region-must-reach-past-its-bridge",
                   test_a_region_must_reach_past_its_bridge);
  return g_test_run ();
}
