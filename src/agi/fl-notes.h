#pragma once

#include <glib.h>

/* Notes are whole sentences about a job that succeeded: what the user should know all the same. */
GPtrArray *fl_notes_new (void);
void fl_notes_add (GPtrArray *notes, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* One paragraph for each. */
char *fl_notes_join (const GPtrArray *notes);
/* All on one line, for a notice. */
char *fl_notes_join_sentences (const GPtrArray *notes);
/* The first few of @names, for use in a note: "Yard, Well, …". */
char *fl_notes_list_names (const GPtrArray *names, guint max_named);
