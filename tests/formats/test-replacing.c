/* A whole AGI export is cut short at each of its renames in turn. */

#include "fl-agi-files.h"
#include "fl-agi-write.h"
#include "fl-notes.h"
#include "fl-test-agi.h"
#include "fl-test-folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

typedef enum
{
  FAULT_CRASH,
  FAULT_ERROR,
} Fault;

typedef enum
{
  STATUS_DONE,
  STATUS_CUT_SHORT,
} Status;

static Fault fault;
static int renames_left = -1;

/* Takes the place of the C library's rename(), for GLib too. */
__attribute__ ((visibility ("default"))) int faulty_rename (const char *from,
                                                            const char *to) __asm__("rename");

int
faulty_rename (const char *from, const char *to)
{
  if (renames_left-- != 0)
    return renameat (AT_FDCWD, from, AT_FDCWD, to);
  if (fault == FAULT_CRASH)
    _exit (STATUS_CUT_SHORT);
  errno = ENOSPC;
  return -1;
}

/* It differs from the test game in every file. */
static FlGame *
make_other_game (void)
{
  FlGame *game = fl_game_new (fl_rules_get (FL_RULES_AGI));
  g_autoptr (GBytes) bytes = g_bytes_new_static ("\xF1\xFF", 2);

  for (int kind = 0; kind < FL_N_RESOURCE_KINDS; kind++)
    fl_game_set_resource (game, kind, 0, bytes);
  return game;
}

static gboolean
write_game (const FlGame *game, const char *folder)
{
  g_autoptr (GPtrArray) notes = fl_notes_new ();

  return fl_agi_write (game, NULL, folder, notes, NULL);
}

static Status
write_with_fault (const FlGame *game, const char *folder, int n_renames)
{
  const pid_t child = fork ();
  int status;

  g_assert_cmpint (child, >=, 0);
  if (child == 0)
    {
      renames_left = n_renames;
      _exit (write_game (game, folder) ? STATUS_DONE : STATUS_CUT_SHORT);
    }
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_true (WIFEXITED (status));
  return WEXITSTATUS (status);
}

static gboolean
are_same_files (GHashTable *files, GHashTable *other)
{
  g_autoptr (GPtrArray) names = fl_file_table_list (files);

  for (guint i = 0; i < names->len; i++)
    {
      GBytes *twin = g_hash_table_lookup (other, fl_file_table_spell (other, names->pdata[i]));

      if (twin == NULL || !g_bytes_equal (twin, g_hash_table_lookup (files, names->pdata[i])))
        return FALSE;
    }
  return names->len == g_hash_table_size (other);
}

static gboolean
holds (const char *folder, const FlGame *game)
{
  g_autoptr (FlGame) opened = fl_test_agi_load (folder);
  g_autoptr (GHashTable) seen = fl_agi_files_encode (opened, NULL);
  g_autoptr (GHashTable) expected = fl_agi_files_encode (game, NULL);

  return are_same_files (seen, expected);
}

/* The files as other tools see them, which know nothing of the journal. */
static void
assert_files (const char *folder, const FlGame *game)
{
  g_autoptr (GHashTable) seen = fl_agi_files_load (folder, NULL);
  g_autoptr (GHashTable) expected = fl_agi_files_encode (game, NULL);

  g_assert_true (are_same_files (seen, expected));
}

static void
assert_tidy (FlTestFolder *folder)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (listing)) != NULL)
    g_assert_false (g_str_has_prefix (name, "."));
  g_assert_true (g_file_test (fl_test_folder_get (folder, "art/a.txt"), G_FILE_TEST_EXISTS));
}

static FlTestFolder *
make_folder (const FlGame *game)
{
  FlTestFolder *folder = fl_test_folder_new ();

  fl_test_agi_save (game, folder);
  fl_test_write (fl_test_folder_get (folder, "art/a.txt"), "mine");
  return folder;
}

static void
try_each_rename (const char *v3_prefix)
{
  g_autoptr (FlGame) old = fl_test_agi_new (v3_prefix), new = make_other_game ();
  Status status = STATUS_CUT_SHORT;
  int n_renames = 0, n_old = 0;

  for (; status != STATUS_DONE; n_renames++)
    {
      g_autoptr (FlTestFolder) folder = make_folder (old);

      status = write_with_fault (new, folder, n_renames);
      g_assert_true (holds (folder, new) || (status != STATUS_DONE && holds (folder, old)));
      n_old += holds (folder, old);
      g_assert_true (write_game (new, folder) && holds (folder, new));
      assert_files (folder, new);
      assert_tidy (folder);
    }
  /* Faults came both before and after the moment of change. */
  g_assert_true (n_old > 0 && n_old < n_renames - 1);
}

static void
test_old_or_new_game_is_left (gconstpointer data)
{
  fault = GPOINTER_TO_INT (data);
  try_each_rename (NULL);
  try_each_rename ("KQ");
}

static void
assert_version_file_outlasts (const FlGame *old, const FlGame *new, const char *text)
{
  g_autoptr (FlTestFolder) folder = make_folder (old);
  const char *path = fl_test_folder_get (folder, "interpreter.wag");
  g_autofree char *left = NULL;

  fl_test_write (path, text);
  g_assert_true (write_game (new, folder));
  g_assert_true (g_file_get_contents (path, &left, NULL, NULL));
  g_assert_cmpstr (left, ==, text);
}

static void
test_users_version_file_is_kept (void)
{
  g_autoptr (FlGame) old = fl_test_agi_new (NULL), new = make_other_game ();

  assert_version_file_outlasts (new, new, "[General]\nGameID=agi-fanmade\nInterpreter=2.936\n");
  assert_version_file_outlasts (old, new, "[General]\nGameID=agi-fanmade\nDescription=Mine\n");
  assert_version_file_outlasts (old, new, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/replacing/crash-leaves-the-old-or-new-game",
                        GINT_TO_POINTER (FAULT_CRASH), test_old_or_new_game_is_left);
  g_test_add_data_func ("/replacing/error-leaves-the-old-or-new-game",
                        GINT_TO_POINTER (FAULT_ERROR), test_old_or_new_game_is_left);
  g_test_add_func ("/replacing/users-version-file-is-kept", test_users_version_file_is_kept);
  return g_test_run ();
}
