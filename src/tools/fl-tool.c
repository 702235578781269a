#include "fl-tool.h"

G_DEFINE_ENUM_TYPE (FlToolId,
                    fl_tool_id,
                    G_DEFINE_ENUM_VALUE (FL_TOOL_PENCIL, "pencil"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_SPRAY, "spray"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_DEPTH_BRUSH, "depth-brush"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_ERASER, "eraser"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_BUCKET, "bucket"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_PICKER, "picker"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_LINE, "line"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_RECTANGLE, "rectangle"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_ELLIPSE, "ellipse"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_POLYGON, "polygon"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_TRACE, "trace"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_MARQUEE, "marquee"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_LASSO, "lasso"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_WAND, "wand"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_MOVE, "move"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_POINTS, "points"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_UNDERLAY, "underlay"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_ZOOM, "zoom"))

G_DEFINE_ENUM_TYPE (FlPattern,
                    fl_pattern,
                    G_DEFINE_ENUM_VALUE (FL_PATTERN_SOLID, "solid"),
                    G_DEFINE_ENUM_VALUE (FL_PATTERN_DENSE, "dense"),
                    G_DEFINE_ENUM_VALUE (FL_PATTERN_CHECKS, "checks"),
                    G_DEFINE_ENUM_VALUE (FL_PATTERN_SPARSE, "sparse"),
                    G_DEFINE_ENUM_VALUE (FL_PATTERN_ROWS, "rows"),
                    G_DEFINE_ENUM_VALUE (FL_PATTERN_COLUMNS, "columns"))

G_DEFINE_ENUM_TYPE (FlPaintInside,
                    fl_paint_inside,
                    G_DEFINE_ENUM_VALUE (FL_INSIDE_ANYWHERE, "anywhere"),
                    G_DEFINE_ENUM_VALUE (FL_INSIDE_COLOUR, "colour"),
                    G_DEFINE_ENUM_VALUE (FL_INSIDE_OBJECT, "object"))

#define BRUSH (FL_OPTION_BRUSH | FL_OPTION_STABILISER | FL_OPTION_PAINT)
#define CLOSED_FIGURE (FL_OPTION_FILLED | FL_OPTION_SNAP)

static const struct
{
  FlOptionSet options;
  int initial_size;
} tools[FL_N_TOOLS] = {
  [FL_TOOL_PENCIL] = { .options = BRUSH | FL_OPTION_PIXEL_PERFECT },
  [FL_TOOL_SPRAY] = { .options = BRUSH, .initial_size = 12 },
  [FL_TOOL_DEPTH_BRUSH] = { .options = BRUSH, .initial_size = 10 },
  [FL_TOOL_ERASER] = { .options = BRUSH, .initial_size = 6 },
  [FL_TOOL_BUCKET] = { .options = FL_OPTION_FLOOD | FL_OPTION_PAINT },
  [FL_TOOL_LINE] = { .options = FL_OPTION_SNAP },
  [FL_TOOL_RECTANGLE] = { .options = CLOSED_FIGURE },
  [FL_TOOL_ELLIPSE] = { .options = CLOSED_FIGURE },
  [FL_TOOL_POLYGON] = { .options = CLOSED_FIGURE },
  [FL_TOOL_TRACE] = { .options = FL_OPTION_STABILISER },
  [FL_TOOL_MARQUEE] = { .options = FL_OPTION_SELECTION },
  [FL_TOOL_LASSO] = { .options = FL_OPTION_SELECTION },
  [FL_TOOL_WAND] = { .options = FL_OPTION_SELECTION | FL_OPTION_FLOOD },
  [FL_TOOL_MOVE] = { .options = FL_OPTION_SELECTION | FL_OPTION_SNAP },
  [FL_TOOL_POINTS] = { .options = FL_OPTION_SNAP },
};

int
fl_tool_get_initial_size (FlToolId tool)
{
  return MAX (tools[tool].initial_size, 1);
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
