#include "fl-tool-shapes.h"

#include "fl-brush.h"
#include "fl-curve.h"
#include "fl-simplify.h"

/* How far a traced line may stray from the hand's, and how near its ends close it, in rows. */
#define TRACE_TOLERANCE 1.8
#define TRACE_CLOSING_DISTANCE 6.0

static void
cover_with_brush (FlStroke *stroke)
{
  for (guint i = stroke->n_covered; i < stroke->path->len; i++)
    {
      const FlDab *dab = fl_stroke_get_dab (stroke, i);
      g_autoptr (FlMask) tip = NULL;

      if (dab->size == 1)
        {
          fl_mask_add_pixel (stroke->coverage, dab->at);
          continue;
        }
      tip = fl_brush_new_tip (dab->at, dab->size, stroke->options.square);
      fl_mask_combine (stroke->coverage, FL_MASK_ADD, tip);
    }
}

const FlToolShape fl_tool_shape_brush = { .cover = cover_with_brush };

static void
cover_with_spray (FlStroke *stroke)
{
  enum
  {
    DROPS_PER_DAB = 2
  };

  for (guint i = stroke->n_covered; i < stroke->path->len; i++)
    {
      g_autoptr (GRand) random = fl_stroke_create_random (stroke, i);

      for (int drop = 0; drop < DROPS_PER_DAB; drop++)
        fl_mask_add_pixel (stroke->coverage,
                           fl_stroke_pick_in_tip (stroke, fl_stroke_get_dab (stroke, i), random));
    }
}

const FlToolShape fl_tool_shape_spray = { .cover = cover_with_spray };

static void
cover_with_flood (FlStroke *stroke)
{
  FlPoint seed = fl_stroke_get_first_pixel (stroke);
  FlLayer layer = stroke->first.layer;
  g_autoptr (FlMask) alike = NULL;
  g_autoptr (FlMask) joined = NULL;

  if (!fl_rect_contains (stroke->seen->area, seed))
    return;
  alike = fl_mask_new_from_value (stroke->seen, layer, *fl_surface_at (stroke->seen, layer, seed));
  if (fl_stroke_stops_at_colours (stroke))
    {
      g_autoptr (FlMask) colour = fl_mask_new_from_value (
          stroke->seen, FL_LAYER_VISUAL, *fl_surface_at (stroke->seen, FL_LAYER_VISUAL, seed));

      fl_mask_combine (alike, FL_MASK_INTERSECT, colour);
    }
  if (!stroke->options.everywhere)
    joined = fl_mask_flood (alike, seed, stroke->options.gap);
  fl_mask_combine (stroke->coverage, FL_MASK_ADD, joined != NULL ? joined : alike);
}

const FlToolShape fl_tool_shape_flood = { .cover = cover_with_flood };

static int
with_sign_of (int size, int direction)
{
  return direction < 0 ? -size : size;
}

/* Level, upright, or at one of the two slopes whose steps are all alike. */
static FlPoint
constrain_line (FlPoint from, FlPoint to)
{
  static const FlPoint steps[] = { { 1, 0 }, { 1, 1 }, { 1, FL_PIXEL_ASPECT }, { 0, 1 } };
  FlPoint size = { ABS (to.x - from.x), ABS (to.y - from.y) }, best = { 0 };
  double min_error = G_MAXDOUBLE;

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      FlPoint step = steps[i];
      int n_steps = step.x != 0 ? size.x : size.y;
      double error = fabs (atan2 (step.y, step.x * FL_PIXEL_ASPECT) -
                           atan2 (size.y, size.x * FL_PIXEL_ASPECT));

      if (error < min_error)
        {
          min_error = error;
          best = (FlPoint){ step.x * n_steps, step.y * n_steps };
        }
    }
  return (FlPoint){ from.x + with_sign_of (best.x, to.x - from.x),
                    from.y + with_sign_of (best.y, to.y - from.y) };
}

static void
cover_selection_or_flood (FlStroke *stroke)
{
  if (stroke->selection != NULL)
    fl_mask_combine (stroke->coverage, FL_MASK_ADD, stroke->selection);
  else
    cover_with_flood (stroke);
}

const FlToolShape fl_tool_shape_gradient = { .cover = cover_selection_or_flood,
                                             .constrain = constrain_line };

/* A box that looks square. */
static FlPoint
constrain_box (FlPoint from, FlPoint to)
{
  FlRect box = fl_rect_from_corners (from, to);
  int width = MAX (box.width, box.height / FL_PIXEL_ASPECT);

  return (FlPoint){ from.x + with_sign_of (width - 1, to.x - from.x),
                    from.y + with_sign_of (width * FL_PIXEL_ASPECT - 1, to.y - from.y) };
}

static FlPoint
constrain_to_axis (FlPoint from, FlPoint to)
{
  if (ABS (to.x - from.x) * FL_PIXEL_ASPECT >= ABS (to.y - from.y))
    return (FlPoint){ to.x, from.y };
  return (FlPoint){ from.x, to.y };
}

