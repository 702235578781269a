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

/* An FlWarning array for all logics, words and items. Empty for an import or a NULL @program. */
GPtrArray *fl_program_list_warnings (const FlProgram *program);
/* Compiles @project and lists its warnings. May be called from any thread. */
GPtrArray *fl_warnings_list (const FlProject *project);

/* What is wrong with the name of an item, in whole sentences; or NULL. */
char *fl_item_find_problem (const FlItem *item, const FlNames *names);
