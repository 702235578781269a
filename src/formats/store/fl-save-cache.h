#pragma once

#include "fl-folder.h"
#include "fl-project.h"

/*
 * What opening or saving a project leaves for the next save, so that it need neither print the
 * rooms and sprites that have not changed nor read the folder again. Threads may share the
 * documents, but only one at a time may use what is known of the folder.
 */
typedef struct _FlSaveCache FlSaveCache;

FlSaveCache *fl_save_cache_new (void);
FlSaveCache *fl_save_cache_ref (FlSaveCache *self);
void fl_save_cache_unref (FlSaveCache *self);

/* Sets @files to those of the document @name, if they were last read or written as an equal node.
 */
gboolean fl_save_cache_find_document (FlSaveCache *self,
                                      const char *name,
                                      const FlNode *node,
                                      const FlRules *rules,
                                      FlFolderChange *files);
/* Keeps references to the tables of @files. */
void fl_save_cache_add_document (FlSaveCache *self,
                                 const char *name,
                                 const FlNode *node,
                                 const FlRules *rules,
                                 const FlFolderChange *files);

/* Notes that @folder now holds @files, which are a whole project. */
void fl_save_cache_note_saved (FlSaveCache *self, FlFolder *folder, const FlFolderChange *files);
void fl_save_cache_forget_saved (FlSaveCache *self);
/* Lends those, if @folder is the same one and nothing has been changed or added since; else NULL.
 */
const FlFolderChange *fl_save_cache_find_saved (const FlSaveCache *self, FlFolder *folder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSaveCache, fl_save_cache_unref)
