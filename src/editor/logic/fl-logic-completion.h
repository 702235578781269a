#pragma once

#include <gtksourceview/gtksource.h>

#include "fl-session.h"

/* Offers the words that the compiler could take where the cursor is. */
#define FL_TYPE_LOGIC_COMPLETION (fl_logic_completion_get_type ())
G_DECLARE_FINAL_TYPE (FlLogicCompletion, fl_logic_completion, FL, LOGIC_COMPLETION, GObject)

/* For the game's logic, or else for that of the session's room. */
void fl_logic_completion_add (GtkSourceView *view, FlSession *session, gboolean for_game);
