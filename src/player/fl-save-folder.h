#pragma once

#include "fl-engine.h"

/* Keeps each slot as a file. Its user data is the path of a folder, which is made when needed. */
extern const FlSaveSlots fl_save_folder_slots;

/* The folder, among the user's data, for the saves of the game at @game_path and no other. */
char *fl_save_folder_locate (const char *game_path);
