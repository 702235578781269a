#pragma once

#include "fl-revision.h"

/*
 * Guesses, without changing the sheets, whether the flaws that laying and lifting the revision's
 * tracks would make cost more than @allowance. It errs on the hopeful side.
 */
gboolean fl_estimate_is_hopeless (const FlRevision *revision, int allowance);
