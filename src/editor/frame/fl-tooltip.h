#pragma once

#include <gtk/gtk.h>

/*
 * For tooltips that change, or that come by the dozen. gtk_widget_set_tooltip_text() asks the
 * display where the pointer is at every call, which is slow. @text is nullable.
 */
void fl_set_tooltip (gpointer widget, const char *text);
