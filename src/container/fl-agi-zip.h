#pragma once

#include <glib.h>

gboolean fl_agi_is_zip (const char *path);
/*
 * Reads what may belong to a game, in memory. Returns a table from each folder's name in the zip
 * to its files, as fl_agi_files_load() gives them. @others gains the paths of the remaining files.
 */
GHashTable *fl_agi_zip_load (const char *path, GPtrArray *others, GError **error);
