#include "fl-ego-view.h"
#include "fl-error.h"
#include "fl-file.h"
#include "fl-layer-values.h"
#include "fl-notes.h"
#include "fl-open.h"
#include "fl-photo.h"
#include "fl-renderer.h"
#include "fl-test-folder.h"
#include "fl-test.h"
#include "fl-view.h"

typedef struct
{
  const char *name;
  guint32 colours[FL_N_COLOURS];
} Palette;

static const Palette palettes[] = {
  { "ega",
    { 0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA, 0x555555,
      0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF } },
  { "winagi",
    { 0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA, 0x555555,
      0x5555FF, 0x00FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF } },
  { "a0-levels",
    { 0x000000, 0x0000A0, 0x00A000, 0x00A0A0, 0xA00000, 0x8000A0, 0xA05000, 0xA0A0A0, 0x505050,
      0x5050FF, 0x00FF50, 0x50FFFF, 0xFF5050, 0xFF50FF, 0xFFFF50, 0xFFFFFF } },
  { "dark-yellow",
    { 0x000000, 0x0000A8, 0x00A800, 0x00A8A8, 0xA80000, 0xA800A8, 0xA8A800, 0xA8A8A8, 0x545454,
      0x5454FC, 0x54FC54, 0x54FCFC, 0xFC5454, 0xFC54FC, 0xFCFC54, 0xFCFCFC } },
  { "windows",
    { 0x000000, 0x000080, 0x008000, 0x008080, 0x800000, 0x800080, 0x808000, 0xC0C0C0, 0x808080,
      0x0000FF, 0x00FF00, 0x00FFFF, 0xFF0000, 0xFF00FF, 0xFFFF00, 0xFFFFFF } },
  { "amiga",
    { 0x000000, 0x0000F0, 0x008000, 0x00D0B0, 0xC00000, 0xB070D0, 0x805000, 0xB0B0B0, 0x707070,
      0x00B0F0, 0x00E000, 0x00F0D0, 0xF09080, 0xF07000, 0xE0E000, 0xF0F0F0 } },
  { "unknown-dim",
    { 0x000000, 0x000080, 0x008000, 0x008080, 0x800000, 0x800080, 0x804000, 0x808080, 0x404040,
      0x4040FF, 0x40FF40, 0x40FFFF, 0xFF4040, 0xFF40FF, 0xFFFF40, 0xFFFFFF } },
  { "unknown-bright",
    { 0x000000, 0x0000C4, 0x00C400, 0x00C4C4, 0xC40000, 0xC400C4, 0xC47E00, 0xC4C4C4, 0x4E4E4E,
      0x4E4EDC, 0x4EDC4E, 0x4EF3F3, 0xDC4E4E, 0xF34EF3, 0xF3F34E, 0xFFFFFF } },
};
static const Palette *const ega = &palettes[0];

/* Noise, in which any blending or shift would show. */
static FlImage *
create_art (guint32 seed, int first_colour)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  FlImage *art = fl_image_new (FL_ROOM_WIDTH, FL_ROOM_HEIGHT);

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    art->pixels[i] = g_rand_int_range (random, first_colour, FL_N_COLOURS);
  return art;
}

static void
put (GdkPixbuf *pixbuf, FlPoint at, guint32 rgb)
{
  guint8 *pixel = gdk_pixbuf_get_pixels (pixbuf) + at.y * gdk_pixbuf_get_rowstride (pixbuf) +
                  at.x * gdk_pixbuf_get_n_channels (pixbuf);

  for (int i = 0; i < 3; i++)
    pixel[i] = rgb >> (16 - 8 * i);
}

static GdkPixbuf *
render (const FlImage *art, const Palette *palette, FlPoint scale)
{
  const FlRect area = { 0, 0, art->width * scale.x, art->height * scale.y };
  GdkPixbuf *pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, area.width, area.height);

  FL_FOR_EACH_PIXEL (at, area)
    put (pixbuf, at, palette->colours[art->pixels[at.y / scale.y * art->width + at.x / scale.x]]);
  return pixbuf;
}

static GBytes *
save (GdkPixbuf *pixbuf, const char *format)
{
  char *data;
  gsize size;

  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, format, NULL, NULL));
  return g_bytes_new_take (data, size);
}

static FlImage *
import (GdkPixbuf *pixbuf, const char *format, FlLayer layer, GPtrArray *notes)
{
  g_autoptr (GBytes) file = save (pixbuf, format);
  g_autoptr (GError) error = NULL;
  FlImage *values = fl_layer_values_decode (file, layer, notes, &error);

  g_assert_no_error (error);
  return values;
}

