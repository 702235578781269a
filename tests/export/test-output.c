#include "fl-agi-finder.h"
#include "fl-error.h"
#include "fl-file.h"
#include "fl-losses.h"
#include "fl-open.h"
#include "fl-output.h"
#include "fl-project-file.h"
#include "fl-quantise.h"
#include "fl-test-folder.h"
#include "fl-test-project.h"
#include "fl-test.h"

#include <sys/stat.h>
#include <unistd.h>

/* Writes room 1, and returns the path of its first file. */
static const char *
write_room (const FlProject *project, FlFormat format, FlTestFolder *folder)
{
  const FlExportOptions options = { .format = format, .scale = 3, .replace = TRUE };
  g_autofree char *name = g_strconcat ("out/a", fl_output_get_suffixes (format)[0], NULL);
  g_autoptr (GError) error = NULL;

  fl_output_room (project, fl_project_get_room (project, 1), fl_test_folder_get (folder, "out/a"),
                  &options, NULL, &error);
  g_assert_no_error (error);
  return fl_test_folder_get (folder, name);
}

static void
assert_export_is_exact (const FlProject *project, FlFormat format, const char *path)
{
  const FlExportOptions options = { .format = format, .replace = TRUE };
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autofree FlPlanes *drawn = g_new (FlPlanes, 1);
  g_autoptr (GError) error = NULL;
  g_autoptr (FlGame) game = NULL;

  fl_output_game (project, path, &options, notes, &error);
  g_assert_no_error (error);
  game = fl_game_open (path, &error);
  g_assert_no_error (error);
  for (guint number = 1; number <= project->rooms->len; number++)
    {
      g_autofree FlPlanes *expected = fl_test_render_room (project, (int) number);

      fl_planes_flatten (expected, fl_game_get_rules (game));
      g_assert_true (fl_game_draw_picture (game, number, FALSE, drawn));
      fl_test_assert_planes_equal (drawn, expected);
    }
}

static void
test_exports_draw_the_exact_pixels (void)
{
  for (guint32 seed = 0; seed < (g_test_thorough () ? 100 : 3); seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (FlProject) project = fl_test_random_project (random, 2);
      g_autoptr (FlTestFolder) folder = fl_test_folder_new ();

      assert_export_is_exact (project, FL_FORMAT_GAME, fl_test_folder_get (folder, "game"));
      assert_export_is_exact (project, FL_FORMAT_AGI, fl_test_folder_get (folder, "agi"));
    }
}

static void
assert_reopens (const FlProject *project, FlFormat format, FlTestFolder *folder)
{
  const gboolean flattens = format == FL_FORMAT_PICTURE || format == FL_FORMAT_AGI_PNG;
  const FlRules *rules = flattens && project->rules == FL_RULES_FOOTLINE
                             ? fl_rules_get (FL_RULES_AGI)
                             : fl_project_get_rules (project);
  g_autoptr (FlProject) reopened = fl_test_open (write_room (project, format, folder), rules, NULL);
  g_autofree FlPlanes *expected = fl_test_render_room (project, 1),
                      *actual = fl_test_render_room (reopened, 1);

  if (flattens)
    {
      fl_planes_flatten (expected, rules);
      fl_planes_flatten (actual, rules);
    }
  fl_test_assert_planes_equal (actual, expected);
}

static void
test_room_files_reopen_with_the_same_pixels (void)
{
  for (guint32 seed = 0; seed < (g_test_thorough () ? 100 : 5); seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (FlProject) project = fl_test_random_project (random, 1);
      g_autoptr (FlTestFolder) folder = fl_test_folder_new ();

      assert_reopens (project, FL_FORMAT_ROOM, folder);
      assert_reopens (project, FL_FORMAT_PICTURE, folder);
      assert_reopens (project, FL_FORMAT_PNG, folder);
      /* This finds the control image of the last in its way. */
      assert_reopens (project, FL_FORMAT_AGI_PNG, folder);
    }
}

static void
assert_picture_survives (GBytes *picture, FlTestFolder *folder)
{
  const char *path = fl_test_folder_get (folder, "PICTURE.007");
  g_autoptr (FlProject) imported = NULL, saved = NULL;
  g_autoptr (GBytes) exported = NULL;

  g_assert_true (fl_file_write (path, picture, NULL));
  imported = fl_test_open (path, NULL, NULL);
  saved = fl_test_open (write_room (imported, FL_FORMAT_ROOM, folder), NULL, NULL);
  exported = fl_test_read (write_room (saved, FL_FORMAT_PICTURE, folder));
  g_assert_true (g_bytes_equal (exported, picture));
}

static void
test_any_picture_keeps_its_bytes (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (gsize size = 0; size < 600; size += 20)
    {
      guint8 *data = g_malloc (size);
      g_autoptr (GBytes) picture = NULL;

      for (gsize i = 0; i < size; i++)
        data[i] = g_rand_int (random) | (i % 9 == 0 ? 0xF0 : 0);
      picture = g_bytes_new_take (data, size);
      assert_picture_survives (picture, folder);
    }
}

