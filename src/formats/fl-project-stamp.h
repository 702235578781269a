#pragma once

#include <glib.h>

/* The set of files that were written, made or removed between two stamps, by name in the project.
 */
GHashTable *fl_project_stamp_list_changes (const char *before, const char *after);
