#pragma once

#include "fl-shell.h"

/* A dialog for what holds in the whole game. Each change is made at once, and can be undone. */
#define FL_TYPE_PROJECT_SETTINGS (fl_project_settings_get_type ())
G_DECLARE_FINAL_TYPE (
    FlProjectSettings, fl_project_settings, FL, PROJECT_SETTINGS, AdwPreferencesWindow)

GtkWindow *fl_project_settings_new (FlShell *parent);
