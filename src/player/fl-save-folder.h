#pragma once

#include "fl-engine.h"

/* Where one game's saves are, among the user's data. */
typedef struct _FlSaveFolder FlSaveFolder;

/* Keeps each slot as a file. Its user data is an FlSaveFolder. */
extern const FlSaveSlots fl_save_folder_slots;

/*
 * All exports of one project share a folder, wherever they are. Any other game has one for its
 * @path. The folder is made when it is needed.
 */
FlSaveFolder *fl_save_folder_new (const FlGame *game, const char *path);
void fl_save_folder_free (FlSaveFolder *self);
