#pragma once

#include "fl-shell.h"

/* Asks for an image and a layer, and imports the one into the other in the current room. */
void fl_import_dialog_present (FlShell *shell);
