/* Aseprite and OpenRaster files. */

#include "fl-animation-sheet.h"
#include "fl-fuzz.h"
#include "fl-test-layered.h"

static void
run_layered (GBytes *input)
{
  g_autoptr (FlLayeredImage) image = fl_layered_image_read (input, FL_READ_ALL_FRAMES, NULL);
  GdkPixbuf *sheet = image != NULL ? fl_animation_draw_sheet (image, image->notes, NULL) : NULL;

  g_clear_object (&sheet);
}

static void
seed_aseprite (GPtrArray *seeds)
{
  FlTestSprite sprite = {
    .size = { 4, 4 },
    .n_frames = 2,
    .layers = { { .name = "Sky" }, { .name = "Group", .type = 1 }, { .name = "Bird", .level = 1 } },
    .n_cels = 3,
    .cels = { { 0, 0, FL_TEST_CEL_COMPRESSED, { 0, 0, 4, 4 }, .colour = 9 },
              { 0, 2, FL_TEST_CEL_RAW, { -1, 1, 2, 2 }, .colour = 4 },
              { 1, 2, FL_TEST_CEL_LINKED, .area = { 3, 3, 2, 2 } } },
    .n_tags = 1,
    .tags = { { 0, 1, 2 } },
  };

  for (sprite.depth = 8; sprite.depth <= 32; sprite.depth *= 2)
    g_ptr_array_add (seeds, fl_test_build_aseprite (&sprite));
}

static void
seed_openraster (GPtrArray *seeds)
{
  static const char stack[] = "<image w='4' h='4'><stack><stack opacity='0.5'>"
                              "<layer name='Bird' src='4.png' x='-1' y='3'/></stack>"
                              "<layer src='9.png' visibility='visible'/></stack></image>";

  g_ptr_array_add (seeds, fl_test_build_openraster (stack, (FlPoint){ 2, 2 }));
}

const FlFuzzTarget fl_fuzz_image_targets[] = {
  { "aseprite", run_layered, seed_aseprite },
  { "openraster", run_layered, seed_openraster },
  { 0 },
};
