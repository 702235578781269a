#include "fl-shape-kinds.h"

#include "fl-curve.h"
#include "fl-picture.h"
#include "fl-raster.h"

#include <glib/gi18n.h>

static guint
count_points (const FlShape *self)
{
  return self->points != NULL ? self->points->len : 0;
}

static FlPoint
get_point (const FlShape *self, guint index)
{
  return g_array_index (self->points, FlPoint, index);
}

static FlInk
get_outline_ink (const FlShape *self)
{
  FlInk ink = self->ink;

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    if (ink.layer[layer] == FL_CLEAR)
      ink.layer[layer] = self->fill.layer[layer];
  return ink;
}

/* Lines, polygons and curves. */

static const char *
check_path (const FlShape *self)
{
  return count_points (self) == 0 ? _ ("a line or polygon needs at least one point") : NULL;
}

static FlRect
get_path_bounds (const FlShape *self)
{
  return fl_raster_get_line_bounds ((const FlPoint *) self->points->data, self->points->len,
                                    self->line_width);
}

static void
draw_line (const FlShape *self, FlSurface *surface)
{
  fl_raster_wide_lines (surface, (const FlPoint *) self->points->data, self->points->len,
                        self->line_width, self->ink);
}

static void
draw_closed_path (const FlShape *self, const GArray *path, FlSurface *surface)
{
  const FlPoint *points = (const FlPoint *) path->data;
  const FlPoint last_edge[] = { points[path->len - 1], points[0] };
  const FlInk ink = get_outline_ink (self);

  fl_raster_polygon (surface, points, path->len, self->line_width > 1 ? FL_NO_INK : ink,
                     self->fill);
  if (self->line_width == 1)
    return;
  fl_raster_wide_lines (surface, points, path->len, self->line_width, ink);
  fl_raster_wide_lines (surface, last_edge, G_N_ELEMENTS (last_edge), self->line_width, ink);
}

static void
draw_polygon (const FlShape *self, FlSurface *surface)
{
  draw_closed_path (self, self->points, surface);
}

static const char *
check_curve (const FlShape *self)
{
  if (count_points (self) > FL_MAX_CURVE_POINTS)
    return _ ("a curve may have at most 1,000 segments");
  return count_points (self) == 0 || count_points (self) % FL_CURVE_STRIDE == 2
             ? _ ("a curve needs an anchor, and two handles between each anchor and the next")
             : NULL;
}

static FlRect
get_curve_bounds (const FlShape *self)
{
  g_autoptr (GArray) line = fl_curve_flatten (self->points);

  return fl_raster_get_line_bounds ((const FlPoint *) line->data, line->len, self->line_width);
}

static void
draw_curve (const FlShape *self, FlSurface *surface)
{
  g_autoptr (GArray) line = fl_curve_flatten (self->points);

  if (fl_ink_is_empty (self->fill))
    fl_raster_wide_lines (surface, (const FlPoint *) line->data, line->len, self->line_width,
                          self->ink);
  else
    draw_closed_path (self, line, surface);
}

/* Rectangles and ellipses, whose outlines widen inwards. */

static const char *
check_box (const FlShape *self)
{
  return count_points (self) != 2 ? _ ("a rectangle or ellipse needs exactly two points") : NULL;
}

static FlRect
get_box (const FlShape *self)
{
  return fl_rect_from_corners (get_point (self, 0), get_point (self, 1));
}

static void
draw_rectangle (const FlShape *self, FlSurface *surface)
{
  fl_raster_wide_rectangle (surface, get_box (self), self->line_width, get_outline_ink (self),
                            self->fill);
}

static void
draw_ellipse (const FlShape *self, FlSurface *surface)
{
  fl_raster_wide_ellipse (surface, get_box (self), self->line_width, get_outline_ink (self),
                          self->fill);
}

static void
unbox_rectangle (FlShape *self)
{
  const FlPoint a = get_point (self, 0), b = get_point (self, 1);
  const FlPoint corners[] = { a, { b.x, a.y }, b, { a.x, b.y } };

  self->kind = FL_SHAPE_POLYGON;
  fl_shape_set_points (self, corners, G_N_ELEMENTS (corners));
}

