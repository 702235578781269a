#pragma once

#include "fl-node.h"

#include <adwaita.h>

/*
 * Shows a node in the widgets of a .ui file, whose root has the id "form". A widget whose id is a
 * field's name edits that field: an entry, a spin button, a check button, a drop-down for an enum,
 * or anything with a "number" property. An entry's text counts on Enter, and when it is left.
 *
 * Signals:
 *   edited (draft, widget)    a copy of the node, with what the artist did to that widget
 */
#define FL_TYPE_FORM (fl_form_get_type ())
G_DECLARE_FINAL_TYPE (FlForm, fl_form, FL, FORM, AdwBin)

FlForm *fl_form_new (const FlNodeType *type, const char *resource);
/* Lends any object of the file. */
gpointer fl_form_get (FlForm *self, const char *id);
void fl_form_show (FlForm *self, gconstpointer node);

/* Makes @list hold @strings, and leaves the rows alone that already have the right one. */
void fl_string_list_assign (GtkStringList *list, const char *const *strings);
