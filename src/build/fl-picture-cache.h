#pragma once

#include "fl-encoder.h"

/*
 * Encoded pictures on disk, named by everything that decides their bytes. The cache only saves
 * time: a folder that cannot be written, or an entry that is damaged, is no error.
 */

/* The current user's cache folder. */
char *fl_picture_cache_dup_folder (void);
/* Returns NULL unless @folder has the result of fl_encode_picture() for these arguments. */
GBytes *fl_picture_cache_find (const char *folder,
                               const FlPlanes *planes,
                               const FlRules *rules,
                               FlEffort effort,
                               GBytes *original);
/* fl_encode_picture(), unless @folder has the result already. */
GBytes *fl_picture_cache_encode (const char *folder,
                                 const FlPlanes *planes,
                                 const FlRules *rules,
                                 FlEffort effort,
                                 GBytes *original,
                                 GCancellable *cancellable,
                                 GError **error);
/* Deletes the entries that have not been used for a month. */
void fl_picture_cache_prune (const char *folder);
