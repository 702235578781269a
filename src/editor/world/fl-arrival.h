#pragma once

#include "fl-placer.h"

/* Makes @scene show the room behind the selected door, where a click sets ego's arrival point. */
void fl_arrival_attach (FlScene *scene, FlPlacer *placer);
