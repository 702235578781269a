#pragma once

#include "fl-files.h"

#include <sys/stat.h>

enum
{
  FL_MAX_FILE_SIZE = 64 << 20,
};

/* Reads a regular file of at most FL_MAX_FILE_SIZE bytes. Errors name @path. */
GBytes *fl_file_read (const char *path, GError **error);
/* The same for the result of opening @path, which may be -1 with errno set. Closes @fd. */
GBytes *fl_file_read_opened (int fd, const char *path, GError **error);
/* Whether that would be a file that can be read. Leaves @fd open. */
gboolean fl_file_check_opened (int fd, const char *path, struct stat *status, GError **error);
/*
 * Makes the folders on the way, and replaces the file, or the one that it links to, in one step.
 * The file keeps its mode and group, and is on the disk when this returns.
 */
gboolean fl_file_write (const char *path, GBytes *bytes, GError **error);
/* Makes the folder and those on the way to it, so that they outlast a power cut. */
gboolean fl_file_make_folder (const char *path, int mode, GError **error);
/* Waits until an open file or folder is on the disk. Sets errno if it fails. */
gboolean fl_file_sync (int fd);
gboolean fl_file_sync_path (const char *path, GError **error);
/* Gives the open file the mode and group of the one that it replaces, as far as that is allowed. */
void fl_file_inherit_access (int fd, const struct stat *old);
/* Fails with FL_ERROR_EXISTS if anything is at @path. */
gboolean fl_file_check_absent (const char *path, GError **error);

/* Sets @error from errno, naming @path, and returns FALSE. */
gboolean fl_file_fail (const char *path, GError **error);
/* Puts "PATH: " before the message in @error. */
void fl_error_prefix_path (const char *path, GError **error);
/* Finds @path with its last part in any letter case. Returns NULL if there is no such file. */
char *fl_file_find (const char *path);
/* Whether @path ends in @suffix, in any letter case. */
gboolean fl_file_has_suffix (const char *path, const char *suffix);

char *fl_file_resolve (const char *path);
