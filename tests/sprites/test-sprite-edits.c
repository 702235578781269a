#include "fl-error.h"
#include "fl-project-file.h"
#include "fl-sheet.h"
#include "fl-sprite-edit.h"
#include "fl-view-edit.h"

enum
{
  N_SEEDS = 40,
  N_EDITS = 60,
  GOAT_SPRITE = 4,
  TROLL_AT_EASE_SPRITE = 7,
  BRIDGE_ROOM = 6,
};

static void
assert_same_cels (const FlView *a, const FlView *b)
{
  g_assert_cmpuint (a->loops->len, ==, b->loops->len);
  for (int loop = 0; loop < (int) a->loops->len; loop++)
    {
      g_assert_cmpint (fl_view_get_n_cels (a, loop), ==, fl_view_get_n_cels (b, loop));
      g_assert_cmpint (fl_view_get_mirror (a, loop), ==, fl_view_get_mirror (b, loop));
      for (int i = 0; i < fl_view_get_n_cels (a, loop); i++)
        {
          const FlCel *one = fl_view_get_cel (a, loop, i), *other = fl_view_get_cel (b, loop, i);

          g_assert_cmpint (one->width, ==, other->width);
          g_assert_true (g_bytes_equal (one->pixels, other->pixels));
        }
    }
}

static void
scribble (FlView *view, FlCelPlace place, GRand *random)
{
  g_autoptr (FlSurface) pixels = fl_cel_dup_surface (fl_view_get_cel (view, place.loop, place.cel));
  const FlRect dot = { g_rand_int_range (random, 0, pixels->area.width),
                       g_rand_int_range (random, 0, pixels->area.height), 2, 1 };

  fl_surface_fill (pixels, dot,
                   (FlInk){ { g_rand_int_range (random, 1, FL_N_COLOURS), FL_CLEAR, FL_CLEAR } });
  fl_view_paint (view, place, pixels);
}

static FlCelPlace
edit_at_random (FlView *view, FlCelPlace place, GRand *random)
{
  const FlViewEdit edit = g_rand_int_range (random, 0, FL_N_VIEW_EDITS);
  const int source = g_rand_int_range (random, FL_NOT_MIRRORED, (int) view->loops->len);

  scribble (view, place, random);
  if (g_rand_int_range (random, 0, 4) == 0)
    fl_view_resize (view, place, g_rand_int_range (random, FL_SCOPE_VIEW, FL_SCOPE_CEL + 1),
                    (FlPoint){ g_rand_int_range (random, 1, 9), g_rand_int_range (random, 1, 9) },
                    NULL);
  if (g_rand_boolean (random) &&
      (source == FL_NOT_MIRRORED || fl_view_can_mirror (view, place.loop, source)))
    fl_view_set_mirror (view, place.loop, source);
  place = fl_view_clamp (view, place);
  return fl_view_can_edit (view, place, edit) ? fl_view_edit (view, place, edit) : place;
}

/* A resource stores a mirror's cels only once, so this fails if a mirror ever lags its source. */
static void
test_edits_survive_encoding (void)
{
  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (FlView) view = fl_view_new_blank ((FlPoint){ 5, 7 });
      FlCelPlace place = { 0 };

      for (int i = 0; i < N_EDITS; i++)
        {
          g_autoptr (GBytes) resource = NULL;
          g_autoptr (FlView) again = NULL;

          place = edit_at_random (view, place, random);
          g_assert_nonnull (fl_view_get_cel (view, place.loop, place.cel));
          resource = fl_view_encode (view, NULL);
          again = fl_view_decode (resource, NULL);
          assert_same_cels (view, again);
        }
    }
}

static void
test_resizing_keeps_art_on_the_foot_line (void)
{
  g_autoptr (FlView) view = fl_view_new ();
  static const guint8 padded[] = { FL_CLEAR, FL_CLEAR, FL_CLEAR, FL_CLEAR, 7, FL_CLEAR };
  gsize size;
  const guint8 *pixels;

  fl_view_add_cel (view, fl_view_add_loop (view), 1, 1, (const guint8[]){ 7 });
  fl_view_resize (view, (FlCelPlace){ 0 }, FL_SCOPE_CEL, (FlPoint){ 3, 2 }, NULL);
  pixels = g_bytes_get_data (fl_view_get_cel (view, 0, 0)->pixels, &size);
  g_assert_cmpmem (pixels, size, padded, sizeof padded);
}

