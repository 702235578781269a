#include "fl-ground.h"

#include "fl-error.h"
#include "fl-raster.h"

#include <glib/gi18n.h>

static const char *const kind_nicks[] = { "line", "polygon", NULL };

static const FlField fields[] = {
  FL_FIELD (FlGroundPiece, kind, "kind", ENUM, .nicks = kind_nicks),
  FL_FIELD (
      FlGroundPiece, points, "points", POINTS, .min = -FL_MAX_COORDINATE, .max = FL_MAX_COORDINATE),
  { 0 },
};

static gboolean
validate (gconstpointer node, GError **error)
{
  const FlGroundPiece *self = node;

  if (self->points != NULL && self->points->len > 0)
    return TRUE;
  g_set_error_literal (error, FL_ERROR, FL_ERROR_INVALID,
                       _ ("a line or polygon needs at least one point"));
  return FALSE;
}

const FlNodeType fl_ground_piece_type = { sizeof (FlGroundPiece), fields, validate };

FlGroundPiece *
fl_ground_piece_new (FlGroundKind kind, const FlPoint *points, guint n_points)
{
  g_return_val_if_fail (points != NULL && n_points > 0, NULL);

  FlGroundPiece *self = fl_node_new (&fl_ground_piece_type);

  self->kind = kind;
  fl_ground_piece_set_points (self, points, n_points);
  return self;
}

void
fl_ground_piece_set_points (FlGroundPiece *self, const FlPoint *points, guint n_points)
{
  g_return_if_fail (self != NULL && points != NULL && n_points > 0);

  G_GNUC_UNUSED g_autoptr (GArray) previous = self->points;

  self->points = g_array_sized_new (FALSE, FALSE, sizeof (FlPoint), n_points);
  for (guint i = 0; i < n_points; i++)
    {
      const FlPoint point = { CLAMP (points[i].x, -FL_MAX_COORDINATE, FL_MAX_COORDINATE),
                              CLAMP (points[i].y, -FL_MAX_COORDINATE, FL_MAX_COORDINATE) };

      g_array_append_val (self->points, point);
    }
}

FlRect
fl_ground_piece_get_bounds (const FlGroundPiece *self)
{
  FlRect bounds = { 0 };

  g_return_val_if_fail (self != NULL, bounds);

  for (guint i = 0; i < self->points->len; i++)
    {
      const FlPoint point = fl_ground_piece_get_point (self, i);

      bounds = fl_rect_union (bounds, fl_rect_from_corners (point, point));
    }
  return bounds;
}

GPtrArray *
fl_ground_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) fl_node_unref);
}

FlRect
fl_ground_get_bounds (const GPtrArray *ground)
{
  FlRect bounds = { 0 };

  g_return_val_if_fail (ground != NULL, bounds);

  for (guint i = 0; i < ground->len; i++)
    bounds = fl_rect_union (bounds, fl_ground_piece_get_bounds (fl_ground_piece_at (ground, i)));
  return bounds;
}

FlSurface *
fl_ground_draw (const GPtrArray *ground, FlRect clip)
{
  g_return_val_if_fail (ground != NULL, NULL);

  const FlInk wall = { { FL_CLEAR, FL_CLEAR, FL_CONTROL_WALL } };
  FlSurface *surface = fl_surface_new (fl_rect_intersect (fl_ground_get_bounds (ground), clip));

  for (guint i = 0; i < ground->len; i++)
    {
      const FlGroundPiece *piece = fl_ground_piece_at (ground, i);
      const FlPoint *points = (const FlPoint *) piece->points->data;

      if (piece->kind == FL_GROUND_POLYGON)
        fl_raster_polygon (surface, points, piece->points->len, wall, wall);
      else
        fl_raster_lines (surface, points, piece->points->len, wall);
    }
  return surface;
}

void
fl_ground_transform (GPtrArray *ground, FlPointFunc func, gconstpointer user_data)
{
  g_return_if_fail (ground != NULL && func != NULL);

  for (guint i = 0; i < ground->len; i++)
    {
      FlGroundPiece *piece = fl_ground_piece_edit_at (ground, i);
      g_autofree FlPoint *points = g_new (FlPoint, piece->points->len);

      for (guint j = 0; j < piece->points->len; j++)
        points[j] = func (fl_ground_piece_get_point (piece, j), user_data);
      fl_ground_piece_set_points (piece, points, piece->points->len);
    }
}

typedef struct
{
  FlPoint scale, offset;
} Affine;

static FlPoint
apply_affine (FlPoint point, gconstpointer data)
{
  const Affine *affine = data;

  return (FlPoint){ point.x * affine->scale.x + affine->offset.x,
                    point.y * affine->scale.y + affine->offset.y };
}

void
fl_ground_move (GPtrArray *ground, FlPoint offset)
{
  fl_ground_transform (ground, apply_affine, &(Affine){ { 1, 1 }, offset });
}

void
fl_ground_mirror (GPtrArray *ground, FlRect box)
{
  fl_ground_transform (ground, apply_affine,
                       &(Affine){ { -1, 1 }, { 2 * box.x + box.width - 1, 0 } });
}
