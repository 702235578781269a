#include "fl-shape.h"

#include "fl-error.h"
#include "fl-picture.h"
#include "fl-raster.h"

#include <glib/gi18n.h>

static const char *const kind_nicks[] = { "line",  "polygon", "rectangle", "ellipse",
                                          "patch", "picture", NULL };

static const FlField fields[] = {
  FL_FIELD (FlShape, kind, "kind", ENUM, .nicks = kind_nicks),
  FL_FIELD (FlShape, ink, "ink", INK),
  FL_FIELD (FlShape, fill, "fill", INK),
  FL_FIELD (FlShape, points, "points", POINTS, .min = -FL_MAX_COORDINATE, .max = FL_MAX_COORDINATE),
  FL_FIELD (FlShape, patch, "patch", PATCH),
  FL_FIELD (FlShape, picture_rules, "picture-rules", ENUM, .nicks = fl_rules_names),
  FL_FIELD (FlShape, picture, "picture", BYTES),
  { 0 },
};

static guint
count_points (const FlShape *self)
{
  return self->points != NULL ? self->points->len : 0;
}

/* Returns what is wrong with the shape, or NULL. */
static const char *
find_fault (const FlShape *self)
{
  switch (self->kind)
    {
    case FL_SHAPE_PATCH:
      return self->patch == NULL ? _ ("a patch needs at least one pixel") : NULL;
    case FL_SHAPE_PICTURE:
      return self->picture == NULL ? _ ("a picture needs its instructions") : NULL;
    case FL_SHAPE_RECTANGLE:
    case FL_SHAPE_ELLIPSE:
      return count_points (self) != 2 ? _ ("a rectangle or ellipse needs exactly two points")
                                      : NULL;
    default:
      return count_points (self) == 0 ? _ ("a line or polygon needs at least one point") : NULL;
    }
}

static gboolean
validate (gconstpointer node, GError **error)
{
  const char *fault = find_fault (node);

  if (fault != NULL)
    g_set_error_literal (error, FL_ERROR, FL_ERROR_INVALID, fault);
  return fault == NULL;
}

const FlNodeType fl_shape_type = { sizeof (FlShape), fields, validate };

FlShape *
fl_shape_new (FlShapeKind kind, const FlPoint *points, guint n_points, FlInk ink, FlInk fill)
{
  FlShape *self = fl_node_new (&fl_shape_type);

  self->kind = kind;
  self->ink = ink;
  self->fill = fill;
  fl_shape_set_points (self, points, n_points);
  return self;
}

FlShape *
fl_shape_new_patch (const FlPatch *patch)
{
  FlShape *self = fl_node_new (&fl_shape_type);

  self->kind = FL_SHAPE_PATCH;
  self->patch = fl_patch_ref (patch);
  return self;
}

FlShape *
fl_shape_new_picture (GBytes *picture, FlRulesId rules)
{
  FlShape *self = fl_node_new (&fl_shape_type);

  self->kind = FL_SHAPE_PICTURE;
  self->picture = g_bytes_ref (picture);
  self->picture_rules = rules;
  return self;
}

/* Each point becomes point * @scale + @offset. */
static GArray *
map_points (const FlPoint *points, guint n_points, FlPoint scale, FlPoint offset)
{
  GArray *mapped = g_array_sized_new (FALSE, FALSE, sizeof (FlPoint), n_points);

  for (guint i = 0; i < n_points; i++)
    {
      FlPoint point = { points[i].x * scale.x + offset.x, points[i].y * scale.y + offset.y };

      point.x = CLAMP (point.x, -FL_MAX_COORDINATE, FL_MAX_COORDINATE);
      point.y = CLAMP (point.y, -FL_MAX_COORDINATE, FL_MAX_COORDINATE);
      g_array_append_val (mapped, point);
    }
  return mapped;
}

void
fl_shape_set_points (FlShape *self, const FlPoint *points, guint n_points)
{
  g_return_if_fail (self != NULL);

  G_GNUC_UNUSED g_autoptr (GArray) previous = self->points;

  self->points = map_points (points, n_points, (FlPoint){ 1, 1 }, (FlPoint){ 0, 0 });
}

static FlSurface *
draw_picture (const FlShape *self)
{
  const FlRules *rules = fl_rules_get (self->picture_rules);
  g_autofree FlPlanes *planes = g_new (FlPlanes, 1);

  fl_planes_clear (planes, rules);
  fl_picture_draw (self->picture, rules, planes);
  fl_planes_separate (planes, rules);
  return fl_surface_new_from_planes (planes, rules);
}

