#include "fl-project-file.h"
#include "fl-test-cli.h"
#include "fl-test-folder.h"
#include "fl-test-project.h"

#include <png.h>
#include <stdio.h>
#include <unistd.h>

#define AWKWARD "<b>&%s/../x"

static void
test_huge_png_is_refused (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  FILE *file = fopen (fl_test_folder_get (folder, "a.png"), "wb");
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct (png);

  png_init_io (png, file);
  png_set_IHDR (png, info, 50000, 50000, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, 0, 0);
  png_write_info (png, info);
  png_write_chunk (png, (png_const_bytep) "IDAT", (png_const_bytep) "x", 1);
  png_destroy_write_struct (&png, &info);
  fclose (file);
  fl_test_cli (folder, 2, "a.png: It is 50000 × 50000 pixels; the limit*",
               "convert a.png --to room -o .");
}

static void
test_huge_files_are_refused (void)
{
  static const char *const names[] = { "a.room",  "a.pic", "a.bin", "a.png", "p/project.footline",
                                       "g/LOGDIR" };
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      fl_test_write (fl_test_folder_get (folder, names[i]), "{");
      g_assert_no_errno (truncate (fl_test_folder_get (folder, names[i]), 1 << 30));
      fl_test_cli (folder, 2, "*MiB*", "export %s --to game -o out", names[i]);
    }
}

static void
test_deep_brackets_are_refused (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autofree char *square = g_strnfill (100000, '['), *round = g_strnfill (100000, '(');
  g_autofree char *room =
      g_strdup_printf ("{\"format\":\"footline-room\",\"version\":1,\"drawing\":{\"objects\":[{}]},"
                       "\"logic\":[\"IF %s\"]}",
                       round);

  fl_test_write (fl_test_folder_get (folder, "a.room"), square);
  fl_test_cli (folder, 2, "a.room: line 1: Brackets are nested*", "convert a.room --to png -o .");
  fl_test_write (fl_test_folder_get (folder, "b.room"), room);
  fl_test_cli (folder, 2, "*line 1*64 deep*", "export b.room --to game -o out");
}

static void
test_project_cannot_name_files_outside (void)
{
  static const char *const members[] = {
    "\"logic\":\"../secret.gal\"",
    "\"logic\":\"/secret.gal\"",
    "\"rooms\":[\"rooms/../../secret.room\"]",
    "\"source\":{\"game\":\"game/../../secret.gal\"}",
  };
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();

  fl_test_write (fl_test_folder_get (folder, "secret.gal"), "");
  for (guint i = 0; i < G_N_ELEMENTS (members); i++)
    {
      g_autofree char *text =
          g_strdup_printf ("{\"format\":\"footline-project\",\"version\":1,%s}", members[i]);

      fl_test_write (fl_test_folder_get (folder, "p/project.footline"), text);
      fl_test_cli (folder, 2, "*secret*is not a file name*", "export p --to game -o out");
    }
}

static void
test_names_stay_text (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlProject) project = fl_project_new_starter ();
  g_autoptr (FlRoom) room = fl_room_new (AWKWARD "\033[2J\xC2\x9B", NULL);
  g_autoptr (GHashTable) written = NULL;

  room->number = 2;
  room->has_start = TRUE;
  room->start = (FlPoint){ FL_ROOM_WIDTH - 1, 0 };
  fl_project_put_room (project, room);
  fl_node_set_string (&project->title, AWKWARD);
  fl_test_save (project, fl_test_folder_get (folder, "p"));
  fl_test_cli (folder, 0, "*" AWKWARD "?[2J*", "convert p --to pcjr -o out");
  written = fl_test_read_tree (fl_test_folder_get (folder, "out"));
  g_assert_cmpuint (g_hash_table_size (written), ==, 2);
  g_assert_true (g_hash_table_contains (written, "p/002-b-s-x-2j.bin"));
  fl_test_cli (folder, 0, "", "export p --to agi -o agi");
  fl_test_cli (folder, 1, "*" AWKWARD "?[2J?”*", "check p");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/limits/huge-png-is-refused", test_huge_png_is_refused);
  g_test_add_func ("/limits/huge-files-are-refused", test_huge_files_are_refused);
  g_test_add_func ("/limits/deep-brackets-are-refused", test_deep_brackets_are_refused);
  g_test_add_func ("/limits/project-cannot-name-files-outside",
                   test_project_cannot_name_files_outside);
  g_test_add_func ("/limits/names-stay-text", test_names_stay_text);
  return g_test_run ();
}
