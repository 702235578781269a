#pragma once

#include "fl-checker.h"
#include "fl-session.h"

/*
 * Checks the session's room on another thread whenever the project changes.
 *
 * Signals:
 *   reported ()      there is another report, or none
 *   cure-proven ()   the cure that was to be tried removes its finding
 */
#define FL_TYPE_INSPECTOR (fl_inspector_get_type ())
G_DECLARE_FINAL_TYPE (FlInspector, fl_inspector, FL, INSPECTOR, GObject)

FlInspector *fl_inspector_new (FlSession *session);
/* Lends the latest report on the current room, or NULL. It may be an edit behind. */
const FlReport *fl_inspector_get_report (FlInspector *self);
/* Tries the cure of @finding (nullable), one of that report's, in place of any other. */
void fl_inspector_try_cure (FlInspector *self, const FlFinding *finding);
gboolean fl_inspector_is_cure_proven (FlInspector *self);
