#pragma once

#include "fl-draft.h"

/*
 * Guesses, without changing the sheets, whether the flaws that @laid and @lifted would make cost
 * more than @allowance. It errs on the hopeful side.
 */
gboolean fl_estimate_is_hopeless (FlDraft *draft,
                                  const FlTracks *laid,
                                  const FlTracks *lifted,
                                  int allowance);
