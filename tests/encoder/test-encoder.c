#include "fl-encoder.h"
#include "fl-error.h"
#include "fl-export-rules.h"
#include "fl-long-lines.h"
#include "fl-picture.h"
#include "fl-test-picture.h"
#include "fl-test.h"

#define AGI (fl_rules_get (FL_RULES_AGI))
#define FOOTLINE (fl_rules_get (FL_RULES_FOOTLINE))

enum
{
  CORPUS_STRIDE = 40,
};

static void
assert_draws (GBytes *picture, const FlRules *rules, const FlPlanes *expected)
{
  g_autofree FlPlanes *drawn = fl_test_picture_draw (picture, rules);

  fl_test_assert_planes_equal (drawn, expected);
}

/* Encodes, and checks all that must hold for any result. */
static GBytes *
encode (const FlPlanes *planes, const FlRules *rules, FlEffort effort, GBytes *original)
{
  g_autoptr (GError) error = NULL;
  GBytes *picture = fl_encode_picture (planes, rules, effort, original, NULL, &error);

  g_assert_no_error (error);
  assert_draws (picture, rules, planes);
  if (original == NULL || !g_bytes_equal (picture, original))
    fl_assert_export_rules (picture, rules);
  return picture;
}

static gsize
measure (const FlPlanes *planes, const FlRules *rules, FlEffort effort, GBytes *original)
{
  g_autoptr (GBytes) picture = encode (planes, rules, effort, original);

  return g_bytes_get_size (picture);
}

static FlPlanes *
new_blank (const FlRules *rules)
{
  FlPlanes *planes = g_new (FlPlanes, 1);

  fl_planes_clear (planes, rules);
  return planes;
}

static GBytes *
scribble (guint seed, int size)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

  return fl_test_picture_scribble (rand, size);
}

static FlPlanes *
new_scribbled (guint seed, int size, const FlRules *rules)
{
  g_autoptr (GBytes) picture = scribble (seed, size);

  return fl_test_picture_draw (picture, rules);
}

static FlPlanes *
new_noise (const FlRules *rules)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  FlPlanes *planes = new_blank (rules);

  for (int layer = 0; layer < (rules == FOOTLINE ? FL_N_LAYERS : FL_LAYER_CONTROL); layer++)
    for (int pixel = 0; pixel < FL_ROOM_PIXELS; pixel++)
      planes->layer[layer][pixel] = g_rand_int_range (rand, 0, FL_N_COLOURS);
  return planes;
}

static void
paint_rect (FlPlanes *planes, FlLayer layer, FlRect rect, guint8 value)
{
  for (int y = rect.y; y < rect.y + rect.height; y++)
    memset (planes->layer[layer] + y * FL_ROOM_WIDTH + rect.x, value, rect.width);
}

static void
test_finds_the_shortest_for_simple_rooms (void)
{
  static const char *const shortest[] = {
    "FF",
    "F0 02 F8 00 00 FF",
    "F0 04 F6 03 05 90 41 FF",
    "F0 00 F5 10 10 60 50 10 10 F8 20 20 FF",
    "F0 06 F2 09 F6 03 05 90 41 20 80 FF",
    "F0 02 F9 27 FA 42 30 30 FF",
  };

  for (guint i = 0; i < G_N_ELEMENTS (shortest); i++)
    {
      g_autoptr (GBytes) picture = fl_test_picture_parse (shortest[i]);
      g_autofree FlPlanes *planes = fl_test_picture_draw (picture, AGI);

      g_assert_cmpuint (measure (planes, AGI, FL_EFFORT_BEST, NULL), <=,
                        g_bytes_get_size (picture));
    }
}

static void
test_any_drawing_is_exact (void)
{
  for (guint seed = 0; seed < 24; seed++)
    {
      const FlRules *rules = fl_rules_get (seed % (FL_RULES_AGI_V3 + 1));
      g_autofree FlPlanes *planes = new_scribbled (seed, 20 + 20 * seed, rules);

      g_bytes_unref (encode (planes, rules, FL_EFFORT_FAST, NULL));
    }
}

