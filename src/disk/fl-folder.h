#pragma once

#include "fl-stored-image.h"

/*
 * A folder whose files change together or not at all, and which no name or link can lead out of.
 *
 * New versions are written to a draft inside the folder. Renaming the draft makes it the journal,
 * which commits them, and they are then moved into place. If that is cut short, readers take what
 * is still in the journal, and the next writer finishes the job.
 *
 * A file's name is "FILE" or "SUBFOLDER/FILE", and neither part begins with a dot or has a
 * backslash or a colon in it.
 */
typedef struct _FlFolder FlFolder;

typedef struct
{
  GHashTable *files; /* from fl_file_table_new(); a NULL value removes that file */
  /* Nullable; from other names to FlStoredImage. A file of that name and size is taken to be the
   * same. */
  GHashTable *images;
  gboolean links_images; /* where it can, instead of copying them */
} FlFolderChange;

/* With two empty tables, which own their names and values. */
FlFolderChange fl_folder_change_new (void);
void fl_folder_change_clear (FlFolderChange *self);

/* Changes nothing on disk. Writers wait until the folder is closed. */
FlFolder *fl_folder_open (const char *path, GError **error);
/* Makes the folder if need be. Readers and writers wait until it is closed. */
FlFolder *fl_folder_open_to_write (const char *path, GError **error);
void fl_folder_close (FlFolder *self);

GBytes *fl_folder_read (FlFolder *self, const char *name, GError **error);
GBytes *fl_folder_read_limited (FlFolder *self, const char *name, gsize limit, GError **error);
/* Reads nothing yet. For @id see fl_stored_image_open(). */
FlStoredImage *
fl_folder_open_image (FlFolder *self, const char *name, const char *id, GError **error);
/* Text that changes whenever the file or subfolder @name, or ".", does. NULL if there is none. */
char *fl_folder_dup_etag (FlFolder *self, const char *name);
gboolean fl_folder_has (FlFolder *self, const char *name);

/* Files that already have the right bytes are left alone. All is on the disk when it returns. */
gboolean fl_folder_apply (FlFolder *self, const FlFolderChange *change, GError **error);
/* fl_folder_apply() for a change that has only @files. */
gboolean fl_folder_commit (FlFolder *self, GHashTable *files, GError **error);

typedef gboolean (*FlNameFilter) (const char *name);
/*
 * Brings @files, which were read straight from the folder at @path, up to date with a commit that
 * was cut short. It looks only at the names that @accepts, and takes no lock.
 */
void fl_folder_overlay_journal (const char *path, FlNameFilter accepts, GHashTable *files);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FlFolderChange, fl_folder_change_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlFolder, fl_folder_close)
