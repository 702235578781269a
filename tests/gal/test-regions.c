/* Regions that set ego's priority and open gates. Ego is 8 pixels wide, so its middle is x + 4. */

#include "fl-logic-fixture.h"

#define DECK ((FlRect){ 50, 110, 70, 8 })
#define ROAD ((FlRect){ 75, 100, 20, 30 })

static FlRoom *
edit_room (FlLogicFixture *farm)
{
  return fl_project_edit_room (fl_logic_fixture_edit (farm), FARM_MEADOW);
}

static FlRegion *
add_region (FlLogicFixture *farm, FlRect area, FlRegionDepth depth)
{
  FlRegion *region = fl_node_new (&fl_region_type);

  region->area = area;
  region->depth = depth;
  g_ptr_array_add (edit_room (farm)->regions, region);
  return region;
}

static void
test_priority_lasts_while_ego_is_inside (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");

  add_region (farm, DECK, FL_REGION_DEPTH_FIXED)->priority = 13;
  fl_logic_fixture_play (farm, "expect priority 11; walk n 5; expect priority 13;"
                               "walk n 10; expect y 105; expect priority 9");
}

static void
test_priority_follows_the_scenery (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");

  add_region (farm, DECK, FL_REGION_DEPTH_SCENERY);
  fl_logic_fixture_play (farm, "walk n 5; expect priority 10");
  fl_logic_fixture_paint (edit_room (farm), DECK, FL_LAYER_PRIORITY, 12);
  fl_logic_fixture_paint (edit_room (farm), (FlRect){ 50, 0, 9, 168 }, FL_LAYER_PRIORITY, 14);
  fl_logic_fixture_play (farm, "wait 2; expect priority 12");
  fl_logic_fixture_paint (edit_room (farm), (FlRect){ 60, 110, 60, 8 }, FL_LAYER_PRIORITY, 11);
  fl_logic_fixture_play (farm, "wait 2; expect priority 12");
}

static void
test_deleting_a_region_frees_ego (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");
  GPtrArray *regions;

  add_region (farm, DECK, FL_REGION_DEPTH_FIXED)->priority = 13;
  fl_logic_fixture_play (farm, "walk n 5; expect priority 13");
  regions = edit_room (farm)->regions;
  g_ptr_array_remove_index (regions, regions->len - 1);
  fl_logic_fixture_play (farm, "wait 2; expect y 115; expect priority 10");
}

static void
add_two_gates (FlLogicFixture *farm)
{
  fl_logic_fixture_paint (edit_room (farm), (FlRect){ 50, 112, 70, 1 }, FL_LAYER_CONTROL,
                          FL_CONTROL_GATE);
  fl_logic_fixture_paint (edit_room (farm), (FlRect){ 50, 95, 70, 1 }, FL_LAYER_CONTROL,
                          FL_CONTROL_GATE);
  add_region (farm, ROAD, FL_REGION_DEPTH_UNCHANGED)->opens_gates = TRUE;
}

static void
test_gates_open_only_inside (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");

  add_two_gates (farm);
  fl_logic_fixture_play (farm, "walk n 40; expect y 96; expect stop gate;"
                               "ego 60 120; wait 1; walk n 20; expect y 113; expect stop gate");
}

static void
test_gates_that_logic_opened_stay_open (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("IF SAID \"look\" THEN OPEN GATES.");

  add_two_gates (farm);
  fl_logic_fixture_play (farm, "type look; wait 2; walk n 30; expect y 90");
}

static void
test_a_bridge_is_walked_over_and_under (void)
{
  for (FlRulesId rules = FL_RULES_FOOTLINE; rules <= FL_RULES_AGI_V3; rules++)
    {
      g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");

      fl_logic_fixture_edit (farm)->rules = rules;
      add_region (farm, DECK, FL_REGION_DEPTH_FIXED)->priority = 13;
      add_region (farm, ROAD, FL_REGION_DEPTH_UNCHANGED)->opens_gates = TRUE;
      fl_logic_fixture_play (farm, "walk n 6; expect x 80; expect y 114; expect priority 10;"
                                   "walk e 30; wait 2; expect x 90; expect priority 10;"
                                   "ego 40 114; wait 1; walk e 40; expect x 80; expect priority 13;"
                                   "walk s 20; wait 2; expect y 117; expect priority 13;"
                                   "walk e 45; expect x 125; expect priority 10");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/regions/priority-lasts-while-ego-is-inside",
                   test_priority_lasts_while_ego_is_inside);
  g_test_add_func ("/regions/priority-follows-the-scenery", test_priority_follows_the_scenery);
  g_test_add_func ("/regions/deleting-a-region-frees-ego", test_deleting_a_region_frees_ego);
  g_test_add_func ("/regions/gates-open-only-inside", test_gates_open_only_inside);
  g_test_add_func ("/regions/gates-that-logic-opened-stay-open",
                   test_gates_that_logic_opened_stay_open);
  g_test_add_func ("/regions/a-bridge-is-walked-over-and-under",
                   test_a_bridge_is_walked_over_and_under);
  return g_test_run ();
}
