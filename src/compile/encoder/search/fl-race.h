#pragma once

#include "draft/fl-draft.h"
#include "fl-encoder.h"

/* Shares out the work that @effort allows among @drafts, and returns the one that ends smallest. */
FlDraft *fl_race (GPtrArray *drafts, FlEffort effort);
