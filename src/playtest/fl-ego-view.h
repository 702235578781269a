#pragma once

#include "fl-project.h"

/* Reads an image, pixel for pixel, as a view of one cel. @notes gains what was changed. */
GBytes *fl_ego_view_load (const char *path, GPtrArray *notes, GError **error);
/* Makes @view the walking sprite of ego in the draft @project. */
void fl_project_set_ego_view (FlProject *project, GBytes *view);
