/* What Sierra's interpreter needs of an export, beyond what ScummVM and Footline's engine do. */

#include "fl-error.h"
#include "fl-export.h"
#include "fl-heap.h"
#include "fl-items.h"
#include "fl-logic-fixture.h"
#include "fl-logic.h"
#include "fl-test-picture.h"
#include "fl-test.h"

enum
{
  NEW_SPRITE = 40,
  NEW_ACTOR = 100,
};

static FlGame *
export_agi (const FlProject *project)
{
  g_autoptr (GError) error = NULL;
  FlGame *game = fl_export_game (project, &(FlExportOptions){ .format = FL_FORMAT_AGI }, &error);

  g_assert_no_error (error);
  return game;
}

/* With @n_colours 2 each pixel is a run of its own, and so takes a byte. */
static void
add_striped_cel (FlView *view, int loop, int width, int height, int n_colours)
{
  g_autofree guint8 *pixels = g_malloc ((gsize) width * height);

  for (int i = 0; i < width * height; i++)
    pixels[i] = i % width % n_colours;
  fl_view_add_cel (view, loop, width, height, pixels);
}

static void
add_sprite (FlProject *project, const FlView *view)
{
  FlSprite *sprite = fl_node_new (&fl_sprite_type);

  sprite->number = NEW_SPRITE;
  sprite->view = fl_view_encode (view, NULL);
  fl_node_set_string (&sprite->name, "Giant");
  g_ptr_array_add (project->sprites, sprite);
}

static void
test_only_large_mirrors_are_written_out (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");
  g_autoptr (FlView) view = fl_view_new (), exported = NULL;
  g_autoptr (FlGame) game = NULL;

  /* A row takes its width and one byte more: 1,890 bytes in all, and then 1,920. */
  for (int height = 63; height <= 64; height++)
    {
      const int loop = fl_view_add_loop (view);

      add_striped_cel (view, loop, 4, 4, 2);
      add_striped_cel (view, loop, 29, height, 3);
      fl_test_view_add_mirror (view, loop);
    }
  add_sprite (fl_logic_fixture_edit (farm), view);
  game = export_agi (farm->project);
  exported = fl_view_decode (fl_game_get_resource (game, FL_RESOURCE_VIEW, NEW_SPRITE), NULL);
  g_assert_cmpint (g_array_index (exported->loops, FlLoop, 1).mirror_of, ==, 0);
  g_assert_cmpint (g_array_index (exported->loops, FlLoop, 3).mirror_of, ==, FL_NOT_MIRRORED);
  for (int loop = 0; loop < 4; loop++)
    g_assert_true (g_bytes_equal (fl_view_get_cel (exported, loop, 1)->pixels,
                                  fl_view_get_cel (view, loop, 1)->pixels));
}

static gsize
estimate_meadow (const FlProject *project)
{
  g_autoptr (FlGame) game = fl_build_game (project, NULL);

  return fl_estimate_heap (project, game, fl_project_get_room (project, FARM_MEADOW), 0);
}

static void
test_each_actor_has_a_save_area_for_its_largest_cel (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");
  g_autoptr (FlView) view = fl_view_new ();
  FlProject *project = fl_logic_fixture_edit (farm);
  gsize before = estimate_meadow (project);

  add_striped_cel (view, fl_view_add_loop (view), 2, 2, 1);
  add_striped_cel (view, fl_view_add_loop (view), 100, 90, 1);
  add_sprite (project, view);
  for (int i = 0; i < 6; i++)
    {
      FlActor *actor = fl_node_new (&fl_actor_type);
      g_autofree char *name = g_strdup_printf ("Giant %d", i);
      gsize after;

      actor->number = NEW_ACTOR + i;
      actor->sprite = NEW_SPRITE;
      actor->room = FARM_MEADOW;
      fl_node_set_string (&actor->name, name);
      g_ptr_array_add (project->actors, actor);
      after = estimate_meadow (project);
      g_assert_cmpuint (after - before, >=, 9000);
      before = after;
    }
  g_assert_cmpuint (before, >, FL_DOS_HEAP_SIZE);
}

static void
test_an_imported_picture_loses_its_long_lines (void)
{
  const FlRules *agi = fl_rules_get (FL_RULES_AGI);
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");
  g_autoptr (GBytes) slope = fl_test_picture_parse ("F0 00 F6 00 A0 9F 14 FF");
  g_autoptr (FlDrawing) drawing = fl_drawing_new_from_picture (slope, FL_RULES_AGI);
  g_autoptr (FlGame) game = NULL;
  g_autofree FlPlanes *expected = fl_test_picture_draw (slope, agi), *drawn = NULL;
  GBytes *picture;

  fl_node_set (&fl_project_edit_room (fl_logic_fixture_edit (farm), FARM_MOOR)->drawing, drawing);
  game = export_agi (farm->project);
  picture = fl_game_get_resource (game, FL_RESOURCE_PICTURE, FARM_MOOR);
  drawn = fl_test_picture_draw (picture, agi);
  g_assert_cmpuint (g_bytes_get_size (picture), >, g_bytes_get_size (slope));
  fl_test_assert_planes_equal (drawn, expected);
}

