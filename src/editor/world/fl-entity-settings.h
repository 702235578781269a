#pragma once

#include "fl-entity-tool.h"

#include <adwaita.h>

/* The settings of the selected entity. */
#define FL_TYPE_ENTITY_SETTINGS (fl_entity_settings_get_type ())
G_DECLARE_FINAL_TYPE (FlEntitySettings, fl_entity_settings, FL, ENTITY_SETTINGS, AdwBin)

FlEntitySettings *fl_entity_settings_new (FlEntityTool *entity_tool);
/* Shows the selected entity as it now stands. */
void fl_entity_settings_update (FlEntitySettings *self);
