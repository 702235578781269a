#pragma once

#include "fl-shell.h"

/* The actions that export the work, write it back and run it. */
#define FL_TYPE_EXPORT_ACTIONS (fl_export_actions_get_type ())
G_DECLARE_FINAL_TYPE (FlExportActions, fl_export_actions, FL, EXPORT_ACTIONS, GObject)

FlExportActions *fl_export_actions_new (FlShell *shell);
