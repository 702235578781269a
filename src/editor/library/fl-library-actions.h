#pragma once

#include "fl-shell.h"

/* Adds "add-to-library", "unlink-object" and "remove-from-library", for the selected object. */
void fl_library_actions_add (FlShell *shell);
