#pragma once

#include "fl-drawing-editor.h"
#include "fl-floating.h"
#include "fl-object-part.h"

typedef struct _FlStroke FlStroke;
typedef struct _FlTransformation FlTransformation;

/* All that the drawing editor knows of a stroke is how to end it. */
typedef struct
{
  void (*finish) (FlStroke *stroke); /* commits what it has done */
  void (*cancel) (FlStroke *stroke); /* puts back the drawing and the selection */
  void (*free) (FlStroke *stroke);
} FlStrokeOps;

struct _FlDrawingEditor
{
  GObject parent_instance;

  const FlDrawing *drawing;
  const FlRules *rules;
  FlRenderer *renderer;
  gboolean is_for_cel;

  FlLayer layer;
  int object;
  GArray *objects; /* the ids of those that are selected with it; nullable */
  FlObjectPart part;
  FlMask *selection;                /* nullable */
  FlFloatingSelection *floating;    /* nullable */
  FlTransformation *transformation; /* the last; nullable */
  gboolean scales_with_distance;

  FlToolId tool;
  FlToolOptions options;
  int sizes[FL_N_TOOLS];
  FlInk inks[2];
  gboolean writes[FL_N_LAYERS];
  FlSurface *custom_brush; /* centred on the origin; nullable */
  FlPoint mirror_shift;    /* of the mirror's axes from the drawing's middle, in half pixels */

  FlStroke *stroke; /* the gesture under way, or NULL */
  const FlStrokeOps *stroke_ops;
  gboolean has_last_pixel;
  FlPoint last_pixel; /* where the last freehand stroke ended */
};

void fl_transformation_free (FlTransformation *self);
void fl_drawing_editor_install_properties (GObjectClass *object_class);

/* Makes @drawing current in the middle of a gesture. */
void fl_drawing_editor_show (FlDrawingEditor *self, const FlDrawing *drawing);
/* Takes @selection, which may be NULL or empty, and lets floating pixels settle. */
void fl_drawing_editor_take_selection (FlDrawingEditor *self, FlMask *selection);
void fl_drawing_editor_set_part (FlDrawingEditor *self, FlObjectPart part);
/* Removes the chosen point, or else the chosen command or shape, as one undo step. */
void fl_drawing_editor_delete_part (FlDrawingEditor *self);
void fl_drawing_editor_emit_marks_changed (FlDrawingEditor *self);
void fl_drawing_editor_emit_zoom (FlDrawingEditor *self, int steps);
/* The drawing as the panes show it: in a room, blank values stand where nothing is drawn. */
FlSurface *fl_drawing_editor_dup_visible (FlDrawingEditor *self);
