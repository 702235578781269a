/* Joshua Foster's backyard, against the frames that his PCjr program draws. */

#include "fl-quantise.h"
#include "fl-test-cli.h"
#include "fl-test-folder.h"
#include "fl-test.h"

static const FlPoint places[] = {
  { 114, 147 }, { 114, 155 }, { 114, 156 }, { 114, 165 }, { 130, 107 },
  { 130, 108 }, { 130, 118 }, { 20, 120 },  { 40, 135 },
};

static FlImage *
load (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;
  FlImage *image = fl_image_load (path, &error);

  g_assert_no_error (error);
  g_assert_cmpint (image->width * image->height, ==, FL_ROOM_PIXELS);
  return image;
}

/* His program has no depth under a wall, so it always draws the sprite there. */
static void
compare_frame (const char *folder, const char *backyard, FlPoint place)
{
  g_autofree char *name = g_strdup_printf ("frame-%d-%d.png", place.x, place.y);
  g_autoptr (FlImage) depth = load (backyard, "backyard.priority.png");
  g_autoptr (FlImage) expected = load (backyard, name);
  g_autoptr (FlImage) actual = load (folder, name);

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (depth->pixels[i] != FL_CONTROL_WALL && actual->pixels[i] != expected->pixels[i])
      g_error ("%s differs at %d, %d", name, i % FL_ROOM_WIDTH, i / FL_ROOM_WIDTH);
}

static void
assert_nine_frames (FlTestFolder *folder, const char *backyard, const char *path)
{
  g_autofree char *ego = g_build_filename (backyard, "ego.png", NULL);
  g_autoptr (GString) script = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    g_string_append_printf (script, "ego %d %d\nframe frame-%d-%d.png\n", places[i].x, places[i].y,
                            places[i].x, places[i].y);
  /* Down to the fire pit from behind it, and up to it from the front. */
  g_string_append (script, "ego 114 130\nwalk s 40\nexpect stop wall\nexpect priority 13\n"
                           "ego 114 167\nwalk n 40\nexpect stop wall\nexpect priority 14\n");
  fl_test_write (fl_test_folder_get (folder, "frames.play"), script->str);

  fl_test_cli (folder, 0, "", "play '%s' --rules footline --script frames.play --ego-view '%s'",
               path, ego);
  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    compare_frame (folder, backyard, places[i]);
}

static void
test_frames (gconstpointer exported)
{
  g_autofree char *backyard = fl_test_reference_path ("backyard");
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autofree char *room = NULL;

  if (backyard == NULL)
    return;
  room = g_build_filename (backyard, "backyard.visual.png", NULL);
  if (exported != NULL)
    fl_test_cli (folder, 0, "*", "export '%s' --rules footline --to game -o %s", room,
                 (const char *) exported);
  assert_nine_frames (folder, backyard, exported != NULL ? exported : room);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/backyard/from-images", NULL, test_frames);
  g_test_add_data_func ("/backyard/from-exported-game", "backyard.game", test_frames);
  return g_test_run ();
}
