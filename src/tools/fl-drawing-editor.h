#pragma once

#include "fl-mask.h"
#include "fl-renderer.h"
#include "fl-sample.h"
#include "fl-tool.h"

typedef enum
{
  FL_INK_FIRST,
  FL_INK_SECOND, /* on the right button */
} FlInkSlot;

/*
 * A drawing with the tools that work on it: pointer samples in (fl-input.h), new versions of the
 * drawing out.
 *
 * Properties:
 *   tool, layer, object, and each member of FlToolOptions; "size" is the current tool's
 *   write-visual, write-priority, write-control
 *                         the layers that strokes write; with none set, the layer of their pane
 *
 * Signals:
 *   drawn ()              the drawing changed during a gesture, or went back as one was cancelled
 *   committed (label)     the drawing as it now stands is one undo step
 *   refused (reason)      a gesture could do nothing, and the artist should be told why
 *   inks-changed ()       an ink changed, or the rules that name them did
 *   marks-changed ()      the selection, the chosen shape or its handles changed
 *   zoom (steps)          the zoom tool was used
 */
#define FL_TYPE_DRAWING_EDITOR (fl_drawing_editor_get_type ())
G_DECLARE_FINAL_TYPE (FlDrawingEditor, fl_drawing_editor, FL, DRAWING_EDITOR, GObject)

FlDrawingEditor *fl_drawing_editor_new (void);
/* For a cel, which has only a visual layer, on which transparent is not the same as white. */
FlDrawingEditor *fl_drawing_editor_new_for_cel (void);
gboolean fl_drawing_editor_is_for_cel (FlDrawingEditor *self);

/* Abandons any gesture, unless @drawing is the current one. Emits neither drawn nor committed. */
void fl_drawing_editor_set_drawing (FlDrawingEditor *self,
                                    const FlDrawing *drawing,
                                    const FlRules *rules);
const FlDrawing *fl_drawing_editor_get_drawing (FlDrawingEditor *self);
const FlRules *fl_drawing_editor_get_rules (FlDrawingEditor *self);
/* Always up to date with the drawing. */
const FlRenderer *fl_drawing_editor_get_renderer (FlDrawingEditor *self);
/* Makes @drawing current and emits committed: for edits that come from a panel or a menu. */
void fl_drawing_editor_commit (FlDrawingEditor *self, const FlDrawing *drawing, const char *label);
/* Emits refused. */
void fl_drawing_editor_refuse (FlDrawingEditor *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Refuses, and returns FALSE, if the object is locked or hidden. */
gboolean fl_drawing_editor_check_editable (FlDrawingEditor *self, int id);

/* An empty draft with a name of its own and depth from its base. It is not yet in the drawing. */
FlObject *fl_drawing_editor_create_object (FlDrawingEditor *self);

/* The active layer. A press makes its sample's layer active. */
FlLayer fl_drawing_editor_get_layer (FlDrawingEditor *self);
void fl_drawing_editor_set_layer (FlDrawingEditor *self, FlLayer layer);
/* The id of the object that paint goes to; always one that the drawing has. */
int fl_drawing_editor_get_object (FlDrawingEditor *self);
void fl_drawing_editor_set_object (FlDrawingEditor *self, int id);

FlToolId fl_drawing_editor_get_tool (FlDrawingEditor *self);
void fl_drawing_editor_set_tool (FlDrawingEditor *self, FlToolId tool);
/* Each tool keeps its own brush size. */
int fl_drawing_editor_get_tool_size (FlDrawingEditor *self, FlToolId tool);
void fl_drawing_editor_set_tool_size (FlDrawingEditor *self, FlToolId tool, int size);

/* Has a value for every layer, written or not. */
FlInk fl_drawing_editor_get_ink (FlDrawingEditor *self, FlInkSlot slot);
void fl_drawing_editor_set_ink (FlDrawingEditor *self, FlInkSlot slot, FlLayer layer, guint8 value);
/* Chooses the first ink of @layer. */
void fl_drawing_editor_pick (FlDrawingEditor *self, FlLayer layer, guint8 value);
/* Whether a stroke in the pane of @pane writes @layer. */
gboolean fl_drawing_editor_writes (FlDrawingEditor *self, FlLayer pane, FlLayer layer);

/* End a gesture that is still open, such as a polyline. They return FALSE if there was none. */
gboolean fl_drawing_editor_finish (FlDrawingEditor *self);
gboolean fl_drawing_editor_cancel (FlDrawingEditor *self);

/* The chosen shape's points, as FlPoint, and the chosen one's index or -1. NULL if no shape is. */
GArray *fl_drawing_editor_dup_handles (FlDrawingEditor *self, int *chosen);
/* The shape that was last clicked or drawn; NULL if none. */
const FlShape *fl_drawing_editor_get_shape (FlDrawingEditor *self);
