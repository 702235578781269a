#pragma once

#include "fl-pixel-font.h"

#include <glib-object.h>

typedef enum
{
  FL_TOOL_PENCIL,
  FL_TOOL_SPRAY,
  FL_TOOL_SCATTER,
  FL_TOOL_CUSTOM_BRUSH,
  FL_TOOL_DEPTH_BRUSH,
  FL_TOOL_ERASER,
  FL_TOOL_BUCKET,
  FL_TOOL_GRADIENT,
  FL_TOOL_PICKER,
  FL_TOOL_LINE,
  FL_TOOL_CURVE,
  FL_TOOL_RECTANGLE,
  FL_TOOL_ELLIPSE,
  FL_TOOL_POLYGON,
  FL_TOOL_TRACE,
  FL_TOOL_TEXT,
  FL_TOOL_MARQUEE,
  FL_TOOL_LASSO,
  FL_TOOL_WAND,
  FL_TOOL_MOVE,
  FL_TOOL_POINTS,
  FL_TOOL_GUIDES,
  FL_TOOL_UNDERLAY, /* does nothing to the drawing: its gestures are the underlay's */
  FL_TOOL_FLOOR,    /* likewise, these four work on the room through an overlay */
  FL_TOOL_ENTITIES,
  FL_TOOL_SCRIBBLE,
  FL_TOOL_SCRIBBLE_SELECT,
  FL_TOOL_ZOOM,
} FlToolId;

typedef enum
{
  FL_PATTERN_SOLID,
  FL_PATTERN_DENSE,
  FL_PATTERN_CHECKS,
  FL_PATTERN_SPARSE,
  FL_PATTERN_ROWS,
  FL_PATTERN_COLUMNS,
} FlPattern;

/* What keeps paint in, besides the selection. The stroke's first pixel says which one. */
typedef enum
{
  FL_INSIDE_ANYWHERE,
  FL_INSIDE_COLOUR,
  FL_INSIDE_OBJECT,
} FlPaintInside;

/* What the scatter brush strews. */
typedef enum
{
  FL_SCATTER_GRASS,
  FL_SCATTER_LEAVES,
  FL_SCATTER_STONES,
  FL_SCATTER_FLOWERS,
  FL_SCATTER_CUSTOM, /* the custom brush */
} FlScatter;

/* The values are also the bits of the axes that are mirrored. */
typedef enum
{
  FL_MIRROR_NONE,
  FL_MIRROR_LEFT_RIGHT,
  FL_MIRROR_TOP_BOTTOM,
  FL_MIRROR_BOTH,
} FlMirror;

enum
{
  FL_N_TOOLS = FL_TOOL_ZOOM + 1,
  FL_N_PATTERNS = FL_PATTERN_COLUMNS + 1,
  FL_MAX_BRUSH_SIZE = 32,
  FL_MAX_GAP = 6,
};

GType fl_tool_id_get_type (void);
GType fl_pattern_get_type (void);
GType fl_paint_inside_get_type (void);
GType fl_scatter_get_type (void);
GType fl_mirror_get_type (void);
GType fl_pixel_font_get_type (void);

/* Each member is the drawing editor's property of the same name. */
typedef struct
{
  int size;          /* of the brush, in rows */
  gboolean square;   /* else the brush is round */
  gboolean pressure; /* a pen's pressure scales the size */
  gboolean pixel_perfect;
  gboolean stabiliser;
  FlPattern pattern;
  FlPaintInside inside;
  gboolean filled;
  gboolean fill_and_outline; /* the outline has the stroke's ink, and the inside the other */
  int line_width;
  FlPixelFont font;
  FlScatter scatter;
  gboolean radial; /* else a gradient is linear */
  FlMirror mirror;
  gboolean snap_to_guides;  /* of perspective */
  gboolean stop_at_colours; /* a fill of empty control pixels takes only the clicked colour */
  gboolean snap;            /* to band edges */
  gboolean everywhere;      /* take every pixel of the clicked value, joined or not */
  int gap;                  /* the widest opening that holds a fill, in pixels */
} FlToolOptions;

/* The options that a tool supports. */
typedef enum
{
  FL_OPTION_BRUSH = 1 << 0, /* size, square and pressure */
  FL_OPTION_PIXEL_PERFECT = 1 << 1,
  FL_OPTION_STABILISER = 1 << 2,
  FL_OPTION_PAINT = 1 << 3,  /* pattern and inside */
  FL_OPTION_FILLED = 1 << 4, /* and fill-and-outline */
  FL_OPTION_SNAP = 1 << 5,
  FL_OPTION_FLOOD = 1 << 6,     /* everywhere and gap */
  FL_OPTION_SELECTION = 1 << 7, /* a drag that begins in the selection moves its pixels */
  FL_OPTION_LINE_WIDTH = 1 << 8,
  FL_OPTION_TEXT = 1 << 9,
  FL_OPTION_SCATTER = 1 << 10,
  FL_OPTION_GRADIENT = 1 << 11,
  FL_OPTION_MIRROR = 1 << 12,
  FL_OPTION_PERSPECTIVE = 1 << 13,
  FL_OPTION_STOP_AT_COLOURS = 1 << 14,
} FlOptionSet;

/* Such as "depth-brush". */
const char *fl_tool_id_get_nick (FlToolId tool);
FlOptionSet fl_tool_get_options (FlToolId tool);
/* Of its brush; 1 if it has none. */
int fl_tool_get_initial_size (FlToolId tool);
