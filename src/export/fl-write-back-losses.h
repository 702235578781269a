#pragma once

#include "fl-format.h"
#include "fl-project.h"

/*
 * An imported game keeps its own logic, and takes only pictures and views from its @project. This
 * adds to @notes a sentence for each other kind of thing that was made there.
 */
void fl_write_back_losses_list (const FlProject *project, FlFormat format, GPtrArray *notes);