static void
transform_pixels (FlShape *self, FlPoint scale, FlPoint offset)
{
  g_autoptr (FlSurface) pixels = self->kind == FL_SHAPE_PICTURE
                                     ? draw_picture (self)
                                     : fl_patch_unpack (self->patch, (FlRect){ 0 });
  FlRect *area = &pixels->area;
  FlPatch *patch;

  fl_surface_flip (pixels, scale.x < 0, scale.y < 0);
  area->x = offset.x + (scale.x < 0 ? 1 - area->x - area->width : area->x);
  area->y = offset.y + (scale.y < 0 ? 1 - area->y - area->height : area->y);
  patch = fl_patch_new (pixels, NULL);
  if (patch == NULL)
    return; /* a blank picture */

  g_clear_pointer (&self->patch, fl_patch_unref);
  g_clear_pointer (&self->picture, g_bytes_unref);
  self->kind = FL_SHAPE_PATCH;
  self->patch = patch;
  self->picture_rules = FL_RULES_FOOTLINE;
}

static void
transform (FlShape *self, FlPoint scale, FlPoint offset)
{
  if (self->kind == FL_SHAPE_PATCH || self->kind == FL_SHAPE_PICTURE)
    transform_pixels (self, scale, offset);
  else
    {
      g_autoptr (GArray) points = self->points;

      self->points = map_points ((const FlPoint *) points->data, points->len, scale, offset);
    }
}

void
fl_shape_move (FlShape *self, FlPoint offset)
{
  g_return_if_fail (self != NULL);

  if (self->kind == FL_SHAPE_PATCH)
    {
      /* This way the rows stay shared with history. */
      g_autoptr (FlPatch) patch = self->patch;

      self->patch = fl_patch_new_moved (patch, offset);
    }
  else if (offset.x != 0 || offset.y != 0)
    transform (self, (FlPoint){ 1, 1 }, offset);
}

void
fl_shape_flip (FlShape *self, FlRect box, gboolean horizontally, gboolean vertically)
{
  transform (self, (FlPoint){ horizontally ? -1 : 1, vertically ? -1 : 1 },
             (FlPoint){ horizontally ? 2 * box.x + box.width - 1 : 0,
                        vertically ? 2 * box.y + box.height - 1 : 0 });
}

FlRect
fl_shape_get_bounds (const FlShape *self)
{
  FlPoint low = { G_MAXINT, G_MAXINT }, high = { G_MININT, G_MININT };

  g_return_val_if_fail (self != NULL, (FlRect){ 0 });

  if (self->kind == FL_SHAPE_PICTURE)
    return FL_ROOM_RECT;
  if (self->kind == FL_SHAPE_PATCH)
    return fl_patch_get_area (self->patch);
  for (guint i = 0; i < self->points->len; i++)
    {
      FlPoint point = g_array_index (self->points, FlPoint, i);

      low = (FlPoint){ MIN (low.x, point.x), MIN (low.y, point.y) };
      high = (FlPoint){ MAX (high.x, point.x), MAX (high.y, point.y) };
    }
  return fl_rect_from_corners (low, high);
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

void
fl_shape_draw (const FlShape *self, FlSurface *surface)
{
  g_return_if_fail (self != NULL);

  const FlPoint *points = self->points != NULL ? (const FlPoint *) self->points->data : NULL;
  g_autoptr (FlSurface) picture = NULL;

  switch (self->kind)
    {
    case FL_SHAPE_LINE:
      fl_raster_lines (surface, points, count_points (self), self->ink);
      break;
    case FL_SHAPE_POLYGON:
      fl_raster_polygon (surface, points, count_points (self), get_outline_ink (self), self->fill);
      break;
    case FL_SHAPE_RECTANGLE:
      fl_raster_rectangle (surface, fl_shape_get_bounds (self), get_outline_ink (self), self->fill);
      break;
    case FL_SHAPE_ELLIPSE:
      fl_raster_ellipse (surface, fl_shape_get_bounds (self), get_outline_ink (self), self->fill);
      break;
    case FL_SHAPE_PATCH:
      fl_patch_draw (self->patch, surface);
      break;
    case FL_SHAPE_PICTURE:
      picture = draw_picture (self);
      fl_surface_paste (surface, picture, surface->area);
      break;
    }
}
