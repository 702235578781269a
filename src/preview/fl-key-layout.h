#pragma once

#include <gdk/gdk.h>

/*
 * Shortcuts and games name keys by ASCII characters, which many layouts lack or put behind Shift.
 * A key of such a layout stands for what it types on the user's Latin layout, or on the US one.
 */

/* The ASCII keyval that the key of @event stands for, with Shift applied; 0 if only its own. */
guint fl_key_event_get_latin_keyval (GdkEvent *event);
/* Whether the layout that was active for @event has the Latin alphabet. */
gboolean fl_key_event_has_latin_layout (GdkEvent *event);
