/* Aseprite and OpenRaster files as images, rooms and sprites. */

#include "fl-error.h"
#include "fl-notes.h"
#include "fl-open.h"
#include "fl-renderer.h"
#include "fl-sheet.h"
#include "fl-test-layered.h"

#include <glib/gstdio.h>

#define RAW FL_TEST_CEL_RAW
#define LINKED FL_TEST_CEL_LINKED
#define PACKED FL_TEST_CEL_COMPRESSED

static const FlTestSprite walker = {
  .size = { 4, 1 },
  .depth = 32,
  .n_frames = 4,
  .layers = { { .name = "Body" } },
  .n_cels = 3,
  .cels = { { 0, 0, PACKED, { 0, 0, 1, 1 }, .colour = 4 },
            { 1, 0, LINKED, .area = { 1, 0, 1, 1 } },
            { 2, 0, RAW, { 2, 0, 1, 1 }, .colour = 2 } },
  .n_tags = 3,
  .tags = { { 0, 1, 0 }, { 1, 2, 1 }, { 0, 2, 2 } },
};

static void
append_pixels (GString *text, const guint8 *pixels, int count)
{
  for (int i = 0; i < count; i++)
    g_string_append_c (text, pixels[i] == FL_CLEAR ? '.' : "0123456789abcdef"[pixels[i]]);
}

/* Takes @file. */
static void
assert_pixels (GBytes *file, const char *expected, guint n_notes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkPixbuf) pixbuf = fl_image_file_decode (file, NULL, &error);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  g_autoptr (FlImage) image = NULL;

  g_assert_no_error (error);
  image = fl_quantise (pixbuf, NULL);
  append_pixels (text, image->pixels, image->width * image->height);
  g_assert_cmpstr (text->str, ==, expected);
  fl_pixbuf_add_notes (pixbuf, notes);
  g_assert_cmpuint (notes->len, ==, n_notes);
  g_bytes_unref (file);
}

static void
test_depths (void)
{
  FlTestSprite sprite = {
    .size = { 5, 1 },
    .n_frames = 1,
    .layers = { { .name = "Sky", .is_background = TRUE }, { .name = "Cloud" }, { .name = "Ink" } },
    .n_cels = 3,
    .cels = { { 0, 0, RAW, { -1, 0, 4, 2 }, .colour = 0 },
              { 0, 1, PACKED, { 1, 0, 3, 1 }, .colour = 7 },
              { 0, 2, PACKED, { 3, 0, 1, 1 }, .colour = 0 } },
  };

  for (sprite.depth = 8; sprite.depth <= 32; sprite.depth *= 2)
    assert_pixels (fl_test_build_aseprite (&sprite), sprite.depth == 8 ? "0777." : "0770.", 0);
}

static void
test_layers (void)
{
  FlTestSprite sprite = {
    .size = { 3, 1 },
    .depth = 32,
    .n_frames = 1,
    .layers = { { .name = "Night" },
                { .name = "Group", .type = 1 },
                { .name = "Moon", .level = 1 } },
    .n_cels = 2,
    .cels = { { 0, 0, RAW, { 0, 0, 2, 1 }, .colour = 0 },
              { 0, 2, RAW, { 1, 0, 1, 1 }, .colour = 15 } },
  };

  assert_pixels (fl_test_build_aseprite (&sprite), "0f.", 0);
  sprite.layers[1].transparency = 85;
  assert_pixels (fl_test_build_aseprite (&sprite), "07.", 0);
  sprite.layers[2].transparency = 127;
  sprite.layers[2].blend_mode = 1;
  assert_pixels (fl_test_build_aseprite (&sprite), "08.", 1);
  sprite.cels[0].z_index = 2;
  assert_pixels (fl_test_build_aseprite (&sprite), "00.", 1);
  sprite.layers[0].type = 2;
  sprite.layers[1].is_hidden = TRUE;
  assert_pixels (fl_test_build_aseprite (&sprite), "...", 1);
}

static void
test_openraster (void)
{
  static const char stack[] =
      "\xEF\xBB\xBF<?xml version='1.0'?><image w='5' h='1'><stack>"
      "<stack visibility='hidden'><layer src='2.png'/></stack>"
      "<stack opacity='0.667'><layer src='15.png' x='2' composite-op='svg:screen'/></stack>"
      "<layer src='4.png' x='-1'/><layer src='0.png' x='2'/><layer src='1.png'/></stack></image>";

  assert_pixels (fl_test_build_openraster (stack, (FlPoint){ 2, 1 }), "4177.", 1);
}

