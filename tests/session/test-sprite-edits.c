#include "fl-error.h"
#include "fl-png.h"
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
scribble (FlView *view, FlCelIndex place, GRand *random)
{
  g_autoptr (FlSurface) pixels = fl_cel_dup_surface (fl_view_get_cel (view, place.loop, place.cel));
  const FlRect dot = { g_rand_int_range (random, 0, pixels->area.width),
                       g_rand_int_range (random, 0, pixels->area.height), 2, 1 };

  fl_surface_fill (pixels, dot,
                   (FlInk){ { g_rand_int_range (random, 1, FL_N_COLOURS), FL_CLEAR, FL_CLEAR } });
  fl_view_paint (view, place, pixels);
}

static FlCelIndex
edit_at_random (FlView *view, FlCelIndex place, GRand *random)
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
      FlCelIndex place = { 0 };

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
  fl_view_resize (view, (FlCelIndex){ 0 }, FL_SCOPE_CEL, (FlPoint){ 3, 2 }, NULL);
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
  g_assert_false (fl_view_resize (view, (FlCelIndex){ 0 }, FL_SCOPE_VIEW,
                                  (FlPoint){ FL_ROOM_WIDTH, FL_ROOM_HEIGHT }, &error));
  g_assert_error (error, FL_ERROR, FL_ERROR_LIMIT);
  g_assert_cmpint (fl_view_get_extent (view).x, ==, 1);
}

/* Takes @image. */
static FlSheet *
sheet_from_image (FlImage *image, FlPoint scale)
{
  g_autoptr (GBytes) png = fl_png_encode (image->pixels, image->width, image->height, scale);

  g_free (image);
  return fl_sheet_decode (png, NULL);
}

static FlSheetCut *
cut_as_suggested (const FlSheet *sheet, FlPoint usual)
{
  const FlCutOptions options = fl_sheet_suggest (sheet, usual);

  return fl_sheet_cut (sheet, &options);
}

static void
test_sheets_round_trip (void)
{
  g_autoptr (FlProject) sample = fl_project_new_sample ();

  for (guint i = 0; i < sample->sprites->len; i++)
    {
      const FlSprite *sprite = fl_sprite_at (sample->sprites, i);
      const int zoom = sprite->number == sample->ego_sprite ? 3 : 1;
      g_autoptr (FlView) view = fl_view_decode (sprite->view, NULL);
      g_autoptr (FlSheet) sheet =
          sheet_from_image (fl_view_draw_sheet (view, NULL), (FlPoint){ zoom, zoom });
      g_autoptr (FlSheetCut) cut = cut_as_suggested (sheet, fl_view_get_extent (view));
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
  return sheet_from_image (image, (FlPoint){ 1, 1 });
}

static void
test_sheet_is_cut_between_figures (void)
{
  static const FlPoint unfit_cells[] = { { 8, 31 }, { 1, 1 } };
  g_autoptr (FlSheet) sheet = create_sheet ();

  g_assert_false (sheet->has_transparency);
  for (guint i = 0; i < G_N_ELEMENTS (unfit_cells); i++)
    {
      g_autoptr (FlSheetCut) cut = cut_as_suggested (sheet, unfit_cells[i]);

      g_assert_true (fl_point_equal (cut->grid.cell, (FlPoint){ 10, 7 }));
    }
}

static void
test_sheet_is_narrowed_and_loses_empty_cells (void)
{
  g_autoptr (FlSheet) sheet = create_sheet ();
  FlCutOptions options = {
    .has_key = TRUE, .key = 0xFF55FF, .block = { 2, 1 }, .grid.cell = { 5, 7 }
  };
  g_autoptr (FlSheetCut) cut = fl_sheet_cut (sheet, &options), miscut = NULL;
  g_autoptr (FlView) view = fl_view_decode (cut->view, NULL);

  g_assert_cmpuint (view->loops->len, ==, 2);
  g_assert_cmpint (fl_view_get_n_cels (view, 0), ==, 4);
  g_assert_cmpint (fl_view_get_n_cels (view, 1), ==, 1);

  options.grid.cell.x = 7;
  miscut = fl_sheet_cut (sheet, &options);
  g_assert_null (miscut->view);
  g_assert_error (miscut->error, FL_ERROR, FL_ERROR_INVALID);
}

typedef struct
{
  FlSheetGrid grid;
  FlPoint count;
  guint32 background, spacing; /* 0xRRGGBBAA: within the cells, and round them */
  guint32 body;
} SheetPlan;

static void
fill (GdkPixbuf *pixbuf, FlRect area, guint32 rgba)
{
  g_autoptr (GdkPixbuf) part =
      gdk_pixbuf_new_subpixbuf (pixbuf, area.x, area.y, area.width, area.height);

  gdk_pixbuf_fill (part, rgba);
}

/* Each figure has light magenta arms as wide as its cell, and a body on the cell's bottom row. */
static FlSheet *
draw_sheet (const SheetPlan *plan)
{
  const FlRect last = fl_sheet_grid_get_cell (&plan->grid, plan->count.y - 1, plan->count.x - 1);
  g_autoptr (GdkPixbuf) pixbuf =
      gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, last.x + last.width + plan->grid.margin.x,
                      last.y + last.height + plan->grid.margin.y);
  g_autoptr (GBytes) file = NULL;
  char *data;
  gsize size;

  gdk_pixbuf_fill (pixbuf, plan->spacing);
  FL_FOR_EACH_PIXEL (at, ((FlRect){ 0, 0, plan->count.x, plan->count.y }))
    {
      const FlRect cell = fl_sheet_grid_get_cell (&plan->grid, at.y, at.x);
      const int top = plan->grid.gap.y == 0;

      fill (pixbuf, cell, plan->background);
      fill (pixbuf, (FlRect){ cell.x + 3, cell.y + top, 3, cell.height - top }, plan->body);
      fill (pixbuf, (FlRect){ cell.x, cell.y + 4, cell.width, 2 }, 0xFF55FFFF);
      fill (pixbuf, (FlRect){ cell.x + at.x % 3, cell.y + 3, 1, 1 }, 0xFFFF55FF);
    }
  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, "png", NULL, NULL));
  file = g_bytes_new_take (data, size);
  return fl_sheet_decode (file, NULL);
}

