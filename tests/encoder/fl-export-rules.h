#pragma once

#include "fl-rules.h"

/*
 * Fails unless every interpreter would draw @picture alike: no stray byte, no point outside the
 * room, no round pen of size 1, no stamp in column 160, no idle fill, and no fill that would
 * come near overflowing the DOS interpreter's stack.
 */
void fl_assert_export_rules (GBytes *picture, const FlRules *rules);
