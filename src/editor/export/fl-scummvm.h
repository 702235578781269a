#pragma once

#include "fl-window.h"

gboolean fl_scummvm_is_installed (void);
/* Exports the project to a scratch folder, which goes when ScummVM ends, and plays it there. */
void fl_scummvm_run (FlWindow *window);
