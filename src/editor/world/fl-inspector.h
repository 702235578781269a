#pragma once

#include "fl-stagehand.h"

#include <adwaita.h>

/* The settings of the selected thing. */
#define FL_TYPE_INSPECTOR (fl_inspector_get_type ())
G_DECLARE_FINAL_TYPE (FlInspector, fl_inspector, FL, INSPECTOR, AdwBin)

FlInspector *fl_inspector_new (FlStagehand *stagehand);
/* Shows the selected thing as it now stands. */
void fl_inspector_update (FlInspector *self);
