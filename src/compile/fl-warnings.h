#pragma once

#include "fl-program.h"

/* One of the warnings that the Logic page shows. */
typedef struct
{
  int room;         /* whose logic it is in; 0 for the game's, and for words and items */
  int line, column; /* 0 for words and items */
  char *message;
  char *text; /* the message after its place, as one line */
} FlWarning;

/*
 * Compiles @project, and returns the FlWarning of all its logics, words and items. An imported game
 * has none. May be called from any thread.
 */
GPtrArray *fl_warnings_list (const FlProject *project);

/* What is wrong with the name of an item, in whole sentences; or NULL. */
char *fl_item_find_problem (const FlItem *item, const FlNames *names);