static void
test_sprite (void)
{
  g_autoptr (GBytes) file = fl_test_build_aseprite (&walker);
  g_autoptr (FlSheet) sheet = fl_sheet_decode (file, NULL);
  const FlCutOptions options = fl_sheet_suggest (sheet, (FlPoint){ 2, 1 });
  g_autoptr (FlSheetCut) cut = fl_sheet_cut (sheet, &options);
  g_autoptr (FlView) view = fl_view_decode (cut->view, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  const FlCel *cel;

  for (int loop = 0; loop < (int) view->loops->len; loop++)
    for (int i = 0; (cel = fl_view_get_cel (view, loop, i)) != NULL; i++)
      {
        g_string_append_c (text, i == 0 ? '|' : ' ');
        append_pixels (text, g_bytes_get_data (cel->pixels, NULL), cel->width);
      }
  g_assert_cmpstr (text->str, ==, "|4... .4..|..2. .4..|4... .4.. ..2. .4..");
  g_assert_cmpuint (cut->notes->len, ==, 1);
  g_assert_cmpstr (cut->notes->pdata[0], ==, "1 frame has no tag and is left out.");
}

static FlProject *
open_sprite (const FlTestSprite *sprite)
{
  g_autoptr (GBytes) file = fl_test_build_aseprite (sprite);
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "Yard.ASE", NULL);
  g_autoptr (GError) error = NULL;
  FlProject *project;

  g_file_set_contents (path, g_bytes_get_data (file, NULL), (gssize) g_bytes_get_size (file), NULL);
  project = fl_open (path, NULL, NULL, &error);
  g_assert_no_error (error);
  g_remove (path);
  g_rmdir (folder);
  return project;
}

static void
test_room (void)
{
  const FlTestSprite sprite = {
    .size = { 320, 168 },
    .depth = 8,
    .n_frames = 1,
    .layers = { { .name = "Grass" },
                { .name = "Sketch", .is_hidden = TRUE },
                { .name = "Well" },
                { .name = "Sheep" } },
    .n_cels = 4,
    .cels = { { 0, 0, PACKED, { 0, 0, 320, 168 }, .colour = 2 },
              { 0, 1, PACKED, { 0, 0, 320, 168 }, .colour = 5 },
              { 0, 2, PACKED, { 20, 30, 40, 50 }, .colour = 4 },
              { 0, 3, PACKED, { 40, 70, 40, 20 }, .colour = 15 } },
  };
  const FlRect well = { 10, 30, 20, 50 }, sheep = { 20, 70, 20, 20 };
  g_autoptr (FlProject) project = open_sprite (&sprite);
  const FlDrawing *drawing = fl_room_at (project->rooms, 0)->drawing;
  g_autofree FlPlanes *planes = g_new (FlPlanes, 1);
  g_autoptr (FlSurface) grass = NULL, stone = NULL;

  g_assert_cmpuint (drawing->objects->len, ==, 3);
  g_assert_cmpstr (fl_object_at (drawing->objects, 1)->name, ==, "Well");
  g_assert_cmpstr (fl_object_at (drawing->objects, 2)->name, ==, "Sheep");
  grass = fl_object_draw_shapes (fl_object_at (drawing->objects, 0), FL_ROOM_RECT);
  stone = fl_object_draw_shapes (fl_object_at (drawing->objects, 1), FL_ROOM_RECT);
  fl_drawing_render (drawing, fl_rules_get (FL_RULES_FOOTLINE), planes);
  FL_FOR_EACH_PIXEL (at, FL_ROOM_RECT)
    {
      const gboolean is_well = fl_rect_contains (well, at);
      const int beneath = is_well ? 4 : 2;

      g_assert_cmpint (fl_surface_get (grass, at).layer[FL_LAYER_VISUAL], ==, 2);
      g_assert_cmpint (fl_surface_get (stone, at).layer[FL_LAYER_VISUAL], ==,
                       is_well ? 4 : FL_CLEAR);
      g_assert_cmpint (planes->layer[FL_LAYER_VISUAL][at.y * FL_ROOM_WIDTH + at.x], ==,
                       fl_rect_contains (sheep, at) ? 15 : beneath);
    }
}

/* Takes @file. */
static void
assert_refused (GBytes *file, FlError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (fl_sheet_decode (file, &error));
  g_assert_error (error, FL_ERROR, (int) code);
  g_bytes_unref (file);
}

static void
test_refusals (void)
{
  const FlPoint dot = { 1, 1 };
  g_autoptr (GBytes) file = fl_test_build_aseprite (&walker);
  FlTestSprite sprite = walker;

  for (gsize size = 6; size < g_bytes_get_size (file); size++)
    assert_refused (g_bytes_new_from_bytes (file, 0, size), FL_ERROR_INVALID);
  sprite.cels[0].type = LINKED;
  assert_refused (fl_test_build_aseprite (&sprite), FL_ERROR_INVALID);
  sprite = walker;
  sprite.size.x = 2000;
  assert_refused (fl_test_build_aseprite (&sprite), FL_ERROR_LIMIT);
  assert_refused (fl_test_build_openraster ("<image w='99999' h='99999'/>", dot), FL_ERROR_LIMIT);
  assert_refused (fl_test_build_openraster (
                      "<image w='1' h='1'><stack><layer src='lost.png'/></stack></image>", dot),
                  FL_ERROR_INVALID);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/layered/depths", test_depths);
  g_test_add_func ("/layered/layers", test_layers);
  g_test_add_func ("/layered/openraster", test_openraster);
  g_test_add_func ("/layered/sprite", test_sprite);
  g_test_add_func ("/layered/room", test_room);
  g_test_add_func ("/layered/refusals", test_refusals);
  return g_test_run ();
}
