#include "fl-dismissal.h"

static const FlField fields[] = {
  FL_FIELD (FlDismissal, kind, "kind", STRING),
  FL_FIELD (FlDismissal, area, "area", RECT, .max = 255),
  { 0 },
};

const FlNodeType fl_dismissal_type = { sizeof (FlDismissal), fields, NULL };
