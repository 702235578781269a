#pragma once

#include "fl-live-trace.h"
#include "fl-underlay-loader.h"

/*
 * Keeps the current room's background in step with its underlay's trace. The photograph is studied
 * in the background whenever its place or the settings change; scribbles then apply at once.
 *
 * Signals:
 *   changed ()   work began or ended
 */
#define FL_TYPE_TRACE_EDITOR (fl_trace_editor_get_type ())
G_DECLARE_FINAL_TYPE (FlTraceEditor, fl_trace_editor, FL, TRACE_EDITOR, GObject)

FlTraceEditor *fl_trace_editor_new (FlUnderlayLoader *underlay_loader);
FlUnderlayLoader *fl_trace_editor_get_underlay_loader (FlTraceEditor *self);

/* The room's underlay as it will be once the work in hand is done; NULL if it has none. */
const FlUnderlay *fl_trace_editor_get_underlay (FlTraceEditor *self);
gboolean fl_trace_editor_is_busy (FlTraceEditor *self);
/* Refuses, and returns FALSE, if the background is locked or hidden, or there is no photograph. */
gboolean fl_trace_editor_check_editable (FlTraceEditor *self);

/* Gives the underlay a trace with @settings, but in the mode that suits the photograph. */
void fl_trace_editor_convert (FlTraceEditor *self, const FlTraceSettings *settings);
/* Shows @underlay during a gesture, with its pixels if the photograph has been studied. */
void fl_trace_editor_show (FlTraceEditor *self, const FlUnderlay *underlay);
/*
 * Makes @underlay and its pixels one undo step, when they are ready. Any other change to the
 * underlay meanwhile, such as Undo, drops it. @label must be static; @source is the session's.
 */
void fl_trace_editor_commit (FlTraceEditor *self,
                             const FlUnderlay *underlay,
                             const char *label,
                             gconstpointer source);
/* Ends a trace of lines, and makes its thin lines an object of polylines. It must not be busy. */
void fl_trace_editor_make_polylines (FlTraceEditor *self);
