#pragma once

#include <adwaita.h>

#include "fl-program.h"

/*
 * Says whether one logic is running, and lists its diagnostics and the other logics that have
 * errors.
 *
 * Signals:
 *   chosen (guint)   the index of a diagnostic
 */
#define FL_TYPE_DIAGNOSTIC_LIST (fl_diagnostic_list_get_type ())
G_DECLARE_FINAL_TYPE (FlDiagnosticList, fl_diagnostic_list, FL, DIAGNOSTIC_LIST, GtkBox)

/* @diagnostics are those of @room, or of the game's logic for NULL. */
void fl_diagnostic_list_show (FlDiagnosticList *self,
                              const FlDiagnostics *diagnostics,
                              const FlProgram *program,
                              const FlRoom *room);
