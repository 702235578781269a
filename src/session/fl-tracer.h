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
#define FL_TYPE_TRACER (fl_tracer_get_type ())
G_DECLARE_FINAL_TYPE (FlTracer, fl_tracer, FL, TRACER, GObject)

FlSession *fl_tracer_get_session (FlTracer *self);

/* NULL if the room has none. */
const FlUnderlay *fl_tracer_get_underlay (FlTracer *self);
/* NULL until it is ready. */
FlPhoto *fl_tracer_get_photo (FlTracer *self);
gboolean fl_tracer_is_reading (FlTracer *self);

/* These make an image the current room's underlay, once it has been read. */
void fl_tracer_open_path (FlTracer *self, const char *path);
void fl_tracer_open_bytes (FlTracer *self, GBytes *file);
void fl_tracer_stop_reading (FlTracer *self);

/* Like the session's functions of these names. A NULL @underlay removes it. */
void fl_tracer_show (FlTracer *self, const FlUnderlay *underlay);
void fl_tracer_commit (FlTracer *self,
                       const FlUnderlay *underlay,
                       const char *label,
                       gconstpointer source);