static void
test_keeps_depth_under_control (void)
{
  g_autofree FlPlanes *planes = new_blank (FOOTLINE);

  paint_rect (planes, FL_LAYER_VISUAL, (FlRect){ 20, 30, 60, 50 }, 6);
  paint_rect (planes, FL_LAYER_PRIORITY, (FlRect){ 20, 30, 60, 50 }, 2);
  paint_rect (planes, FL_LAYER_CONTROL, (FlRect){ 10, 60, 100, 40 }, FL_CONTROL_WATER);
  paint_rect (planes, FL_LAYER_CONTROL, (FlRect){ 20, 79, 60, 1 }, FL_CONTROL_WALL);
  g_assert_cmpuint (measure (planes, FOOTLINE, FL_EFFORT_FAST, NULL), <, 50);
}

static void
test_noise_is_exact (void)
{
  g_autofree FlPlanes *planes = new_noise (FOOTLINE);

  g_assert_cmpuint (measure (planes, FOOTLINE, FL_EFFORT_FAST, NULL), <, 2 * sizeof *planes);
}

static void
test_says_what_would_shrink_a_picture (void)
{
  g_autofree FlPlanes *planes = new_noise (AGI);
  g_autoptr (GError) error = NULL;

  g_assert_null (fl_encode_picture (planes, AGI, FL_EFFORT_FAST, NULL, NULL, &error));
  g_assert_error (error, FL_ERROR, FL_ERROR_LIMIT);
  g_assert_nonnull (strstr (error->message, "at most 65535"));
  g_assert_nonnull (strstr (error->message, "To shrink it"));
}

/* The original fills round its specks, and would overflow the DOS stack. */
static void
test_fills_stay_shallow_round_islands (void)
{
  g_autofree FlPlanes *planes = new_blank (AGI);
  g_autoptr (GString) hex = g_string_new ("F0 00 FA");
  g_autoptr (GBytes) original = NULL;

  for (int y = 2; y < FL_ROOM_HEIGHT; y += 5)
    for (int x = y % 3; x < FL_ROOM_WIDTH; x += 4)
      g_string_append_printf (hex, " %X %X", x, y);
  g_string_append (hex, " F0 02 F8 00 00 FF");
  original = fl_test_picture_parse (hex->str);
  fl_picture_draw (original, AGI, planes);

  paint_rect (planes, FL_LAYER_VISUAL, (FlRect){ 5, 5, 1, 1 }, 4);
  g_bytes_unref (encode (planes, AGI, FL_EFFORT_FAST, original));
}

static void
assert_small_edit_is_cheap (GBytes *original, const FlRules *rules)
{
  g_autofree FlPlanes *planes = fl_test_picture_draw (original, rules);

  paint_rect (planes, FL_LAYER_VISUAL, (FlRect){ 70, 90, 12, 1 }, 13);
  g_assert_cmpuint (measure (planes, rules, FL_EFFORT_FAST, original), <=,
                    g_bytes_get_size (original) + 12);
}

static void
test_small_edit_costs_few_bytes (void)
{
  for (guint seed = 0; seed < 12; seed++)
    {
      const FlRules *rules = fl_rules_get (seed % (FL_RULES_AGI_V3 + 1));
      g_autoptr (GBytes) original = scribble (seed, 300);

      assert_small_edit_is_cheap (original, rules);
    }
}

static void
test_small_edit_of_a_tight_picture_costs_few_bytes (void)
{
  g_autofree FlPlanes *planes = new_scribbled (11, 3000, AGI);
  g_autoptr (GBytes) first = encode (planes, AGI, FL_EFFORT_FAST, NULL);
  g_autoptr (GBytes) tight = encode (planes, AGI, FL_EFFORT_BEST, first);

  assert_small_edit_is_cheap (tight, AGI);
}

