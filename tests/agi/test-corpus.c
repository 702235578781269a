/* Draws other people's pictures and compares them with what other interpreters draw. */

#include "fl-picture.h"
#include "fl-test.h"

#include <png.h>

typedef struct
{
  const char *folder;
  FlRulesId rules;
} Corpus;

static void
read_plane (const char *picture_path, const char *suffix, guint8 *pixels)
{
  g_autoptr (GString) path = g_string_new (picture_path);
  png_image image = { .version = PNG_IMAGE_VERSION };
  guint8 colours[256 * 3];

  g_string_replace (path, ".pic", suffix, 0);
  g_assert_true (png_image_begin_read_from_file (&image, path->str));
  g_assert_cmpuint (image.width * image.height, ==, FL_ROOM_PIXELS);
  image.format = PNG_FORMAT_RGB_COLORMAP;
  g_assert_true (png_image_finish_read (&image, NULL, pixels, 0, colours));
}

static void
test_draws_both_planes_exactly (gconstpointer data)
{
  const Corpus *corpus = data;
  const FlRules *rules = fl_rules_get (corpus->rules);
  g_autofree char *folder = fl_test_reference_path (corpus->folder);
  g_auto (GStrv) paths = NULL;

  if (folder == NULL)
    return;
  paths = fl_test_list (folder, ".pic");
  g_assert_nonnull (paths[0]);

  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (GBytes) picture = fl_test_read (*path);
      FlPlanes drawn, expected;

      fl_planes_clear (&drawn, rules);
      expected = drawn;
      read_plane (*path, ".visual.png", expected.layer[FL_LAYER_VISUAL]);
      read_plane (*path, ".priority.png", expected.layer[FL_LAYER_PRIORITY]);
      fl_picture_draw (picture, rules, &drawn);
      if (!fl_planes_equal (&drawn, &expected))
        g_test_message ("%s differs", *path);
      fl_test_assert_planes_equal (&drawn, &expected);
    }
}

int
main (int argc, char **argv)
{
  static const Corpus corpora[] = {
    { "corpus/pictures", FL_RULES_AGI },
    { "corpus/disputed", FL_RULES_AGI },
    { "corpus/v3-brush", FL_RULES_AGI_V3 },
  };

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (corpora); i++)
    {
      g_autofree char *name = g_strconcat ("/picture/", corpora[i].folder, NULL);

      g_test_add_data_func (name, &corpora[i], test_draws_both_planes_exactly);
    }
  return g_test_run ();
}
