#pragma once

#include "fl-project.h"
#include "fl-save-cache.h"

/*
 * A folder that holds unsaved work and its base: the version that the work's home had. With that,
 * recovered work can be merged with later changes there. One thread may use it at a time.
 *
 * All documents and logic go to one archive, since a disk is slow to sync many files. Each version
 * then has files only for what differs from the archive. Photographs are hard links where they can
 * be. Text is not, since other programs rewrite it in place.
 */
typedef struct _FlRecoveryCopy FlRecoveryCopy;

/* Touches the disk only when it is read or written. */
FlRecoveryCopy *fl_recovery_copy_new (const char *path);
void fl_recovery_copy_free (FlRecoveryCopy *self);

/*
 * Writes all or nothing. @base (nullable) is what the home held when it had @etag. @cache
 * (nullable) has documents that need not be printed again.
 */
gboolean fl_recovery_copy_write (FlRecoveryCopy *self,
                                 const FlProject *work,
                                 const FlProject *base,
                                 const char *etag,
                                 FlSaveCache *cache,
                                 GError **error);
FlProject *fl_recovery_copy_read (FlRecoveryCopy *self, GError **error);
/* Returns NULL if no base was kept for @etag (nullable). */
FlProject *fl_recovery_copy_read_base (FlRecoveryCopy *self, const char *etag);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlRecoveryCopy, fl_recovery_copy_free)
