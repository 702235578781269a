#pragma once

#include "fl-shell.h"

/*
 * Saves a window's project, on another thread, and asks before anything is lost or overwritten.
 * Takes in what other programs do to its files. Adds win.save and win.save-as.
 */
#define FL_TYPE_SAVER (fl_saver_get_type ())
G_DECLARE_FINAL_TYPE (FlSaver, fl_saver, FL, SAVER, GObject)

/* Where a project came from. */
typedef struct
{
  char *home;  /* where it is saved; NULL if nowhere yet */
  char *stamp; /* of its home when it was last read or written */
  char *name;  /* to suggest when it is first saved; nullable */
} FlOrigin;

typedef void (*FlThenFunc) (gpointer owner);

void fl_origin_clear (FlOrigin *self);

FlSaver *fl_saver_new (FlShell *shell);

/* Makes @project the session's, as it is at @origin. */
void fl_saver_begin (FlSaver *self, const FlProject *project, const FlOrigin *origin);
/* The same for work that was begun from @base (nullable) at @origin, and has not been saved. */
void fl_saver_recover (FlSaver *self,
                       const FlProject *project,
                       const FlOrigin *origin,
                       const FlProject *base);
/* Lends what the origin held when it had its stamp; NULL if that is not known. */
const FlProject *fl_saver_get_base (FlSaver *self);
const FlOrigin *fl_saver_get_origin (FlSaver *self);
/* Calls @then once the work is saved or given up, and never if the artist cancels. */
void fl_saver_protect (FlSaver *self, FlThenFunc then, gpointer owner);

/* Merges the edits on disk. Returns FALSE if they conflict, and asks the artist what to do. */
gboolean fl_saver_catch_up (FlSaver *self);
