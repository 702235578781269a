#pragma once

#include <adwaita.h>

#include "fl-program.h"

/*
 * Says whether one logic is running, and lists its mistakes and the other logics that have errors.
 *
 * Signals:
 *   chosen (guint)   the index of a diagnostic
 */
#define FL_TYPE_MISTAKE_LIST (fl_mistake_list_get_type ())
G_DECLARE_FINAL_TYPE (FlMistakeList, fl_mistake_list, FL, MISTAKE_LIST, GtkBox)

/* @diagnostics are those of @room, or of the game's logic for NULL. */
void fl_mistake_list_show (FlMistakeList *self,
                           const FlDiagnostics *diagnostics,
                           const FlProgram *program,
                           const FlRoom *room);
