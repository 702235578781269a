#pragma once

#include <adwaita.h>

#include "fl-session.h"

/* Edits the game's logic, or that of whichever room is current. Every key goes to the session. */
#define FL_TYPE_LOGIC_EDITOR (fl_logic_editor_get_type ())
G_DECLARE_FINAL_TYPE (FlLogicEditor, fl_logic_editor, FL, LOGIC_EDITOR, GtkBox)

GtkWidget *fl_logic_editor_new (FlSession *session, gboolean for_game);
/* Puts the cursor on the next diagnostic after it, or else on the first. */
void fl_logic_editor_go_to_diagnostic (FlLogicEditor *self);
