#pragma once

#include "fl-project.h"

/*
 * A project as its files hold it. Two copies may each add a room with the same number and name, so
 * in this form a reference to anything with a random id holds that id, and `mentions` says which
 * thing each name or number in the logic stands for.
 */
FlProject *fl_project_to_stored (const FlProject *project);
/*
 * The reverse, for a form that may be a merge of two. It settles numbers, names and cells of the
 * map that clash, and references to what is gone; @notes (nullable) gains a sentence for each.
 * The result has not been validated.
 */
FlProject *fl_project_from_stored (const FlProject *stored, GPtrArray *notes);
