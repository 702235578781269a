#pragma once

#include "fl-shell.h"

/* Adds the actions that make, remove, reorder and flip objects. */
void fl_object_actions_add (FlShell *shell);