static void
assert_notes (const GPtrArray *notes, const char *pattern)
{
  g_autofree char *text = fl_notes_join_sentences (notes);

  fl_test_assert_matches (text, pattern);
}

static void
test_art_keeps_its_pixels (gconstpointer palette)
{
  static const char *const formats[] = { "png", "bmp", "tiff" };

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    for (FlLayer layer = FL_LAYER_VISUAL; layer <= FL_LAYER_PRIORITY; layer++)
      {
        g_autoptr (FlImage) art = create_art (i, layer == FL_LAYER_PRIORITY);
        g_autoptr (GdkPixbuf) pixbuf = render (art, palette, (FlPoint){ 1 + i, MAX (i, 1) });
        g_autoptr (GPtrArray) notes = fl_notes_new ();
        g_autoptr (FlImage) values = import (pixbuf, formats[i], layer, notes);

        g_assert_cmpmem (values->pixels, FL_ROOM_PIXELS, art->pixels, FL_ROOM_PIXELS);
        assert_notes (notes, palette == ega ? "" : "* from EGA’s* was read as colour *");
      }
}

static void
test_a_stray_pixel_changes_no_other (gconstpointer palette)
{
  const FlPoint stray = { 5, 7 };
  g_autoptr (FlImage) art = create_art (1, 0);
  g_autoptr (GdkPixbuf) pixbuf = render (art, palette, (FlPoint){ 1, 1 });
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  g_autoptr (FlImage) values = NULL;

  put (pixbuf, stray, 0x102070);
  values = import (pixbuf, "png", FL_LAYER_VISUAL, notes);
  art->pixels[stray.y * FL_ROOM_WIDTH + stray.x] = 1;
  g_assert_cmpmem (values->pixels, FL_ROOM_PIXELS, art->pixels, FL_ROOM_PIXELS);
  assert_notes (notes, "*1 pixel, at (5, 7), took the nearest*");
}

static void
test_an_orange_alone_is_no_amiga_magenta (void)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 4, 4);
  g_autoptr (FlImage) image = NULL;

  gdk_pixbuf_fill (pixbuf, 0xFF7700FF);
  image = fl_quantise (pixbuf, NULL);
  g_assert_true (image->pixels[0] == 6 || image->pixels[0] == 12);
}

static void
test_a_screenshot_gives_its_room (void)
{
  g_autoptr (FlImage) art = create_art (2, 0), screen = fl_image_new (FL_ROOM_WIDTH, 200);
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  g_autoptr (GdkPixbuf) pixbuf = NULL;
  g_autoptr (FlImage) values = NULL;
  const gsize row = FL_ROOM_WIDTH;

  memset (screen->pixels, 0, 200 * row);
  memset (screen->pixels, 15, 8 * row);
  memcpy (screen->pixels + 8 * row, art->pixels, FL_ROOM_PIXELS);
  pixbuf = render (screen, ega, (FlPoint){ 4, 2 });
  values = import (pixbuf, "png", FL_LAYER_VISUAL, notes);
  g_assert_cmpmem (values->pixels, FL_ROOM_PIXELS, art->pixels, FL_ROOM_PIXELS);
  assert_notes (notes, "It is a screenshot*");
}

static void
test_only_photographs_are_resampled (void)
{
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, TRUE, 8, 320, 336);
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  g_autoptr (GError) error = NULL, refusal = NULL;
  g_autoptr (FlImage) values = NULL;
  g_autoptr (GBytes) file = NULL;

  gdk_pixbuf_fill (pixbuf, 0x000000FF);
  FL_FOR_EACH_PIXEL (at, ((FlRect){ 0, 0, 320, 336 }))
    put (pixbuf, at, at.x / 2 << 16 | at.y / 2 << 8 | 0x30);
  gdk_pixbuf_get_pixels (pixbuf)[gdk_pixbuf_get_rowstride (pixbuf) + 4 + 3] = 0;
  values = import (pixbuf, "png", FL_LAYER_VISUAL, notes);
  assert_notes (notes, "It was resampled from 320 × 336*");
  g_assert_cmpint (values->pixels[0], ==, FL_CLEAR);
  g_assert_cmpint (values->pixels[FL_ROOM_PIXELS - FL_ROOM_WIDTH], ==, 2);

  file = save (pixbuf, "png");
  g_assert_null (fl_layer_values_decode (file, FL_LAYER_PRIORITY, notes, &error));
  g_assert_error (error, FL_IMAGE_ERROR, FL_IMAGE_ERROR_COLOURS);
  g_assert_null (fl_room_image_decode (file, FL_LAYER_VISUAL, notes, &refusal));
  g_assert_error (refusal, FL_IMAGE_ERROR, FL_IMAGE_ERROR_COLOURS);
}

