#pragma once

#include "fl-project.h"

/*
 * Returns a reference to @project, or to a copy in which objects that were made for another ego
 * are made for the project's. Those with a ground always follow it. Other footprints follow only if
 * ego is not as in @before, which may be NULL, so that old rooms open as they were.
 */
const FlProject *fl_project_refit_footprints (const FlProject *project, const FlProject *before);