static void
test_a_hopeless_size_is_refused_untried (void)
{
  g_autoptr (FlView) view = fl_view_new ();
  g_autoptr (GError) error = NULL;

  for (int loop = 0; loop < 40; loop++)
    for (int cel = 0, added = fl_view_add_loop (view); cel < FL_MAX_CELS; cel++)
      fl_view_add_cel (view, added, 1, 1, (const guint8[]){ 7 });
  g_assert_false (fl_view_resize (view, (FlCelPlace){ 0 }, FL_SCOPE_VIEW,
                                  (FlPoint){ FL_ROOM_WIDTH, FL_ROOM_HEIGHT }, &error));
  g_assert_error (error, FL_ERROR, FL_ERROR_LIMIT);
  g_assert_cmpint (fl_view_get_extent (view).x, ==, 1);
}

static void
test_sheets_round_trip (void)
{
  g_autoptr (FlProject) sample = fl_project_new_sample ();

  for (guint i = 0; i < sample->sprites->len; i++)
    {
      const FlSprite *sprite = fl_list_get (sample->sprites, i);
      g_autoptr (FlView) view = fl_view_decode (sprite->view, NULL);
      g_autoptr (FlSheet) sheet = fl_sheet_new (fl_view_draw_sheet (view, NULL));
      g_autoptr (FlCut) cut = fl_sheet_cut (
          sheet, &(FlCutOptions){ .cell = fl_view_get_extent (view), .is_guess = TRUE });
      g_autoptr (FlView) again = fl_view_decode (cut->view, NULL);

      assert_same_cels (view, again);
    }
}

/* Cells of 10 × 7 on magenta, four across and three down. The first five have a figure. */
static FlSheet *
create_sheet (void)
{
  enum
  {
    MAGENTA = 13
  };
  FlImage *image = fl_image_new (40, 21);

  memset (image->pixels, MAGENTA, (gsize) image->width * image->height);
  for (int i = 0; i < 5; i++)
    for (int y = 1; y < 6; y++)
      memset (&image->pixels[(i / 4 * 7 + y) * image->width + i % 4 * 10 + 2], i, 4);
  return fl_sheet_new (image);
}

static void
test_sheet_is_cut_between_figures (void)
{
  static const FlPoint unfit_cells[] = { { 8, 31 }, { 1, 1 } };
  g_autoptr (FlSheet) sheet = create_sheet ();

  g_assert_false (sheet->has_transparency);
  for (guint i = 0; i < G_N_ELEMENTS (unfit_cells); i++)
    {
      g_autoptr (FlCut) cut = fl_sheet_cut (
          sheet,
          &(FlCutOptions){ .clears_background = TRUE, .cell = unfit_cells[i], .is_guess = TRUE });

      g_assert_true (fl_point_equal (cut->cell, (FlPoint){ 10, 7 }));
    }
}

static void
test_sheet_is_narrowed_and_loses_empty_cells (void)
{
  g_autoptr (FlSheet) sheet = create_sheet ();
  FlCutOptions options = { .clears_background = TRUE, .is_doubled = TRUE, .cell = { 5, 7 } };
  g_autoptr (FlCut) cut = fl_sheet_cut (sheet, &options), miscut = NULL;
  g_autoptr (FlView) view = fl_view_decode (cut->view, NULL);

  g_assert_cmpuint (view->loops->len, ==, 2);
  g_assert_cmpint (fl_view_get_n_cels (view, 0), ==, 4);
  g_assert_cmpint (fl_view_get_n_cels (view, 1), ==, 1);

  options.cell.x = 7;
  miscut = fl_sheet_cut (sheet, &options);
  g_assert_null (miscut->view);
  g_assert_error (miscut->error, FL_ERROR, FL_ERROR_INVALID);
}

