/* What works with no logic typed. */

#include "fl-items.h"
#include "fl-logic-fixture.h"

static void
test_edges_link_neighbours (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");

  fl_logic_fixture_play (farm, "ego 150 120; walk e 6; expect room 2; expect x 3; expect y 120;"
                               "walk w 5; expect room 1; expect x 151;"
                               "ego 90 166; walk s 3; expect room 3; expect x 90;"
                               "walk n 3; expect room 1; expect y 166;"
                               "ego 1 120; walk w 9; expect room 1; expect x 0; expect stop edge");
}

static void
test_map_wraps_and_exits_close (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");

  fl_logic_fixture_edit (farm)->map_wraps = TRUE;
  fl_logic_fixture_play (
      farm, "ego 1 120; walk w 4; expect room 2; ego 150 120; walk e 5; expect room 1");
  fl_project_edit_room (fl_logic_fixture_edit (farm), FARM_MEADOW)->exits[FL_SIDE_LEFT] =
      FL_EXIT_CLOSED;
  fl_project_edit_room (fl_logic_fixture_edit (farm), FARM_MEADOW)->exits[FL_SIDE_RIGHT] =
      FARM_CELLAR;
  fl_logic_fixture_play (farm, "walk w 9; expect room 1; ego 150 120; walk e 5; expect room 4");
}

static void
test_each_room_has_its_horizon (void)
{
  for (FlRulesId rules = FL_RULES_FOOTLINE; rules <= FL_RULES_AGI; rules++)
    {
      g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");

      fl_logic_fixture_edit (farm)->rules = rules;
      fl_project_edit_room (farm->project, FARM_MOOR)->horizon = 100;
      fl_project_edit_room (farm->project, FARM_MEADOW)->horizon = 110;
      fl_logic_fixture_play (farm, "walk n 30; expect y 111; expect stop horizon;"
                                   "ego 90 167; walk s 2; expect room 3; expect y 102;"
                                   "walk n 3; expect room 1");
    }
}

static void
test_doors_work_on_stepping_in (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");
  FlDoor *back = fl_node_new (&fl_door_type);

  back->area = (FlRect){ 70, 115, 20, 10 };
  back->target = FARM_MEADOW;
  back->arrival = (FlPoint){ 10, 110 };
  g_ptr_array_add (fl_project_edit_room (fl_logic_fixture_edit (farm), FARM_CELLAR)->doors, back);
  fl_logic_fixture_play (
      farm, "ego 10 107; wait 1; walk n 2; wait 1; expect room 4; expect x 76; expect y 120;"
            "wait 5; expect room 4; walk s 8; expect room 4;"
            "walk n 4; wait 1; expect room 1; expect x 10; expect y 110");
}

static void
test_actors_stand_go_and_follow (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");
  FlActor *troll = fl_logic_fixture_edit_actor (farm, FARM_TROLL);

  troll->behaviour = FL_BEHAVIOUR_GO;
  troll->target = (FlPoint){ 159, 160 };
  fl_logic_fixture_edit_actor (farm, FARM_GOAT)->behaviour = FL_BEHAVIOUR_FOLLOW;
  fl_logic_fixture_play (farm, "wait 60");
  fl_assert_at (farm, FARM_CARROT, 40, 130);
  fl_assert_at (farm, FARM_TROLL, 152, 160);
  g_assert_cmpint (fl_logic_fixture_get_actor (farm, FARM_TROLL).direction, ==, FL_DIRECTION_NONE);
  fl_assert_at (farm, FARM_GOAT, 71, 129);
  fl_logic_fixture_play (farm, "walk e 30; wait 5");
  fl_assert_at (farm, FARM_GOAT, 101, 129);
  fl_logic_fixture_play (farm, "walk e 50; expect room 2");
  g_assert_false (fl_logic_fixture_shows (farm, FARM_GOAT));
}

static void
test_wanderers_keep_to_their_habitats (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");
  FlActor *goat = fl_logic_fixture_edit_actor (farm, FARM_GOAT),
          *troll = fl_logic_fixture_edit_actor (farm, FARM_TROLL);
  FlRect trod = { 0 };

  goat->behaviour = troll->behaviour = FL_BEHAVIOUR_WANDER;
  goat->habitat = FL_HABITAT_LAND;
  troll->habitat = FL_HABITAT_WATER;
  for (int cycle = 0; cycle < 3000; cycle++)
    {
      const FlActorState swimmer = fl_logic_fixture_get_actor (farm, FARM_TROLL);

      g_assert_true (swimmer.on_water);
      g_assert_false (fl_logic_fixture_get_actor (farm, FARM_GOAT).on_water);
      trod = fl_rect_union (trod, fl_rect_from_corners (swimmer.position, swimmer.position));
      fl_logic_fixture_play (farm, "wait 1");
    }
  g_assert_cmpint (trod.width * trod.height, >, 500);
}

