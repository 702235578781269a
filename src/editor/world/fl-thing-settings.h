#pragma once

#include "fl-placer.h"

#include <adwaita.h>

/* The settings of the selected thing. */
#define FL_TYPE_THING_SETTINGS (fl_thing_settings_get_type ())
G_DECLARE_FINAL_TYPE (FlThingSettings, fl_thing_settings, FL, THING_SETTINGS, AdwBin)

FlThingSettings *fl_thing_settings_new (FlPlacer *placer);
/* Shows the selected thing as it now stands. */
void fl_thing_settings_update (FlThingSettings *self);
