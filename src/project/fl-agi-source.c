#include "fl-agi-source.h"

static const FlField fields[] = {
  FL_FIELD (FlAgiSource, game, "game", BYTES),
  { 0 },
};

const FlNodeType fl_agi_source_type = { sizeof (FlAgiSource), fields, NULL };