static void
test_untouched_picture_never_grows (void)
{
  /* Nothing portable draws the column that this pen wraps round in as few bytes. */
  g_autoptr (GBytes) original = fl_test_picture_parse ("F0 01 F9 37 FA 10 9F 50");
  g_autofree FlPlanes *planes = fl_test_picture_draw (original, AGI);
  g_autoptr (GBytes) picture = encode (planes, AGI, FL_EFFORT_BEST, original);

  g_assert_true (g_bytes_equal (picture, original));
}

static void
test_a_long_slope_is_cut (void)
{
  g_autoptr (GBytes) slope = fl_test_picture_parse ("F0 00 F6 00 A0 9F 14 FF");
  g_autofree FlPlanes *planes = fl_test_picture_draw (slope, AGI);

  g_assert_cmpuint (measure (planes, AGI, FL_EFFORT_FAST, NULL), <=, 12);
  g_assert_cmpuint (measure (planes, AGI, FL_EFFORT_FAST, slope), <=, 12);
}

static void
test_cut_lines_keep_their_pixels (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (int i = 0; i < 300; i++)
    {
      const int dx = g_rand_int_range (rand, 90, FL_ROOM_WIDTH);
      const int dy = g_rand_int_range (rand, 257 - dx, FL_ROOM_HEIGHT);
      g_autofree char *hex = g_strdup_printf ("F0 01 F6 00 00 %02X %02X 00 00 FF", dx, dy);
      g_autoptr (GBytes) picture = fl_test_picture_parse (hex);
      g_autoptr (GBytes) cut = fl_split_long_lines (picture, AGI);
      g_autofree FlPlanes *planes = fl_test_picture_draw (picture, AGI);

      assert_draws (cut, AGI, planes);
      fl_assert_export_rules (cut, AGI);
    }
}

static gpointer
encode_in_thread (gpointer planes)
{
  return encode (planes, FOOTLINE, FL_EFFORT_FAST, NULL);
}

static void
test_equal_input_gives_equal_bytes (void)
{
  g_autofree FlPlanes *planes = new_scribbled (7, 400, FOOTLINE);
  g_autoptr (GBytes) alone = encode_in_thread (planes);
  GThread *threads[3];

  for (guint i = 0; i < G_N_ELEMENTS (threads); i++)
    threads[i] = g_thread_new ("encode", encode_in_thread, planes);
  for (guint i = 0; i < G_N_ELEMENTS (threads); i++)
    {
      g_autoptr (GBytes) picture = g_thread_join (threads[i]);

      g_assert_true (g_bytes_equal (picture, alone));
    }
}

/* Any change to the search changes the sum, but no compiler or processor may. */
static void
test_bytes_are_the_same_on_every_machine (void)
{
  g_autofree FlPlanes *planes = new_scribbled (7, 400, FOOTLINE);
  g_autoptr (GBytes) picture = encode (planes, FOOTLINE, FL_EFFORT_FAST, NULL);
  g_autofree char *sum = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, picture);

  g_assert_cmpstr (sum, ==, "88068898a37bd3d08f7b873897049831");
}

static gpointer
cancel_soon (gpointer cancellable)
{
  g_usleep (G_USEC_PER_SEC / 50);
  g_cancellable_cancel (cancellable);
  return NULL;
}