static void
test_shared_png_has_the_right_aspect (void)
{
  g_autoptr (FlProject) project = fl_project_new_sample ();
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlImage) image =
      fl_image_load (write_room (project, FL_FORMAT_SCREENSHOT, folder), NULL);
  FlPixelTally mixed = { 0 };
  g_autoptr (FlImage) small = fl_image_shrink (image, (FlPoint){ 6, 3 }, &mixed);
  g_autofree FlPlanes *planes = fl_test_render_room (project, 1);

  g_assert_cmpuint (mixed.count, ==, 0);
  g_assert_cmpint (image->width, ==, 960);
  g_assert_cmpint (image->height, ==, 504);
  g_assert_cmpmem (small->pixels, FL_ROOM_PIXELS, planes->layer[FL_LAYER_VISUAL], FL_ROOM_PIXELS);
}

static char *
list_losses (const FlProject *project, FlFormat format)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);

  fl_losses_list (project, NULL, format, notes);
  g_ptr_array_add (notes, NULL);
  return g_strjoinv ("\n", (char **) notes->pdata);
}

static void
test_losses_are_counted (void)
{
  g_autoptr (FlSurface) pixels = fl_surface_new (FL_ROOM_RECT);
  g_autoptr (FlDrawing) drawing = NULL;
  g_autoptr (FlRoom) room = NULL;
  g_autoptr (FlProject) project = NULL;
  g_autofree char *png = NULL, *pcjr = NULL, *agi = NULL;

  fl_surface_fill (pixels, (FlRect){ 0, 100, 3, 1 }, (FlInk){ { 1, 9, FL_CONTROL_WALL } });
  fl_surface_fill (pixels, (FlRect){ 10, 100, 5, 1 }, (FlInk){ { 1, 9, FL_CONTROL_WATER } });
  fl_surface_fill (pixels, (FlRect){ 20, 100, 7, 1 }, (FlInk){ { 1, FL_CLEAR, FL_CONTROL_WATER } });
  fl_surface_fill (pixels, (FlRect){ 30, 100, 1, 1 }, (FlInk){ { 1, FL_CLEAR, FL_CONTROL_GATE } });
  fl_surface_fill (pixels, (FlRect){ 40, 20, 2, 1 }, (FlInk){ { 1, 3, FL_CLEAR } });
  drawing = fl_drawing_new_from_surface (pixels);
  room = fl_room_new ("Pond", drawing);
  project = fl_project_new_for_room (room, fl_rules_get (FL_RULES_FOOTLINE));

  g_assert_cmpstr (png = list_losses (project, FL_FORMAT_PNG), ==, "");
  g_assert_cmpstr (pcjr = list_losses (project, FL_FORMAT_PCJR), ==,
                   "PCjr has no depth under a wall: 3 pixels lose their priority.\n"
                   "PCjr has no gates: 1 pixel becomes wall.\n"
                   "PCjr has no water: 12 pixels become dry.");
  agi = list_losses (project, FL_FORMAT_AGI);
  fl_test_assert_matches (
      agi,
      "*bands 2 and 3: 2 pixels*\n*under a wall*: 3 pixels*\n*no water*: 5 pixels become dry.");
}

static void
test_cancelled_output_writes_nothing (void)
{
  g_autoptr (FlProject) project = fl_project_new_sample ();
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const char *path = fl_test_folder_get (folder, "out");

  g_cancellable_cancel (cancellable);
  for (FlFormat format = 0; format <= FL_FORMAT_GIF; format++)
    {
      const FlExportOptions options = { .format = format, .scale = 1, .cancellable = cancellable };
      g_autoptr (GError) error = NULL;

      if (fl_format_holds_game (format))
        fl_output_game (project, path, &options, NULL, &error);
      else
        fl_output_rooms (project, path, &options, NULL, &error);
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
      g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
    }
}

static void
test_only_ordinary_files_are_replaced (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);
  g_autoptr (GBytes) written = NULL;
  const char *pipe = fl_test_folder_get (folder, "pipe"),
             *link = fl_test_folder_get (folder, "link");

  g_assert_no_errno (mkfifo (pipe, DEFFILEMODE));
  g_assert_false (fl_file_write (pipe, bytes, NULL));
  g_assert_false (g_file_test (pipe, G_FILE_TEST_IS_REGULAR));

  fl_test_write (fl_test_folder_get (folder, "file"), "old");
  g_assert_no_errno (symlink ("file", link));
  g_assert_true (fl_file_write (link, bytes, NULL));
  written = fl_test_read (fl_test_folder_get (folder, "file"));
  g_assert_true (g_bytes_equal (written, bytes));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/output/exports-draw-the-exact-pixels", test_exports_draw_the_exact_pixels);
  g_test_add_func ("/output/room-files-reopen-with-the-same-pixels",
                   test_room_files_reopen_with_the_same_pixels);
  g_test_add_func ("/output/any-picture-keeps-its-bytes", test_any_picture_keeps_its_bytes);
  g_test_add_func ("/output/shared-png-has-the-right-aspect", test_shared_png_has_the_right_aspect);
  g_test_add_func ("/output/losses-are-counted", test_losses_are_counted);
  g_test_add_func ("/output/cancelled-output-writes-nothing", test_cancelled_output_writes_nothing);
  g_test_add_func ("/output/only-ordinary-files-are-replaced",
                   test_only_ordinary_files_are_replaced);
  return g_test_run ();
}
