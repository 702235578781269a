#include "fl-builder.h"
#include "fl-error.h"
#include "fl-output.h"
#include "fl-project-file.h"
#include "fl-test-folder.h"
#include "fl-test-project.h"
#include "fl-test.h"
#include "fl-walk-gif.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

/* gdk-pixbuf's animations have no clock but GTimeVal. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static GdkPixbufAnimationIter *
decode (GBytes *gif)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type ("gif", NULL);

  g_assert_true (gdk_pixbuf_loader_write_bytes (loader, gif, NULL));
  g_assert_true (gdk_pixbuf_loader_close (loader, NULL));
  return gdk_pixbuf_animation_get_iter (gdk_pixbuf_loader_get_animation (loader), &(GTimeVal){ 0 });
}

/* Whether the GIF shows exactly @pixels after @time milliseconds. */
static gboolean
shows (GdkPixbufAnimationIter *iter, glong time, const guint8 *pixels, FlPoint size, FlPoint scale)
{
  GdkPixbuf *frame;
  const guint8 *data;
  gsize stride, n_channels;

  gdk_pixbuf_animation_iter_advance (iter, &(GTimeVal){ time / 1000, time % 1000 * 1000 });
  frame = gdk_pixbuf_animation_iter_get_pixbuf (iter);
  data = gdk_pixbuf_read_pixels (frame);
  stride = gdk_pixbuf_get_rowstride (frame);
  n_channels = gdk_pixbuf_get_n_channels (frame);
  g_assert_true (gdk_pixbuf_get_width (frame) == size.x * scale.x);
  g_assert_true (gdk_pixbuf_get_height (frame) == size.y * scale.y);
  for (int y = 0; y < size.y * scale.y; y++)
    for (int x = 0; x < size.x * scale.x; x++)
      {
        const guint8 *rgb = data + y * stride + x * n_channels;

        if ((guint32) (rgb[0] << 16 | rgb[1] << 8 | rgb[2]) !=
            fl_palette[pixels[y / scale.y * size.x + x / scale.x]])
          return FALSE;
      }
  return TRUE;
}

G_GNUC_END_IGNORE_DEPRECATIONS

static void
test_drawing_ends_as_the_room (void)
{
  const FlExportOptions options = { .format = FL_FORMAT_GIF, .scale = 2, .replace = TRUE };
  const FlPoint size = { FL_ROOM_WIDTH, FL_ROOM_HEIGHT }, scale = { 4, 2 };
  g_autoptr (FlProject) project = fl_project_new_sample ();
  g_autofree FlPlanes *planes = fl_test_render_room (project, 1);
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GdkPixbufAnimationIter) iter = NULL;
  g_autoptr (GBytes) gif = NULL;
  glong time = 0;

  fl_test_write (fl_test_folder_get (folder, "a.gif"), "foreign");
  g_assert_true (fl_output_room (project, fl_project_get_room (project, 1),
                                 fl_test_folder_get (folder, "a"), &options, notes, NULL));
  g_assert_cmpuint (notes->len, ==, 1);
  gif = fl_test_read (fl_test_folder_get (folder, "a.gif"));
  iter = decode (gif);
  while (time < 6000 && !shows (iter, time, planes->layer[FL_LAYER_VISUAL], size, scale))
    time += 100;
  g_assert_true (time >= 1000 && time < 6000);
  g_assert_true (shows (iter, time + 1800, planes->layer[FL_LAYER_VISUAL], size, scale));
}

static void
test_walk_shows_each_cycle_on_time (void)
{
  const FlPoint size = { FL_SCREEN_WIDTH, FL_SCREEN_HEIGHT }, scale = { 2, 2 };
  g_autoptr (FlProject) project = fl_project_new_sample ();
  g_autoptr (FlBuilder) builder = fl_builder_new ();
  g_autoptr (FlGame) game = fl_builder_build (builder, project, NULL);
  g_autoptr (FlEngine) engine = fl_engine_new (game, 0, NULL);
  g_autoptr (FlRecorder) recorder = fl_recorder_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GPtrArray) screens = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GdkPixbufAnimationIter) iter = NULL;
  g_autoptr (GBytes) gif = NULL;
  g_autoptr (GError) error = NULL;
  const gsize n_pixels = (gsize) size.x * size.y;
  gboolean replays = FALSE;
  glong times[31] = { 0 };

  for (guint i = 0; i + 1 < G_N_ELEMENTS (times); i++)
    {
      const FlDirection direction = g_rand_int_range (random, 0, 9);
      const gboolean has_message = fl_engine_get_message (engine) != NULL;

      fl_recorder_add_steering (recorder, engine, direction);
      fl_engine_steer (engine, direction);
      if (has_message)
        {
          fl_recorder_add_key (recorder, engine, FL_ENGINE_KEY_ENTER);
          fl_engine_press_key (engine, FL_ENGINE_KEY_ENTER);
        }
      g_ptr_array_add (screens, g_memdup2 (fl_engine_get_screen (engine), n_pixels));
      times[i + 1] =
          times[i] + (has_message ? FL_GIF_HOLD_TIME : fl_engine_get_cycle_time (engine));
      g_assert_true (fl_engine_tick (engine, NULL));
      fl_recorder_add_cycle (recorder);
    }
  g_ptr_array_add (screens, g_memdup2 (fl_engine_get_screen (engine), n_pixels));
  fl_recorder_finish (recorder, engine);
  gif = fl_animate_walk (recorder, game, &replays, NULL, NULL);
  g_assert_true (replays);
  iter = decode (gif);
  for (guint i = 0; i < screens->len; i++)
    g_assert_true (shows (iter, times[i] + 10, screens->pdata[i], size, scale));
  g_assert_false (shows (iter, times[screens->len - 1] + 10, screens->pdata[10], size, scale));

  for (int i = 0; i < FL_GIF_MAX_MINUTES * 60 * 40; i++)
    fl_recorder_add_cycle (recorder);
  g_assert_null (fl_animate_walk (recorder, game, &replays, NULL, &error));
  g_assert_error (error, FL_ERROR, FL_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/gif/drawing-ends-as-the-room", test_drawing_ends_as_the_room);
  g_test_add_func ("/gif/walk-shows-each-cycle-on-time", test_walk_shows_each_cycle_on_time);
  return g_test_run ();
}