static void
test_grey_values_are_no_priorities (void)
{
  Palette greys = { 0 };
  g_autoptr (FlImage) art = create_art (3, 0);
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkPixbuf) pixbuf = NULL;
  g_autoptr (GBytes) file = NULL;

  for (int i = 0; i < FL_N_COLOURS; i++)
    greys.colours[i] = i * 0x111111;
  pixbuf = render (art, &greys, (FlPoint){ 1, 1 });
  file = save (pixbuf, "png");
  g_assert_null (fl_layer_values_decode (file, FL_LAYER_PRIORITY, notes, &error));
  g_assert_error (error, FL_IMAGE_ERROR, FL_IMAGE_ERROR_COLOURS);
}

static const char *
save_art (FlTestFolder *folder, const char *name, const FlImage *art, const char *format)
{
  const char *path = fl_test_folder_get (folder, name);
  g_autoptr (GdkPixbuf) pixbuf = render (art, &palettes[1], (FlPoint){ 2, 1 });
  g_autoptr (GBytes) file = save (pixbuf, format);

  g_assert_true (fl_file_write (path, file, NULL));
  return path;
}

static void
test_a_room_opens_from_mixed_formats (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlImage) visual = create_art (4, 0), priority = create_art (5, 4);
  const char *path = save_art (folder, "well.visual.bmp", visual, "bmp");
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  g_autofree FlPlanes *planes = g_new (FlPlanes, 1);
  g_autofree char *name = fl_open_dup_name (path);
  g_autoptr (FlProject) project = NULL;

  save_art (folder, "well.priority.TIF", priority, "tiff");
  save_art (folder, "well.visual.png", priority, "png");
  save_art (folder, "well2.control.png", priority, "png");
  project = fl_open (path, NULL, notes, NULL);
  g_assert_nonnull (project);
  fl_drawing_render (fl_project_get_room (project, 1)->drawing, fl_project_get_rules (project),
                     planes);
  g_assert_cmpmem (planes->layer[FL_LAYER_VISUAL], FL_ROOM_PIXELS, visual->pixels, FL_ROOM_PIXELS);
  g_assert_cmpmem (planes->layer[FL_LAYER_PRIORITY], FL_ROOM_PIXELS, priority->pixels,
                   FL_ROOM_PIXELS);
  g_assert_cmpstr (name, ==, "well");
  assert_notes (notes, "“well.visual.png” was ignored*#00FF55 was read as colour 10. "
                       "well.priority.TIF: 1 colour differs*");
}

static void
test_ego_loses_its_key_colour (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  const char *path = fl_test_folder_get (folder, "ego.bmp");
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 3, 1);
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  g_autoptr (GBytes) file = NULL, resource = NULL;
  g_autoptr (FlView) view = NULL;
  const guint8 expected[] = { FL_CLEAR, 13, FL_CLEAR };

  gdk_pixbuf_fill (pixbuf, 0xFF00FFFF);
  put (pixbuf, (FlPoint){ 1, 0 }, 0xFF55FF);
  file = save (pixbuf, "bmp");
  fl_file_write (path, file, NULL);
  resource = fl_ego_view_load (path, notes, NULL);
  view = fl_view_decode (resource, NULL);
  g_assert_cmpmem (g_bytes_get_data (fl_view_get_cel (view, 0, 0)->pixels, NULL), 3, expected, 3);
  assert_notes (notes, "The background colour, #FF00FF, became transparent.");
}

/* Each fixture is 3 × 2 pixels, in colours 1 to 6. Those that are turned ask for a quarter turn. */
static GBytes *
read_fixture (const char *name)
{
  g_autofree char *path =
      g_build_filename (g_getenv ("FOOTLINE_SOURCE"), "tests/trace/images", name, NULL);

  return fl_file_read (path, NULL);
}

static FlImage *
load_fixture (const char *name, FlQuantiseReport *report)
{
  g_autoptr (GBytes) file = read_fixture (name);
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkPixbuf) pixbuf = fl_image_file_decode (file, NULL, &error);

  g_assert_no_error (error);
  g_assert_nonnull (fl_image_file_find_suffix (name));
  return fl_quantise (pixbuf, report);
}

