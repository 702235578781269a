#include "fl-shape.h"

#include "fl-curve.h"
#include "fl-error.h"
#include "fl-raster.h"
#include "fl-shape-kinds.h"

static const char *const kind_nicks[] = { "line", "polygon", "rectangle", "ellipse", "curve",
                                          "text", "patch",   "picture",   NULL };

static const FlField fields[] = {
  FL_FIELD (FlShape, kind, "kind", ENUM, .nicks = kind_nicks),
  FL_FIELD (FlShape, ink, "ink", INK),
  FL_FIELD (FlShape, fill, "fill", INK),
  FL_FIELD (
      FlShape, line_width, "line-width", INT, .min = 1, .max = FL_MAX_LINE_WIDTH, .initial = 1),
  FL_FIELD (FlShape, text, "text", STRING),
  FL_FIELD (FlShape, font, "font", ENUM, .nicks = fl_pixel_font_names),
  FL_FIELD (FlShape, points, "points", POINTS, .min = -FL_MAX_COORDINATE, .max = FL_MAX_COORDINATE),
  FL_FIELD (FlShape, patch, "patch", PATCH),
  FL_FIELD (FlShape, picture_rules, "picture-rules", ENUM, .nicks = fl_rules_names),
  FL_FIELD (FlShape, picture, "picture", BYTES),
  { 0 },
};

static gboolean
validate (gconstpointer node, GError **error)
{
  const char *fault = fl_shape_get_ops (node)->find_fault (node);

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
fl_shape_new_text (FlPoint corner, const char *text, FlPixelFont font, FlInk ink)
{
  const FlPoint corners[] = { corner, corner };
  FlShape *self = fl_shape_new (FL_SHAPE_TEXT, corners, G_N_ELEMENTS (corners), ink, FL_NO_INK);

  fl_shape_set_text (self, text, font);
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

static void
transform_pixels (FlShape *self, FlPoint scale, FlPoint offset)
{
  g_autoptr (FlSurface) pixels = self->kind == FL_SHAPE_PICTURE
                                     ? fl_shape_draw_picture (self)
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
  if (!fl_shape_has_points (self))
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
  g_return_if_fail (self != NULL);

  /* A line of even width reaches one pixel further to the right of its points, and below them. */
  const FlRect tip = fl_raster_get_tip (fl_shape_has_box (self) ? 1 : self->line_width);

  transform (self, (FlPoint){ horizontally ? -1 : 1, vertically ? -1 : 1 },
             (FlPoint){ horizontally ? 2 * (box.x - tip.x) + box.width - tip.width : 0,
                        vertically ? 2 * (box.y - tip.y) + box.height - tip.height : 0 });
}

/* The last pixel of @size, at the scale at which @old_size reached from @first to @last. */
static int
find_text_end (int first, int last, int old_size, int size)
{
  const int scale = MAX ((ABS (last - first) + 1 + old_size / 2) / old_size, 1);

  return first + (last < first ? -1 : 1) * (size * scale - 1);
}

void
fl_shape_set_text (FlShape *self, const char *text, FlPixelFont font)
{
  g_return_if_fail (self != NULL && self->kind == FL_SHAPE_TEXT);
  g_return_if_fail (text != NULL && g_utf8_strlen (text, -1) <= FL_MAX_TEXT_LENGTH);

  g_autoptr (FlMask) before = fl_pixel_font_render (self->font, self->text);
  g_autoptr (FlMask) after = fl_pixel_font_render (font, text);
  const FlPoint *old = (const FlPoint *) self->points->data;
  const FlPoint corners[] = {
    old[0],
    { find_text_end (old[0].x, old[1].x, before->area.width, after->area.width),
      find_text_end (old[0].y, old[1].y, before->area.height, after->area.height) },
  };

  if (text != self->text)
    fl_node_set_string (&self->text, text);
  self->font = font;
  fl_shape_set_points (self, corners, G_N_ELEMENTS (corners));
}

gboolean
fl_shape_map_points (FlShape *self, FlPointMap map, gpointer data, gboolean keeps_axes)
{
  g_return_val_if_fail (self != NULL && map != NULL, FALSE);

  const FlShapeOps *ops = fl_shape_get_ops (self);
  const gboolean must_unbox = ops->has_box && !keeps_axes;
  g_autofree FlPoint *points = NULL;

  if (!fl_shape_has_points (self) || (must_unbox && ops->unbox == NULL))
    return FALSE;
  if (must_unbox)
    ops->unbox (self);
  points = g_new (FlPoint, self->points->len);
  for (guint i = 0; i < self->points->len; i++)
    points[i] = map (g_array_index (self->points, FlPoint, i), data);
  fl_shape_set_points (self, points, self->points->len);
  return TRUE;
}

gboolean
fl_shape_has_points (const FlShape *self)
{
  g_return_val_if_fail (self != NULL, FALSE);
  return self->kind != FL_SHAPE_PATCH && self->kind != FL_SHAPE_PICTURE;
}

gboolean
fl_shape_has_box (const FlShape *self)
{
  g_return_val_if_fail (self != NULL, FALSE);
  return fl_shape_get_ops (self)->has_box;
}

gboolean
fl_shape_is_closed (const FlShape *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (self->kind == FL_SHAPE_CURVE)
    return fl_curve_is_closed (self->points) || !fl_ink_is_empty (self->fill);
  return self->kind == FL_SHAPE_POLYGON || self->kind == FL_SHAPE_RECTANGLE ||
         self->kind == FL_SHAPE_ELLIPSE;
}

FlRect
fl_shape_get_bounds (const FlShape *self)
{
  g_return_val_if_fail (self != NULL, (FlRect){ 0 });
  return fl_shape_get_ops (self)->get_bounds (self);
}

void
fl_shape_draw (const FlShape *self, FlSurface *surface)
{
  g_return_if_fail (self != NULL);
  fl_shape_get_ops (self)->draw (self, surface);
}
