#pragma once

#include "fl-saver.h"

/* Writes unsaved work aside soon after each edit, and offers back what a crash left behind. */
#define FL_TYPE_RECOVERY (fl_recovery_get_type ())
G_DECLARE_FINAL_TYPE (FlRecovery, fl_recovery, FL, RECOVERY, GObject)

FlRecovery *fl_recovery_new (FlShell *shell, FlSaver *saver);

/* Offers abandoned work on the open project first. With @any, other work is offered too. */
void fl_recovery_offer (FlRecovery *self, gboolean any);
/* The work has been saved or given up, and the editor is closing. */
void fl_recovery_stop (FlRecovery *self);
