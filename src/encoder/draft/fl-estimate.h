#pragma once

#include "fl-draft.h"

/*
 * Guesses, without changing the coverage, whether the flaws that @laid and @lifted would make cost
 * more than @allowance. It errs on the hopeful side.
 */
gboolean
fl_estimate_exceeds (FlDraft *draft, const FlTracks *laid, const FlTracks *lifted, int allowance);
