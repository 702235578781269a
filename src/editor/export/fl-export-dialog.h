#pragma once

#include "fl-format.h"
#include "fl-shell.h"

/* Exports the window's project, as it is when the dialog opens, in any format. */
#define FL_TYPE_EXPORT_DIALOG (fl_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (FlExportDialog, fl_export_dialog, FL, EXPORT_DIALOG, AdwWindow)

/* Shows the dialog with the settings of the last export. It goes when it is closed. */
FlExportDialog *fl_export_dialog_present (FlShell *shell);
/* Chooses @format, for the current room alone if it holds rooms. */
void fl_export_dialog_choose (FlExportDialog *self, FlFormat format);
/* Turns the dialog into one that writes an imported game back into its own folder. */
void fl_export_dialog_offer_write_back (FlExportDialog *self);