static void
test_roamers_pass_edges_and_come_along (void)
{
  g_autoptr (FlLogicFixture) farm =
      fl_logic_fixture_new ("IF STARTED THEN MOVE troll TO 120 100, WALK goat EAST.");

  fl_logic_fixture_edit_actor (farm, FARM_GOAT)->roams = TRUE;
  fl_logic_fixture_set_logic (farm, FARM_GAME, "IF SAID \"call\" THEN FOLLOW goat.");
  fl_logic_fixture_play (farm, "wait 100");
  g_assert_false (fl_logic_fixture_shows (farm, FARM_GOAT));
  fl_logic_fixture_play (farm, "room paddock");
  fl_assert_at (farm, FARM_GOAT, 0, 150);

  fl_logic_fixture_play (farm, "type call; ego 1 103; walk w 3; expect room 1");
  g_assert_cmpint (fl_logic_fixture_get_actor (farm, FARM_GOAT).position.x, >, 140);
  fl_logic_fixture_play (farm, "walk w 140; expect room 4");
  g_assert_true (fl_logic_fixture_shows (farm, FARM_GOAT));
}

static void
test_actors_past_the_limit_wait (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new (
      "IF SAID \"shoo\" THEN ERASE troll. IF CROWDED THEN SET full ELSE CLEAR full.");
  FlActor *hen = fl_actor_copy (fl_logic_fixture_edit_actor (farm, FARM_GOAT));

  hen->number = FL_MAX_ACTOR_NUMBER;
  hen->position.y = 160;
  fl_node_set_string (&hen->name, "Hen");
  g_ptr_array_add (farm->project->actors, hen);
  farm->project->actor_limit = 4;
  g_assert_true (fl_logic_fixture_shows (farm, FL_MAX_ACTOR_NUMBER));
  g_assert_true (fl_logic_fixture_shows (farm, FARM_TROLL));
  g_assert_false (fl_logic_fixture_shows (farm, FARM_CARROT));
  g_assert_true (fl_logic_fixture_read (farm, "full"));
  fl_logic_fixture_play (farm, "type shoo; wait 1");
  g_assert_true (fl_logic_fixture_shows (farm, FARM_CARROT));
  fl_logic_fixture_edit (farm)->actor_limit = 16;
  fl_logic_fixture_play (farm, "wait 1");
  g_assert_false (fl_logic_fixture_read (farm, "full"));
}

static void
test_items_are_taken_and_dropped (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");

  fl_logic_fixture_play (farm, "type take carrot; expect message You are not close enough.;"
                               "type drop carrot; expect message You don't have that.;"
                               "type Pick up the KEY!; expect message Taken.;"
                               "type grab brass key; expect message You have it already.;"
                               "ego 45 130; type get a carrot; expect message Taken.");
  g_assert_false (fl_logic_fixture_shows (farm, FARM_CARROT));
  g_assert_cmpint (fl_engine_get_item_room (farm->engine, 1), ==, FL_ITEM_CARRIED);
  fl_logic_fixture_play (
      farm, "room moor; ego 20 90; type put down carrot; expect message Dropped.; walk e 9");
  fl_assert_at (farm, FARM_CARROT, 20, 90);
  fl_logic_fixture_play (
      farm, "room meadow; type take carrot; expect message It is not here.; room moor");
  fl_assert_at (farm, FARM_CARROT, 20, 90);
}

static void
test_every_sentence_is_answered (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");

  fl_logic_fixture_play (farm,
                         "type look at the xyzzy; expect message I don't know the word \"xyzzy\".;"
                         "type see carrot; expect message You see nothing special.;"
                         "type talk carrot; expect message You can't do that here.;"
                         "type take; expect message You can't take that.;"
                         "type score; expect message You have 0 of 0 points.; type inventory");
  g_assert_true (fl_engine_is_waiting (farm->engine));
}

static void
test_save_restore_and_restart (void)
{
  g_autoptr (FlLogicFixture) farm =
      fl_logic_fixture_new ("IF SAID \"sing\" THEN AWARD 3 FOR sung, ERASE goat.");

  fl_logic_fixture_play (farm,
                         "type sing; walk e 7; type save; key enter; wait 1; key enter; wait 1;"
                         "key enter; wait 1; room moor; key f9; key enter; wait 1;"
                         "expect room 1; expect score 0; expect x 80");
  g_assert_true (fl_logic_fixture_shows (farm, FARM_GOAT));
  fl_logic_fixture_play (
      farm, "key f7; key enter; wait 1; key enter; wait 1; expect score 3; expect x 87");
  g_assert_false (fl_logic_fixture_shows (farm, FARM_GOAT));
  fl_logic_fixture_play (farm, "walk w 2; expect x 85");
}

static void
test_ego_swims_jumps_and_ducks (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");

  fl_logic_fixture_play (farm, "ego 110 92; walk n 5; expect view 1; key f6; wait 2; expect view 1;"
                               "walk s 5; expect view 0;"
                               "type jump; wait 1; expect view 2; wait 20; expect view 0;"
                               "key f8; wait 30; expect view 3; key f8; wait 1; expect view 0;"
                               "type duck; wait 1; expect view 3; walk e 1; expect view 0");
  fl_logic_fixture_edit (farm)->jump_sprite = FL_NO_SPRITE;
  fl_logic_fixture_play (farm, "type jump; expect message You can't do that here.");
}