static void
test_a_percent_sign_stays_text (void)
{
  g_autoptr (FlLogicFixture) farm =
      fl_logic_fixture_new ("IF SAID \"look\" THEN PRINT \"5%d, 50%s, 9% sure\".");
  g_autoptr (FlGame) game = export_agi (farm->project);
  g_autoptr (FlLogic) logic =
      fl_logic_decode (fl_game_get_resource (game, FL_RESOURCE_LOGIC, FARM_MEADOW), NULL);

  g_assert_cmpstr (fl_logic_get_message (logic, 1), ==, "5\\%_\bd, 50\\%_\bs, 9\\% sure");
  fl_logic_fixture_play (farm, "type look; expect message 5%d, 50%s, 9% sure");
}

static void
test_a_percent_sign_stays_in_an_item (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("IF ENTERED THEN TAKE tonic-5d.");
  g_autoptr (FlGame) game = NULL;
  g_autoptr (FlItems) items = NULL;

  fl_node_set_string (&fl_item_edit_at (farm->project->items, 1)->name, "Tonic 5%d");
  game = export_agi (farm->project);
  items = fl_items_decode (fl_game_get_resource (game, FL_RESOURCE_ITEMS, 0), NULL);
  g_assert_cmpstr (g_array_index (items->entries, FlItemEntry, 2).name, ==, "Tonic 5%_\bd");
  fl_logic_fixture_play (farm, "type inventory; expect message You are carrying: Tonic 5%d");
}

static void
test_accents_in_windows_get_one_warning (void)
{
  g_autoptr (FlLogicFixture) farm =
      fl_logic_fixture_new ("DISPLAY \"Müller\".\nPRINT \"Café\".\nPRINT \"Señor\".");
  g_autofree char *found = fl_logic_fixture_diagnose (farm, FARM_MEADOW);

  fl_test_assert_matches (found, "*2:7: *DOS*“é”*");
  g_assert_nonnull (strstr (found, "warning: "));
  g_assert_null (strstr (found, "ñ"));
  g_assert_null (strstr (found, "ü"));
}

static void
test_no_way_leads_to_a_missing_room (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("GO TO 99.");
  g_autoptr (GError) error = NULL;

  g_assert_null (
      fl_export_game (farm->project, &(FlExportOptions){ .format = FL_FORMAT_AGI }, &error));
  g_assert_nonnull (strstr (error->message, "“99”"));
}

static void
count_room (guint n_done, guint n_rooms, gpointer count)
{
  ++*(int *) count;
}

static void
test_a_picture_too_large_is_refused_before_the_rest (void)
{
  g_autoptr (FlLogicFixture) farm = fl_logic_fixture_new ("");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (FlSurface) noise = fl_surface_new (FL_ROOM_RECT);
  g_autoptr (FlDrawing) drawing = NULL;
  g_autoptr (GError) error = NULL;
  int n_encoded = 0;
  const FlExportOptions options = { .format = FL_FORMAT_AGI,
                                    .progress = count_room,
                                    .user_data = &n_encoded };

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    {
      noise->layer[FL_LAYER_VISUAL][i] = g_rand_int_range (rand, 0, FL_N_COLOURS);
      noise->layer[FL_LAYER_PRIORITY][i] = g_rand_int_range (rand, 4, FL_N_COLOURS);
    }
  drawing = fl_drawing_new_from_surface (noise);
  fl_node_set (&fl_project_edit_room (fl_logic_fixture_edit (farm), FARM_CELLAR)->drawing, drawing);
  g_assert_null (fl_export_game (farm->project, &options, &error));
  g_assert_error (error, FL_ERROR, FL_ERROR_LIMIT);
  g_assert_nonnull (strstr (error->message, "Cellar"));
  g_assert_cmpint (n_encoded, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dos/only-large-mirrors-are-written-out",
                   test_only_large_mirrors_are_written_out);
  g_test_add_func ("/dos/each-actor-has-a-save-area",
                   test_each_actor_has_a_save_area_for_its_largest_cel);
  g_test_add_func ("/dos/imported-picture-loses-long-lines",
                   test_an_imported_picture_loses_its_long_lines);
  g_test_add_func ("/dos/percent-sign-stays-text", test_a_percent_sign_stays_text);
  g_test_add_func ("/dos/percent-sign-stays-in-an-item", test_a_percent_sign_stays_in_an_item);
  g_test_add_func ("/dos/accents-get-one-warning", test_accents_in_windows_get_one_warning);
  g_test_add_func ("/dos/no-way-leads-to-a-missing-room", test_no_way_leads_to_a_missing_room);
  g_test_add_func ("/dos/too-large-is-refused-first",
                   test_a_picture_too_large_is_refused_before_the_rest);
  return g_test_run ();
}
