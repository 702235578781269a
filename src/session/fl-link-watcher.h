#pragma once

#include "fl-session.h"

/* Takes up changes to the images that the rooms link to. */
#define FL_TYPE_LINK_WATCHER (fl_link_watcher_get_type ())
G_DECLARE_FINAL_TYPE (FlLinkWatcher, fl_link_watcher, FL, LINK_WATCHER, GObject)

/* Starts on the images that have just got consent (fl-link-consent.h). It touches no others. */
void fl_link_watcher_refresh (FlLinkWatcher *self);
