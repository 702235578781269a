#pragma once

#include "fl-summary.h"

/*
 * Returns an array with an FlMention for each name in @source that is one of the folded @words, in
 * order. That includes logic's own names. In a statement that does not parse, the role is judged
 * from the words before the name, and is FL_ROLE_KEYWORD where they tell nothing.
 */
GArray *fl_search_names (const char *source, const char *const *words);