static void
test_formats_that_cannot_be_written_here (void)
{
  static const char *const names[] = { "plain.gif", "plain.webp", "plain.tga", "plain.ppm",
                                       "animated.gif" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      FlQuantiseReport report;
      g_autoptr (FlImage) image = load_fixture (names[i], &report);

      g_assert_cmpmem (image->pixels, image->width * image->height, "\1\2\3\4\5\6", 6);
      g_assert_cmpint (report.has_more_frames, ==, g_str_has_prefix (names[i], "animated"));
    }
}

static void
test_files_cut_short_are_refused (void)
{
  static const char *const names[] = { "plain.bmp", "plain.gif", "plain.webp", "plain.tga",
                                       "plain.ppm" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GBytes) whole = read_fixture (names[i]);

      for (gsize length = 0; length < g_bytes_get_size (whole); length++)
        {
          g_autoptr (GBytes) part = g_bytes_new_from_bytes (whole, 0, length);
          g_autoptr (GError) error = NULL;
          g_autoptr (FlImage) image = fl_image_decode (part, &error);

          /* What follows the pixels may be missing. */
          if (image != NULL)
            g_assert_cmpmem (image->pixels, image->width * image->height, "\1\2\3\4\5\6", 6);
          else
            g_assert_error (error, FL_ERROR, FL_ERROR_INVALID);
        }
    }
}

static void
test_exif_turns_every_format (void)
{
  static const char *const names[] = { "turned.png", "turned.webp", "turned.tif" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (FlImage) image = load_fixture (names[i], NULL);

      g_assert_cmpint (image->width, ==, 2);
      g_assert_cmpmem (image->pixels, image->width * image->height, "\4\1\5\2\6\3", 6);
    }
}

static void
test_an_old_underlay_lies_as_it_did (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  const char *path = fl_test_folder_get (folder, "old.room");
  g_autoptr (GBytes) file = read_fixture ("turned.png");
  g_autoptr (FlPhoto) photo = fl_photo_new (file, NULL, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (FlProject) project = NULL;
  g_autoptr (FlScan) scan = NULL;

  fl_file_write (fl_test_folder_get (folder, "image-0000000000000001.png"), file, NULL);
  fl_test_write (path, "{\"format\": \"footline-room\", \"version\": 1, \"name\": \"Old\","
                       " \"drawing\": {\"objects\": [{\"name\": \"Background\"}]},"
                       " \"underlay\": {\"image\": \"image-0000000000000001.png\"}}");
  project = fl_open (path, NULL, NULL, &error);
  g_assert_no_error (error);
  scan = fl_photo_scan (photo, &fl_project_get_room (project, 1)->underlay->room, 3, 2);
  for (int i = 0; i < 6; i++)
    g_assert_cmpint (fl_palette_find (scan->pixels[i] & FL_RGB_MASK), ==, 1 + i);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (palettes); i++)
    {
      g_autofree char *exact =
          g_strconcat ("/import/art-keeps-its-pixels/", palettes[i].name, NULL);
      g_autofree char *stray = g_strconcat ("/import/stray-pixel/", palettes[i].name, NULL);

      g_test_add_data_func (exact, &palettes[i], test_art_keeps_its_pixels);
      g_test_add_data_func (stray, &palettes[i], test_a_stray_pixel_changes_no_other);
    }
  g_test_add_func ("/import/orange-alone", test_an_orange_alone_is_no_amiga_magenta);
  g_test_add_func ("/import/screenshot", test_a_screenshot_gives_its_room);
  g_test_add_func ("/import/only-photographs-are-resampled", test_only_photographs_are_resampled);
  g_test_add_func ("/import/grey-values-are-no-priorities", test_grey_values_are_no_priorities);
  g_test_add_func ("/import/room-from-mixed-formats", test_a_room_opens_from_mixed_formats);
  g_test_add_func ("/import/other-formats", test_formats_that_cannot_be_written_here);
  g_test_add_func ("/import/ego-key-colour", test_ego_loses_its_key_colour);
  g_test_add_func ("/import/cut-short", test_files_cut_short_are_refused);
  g_test_add_func ("/import/exif-turns-every-format", test_exif_turns_every_format);
  g_test_add_func ("/import/old-underlay", test_an_old_underlay_lies_as_it_did);
  return g_test_run ();
}
