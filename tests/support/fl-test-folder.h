#pragma once

#include <glib.h>

/* Makes an empty folder, which goes with all that is in it when a g_autoptr to it ends. */
typedef char FlTestFolder;
FlTestFolder *fl_test_folder_new (void);
void fl_test_folder_free (FlTestFolder *path);
/* The path of @name in the folder. It lasts as long as the program. */
const char *fl_test_folder_get (FlTestFolder *path, const char *name);
/* Every file under @path, by relative name, as fl_file_table_new() keeps them. */
GHashTable *fl_test_read_tree (const char *path);
/* Copies every file under @from. The copies can be written to. */
void fl_test_copy_tree (const char *from, const char *to);
void fl_test_assert_trees_equal (GHashTable *actual, GHashTable *expected);
/* Writes @text to @path, making folders as needed. */
void fl_test_write (const char *path, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlTestFolder, fl_test_folder_free)
