#pragma once

#include <glib.h>

/* A set of files in memory: a table from name to GBytes that owns both. */
GHashTable *fl_files_new (void);
/* Adds the files of @from to @files, in place of any that have the same names. */
void fl_files_add_all (GHashTable *files, GHashTable *from);
GHashTable *fl_files_copy (GHashTable *files);
/* The names, sorted. They are borrowed. */
GPtrArray *fl_files_list (GHashTable *files);
/* @name in the letter case that @files has it in; @name itself if there is no such file. */
const char *fl_files_spell (GHashTable *files, const char *name);
