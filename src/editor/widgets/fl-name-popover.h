#pragma once

#include <gtk/gtk.h>

/*
 * A popover with one entry, for renaming. Its "label" is the entry's accessible name.
 *
 * Signals:
 *   entered (name)    never empty, and without outer spaces
 */
#define FL_TYPE_NAME_POPOVER (fl_name_popover_get_type ())
G_DECLARE_FINAL_TYPE (FlNamePopover, fl_name_popover, FL, NAME_POPOVER, GtkPopover)

/* For a handler of "show": puts the present name in, selected. */
void fl_name_popover_offer (FlNamePopover *self, const char *name);
