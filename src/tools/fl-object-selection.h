#pragma once

#include "fl-drawing-editor.h"

/*
 * Several objects can be selected. Paint goes to the one in the "object" property, and setting that
 * to another selects it alone. An object brings the rest of its group with it, and the background
 * is never selected with others. Changes emit "marks-changed".
 */

/* Of FlObject, bottom first, lent by the current drawing; never empty. */
GPtrArray *fl_drawing_editor_dup_objects (FlDrawingEditor *self);
gboolean fl_drawing_editor_is_object_selected (FlDrawingEditor *self, int id);
/* @ids are ints. Paint goes to the last of them, unless it already goes to one. */
void fl_drawing_editor_select_objects (FlDrawingEditor *self, const GArray *ids);
/* Adds the object to the selected ones, or takes it from them if it is not the only one. */
void fl_drawing_editor_toggle_object (FlDrawingEditor *self, int id);
/* Selects the object alone, unless it is selected already. Paint goes to it in either case. */
void fl_drawing_editor_point_at_object (FlDrawingEditor *self, int id);
/* Refuses, and returns FALSE, if one of the selected objects is locked or hidden. */
gboolean fl_drawing_editor_check_objects_editable (FlDrawingEditor *self);
/* The extent of the selected objects' shapes. */
FlRect fl_drawing_editor_get_objects_bounds (FlDrawingEditor *self);
/* A draft of @drawing in which the selected objects have moved. */
FlDrawing *
fl_drawing_editor_move_objects (FlDrawingEditor *self, const FlDrawing *drawing, FlPoint offset);

/* Each of these is one undo step. */
void fl_drawing_editor_flip_objects (FlDrawingEditor *self, gboolean horizontally);
void fl_drawing_editor_delete_objects (FlDrawingEditor *self);
void fl_drawing_editor_set_grouped (FlDrawingEditor *self, gboolean grouped);
/* Puts the drafts @objects above the selected ones, and selects them. Their groups are new ones. */
void fl_drawing_editor_insert_objects (FlDrawingEditor *self,
                                       const GPtrArray *objects,
                                       const char *label);
