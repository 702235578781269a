#pragma once

#include "fl-project.h"

/*
 * Returns a reference to @project. If ego has another size or step there than in @before, it is to
 * a copy in which every footprint is made for the new ego.
 */
const FlProject *fl_project_refit_footprints (const FlProject *project, const FlProject *before);
