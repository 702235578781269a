#include "fl-save-folder.h"

#include "fl-file.h"
#include "fl-symbols.h"

enum
{
  N_NAME_BYTES = 64, /* well inside any file system's limit */
  N_HASH_DIGITS = 8,
  MAX_SAVE_SIZE = 1 << 20,
};

struct _FlSaveFolder
{
  char *own;
  char *by_path; /* may be the same; also has the saves of an older export that was at that path */
};

static char *
locate_slot (const char *folder, guint slot)
{
  return g_strdup_printf ("%s/%02u.save", folder, slot + 1);
}

/* A file that cannot be read shows as damaged, so that it is not saved over as an empty slot. */
static GBytes *
read_file (const char *folder, guint slot)
{
  g_autofree char *path = locate_slot (folder, slot);
  GBytes *state;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return NULL;
  state = fl_file_read_limited (path, MAX_SAVE_SIZE, NULL);
  return state != NULL ? state : g_bytes_new (NULL, 0);
}

static GBytes *
read_slot (guint slot, gpointer user_data)
{
  const FlSaveFolder *self = user_data;
  GBytes *state = read_file (self->own, slot);

  return state != NULL ? state : read_file (self->by_path, slot);
}

static gboolean
write_slot (guint slot, GBytes *state, gpointer user_data, GError **error)
{
  const char *folder = ((const FlSaveFolder *) user_data)->own;
  g_autofree char *path = locate_slot (folder, slot);

  return fl_file_make_folder (folder, FL_PRIVATE_FOLDER_MODE, error) &&
         fl_file_write (path, state, error);
}

const FlSaveSlots fl_save_folder_slots = { read_slot, write_slot };

static char *
locate_by_path (const char *game_path)
{
  g_autofree char *path = g_canonicalize_filename (game_path, NULL);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *shown = g_filename_display_name (name);
  g_autofree char *plain = g_str_to_ascii (shown, "C");
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, path, -1);

  return g_strdup_printf ("%s/footline/saves/%.*s-%.*s", g_get_user_data_dir (), N_NAME_BYTES,
                          g_strdelimit (plain, "/", '-'), N_HASH_DIGITS, hash);
}

FlSaveFolder *
fl_save_folder_new (const FlGame *game, const char *path)
{
  g_autoptr (FlSymbols) symbols = NULL;
  FlSaveFolder *self;

  g_return_val_if_fail (game != NULL && path != NULL, NULL);

  symbols = fl_game_dup_symbols (game);
  self = g_new (FlSaveFolder, 1);
  self->by_path = locate_by_path (path);
  self->own = symbols != NULL ? g_strdup_printf ("%s/footline/saves/%u", g_get_user_data_dir (),
                                                 symbols->project_id)
                              : g_strdup (self->by_path);
  return self;
}

void
fl_save_folder_free (FlSaveFolder *self)
{
  g_free (self->own);
  g_free (self->by_path);
  g_free (self);
}
