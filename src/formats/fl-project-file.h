#pragma once

#include "fl-project.h"
#include "fl-save-cache.h"

/* Footline's own files: a project's folder, and a room on its own. All may run on any thread. */
#define FL_PROJECT_FILE "project.footline"
#define FL_ROOM_SUFFIX ".room"

/* What a new project begins with: a blank room, ego and some words. */
FlProject *fl_project_new_starter (void);
/* Frees the copy of it that is kept for speed, so that leaks can be counted. */
void fl_project_forget_starter (void);
FlProject *fl_project_new_sample (void);
/* The starter, with @room as its only room and as room 1. */
FlProject *fl_project_new_for_room (const FlRoom *room, const FlRules *rules);

gboolean fl_project_exists (const char *folder);
FlProject *fl_project_load (const char *folder, GError **error);
/* @notes (nullable) gains a sentence for each thing that opening had to settle or could not read.
 */
FlProject *fl_project_load_with_notes (const char *folder, GPtrArray *notes, GError **error);
/* The same, and leaves in @cache what the first save would otherwise have to read and print. */
FlProject *
fl_project_load_cached (const char *folder, FlSaveCache *cache, GPtrArray *notes, GError **error);
/* @known (nullable) has rooms and sprites in the stored form, by file name. Those are not read. */
FlProject *
fl_project_load_changed (const char *folder, GHashTable *known, GPtrArray *notes, GError **error);
/*
 * Saves all of @project or, whatever goes wrong, none of it. Files that would not change and files
 * that are not the project's are left alone. The caller asks before replacing another project.
 */
gboolean fl_project_save (const FlProject *project, const char *folder, GError **error);
/* The same, at the cost of what has changed since it was last opened or saved with @cache
 * (nullable). */
gboolean fl_project_save_cached (const FlProject *project,
                                 const char *folder,
                                 FlSaveCache *cache,
                                 GError **error);

/* @rules (nullable) are for a file that does not name its own. */
FlProject *fl_room_file_load (const char *path, const FlRules *rules, GError **error);
FlProject *fl_room_file_load_with_notes (const char *path,
                                         const FlRules *rules,
                                         GPtrArray *notes,
                                         GError **error);
/* The folder of the project that has @path as one of its rooms, or NULL. Sets that room's id. */
char *fl_room_file_dup_project (const char *path, int *room_id);
/*
 * What to write to @path so that it holds @room. If that is a room of a project, it keeps its
 * number, name, cell, exits and doors, and whatever else @room has none of.
 */
GBytes *
fl_room_file_encode (const FlRoom *room, const FlRules *rules, const char *path, GError **error);
/* Whether a room file holds all of @project. Otherwise it needs a folder. */
gboolean fl_room_file_can_hold (const FlProject *project);
/* Fails unless fl_room_file_can_hold(). */
gboolean fl_room_file_save (const FlProject *project, const char *path, GError **error);

/*
 * Text that differs once the project folder or room file at @path has been written to. It has a
 * line for each document and logic file, and does not depend on where the project lies. No file is
 * read for it.
 */
char *fl_project_dup_etag (const char *path);
/* The set of files that were written, made or removed between two etags, by name in the project.
 */
GHashTable *fl_project_etag_list_changes (const char *before, const char *after);

/*
 * Identifies the project or room at @path as the writer of exports (see fl-receipt.h). Its clones
 * and copies get other IDs. A NULL @path gives NULL.
 */
char *fl_project_dup_exporter_id (const char *path);
