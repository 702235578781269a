#pragma once

#include "fl-descriptor.h"

#include <dirent.h>

/* The inside of an FlFolder: its hidden subfolders, and the names of what is in them. */
#define FL_DRAFT ".footline-saving"

/* An entry of a draft or a journal is named by one of these, then its file's escaped name. */
typedef enum
{
  FL_MARK_PUT = '+',
  FL_MARK_REMOVE = '-',
} FlMark;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DIR, closedir)

typedef struct _FlFolder
{
  char *path;
  FlDescriptor fd;
} FlFolder;

/* Sets @error from errno, naming the file @name or else the folder, and returns FALSE. */
gboolean fl_folder_fail (const FlFolder *self, const char *name, GError **error);
char *fl_folder_name_entry (FlMark mark, const char *name);
/* Neither follows a link. They return -1 or NULL with errno set. */
FlDescriptor fl_folder_open_subfolder (const FlFolder *self, const char *name);
DIR *fl_folder_list_subfolder (const FlFolder *self, const char *name);
/* Removes the subfolder @name and its files, if it is there. */
gboolean fl_folder_drop_subfolder (const FlFolder *self, const char *name, GError **error);
