#pragma once

#include "fl-checker.h"
#include "fl-session.h"

/*
 * Checks the session's room on another thread whenever the project changes.
 *
 * Signals:
 *   reported ()      there is another report, or none
 *   fix-proven ()   the fix that was to be tried removes its finding
 */
#define FL_TYPE_CHECK_RUNNER (fl_check_runner_get_type ())
G_DECLARE_FINAL_TYPE (FlCheckRunner, fl_check_runner, FL, CHECK_RUNNER, GObject)

/* Lends the latest report on the current room, or NULL. It may be an edit behind. */
const FlReport *fl_check_runner_get_report (FlCheckRunner *self);
/* Tries the fix of @finding (nullable), one of that report's, in place of any other. */
void fl_check_runner_try_fix (FlCheckRunner *self, const FlFinding *finding);
gboolean fl_check_runner_is_fix_proven (FlCheckRunner *self);