static void
test_sprites_in_use_stay (void)
{
  g_autoptr (FlProject) sample = fl_project_new_sample ();
  g_autoptr (FlProject) draft = fl_project_copy (sample);

  g_assert_false (fl_project_remove_sprite (draft, draft->ego_sprite, NULL));
  g_assert_false (fl_project_remove_sprite (draft, GOAT_SPRITE, NULL));
  g_assert_false (fl_project_rename_sprite (draft, GOAT_SPRITE, " hero ", NULL, NULL));
  g_assert_false (fl_project_rename_sprite (draft, GOAT_SPRITE, "troll-at-ease", NULL, NULL));
  g_assert_false (fl_project_rename_sprite (draft, GOAT_SPRITE, " ", NULL, NULL));
  g_assert_true (fl_node_equal (draft, sample));

  g_assert_true (fl_project_remove_sprite (draft, sample->swim_sprite, NULL));
  g_assert_cmpint (draft->swim_sprite, ==, FL_NO_SPRITE);
}

static void
test_logic_follows_a_new_name (void)
{
  g_autoptr (FlProject) sample = fl_project_new_sample ();
  g_autoptr (FlProject) draft = fl_project_copy (sample);

  g_assert_true (fl_project_rename_sprite (draft, TROLL_AT_EASE_SPRITE, "Glad troll", NULL, NULL));
  g_assert_nonnull (
      strstr (fl_project_get_room (draft, BRIDGE_ROOM)->logic, "CHANGE troll TO glad-troll"));
  /* The actor of the same name is still the goat. */
  g_assert_true (fl_project_rename_sprite (draft, GOAT_SPRITE, "Nanny", NULL, NULL));
  g_assert_cmpstr (draft->logic, ==, sample->logic);
}

static void
test_adding_stops_at_the_limit (void)
{
  g_autoptr (FlProject) starter = fl_project_new_starter ();
  g_autoptr (FlProject) draft = fl_project_copy (starter);
  GBytes *view = fl_project_get_sprite (starter, 0)->view;
  g_autoptr (GError) error = NULL;
  int number = fl_project_add_sprite (draft, "Hero", view, NULL);

  g_assert_cmpstr (fl_project_get_sprite (draft, number)->name, ==, "Hero 2");
  while (number != FL_NO_SPRITE)
    number = fl_project_add_sprite (draft, "Extra", view, &error);
  g_assert_error (error, FL_ERROR, FL_ERROR_LIMIT);
  g_assert_cmpuint (draft->sprites->len, ==, 256);
}

static void
test_imported_views_keep_their_numbers (void)
{
  g_autoptr (FlProject) draft = fl_project_new_starter ();
  g_autoptr (FlGame) game = fl_game_new (fl_rules_get (FL_RULES_AGI));
  GBytes *view = fl_project_get_sprite (draft, 0)->view;
  const int first_free = (int) draft->sprites->len;

  /* Two damaged views, which have no sprites, follow a sound one. */
  fl_game_set_resource (game, FL_RESOURCE_VIEW, draft->swim_sprite, view);
  fl_game_set_resource (game, FL_RESOURCE_VIEW, first_free, view);
  fl_game_set_record (game, FL_RESOURCE_VIEW, first_free + 1, view);
  draft->source = fl_agi_source_new (game, "game");

  g_assert_false (fl_project_remove_sprite (draft, draft->swim_sprite, NULL));
  g_assert_cmpint (fl_project_add_sprite (draft, "New", view, NULL), ==, first_free + 2);
  g_assert_true (fl_project_remove_sprite (draft, first_free + 2, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/view/edits-survive-encoding", test_edits_survive_encoding);
  g_test_add_func ("/view/resizing-keeps-art-on-the-foot-line",
                   test_resizing_keeps_art_on_the_foot_line);
  g_test_add_func ("/view/a-hopeless-size-is-refused-untried",
                   test_a_hopeless_size_is_refused_untried);
  g_test_add_func ("/sheet/round-trip", test_sheets_round_trip);
  g_test_add_func ("/sheet/is-cut-between-figures", test_sheet_is_cut_between_figures);
  g_test_add_func ("/sheet/is-narrowed-and-loses-empty-cells",
                   test_sheet_is_narrowed_and_loses_empty_cells);
  g_test_add_func ("/sprites/in-use-stay", test_sprites_in_use_stay);
  g_test_add_func ("/sprites/logic-follows-a-new-name", test_logic_follows_a_new_name);
  g_test_add_func ("/sprites/imported-views-keep-their-numbers",
                   test_imported_views_keep_their_numbers);
  g_test_add_func ("/sprites/adding-stops-at-the-limit", test_adding_stops_at_the_limit);
  return g_test_run ();
}
