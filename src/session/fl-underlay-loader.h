#pragma once

#include "fl-photo.h"
#include "fl-session.h"

/*
 * The current room's underlay, and its photograph, which is decoded in the background.
 *
 * Signals:
 *   changed ()        the underlay or its photograph changed, or reading began or ended
 *   failed (GError)   an image could not be read
 */
#define FL_TYPE_UNDERLAY_LOADER (fl_underlay_loader_get_type ())
G_DECLARE_FINAL_TYPE (FlUnderlayLoader, fl_underlay_loader, FL, UNDERLAY_LOADER, GObject)

FlSession *fl_underlay_loader_get_session (FlUnderlayLoader *self);

/* NULL if the room has none. */
const FlUnderlay *fl_underlay_loader_get_underlay (FlUnderlayLoader *self);
/* NULL until it is ready. */
FlPhoto *fl_underlay_loader_get_photo (FlUnderlayLoader *self);
gboolean fl_underlay_loader_is_reading (FlUnderlayLoader *self);
/* Whether what is being read is a new image, and not the room's own. */
gboolean fl_underlay_loader_is_opening (FlUnderlayLoader *self);

/* These make an image the current room's underlay, once it has been read. */
void fl_underlay_loader_open_path (FlUnderlayLoader *self, const char *path);
void fl_underlay_loader_open_bytes (FlUnderlayLoader *self, GBytes *file);
void fl_underlay_loader_stop_reading (FlUnderlayLoader *self);

/* Like the session's functions of these names. A NULL @underlay removes it. */
void fl_underlay_loader_show (FlUnderlayLoader *self, const FlUnderlay *underlay);
void fl_underlay_loader_commit (FlUnderlayLoader *self,
                                const FlUnderlay *underlay,
                                const char *label,
                                gconstpointer source);
