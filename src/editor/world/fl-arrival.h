#pragma once

#include "fl-entity-tool.h"

/* Makes @scene show the room behind the selected door, where a click sets ego's arrival point. */
void fl_arrival_attach (FlScene *scene, FlEntityTool *entity_tool);
