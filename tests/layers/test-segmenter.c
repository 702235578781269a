#include "fl-mask.h"
#include "fl-pixel-map.h"
#include "fl-segmenter.h"

static void
fill (guint8 *map, FlRect rect, guint8 value)
{
  FL_FOR_EACH_PIXEL (at, rect)
    map[fl_map_index (at)] = value;
}

static guint8 *
new_map (guint8 value)
{
  return memset (g_malloc (FL_ROOM_PIXELS), value, FL_ROOM_PIXELS);
}

static guint8
get (const guint8 *map, int x, int y)
{
  return map[fl_map_index ((FlPoint){ x, y })];
}

static void
test_regions_stop_at_edges (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < 4; round++)
    {
      const FlRect box = { g_rand_int_range (rand, 10, 80), g_rand_int_range (rand, 10, 80),
                           g_rand_int_range (rand, 20, 70), g_rand_int_range (rand, 20, 70) };
      g_autofree guint32 *pixels = g_new (guint32, FL_ROOM_PIXELS);
      g_autofree guint8 *seeds = new_map (FL_CLEAR), *labels = new_map (0), *right = new_map (9);
      g_autoptr (FlSegmenter) segmenter = NULL;

      fill (right, box, 200);
      for (int i = 0; i < FL_ROOM_PIXELS; i++)
        pixels[i] = (right[i] == 9 ? 0x4060C0 : 0x906020) + (g_rand_int (rand) & 0x0F0F0F);
      segmenter = fl_segmenter_new (pixels, FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
      fill (seeds, (FlRect){ 2, 2, 3, 5 }, 9);
      fill (seeds, (FlRect){ box.x + 5, box.y + 5, 3, 5 }, 200);
      fl_segmenter_grow (segmenter, seeds, labels);
      /* Smoothing may round each of the four corners. */
      for (int i = 0, n_wrong = 0; i < FL_ROOM_PIXELS; i++)
        {
          n_wrong += labels[i] != right[i];
          g_assert_cmpint (n_wrong, <=, 4);
        }
    }
}

static void
test_seeds_keep_their_labels (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autofree guint8 *art = new_map (FL_CLEAR), *seeds = new_map (FL_CLEAR), *labels = new_map (0);
  g_autoptr (FlSegmenter) blank = fl_segmenter_new_from_colours (art);
  g_autoptr (FlSegmenter) lines = fl_segmenter_new_from_lines (art);
  const FlSegmenter *segmenters[] = { blank, lines };

  for (guint i = 0; i < G_N_ELEMENTS (segmenters); i++)
    {
      memset (seeds, FL_CLEAR, FL_ROOM_PIXELS);
      fl_segmenter_grow (segmenters[i], seeds, labels);
      g_assert_cmpmem (labels, FL_ROOM_PIXELS, seeds, FL_ROOM_PIXELS);
      for (int n = 0; n < 200; n++)
        seeds[g_rand_int_range (rand, 0, FL_ROOM_PIXELS)] = g_rand_int_range (rand, 0, 16);
      fl_segmenter_grow (segmenters[i], seeds, labels);
      for (int at = 0; at < FL_ROOM_PIXELS; at++)
        g_assert_true (seeds[at] == FL_CLEAR ? labels[at] < 16 : labels[at] == seeds[at]);
    }
}

static void
test_line_art_holds_despite_gaps (void)
{
  g_autofree guint8 *art = new_map (FL_CLEAR), *seeds = new_map (FL_CLEAR), *labels = new_map (0);
  g_autoptr (FlSegmenter) segmenter = NULL;

  fill (art, (FlRect){ 80, 0, 1, FL_ROOM_HEIGHT }, 0);
  fill (art, (FlRect){ 80, 60, 1, 5 }, FL_CLEAR);
  fill (art, (FlRect){ 20, 20, 4, 4 }, 0);
  fill (art, (FlRect){ 21, 21, 2, 2 }, FL_CLEAR);
  segmenter = fl_segmenter_new_from_lines (art);
  fill (seeds, (FlRect){ 79, 150, 1, 1 }, 2);
  fl_segmenter_grow_nearby (segmenter, seeds, labels);
  g_assert_cmpint (get (labels, 77, 62), ==, 2);
  g_assert_cmpint (get (labels, 21, 21), ==, 2);
  g_assert_cmpint (get (labels, 83, 62), ==, FL_CLEAR);

  fill (seeds, (FlRect){ 150, 5, 1, 1 }, 4);
  fl_segmenter_grow (segmenter, seeds, labels);
  FL_FOR_EACH_PIXEL (at, FL_ROOM_RECT)
    if (ABS (at.x - 80) > 1)
      g_assert_cmpint (get (labels, at.x, at.y), ==, at.x < 80 ? 2 : 4);
}

static void
test_nearby_leaves_other_areas (void)
{
  g_autofree guint8 *art = new_map (9), *seeds = new_map (FL_CLEAR), *labels = new_map (0);
  g_autoptr (FlSegmenter) segmenter = NULL;

  fill (art, (FlRect){ 0, 84, FL_ROOM_WIDTH, 84 }, 2);
  segmenter = fl_segmenter_new_from_colours (art);
  fill (seeds, (FlRect){ 80, 120, 3, 5 }, 6);
  fl_segmenter_grow_nearby (segmenter, seeds, labels);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    g_assert_cmpint (labels[i], ==, art[i] == 2 ? 6 : FL_CLEAR);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/segmenter/regions-stop-at-edges", test_regions_stop_at_edges);
  g_test_add_func ("/segmenter/seeds-keep-their-labels", test_seeds_keep_their_labels);
  g_test_add_func ("/segmenter/line-art-holds-despite-gaps", test_line_art_holds_despite_gaps);
  g_test_add_func ("/segmenter/nearby-leaves-other-areas", test_nearby_leaves_other_areas);
  return g_test_run ();
}
