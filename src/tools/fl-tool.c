#include "fl-tool.h"

G_DEFINE_ENUM_TYPE (FlToolId,
                    fl_tool_id,
                    G_DEFINE_ENUM_VALUE (FL_TOOL_PENCIL, "pencil"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_SPRAY, "spray"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_SCATTER, "scatter"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_CUSTOM_BRUSH, "custom-brush"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_DEPTH_BRUSH, "depth-brush"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_ERASER, "eraser"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_BUCKET, "bucket"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_GRADIENT, "gradient"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_PICKER, "picker"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_LINE, "line"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_CURVE, "curve"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_RECTANGLE, "rectangle"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_ELLIPSE, "ellipse"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_POLYGON, "polygon"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_TRACE, "trace"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_TEXT, "text"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_MARQUEE, "marquee"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_LASSO, "lasso"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_WAND, "wand"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_MOVE, "move"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_POINTS, "points"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_GUIDES, "guides"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_UNDERLAY, "underlay"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_FLOOR, "floor"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_ENTITIES, "entities"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_SCRIBBLE, "scribble"),
                    G_DEFINE_ENUM_VALUE (FL_TOOL_SCRIBBLE_SELECT, "scribble-select"),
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

G_DEFINE_ENUM_TYPE (FlScatter,
                    fl_scatter,
                    G_DEFINE_ENUM_VALUE (FL_SCATTER_GRASS, "grass"),
                    G_DEFINE_ENUM_VALUE (FL_SCATTER_LEAVES, "leaves"),
                    G_DEFINE_ENUM_VALUE (FL_SCATTER_STONES, "stones"),
                    G_DEFINE_ENUM_VALUE (FL_SCATTER_FLOWERS, "flowers"),
                    G_DEFINE_ENUM_VALUE (FL_SCATTER_CUSTOM, "custom"))

G_DEFINE_ENUM_TYPE (FlMirror,
                    fl_mirror,
                    G_DEFINE_ENUM_VALUE (FL_MIRROR_NONE, "none"),
                    G_DEFINE_ENUM_VALUE (FL_MIRROR_LEFT_RIGHT, "left-right"),
                    G_DEFINE_ENUM_VALUE (FL_MIRROR_TOP_BOTTOM, "top-bottom"),
                    G_DEFINE_ENUM_VALUE (FL_MIRROR_BOTH, "both"))

G_DEFINE_ENUM_TYPE (FlPixelFont,
                    fl_pixel_font,
                    G_DEFINE_ENUM_VALUE (FL_FONT_BOOK, "book"),
                    G_DEFINE_ENUM_VALUE (FL_FONT_TINY, "tiny"),
                    G_DEFINE_ENUM_VALUE (FL_FONT_TITLE, "title"))

#define BRUSH (FL_OPTION_BRUSH | FL_OPTION_STABILISER | FL_OPTION_PAINT | FL_OPTION_MIRROR)
#define FIGURE (FL_OPTION_LINE_WIDTH | FL_OPTION_SNAP | FL_OPTION_MIRROR)
#define CLOSED_FIGURE (FIGURE | FL_OPTION_FILLED)

static const struct
{
  FlOptionSet options;
  int initial_size;
} tools[FL_N_TOOLS] = {
  [FL_TOOL_PENCIL] = { .options = BRUSH | FL_OPTION_PIXEL_PERFECT },
  [FL_TOOL_SPRAY] = { .options = BRUSH, .initial_size = 12 },
  [FL_TOOL_SCATTER] = { .options = BRUSH | FL_OPTION_SCATTER, .initial_size = 20 },
  [FL_TOOL_CUSTOM_BRUSH] = { .options = BRUSH & ~FL_OPTION_BRUSH },
  [FL_TOOL_DEPTH_BRUSH] = { .options = BRUSH, .initial_size = 10 },
  [FL_TOOL_ERASER] = { .options = BRUSH, .initial_size = 6 },
  [FL_TOOL_BUCKET] = { .options = FL_OPTION_FLOOD | FL_OPTION_PAINT | FL_OPTION_STOP_AT_COLOURS },
  [FL_TOOL_GRADIENT] = { .options = FL_OPTION_GRADIENT },
  [FL_TOOL_LINE] = { .options = FIGURE | FL_OPTION_PERSPECTIVE },
  [FL_TOOL_CURVE] = { .options = CLOSED_FIGURE },
  [FL_TOOL_RECTANGLE] = { .options = CLOSED_FIGURE },
  [FL_TOOL_ELLIPSE] = { .options = CLOSED_FIGURE },
  [FL_TOOL_POLYGON] = { .options = CLOSED_FIGURE | FL_OPTION_PERSPECTIVE },
  [FL_TOOL_TRACE] = { .options = FL_OPTION_STABILISER | FL_OPTION_LINE_WIDTH | FL_OPTION_MIRROR },
  [FL_TOOL_TEXT] = { .options = FL_OPTION_TEXT },
  [FL_TOOL_MARQUEE] = { .options = FL_OPTION_SELECTION },
  [FL_TOOL_LASSO] = { .options = FL_OPTION_SELECTION },
  [FL_TOOL_WAND] = { .options = FL_OPTION_SELECTION | FL_OPTION_FLOOD },
  [FL_TOOL_SCRIBBLE_SELECT] = { .options = FL_OPTION_SELECTION },
  [FL_TOOL_MOVE] = { .options = FL_OPTION_SELECTION | FL_OPTION_SNAP },
  [FL_TOOL_POINTS] = { .options = FL_OPTION_SNAP | FL_OPTION_LINE_WIDTH },
  [FL_TOOL_GUIDES] = { .options = FL_OPTION_MIRROR | FL_OPTION_PERSPECTIVE },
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
