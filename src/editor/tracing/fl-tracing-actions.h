#pragma once

#include "fl-shell.h"

/* Adds the actions on the underlay and on imported images. */
void fl_tracing_actions_add (FlShell *shell);
