#pragma once

#include "fl-problems-panel.h"

/*
 * While @problems is empty, and the preview is too narrow for its height, the preview gets all the
 * spare width of @paned, which holds the two. A divider that was dragged stays where it is.
 */
void fl_preview_share_install (GtkPaned *paned, FlProblemsPanel *problems);
