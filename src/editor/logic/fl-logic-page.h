#pragma once

#include "fl-shell.h"

/* The room's logic, the game's, and the lists of words and items. */
#define FL_TYPE_LOGIC_PAGE (fl_logic_page_get_type ())
G_DECLARE_FINAL_TYPE (FlLogicPage, fl_logic_page, FL, LOGIC_PAGE, AdwBin)

GtkWidget *fl_logic_page_new (FlSession *session);
/* Shows the game's logic or the room's, at a diagnostic if it has one. */
void fl_logic_page_show_diagnostic (FlLogicPage *self, gboolean in_game);
