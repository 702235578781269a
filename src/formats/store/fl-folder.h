#pragma once

#include <glib.h>

/*
 * A folder whose files change together or not at all, and which no name or link can lead out of.
 *
 * New versions are written to a draft inside the folder. Renaming the draft makes it the journal,
 * which commits them, and they are then moved into place. If that is cut short, readers take what
 * is still in the journal, and the next writer finishes the job.
 *
 * A file's name is "FILE" or "SUBFOLDER/FILE", and neither part begins with a dot.
 */
typedef struct _FlFolder FlFolder;

/* Changes nothing on disk. Writers wait until the folder is closed. */
FlFolder *fl_folder_open (const char *path, GError **error);
/* Makes the folder if need be. Readers and writers wait until it is closed. */
FlFolder *fl_folder_open_to_write (const char *path, GError **error);
void fl_folder_close (FlFolder *self);

GBytes *fl_folder_read (FlFolder *self, const char *name, GError **error);
gboolean fl_folder_has (FlFolder *self, const char *name);

/*
 * @files is from fl_files_new(); a NULL value removes that file.
 * Files that already have the right bytes are left alone.
 */
gboolean fl_folder_commit (FlFolder *self, GHashTable *files, GError **error);
/*
 * The same for files that are in no subfolder, and that other programs read. Those too see all of
 * the change or none, if the file system has links.
 */
gboolean fl_folder_publish (FlFolder *self, GHashTable *files, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlFolder, fl_folder_close)