static void
unbox_ellipse (FlShape *self)
{
  /* The handles of a quarter circle lie 0.224 of its diameter from the corner of its box. */
  const FlRect box = get_box (self);
  const int dx = ((box.width - 1) * 224 + 500) / 1000, dy = ((box.height - 1) * 224 + 500) / 1000;
  const int left = box.x, right = left + box.width - 1, x = left + (box.width - 1) / 2;
  const int top = box.y, bottom = top + box.height - 1, y = top + (box.height - 1) / 2;
  const FlPoint points[] = {
    { x, top },    { right - dx, top },    { right, top + dy },
    { right, y },  { right, bottom - dy }, { right - dx, bottom },
    { x, bottom }, { left + dx, bottom },  { left, bottom - dy },
    { left, y },   { left, top + dy },     { left + dx, top },
  };

  self->kind = FL_SHAPE_CURVE;
  fl_shape_set_points (self, points, G_N_ELEMENTS (points));
}

/* Text. */

static const char *
check_text (const FlShape *self)
{
  if (!g_utf8_validate (self->text, -1, NULL) ||
      g_utf8_strlen (self->text, -1) > FL_MAX_TEXT_LENGTH)
    return _ ("text may have at most 200 characters");
  return count_points (self) != 2 ? _ ("text needs exactly two points") : NULL;
}

static void
draw_text (const FlShape *self, FlSurface *surface)
{
  g_autoptr (FlMask) letters = fl_pixel_font_render (self->font, self->text);
  const FlRect box = get_box (self), clip = fl_rect_intersect (box, surface->area);
  const FlPoint start = get_point (self, 0);

  FL_FOR_EACH_PIXEL (at, clip)
    {
      const FlPoint source = {
        (2 * ABS (at.x - start.x) + 1) * letters->area.width / (2 * box.width),
        (2 * ABS (at.y - start.y) + 1) * letters->area.height / (2 * box.height),
      };

      if (*fl_mask_at (letters, source))
        fl_surface_fill (surface, (FlRect){ at.x, at.y, 1, 1 }, self->ink);
    }
}

/* Patches and pictures. */

static const char *
check_patch (const FlShape *self)
{
  return self->patch == NULL ? _ ("a patch needs at least one pixel") : NULL;
}

static FlRect
get_patch_bounds (const FlShape *self)
{
  return fl_patch_get_area (self->patch);
}

static void
draw_patch (const FlShape *self, FlSurface *surface)
{
  fl_patch_draw (self->patch, surface);
}

static const char *
check_picture (const FlShape *self)
{
  return self->picture == NULL ? _ ("a picture needs its instructions") : NULL;
}

static FlRect
get_picture_bounds (const FlShape *self)
{
  return FL_ROOM_RECT;
}

FlSurface *
fl_shape_draw_picture (const FlShape *shape)
{
  const FlRules *rules = fl_rules_get (shape->picture_rules);
  g_autofree FlPlanes *planes = g_new (FlPlanes, 1);

  fl_planes_clear (planes, rules);
  fl_picture_draw (shape->picture, rules, planes);
  fl_planes_separate (planes, rules);
  return fl_surface_new_from_planes (planes, rules);
}

static void
draw_picture (const FlShape *self, FlSurface *surface)
{
  g_autoptr (FlSurface) picture = fl_shape_draw_picture (self);

  fl_surface_paste (surface, picture, surface->area);
}

const FlShapeOps *
fl_shape_get_ops (const FlShape *shape)
{
  static const FlShapeOps ops[] = {
    [FL_SHAPE_LINE] = { check_path, get_path_bounds, draw_line, NULL, FALSE },
    [FL_SHAPE_POLYGON] = { check_path, get_path_bounds, draw_polygon, NULL, FALSE },
    [FL_SHAPE_RECTANGLE] = { check_box, get_box, draw_rectangle, unbox_rectangle, TRUE },
    [FL_SHAPE_ELLIPSE] = { check_box, get_box, draw_ellipse, unbox_ellipse, TRUE },
    [FL_SHAPE_CURVE] = { check_curve, get_curve_bounds, draw_curve, NULL, FALSE },
    [FL_SHAPE_TEXT] = { check_text, get_box, draw_text, NULL, TRUE },
    [FL_SHAPE_PATCH] = { check_patch, get_patch_bounds, draw_patch, NULL, FALSE },
    [FL_SHAPE_PICTURE] = { check_picture, get_picture_bounds, draw_picture, NULL, FALSE },
  };

  return &ops[shape->kind];
}
