#include "fl-tool-defs.h"

#include "fl-gestures.h"
#include "fl-inks.h"
#include "fl-tool-shapes.h"

#include <glib/gi18n.h>

#define PARTS(gesture, shape, ink) &fl_gesture_##gesture, &fl_tool_shape_##shape, &fl_tool_ink_##ink

static const FlToolDef defs[] = {
  { .id = FL_TOOL_PENCIL, N_ ("Pencil"), PARTS (freehand, brush, paint), .alt_picks = TRUE },
  { .id = FL_TOOL_SPRAY, N_ ("Spray"), PARTS (freehand, spray, paint), .alt_picks = TRUE },
  { .id = FL_TOOL_SCATTER,
    N_ ("Scatter"),
    &fl_gesture_freehand,
    NULL,
    &fl_tool_ink_scatter,
    .alt_picks = TRUE },
  { .id = FL_TOOL_CUSTOM_BRUSH,
    N_ ("Custom Brush"),
    &fl_gesture_freehand,
    NULL,
    &fl_tool_ink_custom,
    .alt_picks = TRUE },
  { .id = FL_TOOL_DEPTH_BRUSH, N_ ("Priority Brush"), PARTS (freehand, brush, band) },
  { .id = FL_TOOL_ERASER, N_ ("Erase"), PARTS (freehand, brush, erase), .alt_picks = TRUE },
  { .id = FL_TOOL_BUCKET, N_ ("Fill"), PARTS (click, flood, recolour), .alt_picks = TRUE },
  { .id = FL_TOOL_GRADIENT, N_ ("Gradient"), PARTS (drag, gradient, gradient), .alt_picks = TRUE },
  { .id = FL_TOOL_PICKER, .gesture = &fl_gesture_drag, .ink = &fl_tool_ink_pick },
  { .id = FL_TOOL_LINE, N_ ("Line"), PARTS (polyline, line, figure), .alt_picks = TRUE },
  { .id = FL_TOOL_CURVE, N_ ("Curve"), PARTS (curve, curve, figure), .alt_picks = TRUE },
  { .id = FL_TOOL_RECTANGLE, N_ ("Rectangle"), PARTS (drag, rectangle, figure), .alt_picks = TRUE },
  { .id = FL_TOOL_ELLIPSE, N_ ("Ellipse"), PARTS (drag, ellipse, figure), .alt_picks = TRUE },
  { .id = FL_TOOL_POLYGON, N_ ("Polygon"), PARTS (polygon, polygon, figure), .alt_picks = TRUE },
  { .id = FL_TOOL_TRACE, N_ ("Trace"), PARTS (freehand, trace, figure), .alt_picks = TRUE },
  { .id = FL_TOOL_TEXT, N_ ("Text"), PARTS (text, offset, text), .alt_picks = TRUE },
  { .id = FL_TOOL_MARQUEE, NULL, PARTS (drag, marquee, select) },
  { .id = FL_TOOL_LASSO, NULL, PARTS (freehand, lasso, select) },
  { .id = FL_TOOL_WAND, NULL, PARTS (click, flood, select) },
  { .id = FL_TOOL_MOVE, N_ ("Move"), PARTS (drag, offset, move_object) },
  { .id = FL_TOOL_POINTS, N_ ("Edit Points"), PARTS (drag, offset, move_points) },
  { .id = FL_TOOL_GUIDES, N_ ("Move Vanishing Point"), PARTS (drag, offset, guides) },
  { .id = FL_TOOL_ZOOM, .gesture = &fl_gesture_click, .ink = &fl_tool_ink_zoom },
};

const FlToolDef fl_tool_def_move_pixels = { .id = FL_TOOL_MOVE,
                                            N_ ("Move Pixels"),
                                            PARTS (drag, offset, move_pixels) };

const FlToolDef *
fl_tool_def_find (FlToolId tool)
{
  for (guint i = 0; i < G_N_ELEMENTS (defs); i++)
    if (defs[i].id == tool)
      return &defs[i];
  return NULL;
}
