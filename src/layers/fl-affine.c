#include "fl-affine.h"

#include "fl-planes.h"

#include <math.h>

/* Far more than the error of a long chain of transforms, and far less than could be seen. */
#define EPSILON 1e-6
/* Keeps the conversion to int defined. */
#define MAX_MAGNITUDE 1e6

FlAffine
fl_affine_translate (double x, double y)
{
  return (FlAffine){ 1, 0, x, 0, 1, y };
}

static FlAffine
about (FlVector pivot, FlAffine linear)
{
  const FlVector moved = fl_affine_map (&linear, pivot);

  return fl_affine_then (linear, fl_affine_translate (pivot.x - moved.x, pivot.y - moved.y));
}

FlAffine
fl_affine_scale (FlVector pivot, double x, double y)
{
  return about (pivot, (FlAffine){ .xx = x, .yy = y });
}

FlAffine
fl_affine_rotate (FlVector pivot, double degrees)
{
  const double sine = sin (degrees * G_PI / 180), cosine = cos (degrees * G_PI / 180);

  return about (
      pivot, (FlAffine){ cosine, -sine / FL_PIXEL_ASPECT, 0, sine * FL_PIXEL_ASPECT, cosine, 0 });
}

FlAffine
fl_affine_skew (FlVector pivot, double x, double y)
{
  return about (pivot, (FlAffine){ 1, x, 0, y, 1, 0 });
}

FlAffine
fl_affine_then (FlAffine first, FlAffine second)
{
  const FlVector origin = fl_affine_map (&second, (FlVector){ first.x0, first.y0 });

  return (FlAffine){
    second.xx * first.xx + second.xy * first.yx,
    second.xx * first.xy + second.xy * first.yy,
    origin.x,
    second.yx * first.xx + second.yy * first.yx,
    second.yx * first.xy + second.yy * first.yy,
    origin.y,
  };
}

FlAffine
fl_affine_invert (FlAffine self)
{
  const double determinant = self.xx * self.yy - self.xy * self.yx;

  g_return_val_if_fail (determinant != 0, FL_AFFINE_IDENTITY);

  return fl_affine_then (fl_affine_translate (-self.x0, -self.y0),
                         (FlAffine){ self.yy / determinant, -self.xy / determinant, 0,
                                     -self.yx / determinant, self.xx / determinant, 0 });
}

static int
round_down (double value)
{
  return (int) floor (CLAMP (value, -MAX_MAGNITUDE, MAX_MAGNITUDE) + EPSILON);
}

FlPoint
fl_affine_map_pixel (const FlAffine *self, FlPoint pixel)
{
  const FlVector at = fl_affine_map (self, (FlVector){ pixel.x + 0.5, pixel.y + 0.5 });

  return (FlPoint){ round_down (at.x), round_down (at.y) };
}

FlRect
fl_affine_map_rect (const FlAffine *self, FlRect rect)
{
  const FlVector middle =
      fl_affine_map (self, (FlVector){ rect.x + rect.width / 2.0, rect.y + rect.height / 2.0 });
  const double width = fabs (self->xx) * rect.width + fabs (self->xy) * rect.height;
  const double height = fabs (self->yx) * rect.width + fabs (self->yy) * rect.height;
  const int x = round_down (middle.x - width / 2 + 0.5),
            y = round_down (middle.y - height / 2 + 0.5);

  return (FlRect){ x, y, MAX (round_down (middle.x + width / 2 + 0.5) - x, 1),
                   MAX (round_down (middle.y + height / 2 + 0.5) - y, 1) };
}

FlVector
fl_affine_get_stretch (const FlAffine *self)
{
  g_return_val_if_fail (self != NULL, (FlVector){ 0 });
  return (FlVector){ hypot (self->xx, self->yx), hypot (self->xy, self->yy) };
}

gboolean
fl_affine_keeps_axes (const FlAffine *self)
{
  g_return_val_if_fail (self != NULL, FALSE);
  return fabs (self->xy) < EPSILON && fabs (self->yx) < EPSILON;
}

gboolean
fl_affine_is_translation (const FlAffine *self)
{
  return fl_affine_keeps_axes (self) && fabs (self->xx - 1) < EPSILON &&
         fabs (self->yy - 1) < EPSILON;
}
