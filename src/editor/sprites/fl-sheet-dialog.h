#pragma once

#include "fl-sheet.h"
#include "fl-sprite-editor.h"

#include <adwaita.h>

/* Asks how a sprite sheet is to be cut into cels, shows the cuts, and imports the result. */
#define FL_TYPE_SHEET_DIALOG (fl_sheet_dialog_get_type ())
G_DECLARE_FINAL_TYPE (FlSheetDialog, fl_sheet_dialog, FL, SHEET_DIALOG, AdwWindow)

/* Takes @sheet. @name is for a new sprite. */
void fl_sheet_dialog_present (GtkWindow *parent,
                              FlSpriteEditor *editor,
                              const char *name,
                              FlSheet *sheet);
