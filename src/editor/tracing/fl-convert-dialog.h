#pragma once

#include "fl-underlay-loader.h"

#include <adwaita.h>

/* Turns the underlay, whose photograph must be ready, into the background's pixels. */
#define FL_TYPE_CONVERT_DIALOG (fl_convert_dialog_get_type ())
G_DECLARE_FINAL_TYPE (FlConvertDialog, fl_convert_dialog, FL, CONVERT_DIALOG, AdwWindow)

void fl_convert_dialog_present (GtkWindow *parent, FlUnderlayLoader *underlay_loader);
