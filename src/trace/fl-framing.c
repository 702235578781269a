#include "fl-framing.h"

#include "fl-components.h"
#include "fl-field.h"
#include "fl-pixel-map.h"

#include <math.h>

/* A sheet covers a share of the photograph between these, and fills this much of its quad. */
#define MIN_SHEET 0.1
#define MAX_SHEET 0.97
#define MIN_SQUARENESS 0.93
/* It is this much lighter than what it lies on. */
#define MIN_CONTRAST 0.1f
/* Corners are drawn in by this share of the sheet, so that its edge is not traced as a line. */
#define INSET 0.012
/* A phone's usual focal length, in diagonals of its photograph. */
#define FOCAL_LENGTH 0.7

enum
{
  OVERSAMPLING = 3,
  STROKE_RADIUS = 2,
};

/* The middle of the unit square, when it stands for a rectangle of @aspect. */
static FlQuad
crop_to_room (double aspect)
{
  const double width = MIN (FL_ROOM_ASPECT / aspect, 1), height = MIN (aspect / FL_ROOM_ASPECT, 1);

  return fl_quad_from_box ((1 - width) / 2, (1 - height) / 2, width, height);
}

FlQuad
fl_photo_get_fill (const FlPhoto *self)
{
  g_return_val_if_fail (self != NULL, (FlQuad){ 0 });

  const FlPoint size = fl_photo_get_size (self);

  if (fl_point_equal (size, (FlPoint){ FL_ROOM_WIDTH, FL_ROOM_HEIGHT }))
    return crop_to_room (FL_ROOM_ASPECT);
  return crop_to_room ((double) size.x / size.y);
}

/* The length in space of the sheet's side whose column of the perspective is @axis. */
static double
measure_side (const FlPerspective *perspective, int axis, FlPoint size)
{
  const double depth = perspective->w[axis];

  return hypot (hypot ((perspective->x[axis] - depth / 2) * size.x,
                       (perspective->y[axis] - depth / 2) * size.y),
                depth * FOCAL_LENGTH * hypot (size.x, size.y));
}

FlQuad
fl_photo_crop_sheet (const FlPhoto *self, const FlQuad *sheet)
{
  g_return_val_if_fail (self != NULL && sheet != NULL, (FlQuad){ 0 });

  const FlPoint size = fl_photo_get_size (self);
  const FlPerspective perspective = fl_perspective_from_quad (sheet);
  const FlQuad part =
      crop_to_room (measure_side (&perspective, 0, size) / measure_side (&perspective, 1, size));

  return fl_quad_get_part (sheet, &part);
}

/* The whole photograph at a room's size. Only what is both light and colourless is high. */
static FlField *
measure_whiteness (const FlPhoto *photo)
{
  const FlQuad whole = fl_quad_from_box (0, 0, 1, 1);
  g_autoptr (FlScan) scan =
      fl_photo_scan (photo, &whole, OVERSAMPLING * FL_ROOM_WIDTH, OVERSAMPLING * FL_ROOM_HEIGHT);
  g_autoptr (FlField) large = fl_field_new (scan->width, scan->height);
  g_autoptr (FlField) small = NULL;

  for (int i = 0; i < large->size; i++)
    {
      const guint32 rgb = scan->pixels[i];

      large->values[i] = MIN (rgb >> 16 & 0xFF, MIN (rgb >> 8 & 0xFF, rgb & 0xFF)) / 255.0f;
    }
  small = fl_field_shrink (large, (FlPoint){ OVERSAMPLING, OVERSAMPLING });
  return fl_field_close (small, STROKE_RADIUS);
}

static FlImagePoint
locate (guint index)
{
  const FlPoint at = fl_map_point (index);

  return (FlImagePoint){ (at.x + 0.5) / FL_ROOM_WIDTH, (at.y + 0.5) / FL_ROOM_HEIGHT };
}

/* The point of @area that lies farthest in @direction. */
static FlImagePoint
find_extreme (const FlComponent *area, FlImagePoint direction)
{
  FlImagePoint best = locate (area->members[0]);

  for (int i = 1; i < area->size; i++)
    {
      const FlImagePoint at = locate (area->members[i]);

      if ((at.x - best.x) * direction.x + (at.y - best.y) * direction.y > 0)
        best = at;
    }
  return best;
}

