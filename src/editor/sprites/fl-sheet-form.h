#pragma once

#include "fl-surface.h"

#include <gtk/gtk.h>

/* Asks how a sprite sheet is to be cut into cels, and shows the cuts. */
#define FL_TYPE_SHEET_FORM (fl_sheet_form_get_type ())
G_DECLARE_FINAL_TYPE (FlSheetForm, fl_sheet_form, FL, SHEET_FORM, GtkBox)

/* @usual is the size of cel to suggest, if it fits. */
FlSheetForm *fl_sheet_form_new (const FlSurface *sheet, FlPoint usual);
/* The view resource, as the form now stands. */
GBytes *fl_sheet_form_dup_view (FlSheetForm *self, GError **error);
