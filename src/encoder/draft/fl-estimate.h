#pragma once

#include "fl-draft.h"

/*
 * Guesses, without changing the coverage, whether the flaws that @added and @removed would make
 * cost more than @allowance. It tends to underestimate.
 */
gboolean fl_estimate_exceeds (FlDraft *draft,
                              const FlPixelRuns *added,
                              const FlPixelRuns *removed,
                              int allowance);
