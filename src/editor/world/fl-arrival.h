#pragma once

#include "fl-entity-tool.h"

/* Makes @scene show the room behind the selected door, where a click sets ego's arrival point. */
#define FL_TYPE_ARRIVAL (fl_arrival_get_type ())
G_DECLARE_FINAL_TYPE (FlArrival, fl_arrival, FL, ARRIVAL, GObject)

/* Drop the result when @scene goes. */
FlArrival *fl_arrival_new (FlScene *scene, FlEntityTool *entity_tool);
