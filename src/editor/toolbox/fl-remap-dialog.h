#pragma once

#include "fl-remap.h"
#include "fl-shell.h"

/* Chooses what each of the 16 colours becomes, with presets and a preview. */
#define FL_TYPE_REMAP_DIALOG (fl_remap_dialog_get_type ())
G_DECLARE_FINAL_TYPE (FlRemapDialog, fl_remap_dialog, FL, REMAP_DIALOG, AdwWindow)

void fl_remap_dialog_present (FlShell *shell, FlRemapScope scope);
