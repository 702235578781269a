#include "fl-start-state.h"

static const FlField fields[] = {
  FL_FIELD (FlStartState, name, "name", STRING),
  { 0 },
};

const FlNodeType fl_start_state_type = { sizeof (FlStartState), fields, NULL };