static void
test_can_be_cancelled (void)
{
  g_autofree FlPlanes *planes = new_scribbled (3, 5000, FOOTLINE);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  GThread *canceller = g_thread_new ("cancel", cancel_soon, cancellable);

  g_assert_null (fl_encode_picture (planes, FOOTLINE, FL_EFFORT_BEST, NULL, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_thread_join (canceller);
}

/* The picture has fills and may break off anywhere; the edits include blank ink. */
static void
test_overlay_sets_only_the_edits (void)
{
  for (guint seed = 0; seed < 12; seed++)
    {
      const FlRules *rules = fl_rules_get (seed % (FL_RULES_AGI_V3 + 1));
      g_autoptr (GBytes) picture = scribble (seed, 10 * seed), strokes = scribble (seed + 50, 150);
      g_autofree FlPlanes *edits = g_new (FlPlanes, 1);
      g_autofree FlPlanes *drawn = new_scribbled (seed + 100, 200, rules);
      g_autofree FlPlanes *expected = g_memdup2 (drawn, sizeof *drawn);
      g_autoptr (GBytes) result = NULL;

      memset (edits, FL_CLEAR, sizeof *edits);
      fl_picture_draw (strokes, rules, edits);
      paint_rect (edits, FL_LAYER_VISUAL, (FlRect){ 30, 40, 20, 25 }, FL_BLANK_COLOUR);
      result = fl_encode_overlay (picture, edits, rules, FL_EFFORT_FAST, NULL, NULL);
      fl_picture_draw (result, rules, drawn);

      fl_picture_draw (picture, rules, expected);
      for (int layer = 0; layer < FL_N_LAYERS; layer++)
        for (int pixel = 0; pixel < FL_ROOM_PIXELS; pixel++)
          if (edits->layer[layer][pixel] != FL_CLEAR)
            expected->layer[layer][pixel] = edits->layer[layer][pixel];
      fl_test_assert_planes_equal (drawn, expected);
    }
}

/* With -m slow, all of them. */
static void
test_other_peoples_pictures (void)
{
  g_autofree char *folder = fl_test_reference_path ("corpus/pictures");
  g_auto (GStrv) paths = NULL;

  if (folder == NULL)
    return;
  paths = fl_test_list (folder, ".pic");
  for (guint i = 0; i < g_strv_length (paths); i += g_test_slow () ? 1 : CORPUS_STRIDE)
    {
      g_autoptr (GBytes) original = fl_test_read (paths[i]);
      g_autofree FlPlanes *planes = fl_test_picture_draw (original, AGI);

      g_test_message ("%s", paths[i]);
      g_bytes_unref (encode (planes, AGI, FL_EFFORT_FAST, NULL));
      assert_small_edit_is_cheap (original, AGI);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/encoder/shortest-for-simple-rooms", test_finds_the_shortest_for_simple_rooms);
  g_test_add_func ("/encoder/any-drawing-is-exact", test_any_drawing_is_exact);
  g_test_add_func ("/encoder/keeps-depth-under-control", test_keeps_depth_under_control);
  g_test_add_func ("/encoder/noise-is-exact", test_noise_is_exact);
  g_test_add_func ("/encoder/says-what-would-shrink", test_says_what_would_shrink_a_picture);
  g_test_add_func ("/encoder/fills-stay-shallow", test_fills_stay_shallow_round_islands);
  g_test_add_func ("/encoder/small-edit-costs-few-bytes", test_small_edit_costs_few_bytes);
  g_test_add_func ("/encoder/small-edit-of-tight-picture",
                   test_small_edit_of_a_tight_picture_costs_few_bytes);
  g_test_add_func ("/encoder/untouched-never-grows", test_untouched_picture_never_grows);
  g_test_add_func ("/encoder/long-slope-is-cut", test_a_long_slope_is_cut);
  g_test_add_func ("/encoder/cut-lines-keep-their-pixels", test_cut_lines_keep_their_pixels);
  g_test_add_func ("/encoder/equal-input-equal-bytes", test_equal_input_gives_equal_bytes);
  g_test_add_func ("/encoder/same-on-every-machine", test_bytes_are_the_same_on_every_machine);
  g_test_add_func ("/encoder/can-be-cancelled", test_can_be_cancelled);
  g_test_add_func ("/encoder/overlay-sets-only-the-edits", test_overlay_sets_only_the_edits);
  g_test_add_func ("/encoder/other-peoples-pictures", test_other_peoples_pictures);
  return g_test_run ();
}
