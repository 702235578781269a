#pragma once

#include "fl-image.h"
#include "fl-project.h"

/*
 * Opens whatever @path is: a project's folder or its main file, a room file of any format, or an
 * AGI game that fl_agi_find() finds. A room on its own comes with the starter's ego.
 *
 * @rules (nullable) are for files that do not say. Where they would decide what a pixel means and
 * are not given, the error is FL_ERROR_AMBIGUOUS. An image that is no room gives an FL_IMAGE_ERROR.
 * @notes (nullable, frees its strings) gains a sentence for each thing that the user should know.
 * May be called from any thread, and changes nothing on disk.
 */
FlProject *fl_open (const char *path, const FlRules *rules, GPtrArray *notes, GError **error);

/* Whether @path is a project or a room, to judge by its name: no exported game or AGI folder. */
gboolean fl_open_is_document (const char *path);
/* The project's folder or room file that work opened from @path is saved to, or else NULL. */
char *fl_open_dup_home (const char *path);
/* What the room at @path is called, as a file name: "well" for "art/well.visual.png". */
char *fl_open_dup_name (const char *path);
/* Equal for paths that open the same room, as those of its several images do. */
char *fl_open_dup_identity (const char *path);
/* Begins an error in building the @project at @path with the file that is at fault. */
void fl_error_prefix_source_path (const char *path, const FlProject *project, GError **error);
