/* A file that is written keeps its mode, and is on the disk before anything says that it is. */

#include "fl-file.h"
#include "fl-project-file.h"
#include "fl-test-folder.h"
#include "fl-test-project.h"

#include <glib/gstdio.h>
#include <sys/syscall.h>
#include <unistd.h>

enum
{
  MAX_SYNCS = 256,
};

static ino_t synced[MAX_SYNCS];
static int n_synced;

/* Takes the place of the C library's, for GLib too. */
__attribute__ ((visibility ("default"))) int
fsync (int fd)
{
  struct stat status;

  if (fstat (fd, &status) == 0 && n_synced < MAX_SYNCS)
    synced[n_synced++] = status.st_ino;
  return (int) syscall (SYS_fsync, fd);
}

static struct stat
get_status (const char *path)
{
  struct stat status;

  g_assert_no_errno (stat (path, &status));
  return status;
}

static void
assert_synced (const char *path)
{
  for (int i = 0; i < n_synced; i++)
    if (synced[i] == get_status (path).st_ino)
      return;
  g_error ("%s was never synced", path);
}

static void
test_a_new_file_is_synced_with_its_folders (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (GBytes) bytes = g_bytes_new_static ("art", 3);
  const char *const names[] = { "a/b/new.room", "a/b", "a", "." };

  n_synced = 0;
  g_assert_true (fl_file_write (fl_test_folder_get (folder, names[0]), bytes, NULL));
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    assert_synced (fl_test_folder_get (folder, names[i]));
}

static void
test_a_project_is_synced_with_its_folders (void)
{
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlProject) project = fl_project_new_starter ();
  g_autoptr (GHashTable) files = NULL;
  g_autoptr (GPtrArray) names = NULL;
  const char *const folders[] = { "game/rooms", "game/sprites", "game", "." };

  n_synced = 0;
  fl_test_save (project, fl_test_folder_get (folder, "game"));
  files = fl_test_read_tree (folder);
  names = fl_file_table_list (files);
  for (guint i = 0; i < names->len; i++)
    assert_synced (fl_test_folder_get (folder, names->pdata[i]));
  for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
    assert_synced (fl_test_folder_get (folder, folders[i]));
}

static void
test_modes_outlast_the_umask (void)
{
  static const mode_t modes[] = { 0664, 0666, 0600, 0755 };
  g_autoptr (FlTestFolder) folder = fl_test_folder_new ();
  g_autoptr (FlProject) project = fl_project_new_starter ();
  g_autoptr (GBytes) bytes = g_bytes_new_static ("art", 3);
  const char *file = fl_test_folder_get (folder, "lone.png");
  const char *document = fl_test_folder_get (folder, FL_PROJECT_FILE);

  umask (027);
  fl_test_write (file, "old");
  fl_test_save (project, folder);
  for (guint i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      g_autoptr (FlProject) edited = fl_project_copy (project);

      edited->step_size = 2 + (int) i;
      g_chmod (file, modes[i]);
      g_chmod (document, modes[i]);
      g_assert_true (fl_file_write (file, bytes, NULL));
      fl_test_save (edited, folder);
      g_assert_cmpuint (get_status (file).st_mode & ACCESSPERMS, ==, modes[i]);
      g_assert_cmpuint (get_status (document).st_mode & ACCESSPERMS, ==, modes[i]);
    }
}

static void
test_no_name_leads_out_of_a_folder (void)
{
  static const char *const names[] = { "../a", "/a", "a/../../b", "a\\..\\..\\b", "C:a", "a/b:c" };
  g_autoptr (FlTestFolder) parent = fl_test_folder_new ();
  g_autoptr (FlFolder) folder = fl_folder_open_to_write (fl_test_folder_get (parent, "in"), NULL);
  g_autoptr (GHashTable) written = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GHashTable) files = fl_file_table_new ();
      g_autoptr (GError) error = NULL;

      g_hash_table_insert (files, g_strdup (names[i]), g_bytes_new_static ("art", 3));
      g_assert_false (fl_folder_commit (folder, files, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME);
    }
  written = fl_test_read_tree (parent);
  g_assert_cmpuint (g_hash_table_size (written), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/durable/new-file", test_a_new_file_is_synced_with_its_folders);
  g_test_add_func ("/durable/project", test_a_project_is_synced_with_its_folders);
  g_test_add_func ("/durable/modes", test_modes_outlast_the_umask);
  g_test_add_func ("/durable/unsafe-names", test_no_name_leads_out_of_a_folder);
  return g_test_run ();
}
