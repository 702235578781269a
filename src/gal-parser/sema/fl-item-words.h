#pragma once

#include "fl-project.h"

/*
 * Players and SAID call items by their names. After the item at @index has been renamed in @draft,
 * this adds to the Words list whatever it takes for sentences to mean what they did in @before.
 * It fails if the new name is a word that means something else, or one that cannot be typed.
 */
gboolean
fl_item_words_keep (FlProject *draft, const FlProject *before, guint index, GError **error);
