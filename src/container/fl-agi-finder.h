#pragma once

#include "fl-game.h"

/* An AGI game, with what lay beside it. */
typedef struct
{
  char *path; /* of the folder or zip that holds it */
  FlGame *game;
  GHashTable *support_files; /* those that fl_agi_is_support_file() accepts */
  GPtrArray *other_names;    /* of the files that were not read, sorted */
} FlFoundGame;

/* Whether @path is a zip, a game's folder or a file of it, or has a game one folder down. */
gboolean fl_agi_can_find (const char *path);
/* Reads the game at such a @path. If there are several, the error names them. */
FlFoundGame *fl_agi_find (const char *path, GError **error);
void fl_found_game_free (FlFoundGame *self);

/* Opens an exported game file, or the AGI game that fl_agi_find() finds at @path. */
FlGame *fl_game_open (const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlFoundGame, fl_found_game_free)
