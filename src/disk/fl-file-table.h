#pragma once

#include <glib.h>

/* A set of files in memory: a table from name to GBytes that owns both. */
GHashTable *fl_file_table_new (void);
/* Adds the files of @from to @files, in place of any that have the same names. */
void fl_file_table_add_all (GHashTable *files, GHashTable *from);
GHashTable *fl_file_table_copy (GHashTable *files);
/* Removes those of @files that @others has with the same bytes. */
void fl_file_table_remove_equal (GHashTable *files, GHashTable *others);
void fl_file_table_sort_names (GPtrArray *names);
/* The names, sorted. They are borrowed. */
GPtrArray *fl_file_table_list (GHashTable *files);
/* @name in the letter case that @files has it in; @name itself if there is no such file. */
const char *fl_file_table_spell (GHashTable *files, const char *name);
/* Lends the file @name, whatever its letter case; NULL if there is none. */
GBytes *fl_file_table_find (GHashTable *files, const char *name);
/* Adds a copy of @contents. A file that it replaces keeps the letter case of its name. */
void fl_file_table_put (GHashTable *files, const char *name, const GByteArray *contents);