static void
assert_sheet_is_found (const SheetPlan *plan)
{
  g_autoptr (FlSheet) sheet = draw_sheet (plan);
  g_autoptr (FlSheetCut) cut = cut_as_suggested (sheet, (FlPoint){ 8, 97 });
  g_autoptr (FlView) view = NULL;
  const guint8 *pixels;

  g_assert_no_error (cut->error);
  g_assert_cmpint (cut->grid.cell.x, ==, plan->grid.cell.x);
  g_assert_cmpint (cut->grid.cell.y, ==, plan->grid.cell.y);
  g_assert_cmpint (cut->n_loops, ==, plan->count.y);
  view = fl_view_decode (cut->view, NULL);
  g_assert_cmpint (fl_view_get_n_cels (view, plan->count.y - 1), ==, plan->count.x);
  pixels = g_bytes_get_data (fl_view_get_cel (view, 1, plan->count.x - 1)->pixels, NULL);
  g_assert_cmpint (pixels[0], ==, FL_CLEAR);
  g_assert_cmpint (pixels[4 * (gsize) plan->grid.cell.x], ==, 13);
  g_assert_cmpint (pixels[(plan->grid.cell.y - 1) * plan->grid.cell.x + 3], ==, 4);
}

static void
test_sheet_keys_and_gaps_are_found (void)
{
  const guint32 red = 0xAA0000FF, key = 0xFF00FFFF;
  const SheetPlan plans[] = {
    { { .cell = { 12, 20 } }, { 4, 2 }, key, key, red },
    { { .cell = { 12, 20 }, .gap = { 1, 1 } }, { 4, 2 }, 0, 0, red },
    { { { 12, 20 }, { 1, 1 }, { 1, 1 } }, { 4, 2 }, key, 0x008080FF, red },
    { { { 12, 20 }, { 2, 2 }, { 0, 0 } }, { 3, 3 }, 0, 0x000000FF, 0xB82020FF },
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < G_N_ELEMENTS (plans); i++)
    assert_sheet_is_found (&plans[i]);
  for (int run = 0; run < 40; run++)
    {
      const int gap = g_rand_int_range (random, 1, 6), margin = g_rand_boolean (random) ? gap : 0;
      const FlPoint cell = { g_rand_int_range (random, 9, 30), g_rand_int_range (random, 9, 40) };
      const FlPoint count = { g_rand_int_range (random, 2, 8), g_rand_int_range (random, 2, 5) };

      assert_sheet_is_found (&(SheetPlan){
          { cell, { gap, gap }, { margin, margin } }, count, run % 2 * key, run % 2 * key, red });
    }
}

static void
test_figures_that_touch_are_parted (void)
{
  g_autoptr (FlProject) sample = fl_project_new_sample ();
  const FlSprite *hero = fl_sprite_at (sample->sprites, 0);
  g_autoptr (FlView) view = fl_view_decode (hero->view, NULL);
  g_autoptr (FlImage) image = fl_view_draw_sheet (view, NULL);
  const FlSheetGrid grid = fl_sheet_grid_guess (image, (FlPoint){ 1, 1 });

  g_assert_true (fl_point_equal (grid.cell, fl_view_get_extent (view)));
}

static void
test_a_cel_in_all_colours_gives_one_up (void)
{
  FlImage *image = fl_image_new (FL_N_COLOURS + 2, 1);
  g_autoptr (FlSheet) sheet = NULL;
  g_autoptr (FlSheetCut) cut = NULL;

  for (int i = 0; i <= FL_N_COLOURS; i++)
    image->pixels[i] = i % FL_N_COLOURS;
  sheet = sheet_from_image (image, (FlPoint){ 1, 1 });
  cut = cut_as_suggested (sheet, (FlPoint){ FL_N_COLOURS + 2, 1 });
  g_assert_nonnull (cut->view);
  g_assert_cmpuint (cut->notes->len, ==, 1);
  g_assert_nonnull (strstr (cut->notes->pdata[0], "so 1 pixel of the rarest"));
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
  g_test_add_func ("/sprites/sheet-keys-and-gaps", test_sheet_keys_and_gaps_are_found);
  g_test_add_func ("/sprites/figures-that-touch", test_figures_that_touch_are_parted);
  g_test_add_func ("/sprites/cel-in-all-colours", test_a_cel_in_all_colours_gives_one_up);
  return g_test_run ();
}
