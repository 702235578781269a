#pragma once

#include "fl-room.h"
#include "fl-trace.h"

/* Between a room's stored trace and the tracer's own terms. */

FlTraceSettings fl_live_trace_get_settings (const FlLiveTrace *self);
/* Changes a draft. */
void fl_live_trace_set_settings (FlLiveTrace *self, const FlTraceSettings *settings);

/* The rest need an underlay that has a trace. */

/* @path is of FlPoint, in the room's pixels. @self is a draft. */
void fl_underlay_add_scribble (FlUnderlay *self, guint8 ink, const GArray *path);
/* Removes from the draft @self the scribbles that pass within @reach rows of @at. */
void fl_underlay_remove_scribbles (FlUnderlay *self, FlPoint at, double reach);
/* The points of the scribble at @index, in the room's pixels. */
GArray *fl_underlay_dup_scribble_path (const FlUnderlay *self, guint index);
void fl_underlay_draw_scribbles (const FlUnderlay *self, guint8 hints[FL_ROOM_PIXELS]);

/*
 * Gives the draft @room @underlay, and @colours on its background. Pixels that were painted since
 * the room's last trace stay, and where @colours is FL_CLEAR what lay there before it comes back.
 */
void fl_room_apply_trace (FlRoom *room,
                          const FlUnderlay *underlay,
                          const guint8 colours[FL_ROOM_PIXELS]);
/*
 * Ends the trace of the draft @room, whose result is @colours. Its thin @lines, as far as the
 * background still has them, become an object of polylines, and the colours close up beneath.
 */
void fl_room_turn_trace_into_polylines (FlRoom *room,
                                        const guint8 lines[FL_ROOM_PIXELS],
                                        const guint8 colours[FL_ROOM_PIXELS]);
