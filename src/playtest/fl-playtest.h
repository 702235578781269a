#pragma once

#include "fl-script.h"

#define FL_PLAYTEST_ERROR (fl_playtest_error_quark ())

typedef enum
{
  FL_PLAYTEST_ERROR_UNEXPECTED, /* an “expect” failed */
} FlPlaytestError;

GQuark fl_playtest_error_quark (void);

typedef void (*FlPlaytestPrintFunc) (const char *line, gpointer user_data);

/* A game being played by a script. */
typedef struct
{
  const FlGame *game;
  FlEngine *engine;
  FlPlaytestPrintFunc print; /* nullable; takes the lines of “state” and “log” */
  gpointer user_data;
  GPtrArray *notes; /* nullable; gains a sentence for each file that is backed up */
} FlPlaytest;

/* Stops at the first command that fails, with an error that begins with its line. */
gboolean fl_playtest_run (const FlPlaytest *self, const GArray *script, GError **error);
