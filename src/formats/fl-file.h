#pragma once

#include "fl-files.h"

enum
{
  FL_MAX_FILE_SIZE = 64 << 20,
};

/* Reads a regular file of at most FL_MAX_FILE_SIZE bytes. Errors name @path. */
GBytes *fl_file_read (const char *path, GError **error);
/* The same for the result of opening @path, which may be -1 with errno set. Closes @fd. */
GBytes *fl_file_read_opened (int fd, const char *path, GError **error);
/* Makes the folders on the way, and replaces the file, or the one that it links to, in one step. */
gboolean fl_file_write (const char *path, GBytes *bytes, GError **error);
/* Fails with FL_ERROR_EXISTS if anything is at @path. */
gboolean fl_file_check_absent (const char *path, GError **error);

/* Sets @error from errno, naming @path, and returns FALSE. */
gboolean fl_file_fail (const char *path, GError **error);
/* Puts "PATH: " before the message in @error. */
void fl_file_blame (const char *path, GError **error);
/* Finds @path with its last part in any letter case. Returns NULL if there is no such file. */
char *fl_file_find (const char *path);
/* Whether @path ends in @suffix, in any letter case. */
gboolean fl_file_has_suffix (const char *path, const char *suffix);
