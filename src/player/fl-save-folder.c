#include "fl-save-folder.h"

#include "fl-binary.h"

#include <glib/gstdio.h>

enum
{
  N_NAME_BYTES = 64, /* well inside any file system's limit */
  N_HASH_DIGITS = 8,
  MAX_SAVE_SIZE = 1 << 20,
};

static char *
locate_slot (const char *folder, guint slot)
{
  return g_strdup_printf ("%s/%02u.save", folder, slot + 1);
}

/* A file that cannot be read shows as damaged, so that it is not saved over as an empty slot. */
static GBytes *
read_slot (guint slot, gpointer folder)
{
  g_autofree char *path = locate_slot (folder, slot);
  GBytes *state;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return NULL;
  state = fl_read_bytes (path, MAX_SAVE_SIZE, NULL);
  return state != NULL ? state : g_bytes_new (NULL, 0);
}

static gboolean
write_slot (guint slot, GBytes *state, gpointer folder, GError **error)
{
  g_autofree char *path = locate_slot (folder, slot);
  GStatBuf old = { 0 };

  /* If this fails, so does the write, with the better message. */
  g_mkdir_with_parents (folder, 0700);
  g_stat (path, &old);
  if (!g_file_set_contents_full (
          path, g_bytes_get_data (state, NULL), (gssize) g_bytes_get_size (state),
          G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
          old.st_mode != 0 ? (int) (old.st_mode & ACCESSPERMS) : DEFFILEMODE, error))
    return FALSE;
  /* The new file was made with the umask applied. */
  if (old.st_mode != 0)
    g_chmod (path, old.st_mode & ACCESSPERMS);
  return TRUE;
}

const FlSaveSlots fl_save_folder_slots = { read_slot, write_slot };

char *
fl_save_folder_locate (const char *game_path)
{
  g_autofree char *path = g_canonicalize_filename (game_path, NULL);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *shown = g_filename_display_name (name);
  g_autofree char *plain = g_str_to_ascii (shown, "C");
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, path, -1);

  return g_strdup_printf ("%s/footline/saves/%.*s-%.*s", g_get_user_data_dir (), N_NAME_BYTES,
                          g_strdelimit (plain, "/", '-'), N_HASH_DIGITS, hash);
}
