#pragma once

#include "fl-agi-finder.h"
#include "fl-project.h"

/*
 * Makes a project with a room for each picture and a sprite for each view, but no source or title.
 * @notes (nullable) gains a sentence for each resource that is damaged or unsupported.
 */
FlProject *fl_agi_project_new (const FlGame *game, GPtrArray *notes);
/* Adds to a draft the room or sprite for a picture or view. Other kinds have none. */
void fl_agi_project_add (FlProject *project, FlResourceKind kind, guint8 number, GBytes *resource);
/* fl_agi_project_new() for the game that fl_agi_find() finds at @path, which becomes its source. */
FlProject *fl_agi_import (const char *path, GPtrArray *notes, GError **error);

/* A picture in a file of its own, as other AGI tools write it, for a room under @rules. */
FlDrawing *fl_agi_load_picture (const char *path, const FlRules *rules, GError **error);

/* Changes a draft, to keep the support files of @found and the names of its other files. */
void fl_agi_source_set_files (FlAgiSource *self, const FlFoundGame *found);
/* A set of files, as fl_file_table_new() makes. One of which only the name is known is NULL there.
 */
GHashTable *fl_agi_source_dup_files (const FlAgiSource *self);
