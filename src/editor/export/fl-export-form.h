#pragma once

#include "fl-export-job.h"
#include "fl-session.h"

#include <gtk/gtk.h>

/*
 * The choices of an export: what, how and where to.
 *
 * Signals:
 *   changed ()
 */
#define FL_TYPE_EXPORT_FORM (fl_export_form_get_type ())
G_DECLARE_FINAL_TYPE (FlExportForm, fl_export_form, FL, EXPORT_FORM, GtkBox)

/* Takes a snapshot of the project, and the settings of the last export. Call it first, once. */
void fl_export_form_fill (FlExportForm *self, FlSession *session);
/* Takes the session's project, which another program may have changed since the form was filled. */
void fl_export_form_update (FlExportForm *self, FlSession *session);
/* These are as in fl-export-dialog.h. */
void fl_export_form_choose (FlExportForm *self, FlFormat format);
void fl_export_form_offer_write_back (FlExportForm *self);
/* Keeps the settings for the next export. */
void fl_export_form_remember (FlExportForm *self);

gboolean fl_export_form_is_complete (FlExportForm *self);
/* All of the request but its path. The project is lent. */
FlExportRequest fl_export_form_get_request (FlExportForm *self);
char *fl_export_form_dup_path (FlExportForm *self);
/* The names of what will be written, for people. */
char *fl_export_form_describe_files (FlExportForm *self);
