#pragma once

#include "fl-format.h"
#include "fl-project.h"

/*
 * Adds to @notes a sentence for each thing in @room, or in any room if that is NULL, that @format
 * cannot hold, and for a game each warning about its logic, words and items. It draws the rooms but
 * encodes nothing. May be called from any thread.
 */
void
fl_losses_list (const FlProject *project, const FlRoom *room, FlFormat format, GPtrArray *notes);
