#include "fl-stroke.h"

#include <glib/gi18n.h>

#define BRUSH (FL_OPTION_BRUSH | FL_OPTION_STABILISER | FL_OPTION_PAINT)
#define CLOSED_FIGURE (FL_OPTION_FILLED | FL_OPTION_SNAP)
#define PARTS(gesture, shape, ink) &fl_gesture_##gesture, &fl_tool_shape_##shape, &fl_tool_ink_##ink

static const FlTool tools[FL_N_TOOLS] = {
  [FL_TOOL_PENCIL] = { N_ ("Pencil"), PARTS (freehand, brush, paint),
                       BRUSH | FL_OPTION_PIXEL_PERFECT, .alt_picks = TRUE },
  [FL_TOOL_SPRAY] = { N_ ("Spray"), PARTS (freehand, spray, paint), BRUSH, .alt_picks = TRUE,
                      .initial_size = 12 },
  [FL_TOOL_DEPTH_BRUSH] = { N_ ("Priority Brush"), PARTS (freehand, brush, band), BRUSH,
                            .initial_size = 10 },
  [FL_TOOL_ERASER] = { N_ ("Erase"), PARTS (freehand, brush, erase), BRUSH, .alt_picks = TRUE,
                       .initial_size = 6 },
  [FL_TOOL_BUCKET] = { N_ ("Fill"), PARTS (click, flood, recolour),
                       FL_OPTION_FLOOD | FL_OPTION_PAINT, .alt_picks = TRUE },
  [FL_TOOL_PICKER] = { .gesture = &fl_gesture_drag, .ink = &fl_tool_ink_pick },
  [FL_TOOL_LINE] = { N_ ("Line"), PARTS (polyline, line, figure), FL_OPTION_SNAP,
                     .alt_picks = TRUE },
  [FL_TOOL_RECTANGLE] = { N_ ("Rectangle"), PARTS (drag, rectangle, figure), CLOSED_FIGURE,
                          .alt_picks = TRUE },
  [FL_TOOL_ELLIPSE] = { N_ ("Ellipse"), PARTS (drag, ellipse, figure), CLOSED_FIGURE,
                        .alt_picks = TRUE },
  [FL_TOOL_POLYGON] = { N_ ("Polygon"), PARTS (polygon, polygon, figure), CLOSED_FIGURE,
                        .alt_picks = TRUE },
  [FL_TOOL_TRACE] = { N_ ("Trace"), PARTS (freehand, trace, figure), FL_OPTION_STABILISER,
                      .alt_picks = TRUE },
  [FL_TOOL_MARQUEE] = { NULL, PARTS (drag, marquee, select), .options = FL_OPTION_SELECTION },
  [FL_TOOL_LASSO] = { NULL, PARTS (freehand, lasso, select), .options = FL_OPTION_SELECTION },
  [FL_TOOL_WAND] = { NULL, PARTS (click, flood, select),
                     .options = FL_OPTION_SELECTION | FL_OPTION_FLOOD },
  [FL_TOOL_MOVE] = { N_ ("Move"), PARTS (drag, offset, move_object),
                     .options = FL_OPTION_SELECTION | FL_OPTION_SNAP },
  [FL_TOOL_POINTS] = { N_ ("Edit Points"), PARTS (drag, offset, move_points),
                       .options = FL_OPTION_SNAP },
  [FL_TOOL_ZOOM] = { .gesture = &fl_gesture_click, .ink = &fl_tool_ink_zoom },
};

const FlTool fl_tool_move_pixels = { N_ ("Move Pixels"), PARTS (drag, offset, move_pixels),
                                     .options = 0 };

const FlTool *
fl_tool_get (FlToolId id)
{
  return &tools[id];
}

FlOptionSet
fl_tool_get_options (FlToolId tool)
{
  return tools[tool].options;
}

const char *
fl_tool_id_get_nick (FlToolId tool)
{
  g_autoptr (GEnumClass) ids = g_type_class_ref (fl_tool_id_get_type ());

  return g_enum_get_value (ids, (int) tool)->value_nick;
}