/* The largest quad in @area: each corner in turn moves away from the diagonal beside it. */
static FlQuad
fit_quad (const FlComponent *area)
{
  FlQuad quad = fl_quad_from_box (0, 0, 1, 1);

  for (int i = 0; i < 3 * FL_N_CORNERS; i++)
    {
      const FlImagePoint before = quad.corners[(i + FL_N_CORNERS - 1) % FL_N_CORNERS];
      const FlImagePoint after = quad.corners[(i + 1) % FL_N_CORNERS];

      quad.corners[i % FL_N_CORNERS] =
          find_extreme (area, (FlImagePoint){ after.y - before.y, before.x - after.x });
    }
  return quad;
}

static gboolean
contains (const FlQuad *quad, FlImagePoint at)
{
  for (int i = 0; i < FL_N_CORNERS; i++)
    {
      const FlImagePoint from = quad->corners[i], to = quad->corners[(i + 1) % FL_N_CORNERS];

      if ((to.x - from.x) * (at.y - from.y) < (to.y - from.y) * (at.x - from.x))
        return FALSE;
    }
  return TRUE;
}

/* A sky or a wall runs off the photograph, but a sheet shows at least three of its corners. */
static gboolean
shows_corners (const FlQuad *quad)
{
  const double reach = 0.5 - 1.0 / FL_ROOM_HEIGHT;
  int n_shown = 0;

  for (int i = 0; i < FL_N_CORNERS; i++)
    n_shown += fabs (quad->corners[i].x - 0.5) < reach && fabs (quad->corners[i].y - 0.5) < reach;
  return n_shown >= FL_N_CORNERS - 1;
}

/* How like a sheet the area with @label is, or 0. What is drawn on a sheet is part of it. */
static double
judge_sheet (const FlComponents *areas, guint label, const FlField *whiteness, const FlQuad *quad)
{
  const FlComponent *area = fl_components_get (areas, label);
  double sums[2] = { 0 }, counts[2] = { 0 }, n_inside = 0, squareness;

  if (!fl_quad_is_valid (quad) || !shows_corners (quad) || fl_quad_get_area (quad) > MAX_SHEET)
    return 0;
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    {
      const gboolean is_inside = contains (quad, locate (i));

      sums[is_inside] += whiteness->values[i];
      counts[is_inside]++;
      n_inside += is_inside && areas->label[i] == label;
    }
  squareness = n_inside / area->size;
  if (squareness < MIN_SQUARENESS || n_inside < 0.75 * counts[TRUE] ||
      sums[TRUE] / counts[TRUE] - sums[FALSE] / counts[FALSE] < MIN_CONTRAST)
    return 0;
  return n_inside * pow (squareness, 4);
}

/* Light falls unevenly, so every threshold is tried. */
gboolean
fl_photo_find_paper (const FlPhoto *self, FlQuad *corners)
{
  enum
  {
    N_THRESHOLDS = 16
  };
  const FlQuad inset = fl_quad_from_box (INSET, INSET, 1 - 2 * INSET, 1 - 2 * INSET);
  g_autoptr (FlField) whiteness = NULL;
  double best = 0;

  g_return_val_if_fail (self != NULL && corners != NULL, FALSE);

  whiteness = measure_whiteness (self);
  for (int level = 1; level < N_THRESHOLDS; level++)
    {
      g_autoptr (FlComponents) areas = NULL;
      guint8 map[FL_ROOM_PIXELS];

      for (int i = 0; i < FL_ROOM_PIXELS; i++)
        map[i] = whiteness->values[i] * N_THRESHOLDS > level;
      areas = fl_components_new (map, 1, FL_JOIN_SIDES);
      for (guint label = 1; label <= areas->list->len; label++)
        if (fl_components_get (areas, label)->size > MIN_SHEET * FL_ROOM_PIXELS)
          {
            const FlQuad quad = fit_quad (fl_components_get (areas, label));
            const double merit = judge_sheet (areas, label, whiteness, &quad);

            if (merit > best)
              {
                best = merit;
                *corners = fl_quad_get_part (&quad, &inset);
              }
          }
    }
  return best > 0;
}
