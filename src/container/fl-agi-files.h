#pragma once

#include "fl-file-table.h"
#include "fl-game.h"

/*
 * An AGI v2 or v3 game as its folder has it: directories, volumes, OBJECT and WORDS.TOK.
 */

#define FL_BACKUP_PREFIX "footline-backup-"

enum
{
  FL_MAX_AGI_FILE_SIZE = 16 << 20, /* no resource can begin after the first MiB */
};

/* Whether a file of this name, in any letter case, would be part of a game. */
gboolean fl_agi_is_game_file (const char *name);
/* Whether a game may need it besides: a palette, a font, or a part of Sierra's interpreter. */
gboolean fl_agi_is_support_file (const char *name);
/* Whether it is either of those, or a WinAGI project file. */
gboolean fl_agi_is_loaded_file (const char *name);
/* The borrowed names of those @files that are palettes of the AGIPAL extension. */
GPtrArray *fl_agi_list_palettes (GHashTable *files);
/* Whether the names in @files include a game's directory. */
gboolean fl_agi_files_have_directory (GHashTable *files);
/* Whether @path is a folder with a game's directory in it. */
gboolean fl_agi_is_game_folder (const char *path);
/* Reads what fl_agi_is_loaded_file() accepts, under the names that the files have there. */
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
