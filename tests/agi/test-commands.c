/* A picture seen as commands: listed, edited, replayed and priced. */

#include "fl-commands.h"
#include "fl-cost-map.h"
#include "fl-replay.h"
#include "fl-test-picture.h"
#include "fl-test.h"

#define AGI (fl_rules_get (FL_RULES_AGI))

static FlCommands *
parse (const char *hex)
{
  g_autoptr (GBytes) picture = fl_test_picture_parse (hex);

  return fl_commands_new (picture, AGI);
}

/* Takes @picture over. */
static void
assert_picture (GBytes *picture, const char *hex)
{
  g_autoptr (GBytes) expected = fl_test_picture_parse (hex);

  g_assert_cmpmem (g_bytes_get_data (picture, NULL), g_bytes_get_size (picture),
                   g_bytes_get_data (expected, NULL), g_bytes_get_size (expected));
  g_bytes_unref (picture);
}

static void
test_commands_tile_any_bytes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int size = 0; size < 200; size++)
    {
      g_autoptr (GBytes) picture = fl_test_picture_scribble (rand, size);
      g_autoptr (FlCommands) commands = fl_commands_new (picture, AGI);
      gsize offset = 0;

      for (guint i = 0; i < fl_commands_get_length (commands); i++)
        {
          g_assert_cmpuint (fl_commands_get (commands, i)->offset, ==, offset);
          offset += fl_commands_get (commands, i)->length;
        }
      g_assert_cmpuint (offset, ==, size);
    }
}

static void
test_edit_changes_one_command (void)
{
  g_autoptr (FlCommands) commands = parse ("07 F0 01 F5 10 10 20 20 F8 C0 05 09 FF 01");

  assert_picture (fl_commands_move_point (commands, 2, 2, (FlPoint){ 0x20, 0x30 }),
                  "07 F0 01 F5 10 10 20 30 F8 C0 05 09 FF 01");
  assert_picture (fl_commands_move_point (commands, 2, 2, (FlPoint){ 500, -3 }),
                  "07 F0 01 F6 10 10 20 10 9F 00 F8 C0 05 09 FF 01");
  assert_picture (fl_commands_insert_point (commands, 3, 1, (FlPoint){ 1, 2 }),
                  "07 F0 01 F5 10 10 20 20 F8 9F 05 01 02 FF 01");
  assert_picture (fl_commands_remove_point (commands, 2, 0),
                  "07 F0 01 F6 20 10 20 20 F8 C0 05 09 FF 01");
  assert_picture (fl_commands_remove_point (commands, 3, 0), "07 F0 01 F5 10 10 20 20 FF 01");
  assert_picture (fl_commands_delete (commands, 2), "07 F0 01 F8 C0 05 09 FF 01");
}

static void
test_moved_splatter_keeps_its_pattern (void)
{
  g_autoptr (FlCommands) commands = parse ("F9 23 FA 42 10 10 64 20 20");

  assert_picture (fl_commands_move_point (commands, 1, 1, (FlPoint){ 0x30, 0x31 }),
                  "F9 23 FA 42 10 10 64 30 31");
}

static void
test_finds_the_command_at_a_pixel (void)
{
  g_autoptr (FlCommands) commands = parse ("F0 01 F6 00 10 9F 10 F8 00 00 F2 05 F6 03 03");

  g_assert_cmpint (fl_commands_find_at (commands, FL_LAYER_VISUAL, (FlPoint){ 9, 16 }), ==, 1);
  g_assert_cmpint (fl_commands_find_at (commands, FL_LAYER_VISUAL, (FlPoint){ 9, 9 }), ==, 2);
  g_assert_cmpint (fl_commands_find_at (commands, FL_LAYER_PRIORITY, (FlPoint){ 3, 3 }), ==, 4);
  g_assert_cmpint (fl_commands_find_at (commands, FL_LAYER_VISUAL, (FlPoint){ 9, 99 }), ==,
                   FL_NO_COMMAND);
}

/* Painting just the pixels that the steps list must give the whole picture. */
static void
test_replay_lists_what_it_paints (void)
{
  for (guint seed = 0; seed < 30; seed++)
    {
      const FlRules *rules = fl_rules_get (seed % (FL_RULES_AGI_V3 + 1));
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (GBytes) picture = fl_test_picture_scribble (rand, 400);
      g_autofree FlPlanes *expected = fl_test_picture_draw (picture, rules);
      g_autoptr (FlReplay) replay = NULL;
      FlPlanes planes, listed;
      FlReplayStep step;

      fl_planes_clear (&planes, rules);
      listed = planes;
      replay = fl_replay_new (picture, rules, &planes);
      while (fl_replay_step (replay, &step))
        for (int layer = 0; layer < FL_N_LAYERS; layer++)
          for (guint i = 0; step.brush.ink[layer] != FL_CLEAR && i < step.n_pixels; i++)
            listed.layer[layer][step.pixels[i]] = step.brush.ink[layer];
      fl_test_assert_planes_equal (&planes, expected);
      fl_test_assert_planes_equal (&listed, expected);
    }
}

static void
test_replay_seeks_both_ways (void)
{
  g_autoptr (GBytes) picture = fl_test_picture_parse ("F0 01 F6 00 10 9F 10 F8 00 00 FF");
  g_autoptr (GBytes) line = g_bytes_new_from_bytes (picture, 0, 7);
  g_autofree FlPlanes *expected = fl_test_picture_draw (line, AGI);
  g_autoptr (FlReplay) replay = NULL;
  FlPlanes planes;

  fl_planes_clear (&planes, AGI);
  replay = fl_replay_new (picture, AGI, &planes);
  fl_replay_seek (replay, G_MAXUINT);
  g_assert_cmpuint (fl_replay_get_position (replay), ==, fl_replay_get_n_steps (replay));
  fl_replay_seek (replay, fl_replay_get_n_steps (replay) - 1);
  fl_test_assert_planes_equal (&planes, expected);
}

static void
test_cost_map_accounts_for_the_bytes (void)
{
  g_autoptr (GBytes) picture = fl_test_picture_parse ("F0 01 F6 00 10 9F 10 F1 F2 07 FA 02 00 FF");
  g_autofree FlCostMap *map = fl_cost_map_new (picture, AGI);
  double visual = 0;

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    visual += map->bytes[FL_LAYER_VISUAL][i];
  g_assert_cmpfloat_with_epsilon (visual, 7, 0.01);
  g_assert_cmpfloat (map->bytes[FL_LAYER_PRIORITY][2], ==, 6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/commands/tile-any-bytes", test_commands_tile_any_bytes);
  g_test_add_func ("/commands/edit-changes-one", test_edit_changes_one_command);
  g_test_add_func ("/commands/splatter-keeps-pattern", test_moved_splatter_keeps_its_pattern);
  g_test_add_func ("/commands/find-at-pixel", test_finds_the_command_at_a_pixel);
  g_test_add_func ("/replay/lists-what-it-paints", test_replay_lists_what_it_paints);
  g_test_add_func ("/replay/seeks-both-ways", test_replay_seeks_both_ways);
  g_test_add_func ("/cost-map/accounts-for-the-bytes", test_cost_map_accounts_for_the_bytes);
  return g_test_run ();
}
