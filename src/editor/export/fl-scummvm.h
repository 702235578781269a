#pragma once

#include "fl-export-job.h"
#include "fl-shell.h"

gboolean fl_scummvm_is_installed (void);
/* Exports the project to a scratch folder, which goes when ScummVM ends, and plays it there.
 * Returns the export job, or NULL. */
FlExportJob *fl_scummvm_run (FlShell *shell);
