#pragma once

#include "fl-easel.h"

/* Gives @easel the tool and options that were last used, and remembers them as they change. */
void fl_tool_settings_bind (FlEasel *easel);
