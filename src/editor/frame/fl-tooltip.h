#pragma once

#include <gtk/gtk.h>

/*
 * For tooltips that change, or belong to rows. gtk_widget_set_tooltip_text() asks the display where
 * the pointer is at every call, which makes filling a list several times slower. @text is nullable.
 */
void fl_set_tooltip (gpointer widget, const char *text);
