#pragma once

#include "fl-file-table.h"
#include "fl-platform.h"

/* Reading and writing single files. Every error reads "PATH: cause". */

enum
{
  FL_MAX_FILE_SIZE = 64 << 20,
  FL_FOLDER_MODE = 0777, /* before the umask */
  FL_PRIVATE_FOLDER_MODE = 0700,
};

/* Opens a regular file of at most @limit bytes, and sets @size. */
GFileInputStream *fl_file_open (const char *path, gsize limit, gsize *size, GError **error);
/* Reads up to @size bytes from the start of @stream. This error names no file. */
GBytes *fl_file_read_stream (GFileInputStream *stream, gsize size, GError **error);
/* Reads a regular file of at most @limit bytes. */
GBytes *fl_file_read_limited (const char *path, gsize limit, GError **error);
/* Reads a regular file of at most FL_MAX_FILE_SIZE bytes. */
GBytes *fl_file_read (const char *path, GError **error);

/*
 * Makes the folders on the way, and replaces the file, or the one that it links to, in one step.
 * The file keeps its mode and group, and is on the disk when this returns.
 */
gboolean fl_file_write (const char *path, GBytes *bytes, GError **error);
/*
 * Writes and syncs a new file at @path that will be renamed to @destination. It gets the mode and
 * group of the file that is there now, if any. Errors name @destination.
 */
gboolean fl_file_stage (const char *path, GBytes *bytes, const char *destination, GError **error);
/* Makes the folder and those on the way to it, so that they outlast a power cut. */
gboolean fl_file_make_folder (const char *path, int mode, GError **error);
/* Removes a file, a link or an empty folder. It is no error if there is none. */
gboolean fl_file_remove (const char *path, GError **error);
/* Removes a folder with all that is in it, following no link. */
gboolean fl_file_remove_tree (const char *path, GError **error);

/* The sorted names in the folder at @path. */
GPtrArray *fl_file_list_folder (const char *path, GError **error);
/* Does not follow a link. G_FILE_TYPE_UNKNOWN if nothing can be seen at @path. */
GFileType fl_file_query_type (const char *path);
/* Fails with FL_ERROR_EXISTS if anything is at @path. */
gboolean fl_file_check_absent (const char *path, GError **error);
gboolean fl_file_check_writable (const char *path, GError **error);
/* Fails unless @type, which is that of @path, is a regular file's. */
gboolean fl_file_check_regular (const char *path, GFileType type, GError **error);
/* Finds @path with its last part in any letter case. Returns NULL if there is no such file. */
char *fl_file_find (const char *path);
/* Whether @path ends in @suffix, in any letter case. */
gboolean fl_file_has_suffix (const char *path, const char *suffix);

/* Sets @error from errno, after a call such as g_mkdtemp(), and returns FALSE. */
gboolean fl_file_fail (const char *path, GError **error);
/* Puts "PATH: " before the message in @error. */
void fl_error_prefix_path (const char *path, GError **error);
