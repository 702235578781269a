#pragma once

#include "fl-opener.h"

/*
 * Makes @shell take files and images from other programs. On the Sprites page, an image or a view
 * is imported as a sprite. Otherwise @opener opens a file, and bare pixels are pasted.
 */
void fl_drop_target_install (FlShell *shell, FlOpener *opener);
