#pragma once

#include "fl-files.h"
#include "fl-game.h"

/*
 * An AGI v2 or v3 game as its folder has it: directories, volumes, OBJECT and WORDS.TOK.
 */

/* Whether a file of this name, in any letter case, would be part of a game. */
gboolean fl_agi_is_game_file (const char *name);
/* Whether @path is a folder with a game's directory in it. */
gboolean fl_agi_is_game_folder (const char *path);
/* Reads the game's files, and any WinAGI project file, under the names that they have there. */
GHashTable *fl_agi_files_load (const char *folder, GError **error);

/*
 * Names may be in any letter case. A damaged resource does not stop the rest: it is kept as it is
 * stored, and fl_agi_check_resource() says what is wrong with it.
 */
FlGame *fl_agi_files_decode (GHashTable *files, GError **error);
/* Names are in upper case. A game with a v3 prefix stays v3; every other becomes v2. */
GHashTable *fl_agi_files_encode (const FlGame *game, GError **error);

/* Fails, naming the resource, if the game has it but it is damaged or of an unsupported sort. */
gboolean
fl_agi_check_resource (const FlGame *game, FlResourceKind kind, guint8 number, GError **error);
