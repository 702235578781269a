#pragma once

#include "fl-shell.h"

/* The room's logic, the game's, and the lists of words and items. */
#define FL_TYPE_LOGIC_PAGE (fl_logic_page_get_type ())
G_DECLARE_FINAL_TYPE (FlLogicPage, fl_logic_page, FL, LOGIC_PAGE, AdwBin)

void fl_logic_page_setup (FlLogicPage *self, FlShell *shell);
