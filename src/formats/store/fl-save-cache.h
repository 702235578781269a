#pragma once

#include "fl-folder.h"
#include "fl-project.h"

/*
 * What one save of a project leaves for the next, so that it need neither print the rooms and
 * sprites that have not changed nor read the folder again. One thread may use it at a time.
 */
typedef struct _FlSaveCache FlSaveCache;

typedef enum
{
  FL_SAVE_COPIES_IMAGES,
  FL_SAVE_LINKS_IMAGES, /* where the file system allows; for a copy that only Footline opens */
} FlSaveImages;

FlSaveCache *fl_save_cache_new (FlSaveImages images);
FlSaveCache *fl_save_cache_ref (FlSaveCache *self);
void fl_save_cache_unref (FlSaveCache *self);
FlSaveImages fl_save_cache_get_images (const FlSaveCache *self);

/* Lends the files of the document @name, if it was last written from an equal node; else NULL. */
const FlFolderChange *fl_save_cache_find_document (const FlSaveCache *self,
                                                   const char *name,
                                                   const FlNode *node,
                                                   const FlRules *rules);
/* Keeps references to the tables of @files. */
void fl_save_cache_add_document (FlSaveCache *self,
                                 const char *name,
                                 const FlNode *node,
                                 const FlRules *rules,
                                 const FlFolderChange *files);

/* Notes that @folder now holds @files, which are a whole project. */
void fl_save_cache_note_saved (FlSaveCache *self, FlFolder *folder, const FlFolderChange *files);
/* Lends those, if @folder is the same one and nothing has been changed or added since; else NULL.
 */
const FlFolderChange *fl_save_cache_find_saved (const FlSaveCache *self, FlFolder *folder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSaveCache, fl_save_cache_unref)
