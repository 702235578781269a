#pragma once

#include "fl-shell.h"

/* Adds "win.sort-by-depth", whose state is whether the current room is kept in order of depth. */
void fl_depth_actions_add (FlShell *shell);
