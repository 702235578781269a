/* The text files that people type or keep in git. */

#include "fl-builder.h"
#include "fl-document.h"
#include "fl-file.h"
#include "fl-fuzz.h"
#include "fl-project-file.h"
#include "fl-script.h"
#include "fl-test-project.h"

#include <gio/gio.h>

static void
run_gal (GBytes *input)
{
  g_autoptr (FlProject) project = fl_project_copy (fl_fuzz_get_sample ());
  g_autofree char *text =
      g_utf8_make_valid (g_bytes_get_data (input, NULL) ?: "", g_bytes_get_size (input));
  static FlBuilder *builder;

  if (builder == NULL)
    builder = fl_builder_new ();
  fl_node_set_string (&fl_project_edit_room (project, project->first_room)->logic, text);
  if (fl_builder_update (builder, project, NULL, NULL))
    fl_fuzz_play (fl_builder_get_game (builder));
}

static void
seed_gal (GPtrArray *seeds)
{
  const GPtrArray *rooms = fl_fuzz_get_sample ()->rooms;

  for (guint i = 0; i < rooms->len; i++)
    {
      const FlRoom *room = fl_room_at (rooms, i);

      g_ptr_array_add (seeds, g_bytes_new (room->logic, strlen (room->logic)));
    }
}

static void
run_script (GBytes *input)
{
  g_autoptr (GArray) script = fl_script_parse (input, NULL);

  if (script != NULL)
    g_free (fl_script_write (script));
}

static void
seed_script (GPtrArray *seeds)
{
  static const char script[] =
      "# A walk\nroom 1\nego 10 20\nwalk ne 5\nsteer none\nwait 3\nkey f1\n"
      "type look up\nstate\nexpect score 0\nframe a.png\nscreen b.png\n";

  g_ptr_array_add (seeds, g_bytes_new_static (script, strlen (script)));
}

static GHashTable *
write_project (guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (FlProject) project = fl_test_random_project (random, 1);
  GHashTable *files = fl_file_table_new ();

  /* The starter's own sprites are large, and would make every run slow. */
  g_ptr_array_set_size (project->sprites, 1);
  g_clear_pointer (&fl_sprite_edit_at (project->sprites, 0)->view, g_bytes_unref);
  fl_sprite_edit_at (project->sprites, 0)->view = fl_test_random_view (random);
  project->swim_sprite = project->jump_sprite = project->duck_sprite = FL_NO_SPRITE;
  g_assert_true (fl_document_write (project, FL_PROJECT_FILE, files, NULL));
  return files;
}

/* The input takes the place of the file whose format it names. */
static GBytes *
read_file (gpointer input, const char *name, GError **error)
{
  static GHashTable *files;
  const char *suffix = strrchr (name, '.');
  g_autofree char *head =
      g_strndup (g_bytes_get_data (input, NULL), MIN (g_bytes_get_size (input), 48));
  g_autofree char *format = g_strconcat (g_strcmp0 (name, FL_PROJECT_FILE) == 0 ? "project"
                                         : suffix != NULL                       ? suffix + 1
                                                                                : name,
                                         "\"", NULL);

  if (files == NULL)
    files = write_project (1);
  if (head != NULL && strstr (head, format) != NULL)
    return g_bytes_ref (input);
  if (g_hash_table_contains (files, name))
    return g_bytes_ref (g_hash_table_lookup (files, name));
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, name);
  return NULL;
}

static void
run_project (GBytes *input)
{
  g_autoptr (GHashTable) read = fl_file_table_new ();
  g_autoptr (GHashTable) written = fl_file_table_new ();
  FlDocumentReader reader = { .read = read_file, .source = input, .path = "fuzz", .files = read };
  g_autoptr (FlProject) project =
      fl_document_read (&reader, FL_PROJECT_FILE, &fl_project_type, NULL);
  g_autoptr (FlGame) game = project != NULL ? fl_build_game (project, NULL) : NULL;

  if (project != NULL)
    g_assert_true (fl_document_write (project, FL_PROJECT_FILE, written, NULL));
  if (game != NULL)
    fl_fuzz_play (game);
}

static void
seed_project (GPtrArray *seeds)
{
  for (guint32 seed = 1; seed <= 6; seed++)
    {
      g_autoptr (GHashTable) files = write_project (seed);
      g_autoptr (GPtrArray) names = fl_file_table_list (files);

      for (guint i = 0; i < names->len; i++)
        g_ptr_array_add (seeds, g_bytes_ref (g_hash_table_lookup (files, names->pdata[i])));
    }
}

const FlFuzzTarget fl_fuzz_document_targets[] = {
  { "gal", run_gal, seed_gal },
  { "script", run_script, seed_script },
  { "project", run_project, seed_project },
  { 0 },
};
