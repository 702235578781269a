#include "fl-autosave.h"

#include "fl-file.h"
#include "fl-recovery-copy.h"

#include <glib/gstdio.h>

#define LABEL_FILE "label"
#define LABEL_TYPE "(ayayaysix)"
#define PROJECT_FOLDER "project"

enum
{
  MAX_SECONDS_TO_LOCK = 60, /* from when an editor makes a folder */
};

struct _FlAutosave
{
  char *folder; /* NULL while there is no copy */
  FlLock *lock;
  FlAutosaveLabel label;
  FlRecoveryCopy *copy; /* in the folder */
};

void
fl_autosave_label_clear (FlAutosaveLabel *self)
{
  fl_origin_clear (&self->origin);
  g_clear_pointer (&self->title, g_free);
}

static char *
dup_autosaves_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "footline", "unsaved", NULL);
}

FlAutosave *
fl_autosave_new (void)
{
  return g_new0 (FlAutosave, 1);
}

static gboolean
lock_folder (FlAutosave *self, const char *folder, GError **error)
{
  g_autofree char *path = g_build_filename (folder, PROJECT_FOLDER, NULL);

  self->lock = fl_lock_new (folder, FL_LOCK_TRY_EXCLUSIVE, error);
  if (self->lock == NULL)
    return FALSE;
  self->folder = g_strdup (folder);
  self->copy = fl_recovery_copy_new (path);
  return TRUE;
}

static void
unlock_folder (FlAutosave *self)
{
  g_clear_pointer (&self->copy, fl_recovery_copy_free);
  g_clear_pointer (&self->lock, fl_lock_free);
  g_clear_pointer (&self->folder, g_free);
}

void
fl_autosave_free (FlAutosave *self)
{
  if (self == NULL)
    return;
  unlock_folder (self);
  fl_autosave_label_clear (&self->label);
  g_free (self);
}

static char *
dup_unless_empty (const char *text)
{
  return *text != '\0' ? g_strdup (text) : NULL;
}

static gboolean
read_label (FlAutosave *self)
{
  g_autofree char *path = g_build_filename (self->folder, LABEL_FILE, NULL);
  g_autoptr (GBytes) bytes = fl_file_read (path, NULL);
  g_autoptr (GVariant) stored = NULL;
  FlAutosaveLabel *label = &self->label;
  const char *home, *etag, *name;

  if (bytes == NULL)
    return FALSE;
  stored =
      g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (LABEL_TYPE), bytes, FALSE));
  g_variant_get (stored, "(^&ay^&ay^&aysix)", &home, &etag, &name, &label->title, &label->room,
                 &label->time);
  label->origin.home = dup_unless_empty (home);
  label->origin.etag = *home != '\0' ? g_strdup (etag) : NULL;
  label->origin.name = dup_unless_empty (name);
  return TRUE;
}

static gboolean
write_label (FlAutosave *self, const FlAutosaveLabel *label, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, LABEL_FILE, NULL);
  g_autoptr (GVariant) stored = g_variant_ref_sink (
      g_variant_new ("(^ay^ay^aysix)", label->origin.home ?: "", label->origin.etag ?: "",
                     label->origin.name ?: "", label->title, label->room, label->time));
  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (stored);

  return fl_file_write (path, bytes, error);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  const gint64 first = (*(FlAutosave *const *) a)->label.time;
  const gint64 second = (*(FlAutosave *const *) b)->label.time;

  return (first < second) - (first > second);
}

/* A new folder with no label may be one that another editor is about to lock. */
static gboolean
is_old (const char *folder)
{
  GStatBuf status;

  return g_stat (folder, &status) == 0 &&
         status.st_mtime + MAX_SECONDS_TO_LOCK < g_get_real_time () / G_USEC_PER_SEC;
}

GPtrArray *
fl_autosave_find_abandoned (void)
{
  GPtrArray *found = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_autosave_free);
  g_autofree char *autosaves = dup_autosaves_folder ();
  g_autoptr (GDir) listing = g_dir_open (autosaves, 0, NULL);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    {
      g_autofree char *folder = g_build_filename (autosaves, name, NULL);
      g_autofree char *label = g_build_filename (folder, LABEL_FILE, NULL);
      g_autoptr (FlAutosave) autosave = fl_autosave_new ();

      if (!(g_file_test (label, G_FILE_TEST_EXISTS) || is_old (folder)) ||
          !lock_folder (autosave, folder, NULL))
        continue;
      if (!g_file_test (label, G_FILE_TEST_EXISTS))
        fl_autosave_erase (autosave);
      else if (read_label (autosave))
        g_ptr_array_add (found, g_steal_pointer (&autosave));
    }
  g_ptr_array_sort (found, compare_newest_first);
  return found;
}

const FlAutosaveLabel *
fl_autosave_get_label (const FlAutosave *self)
{
  return &self->label;
}

FlProject *
fl_autosave_read (FlAutosave *self, GError **error)
{
  return fl_recovery_copy_read (self->copy, error);
}

static gboolean
make_folder (FlAutosave *self, GError **error)
{
  g_autofree char *autosaves = dup_autosaves_folder ();
  g_autofree char *folder = g_build_filename (autosaves, "XXXXXX", NULL);

  if (!fl_file_make_folder (autosaves, FL_PRIVATE_FOLDER_MODE, error))
    return FALSE;
  if (g_mkdtemp (folder) == NULL)
    return fl_file_fail (autosaves, error);
  return lock_folder (self, folder, error) && fl_file_sync_path (autosaves, error);
}

gboolean
fl_autosave_write (FlAutosave *self,
                   const FlProject *project,
                   const FlProject *base,
                   const FlAutosaveLabel *label,
                   FlSaveCache *cache,
                   GError **error)
{
  if (self->folder == NULL && !make_folder (self, error))
    return FALSE;
  /* The label comes last, so that a copy is offered only once it is whole. */
  return fl_recovery_copy_write (self->copy, project, base, label->origin.etag, cache, error) &&
         write_label (self, label, error);
}

FlProject *
fl_autosave_read_base (FlAutosave *self)
{
  g_return_val_if_fail (self != NULL && self->folder != NULL, NULL);

  return fl_recovery_copy_read_base (self->copy, self->label.origin.etag);
}

void
fl_autosave_withdraw (FlAutosave *self)
{
  g_autofree char *label = NULL;

  if (self->folder == NULL)
    return;
  label = g_build_filename (self->folder, LABEL_FILE, NULL);
  g_remove (label);
}

gboolean
fl_autosave_is_on_disk (const FlAutosave *self)
{
  return self->folder != NULL;
}

void
fl_autosave_erase (FlAutosave *self)
{
  if (self->folder == NULL)
    return;
  fl_autosave_withdraw (self);
  fl_file_remove_tree (self->folder, NULL);
  unlock_folder (self);
}
