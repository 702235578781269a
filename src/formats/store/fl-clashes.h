#pragma once

#include "fl-project.h"

/*
 * Where a merge has given two things one number, name or cell of the map, gives the later one
 * another, and rewrites the logic that meant it. @draft is in the stored form, and its rooms come
 * back in order. The outcome depends on nothing but @draft.
 */
void fl_clashes_settle (FlProject *draft, GPtrArray *notes);
