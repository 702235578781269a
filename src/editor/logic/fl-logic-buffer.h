#pragma once

#include <gtksourceview/gtksource.h>

#include "fl-diagnostics.h"

#define FL_MARK_ERROR "error"
#define FL_MARK_WARNING "warning"

/* Logic's text, coloured by the compiler's own lexer in the light or dark style. */
#define FL_TYPE_LOGIC_BUFFER (fl_logic_buffer_get_type ())
G_DECLARE_FINAL_TYPE (FlLogicBuffer, fl_logic_buffer, FL, LOGIC_BUFFER, GtkSourceBuffer)

char *fl_logic_buffer_dup_text (FlLogicBuffer *self);
/* Replaces only the part that differs, and leaves the cursor after it. FALSE if none does. */
gboolean fl_logic_buffer_apply (FlLogicBuffer *self, const char *text);
/* Underlines the diagnostics in the buffer's text and marks their lines, in place of any earlier.
 */
void fl_logic_buffer_mark (FlLogicBuffer *self, const FlDiagnostics *diagnostics);
void
fl_logic_buffer_get_place (FlLogicBuffer *self, const FlDiagnostic *diagnostic, GtkTextIter *at);
/* Makes comments of the selected lines, or code again if they all are comments. */
void fl_logic_buffer_toggle_comments (FlLogicBuffer *self);
