#pragma once

#include <glib.h>

/* Messages are translated, and read "FILE: PLACE: cause" once every caller has added its part. */
#define FL_ERROR (fl_error_quark ())

typedef enum
{
  FL_ERROR_INVALID,   /* damaged or mistyped input */
  FL_ERROR_NEWER,     /* written by a later release */
  FL_ERROR_LIMIT,     /* past a stated limit, ours or the target format's */
  FL_ERROR_AMBIGUOUS, /* the input has two readings, and the user must choose */
  FL_ERROR_CHANGED,   /* another program has changed the file */
  FL_ERROR_EXISTS,    /* a file would be replaced, and the user must agree */
  FL_ERROR_GAME,      /* a running game did something illegal */
} FlError;

GQuark fl_error_quark (void);

/* An error in logic. Its code is the number of that logic's room, or 0 for the game's. */
#define FL_LOGIC_ERROR (fl_logic_error_quark ())
GQuark fl_logic_error_quark (void);
