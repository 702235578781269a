#pragma once

#include "fl-shell.h"

/* Adds "win.next-problem-room", which goes on to the next room that has an error or a warning. */
void fl_problem_search_install (FlShell *shell);
