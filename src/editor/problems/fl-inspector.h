#pragma once

#include "fl-checker.h"
#include "fl-session.h"

/*
 * Checks the session's room on another thread whenever the project changes.
 *
 * Signals:
 *   reported ()   there is another report, or none
 */
#define FL_TYPE_INSPECTOR (fl_inspector_get_type ())
G_DECLARE_FINAL_TYPE (FlInspector, fl_inspector, FL, INSPECTOR, GObject)

FlInspector *fl_inspector_new (FlSession *session);
/* Lends the latest report on the current room, which may be an edit behind; NULL until there is
 * one. */
const FlReport *fl_inspector_get_report (FlInspector *self);
