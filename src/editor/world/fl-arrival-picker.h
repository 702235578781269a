#pragma once

#include "fl-entity-tool.h"

/* Makes @plan_view show the room behind the selected door, where a click sets ego's arrival point.
 */
#define FL_TYPE_ARRIVAL_PICKER (fl_arrival_picker_get_type ())
G_DECLARE_FINAL_TYPE (FlArrivalPicker, fl_arrival_picker, FL, ARRIVAL_PICKER, GObject)

/* Drop the result when @plan_view goes. */
FlArrivalPicker *fl_arrival_picker_new (FlPlanView *plan_view, FlEntityTool *entity_tool);
