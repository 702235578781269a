#include "fl-test-agi.h"

#include "fl-agi-files.h"
#include "fl-agi-finder.h"
#include "fl-assembler.h"
#include "fl-file.h"
#include "fl-open.h"
#include "fl-output.h"
#include "fl-test-project.h"

enum
{
  VARIABLE = 100,
};

static GBytes *
assemble_logic (void)
{
  g_autoptr (FlAssembler) code = fl_assembler_new ();

  FL_EMIT (code, ASSIGNN, VARIABLE, FL_TEST_SCENE);
  FL_EMIT (code, LOAD_PIC, VARIABLE);
  FL_EMIT (code, DRAW_PIC, VARIABLE);
  FL_EMIT (code, ASSIGNN, VARIABLE + 1, FL_TEST_OVERLAY);
  FL_EMIT (code, LOAD_PIC, VARIABLE + 1);
  FL_EMIT (code, OVERLAY_PIC, VARIABLE + 1);
  return fl_assembler_finish (code, NULL);
}

static void
put_bytes (FlGame *game, FlResourceKind kind, guint8 number, const guint8 *data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);

  fl_game_set_resource (game, kind, number, bytes);
}

FlGame *
fl_test_agi_new (const char *v3_prefix)
{
  FlGame *game = fl_game_new (fl_rules_get (v3_prefix != NULL ? FL_RULES_AGI_V3 : FL_RULES_AGI));
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GBytes) logic = assemble_logic (), view = fl_test_random_view (random);

  fl_game_set_v3_prefix (game, v3_prefix);
  fl_game_set_resource (game, FL_RESOURCE_LOGIC, 0, logic);
  fl_game_set_resource (game, FL_RESOURCE_VIEW, 0, view);
  /* The scene is green below a line. The overlay's fill stops at that line, if it is there. */
  put_bytes (game, FL_RESOURCE_PICTURE, FL_TEST_SCENE,
             FL_BYTES (0xF0, 2, 0xF6, 0, 80, 159, 80, 0xF8, 0, 100, 0xFF));
  put_bytes (game, FL_RESOURCE_PICTURE, FL_TEST_OVERLAY, FL_BYTES (0xF0, 11, 0xF8, 0, 0, 0xFF));
  put_bytes (game, FL_RESOURCE_PICTURE, FL_TEST_SPARE, FL_BYTES (0xF0, 4, 0xF8, 9, 9, 0xFF));
  put_bytes (game, FL_RESOURCE_SOUND, 3, FL_BYTES (8, 0, 8, 0, 8, 0, 8, 0, 0xFF, 0xFF));
  return game;
}

void
fl_test_agi_save (const FlGame *game, const char *folder)
{
  g_autoptr (GHashTable) files = fl_agi_files_encode (game, NULL);
  g_autoptr (GPtrArray) names = fl_file_table_list (files);

  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *name = g_ascii_strdown (names->pdata[i], -1);
      g_autofree char *path = g_build_filename (folder, name, NULL);

      g_assert_true (fl_file_write (path, g_hash_table_lookup (files, names->pdata[i]), NULL));
    }
}

FlGame *
fl_test_agi_load (const char *folder)
{
  g_autoptr (GError) error = NULL;
  FlGame *game = fl_game_open (folder, &error);

  g_assert_no_error (error);
  return game;
}

FlProject *
fl_test_agi_import (const char *folder)
{
  g_autoptr (GError) error = NULL;
  FlProject *project = fl_open (folder, NULL, NULL, &error);

  g_assert_no_error (error);
  return project;
}

FlProject *
fl_test_agi_paint (const FlProject *project, int number, FlRect box, FlInk ink)
{
  const FlPoint corners[] = { { box.x, box.y }, { box.x + box.width - 1, box.y + box.height - 1 } };
  FlProject *draft = fl_project_copy (project);
  FlDrawing *drawing = fl_node_edit (&fl_project_edit_room (draft, number)->drawing);
  FlObject *background = fl_object_edit_at (drawing->objects, 0);

  g_ptr_array_add (background->shapes, fl_shape_new (FL_SHAPE_RECTANGLE, corners, 2, ink, ink));
  return draft;
}

char *
fl_test_agi_export (const FlProject *project, const char *folder, GError **error)
{
  const FlExportOptions options = { .format = FL_FORMAT_AGI, .replace = TRUE };
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);

  if (!fl_output_game (project, folder, &options, notes, error))
    return NULL;
  g_ptr_array_add (notes, NULL);
  return g_strjoinv ("\n", (char **) notes->pdata);
}

void
fl_test_agi_assert_differences (const FlGame *game, const char *folder, const char *named)
{
  g_autoptr (FlGame) other = fl_test_agi_load (folder);
  g_autoptr (GString) names = g_string_new (NULL);

  for (int kind = 0; kind < FL_N_RESOURCE_KINDS; kind++)
    for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
      {
        GBytes *a = fl_game_get_resource (game, kind, number);
        GBytes *b = fl_game_get_resource (other, kind, number);
        g_autofree char *name = NULL;

        if (a == b || (a != NULL && b != NULL && g_bytes_equal (a, b)))
          continue;
        name = fl_resource_describe (kind, number);
        g_string_append_printf (names, names->len > 0 ? ", %s" : "%s", name);
      }
  g_assert_cmpstr (names->str, ==, named);
  g_assert_cmpstr (fl_game_get_v3_prefix (other), ==, fl_game_get_v3_prefix (game));
}
