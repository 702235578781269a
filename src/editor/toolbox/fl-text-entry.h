#pragma once

#include "fl-drawing-editor.h"

#include <gtk/gtk.h>

/* Makes @entry where the text tool's text is typed. It has the focus for as long as that lasts. */
void fl_text_entry_bind (GtkEntry *entry, FlDrawingEditor *drawing_editor);
