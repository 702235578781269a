#pragma once

#include "fl-list-row.h"

/* Edits one of the project's lists. */
#define FL_TYPE_LIST_EDITOR (fl_list_editor_get_type ())
G_DECLARE_FINAL_TYPE (FlListEditor, fl_list_editor, FL, LIST_EDITOR, GtkBox)

GtkWidget *fl_list_editor_new (FlSession *session, const FlListKind *kind);
