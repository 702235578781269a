#pragma once

#include <glib.h>

/* Finds what a mistyped word was most likely meant to be. Set @word, and leave the rest zero. */
typedef struct
{
  const char *word;
  const char *best; /* NULL while nothing has come close */
  guint distance;
} FlSpelling;

/* @candidate must outlive @self. */
void fl_spelling_consider (FlSpelling *self, const char *candidate);
/* Considers each key of a table whose keys are words. */
void fl_spelling_consider_keys (FlSpelling *self, GHashTable *table);