static void
test_a_wide_swimmer_does_not_flicker (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("WHEN SWIMMING THEN ADD 1 TO splashes.");

  fl_logic_fixture_add_sprite (farm, "Raft", 20, 16, 1);
  farm->project->swim_sprite = 20;
  fl_logic_fixture_play (farm, "ego 140 70; walk w 10");
  for (int cycle = 0; cycle < 4; cycle++)
    fl_logic_fixture_play (farm, "wait 1; expect view 0; expect x 130");
  fl_logic_fixture_play (
      farm, "walk w 10; expect view 20; expect x 120; walk e 30; expect view 0; expect x 150");
  g_assert_cmpint (fl_logic_fixture_read (farm, "splashes"), ==, 1);
}

/* In an early King's Quest the hero then skidded into the next room, out of control. */
static void
test_jumping_while_changing_rooms (void)
{
  for (int x = 138; x <= 152; x++)
    {
      g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");
      g_autofree char *run_up = g_strdup_printf ("ego %d 120; key f6; walk e 20", x);

      fl_logic_fixture_play (farm, run_up);
      fl_logic_fixture_play (farm, "expect room 2; wait 20; expect view 0; expect y 120");
      fl_assert_at (farm, FL_EGO, x - 133, 120);
      fl_logic_fixture_play (farm, "walk s 4; expect y 124; key f6; wait 1; expect view 2");
    }
}

/* There, jumping as the goat passed filled the screen with lines, and ended the game. */
static void
test_jumping_as_an_actor_passes (void)
{
  for (int delay = 1; delay < 40; delay += 3)
    {
      g_autoptr (FlLogicFixture) jumper =
          fl_logic_fixture_new ("IF STARTED THEN MOVE goat TO 100 150.");
      g_autoptr (FlLogicFixture) watcher =
          fl_logic_fixture_new ("IF STARTED THEN MOVE goat TO 100 150.");
      g_autofree char *jump =
          g_strdup_printf ("ego 80 149; wait %d; key f6; wait 1; expect view 2; wait 80", delay);

      jumper->project->actor_limit = watcher->project->actor_limit = 4;
      fl_logic_fixture_edit_actor (jumper, FARM_CARROT)->sprite = 0;
      fl_logic_fixture_edit_actor (watcher, FARM_CARROT)->sprite = 0;
      fl_logic_fixture_play (jumper, jump);
      fl_logic_fixture_play (watcher, "ego 80 149; wait 80");
      fl_assert_at (jumper, FARM_GOAT, 100, 150);
      g_assert_cmpmem (fl_engine_get_frame (jumper->engine), FL_ROOM_PIXELS,
                       fl_engine_get_frame (watcher->engine), FL_ROOM_PIXELS);
    }
}

static void
test_a_still_room_comes_to_rest (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("IF EVERY 5 THEN TOGGLE tick.");

  fl_logic_fixture_set_logic (farm, FARM_GAME,
                              "IF SAID \"sing\" AND CHANCE 50 THEN PRINT \"La!\".");
  fl_logic_fixture_play (farm, "room moor; walk e 3; wait 10");
  g_assert_true (fl_engine_is_idle (farm->engine));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/world/edges-link-neighbours", test_edges_link_neighbours);
  g_test_add_func ("/world/map-wraps-and-exits-close", test_map_wraps_and_exits_close);
  g_test_add_func ("/world/each-room-has-its-horizon", test_each_room_has_its_horizon);
  g_test_add_func ("/world/doors-work-on-stepping-in", test_doors_work_on_stepping_in);
  g_test_add_func ("/world/actors-stand-go-and-follow", test_actors_stand_go_and_follow);
  g_test_add_func ("/world/wanderers-keep-to-their-habitats",
                   test_wanderers_keep_to_their_habitats);
  g_test_add_func ("/world/roamers-pass-edges-and-come-along",
                   test_roamers_pass_edges_and_come_along);
  g_test_add_func ("/world/actors-past-the-limit-wait", test_actors_past_the_limit_wait);
  g_test_add_func ("/world/items-are-taken-and-dropped", test_items_are_taken_and_dropped);
  g_test_add_func ("/world/every-sentence-is-answered", test_every_sentence_is_answered);
  g_test_add_func ("/world/save-restore-and-restart", test_save_restore_and_restart);
  g_test_add_func ("/world/ego-swims-jumps-and-ducks", test_ego_swims_jumps_and_ducks);
  g_test_add_func ("/world/a-wide-swimmer-does-not-flicker", test_a_wide_swimmer_does_not_flicker);
  g_test_add_func ("/world/jumping-while-changing-rooms", test_jumping_while_changing_rooms);
  g_test_add_func ("/world/jumping-as-an-actor-passes", test_jumping_as_an_actor_passes);
  g_test_add_func ("/world/a-still-room-comes-to-rest", test_a_still_room_comes_to_rest);
  return g_test_run ();
}