const FlToolShape fl_tool_shape_offset = { .constrain = constrain_to_axis };

static GArray *
dup_points (const FlStroke *stroke)
{
  GArray *points = g_array_sized_new (FALSE, FALSE, sizeof (FlPoint), stroke->path->len);

  for (guint i = 0; i < stroke->path->len; i++)
    g_array_append_val (points, fl_stroke_get_dab (stroke, i)->at);
  return points;
}

static FlShape *
create_figure (const FlStroke *stroke, FlShapeKind kind, const GArray *points, FlInk fill)
{
  FlShape *shape =
      fl_shape_new (kind, (const FlPoint *) points->data, points->len, stroke->ink, fill);

  shape->line_width = stroke->options.line_width;
  return shape;
}

static FlInk
get_fill (const FlStroke *stroke)
{
  if (stroke->options.fill_and_outline)
    return stroke->other_ink;
  return stroke->options.filled ? stroke->ink : FL_NO_INK;
}

static FlShape *
build_figure (const FlStroke *stroke, FlShapeKind kind, FlInk fill)
{
  g_autoptr (GArray) points = dup_points (stroke);

  return create_figure (stroke, kind, points, fill);
}

static FlShape *
build_line (const FlStroke *stroke)
{
  return build_figure (stroke, FL_SHAPE_LINE, FL_NO_INK);
}

static FlShape *
build_rectangle (const FlStroke *stroke)
{
  return build_figure (stroke, FL_SHAPE_RECTANGLE, get_fill (stroke));
}

static FlShape *
build_ellipse (const FlStroke *stroke)
{
  return build_figure (stroke, FL_SHAPE_ELLIPSE, get_fill (stroke));
}

static FlShape *
build_polygon (const FlStroke *stroke)
{
  return build_figure (stroke, FL_SHAPE_POLYGON, get_fill (stroke));
}

static FlShape *
build_curve (const FlStroke *stroke)
{
  g_autoptr (GArray) anchors = dup_points (stroke);
  g_autoptr (GArray) points = fl_curve_new_through (anchors, stroke->is_closed);

  return create_figure (stroke, FL_SHAPE_CURVE, points,
                        stroke->is_closed ? get_fill (stroke) : FL_NO_INK);
}

/* The hand's own line shows until the pen lifts, for a line that kept changing would distract. */
static FlShape *
build_trace (const FlStroke *stroke)
{
  g_autoptr (GArray) path = dup_points (stroke);
  g_autoptr (GArray) corners = NULL;
  gboolean is_closed = fl_path_is_loop (path, MAX (TRACE_CLOSING_DISTANCE, stroke->first.reach));

  if (stroke->is_complete)
    corners = fl_path_simplify (path, TRACE_TOLERANCE, is_closed);
  return create_figure (stroke, is_closed ? FL_SHAPE_POLYGON : FL_SHAPE_LINE,
                        corners != NULL ? corners : path,
                        is_closed && stroke->is_complete ? stroke->ink : FL_NO_INK);
}

const FlToolShape fl_tool_shape_curve = { .build = build_curve, .constrain = constrain_line };
const FlToolShape fl_tool_shape_line = { .build = build_line, .constrain = constrain_line };
const FlToolShape fl_tool_shape_rectangle = { .build = build_rectangle,
                                              .constrain = constrain_box };
const FlToolShape fl_tool_shape_ellipse = { .build = build_ellipse, .constrain = constrain_box };
const FlToolShape fl_tool_shape_polygon = { .build = build_polygon, .constrain = constrain_line };
const FlToolShape fl_tool_shape_trace = { .build = build_trace };

/* A mere click encloses nothing. */
static void
cover_inside (FlStroke *stroke, FlShapeKind kind)
{
  const FlInk any_ink = { { 0, FL_CLEAR, FL_CLEAR } };
  g_autoptr (GArray) points = dup_points (stroke);
  g_autoptr (FlShape) figure =
      fl_shape_new (kind, (const FlPoint *) points->data, points->len, any_ink, any_ink);
  g_autoptr (FlSurface) pixels = fl_surface_new (stroke->coverage->area);
  FlRect bounds = fl_shape_get_bounds (figure);

  if (bounds.width > 1 || bounds.height > 1)
    fl_shape_draw (figure, pixels);
  fl_mask_free (stroke->coverage);
  stroke->coverage = fl_mask_new_from_layer (pixels, FL_LAYER_VISUAL);
}

static void
cover_marquee (FlStroke *stroke)
{
  cover_inside (stroke, FL_SHAPE_RECTANGLE);
}

static void
cover_lasso (FlStroke *stroke)
{
  cover_inside (stroke, FL_SHAPE_POLYGON);
}

const FlToolShape fl_tool_shape_marquee = { .cover = cover_marquee };
const FlToolShape fl_tool_shape_lasso = { .cover = cover_lasso };
