#include "fl-pixel-aspect.h"

gboolean
fl_image_has_wide_pixels (const FlImage *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (self->width % FL_PIXEL_ASPECT != 0)
    return FALSE;
  for (int i = 0; i < self->width * self->height; i += FL_PIXEL_ASPECT)
    if (self->pixels[i] != self->pixels[i + 1])
      return FALSE;
  return TRUE;
}

static int
get_weight (guint8 colour)
{
  return colour == FL_CLEAR ? 0 : 1 + fl_rgb_get_distance (fl_palette[colour], 0xFFFFFF);
}

/* The darker of each two pixels stays, since outlines are dark and would otherwise be broken. */
static FlImage *
halve_width (const FlImage *self)
{
  FlImage *halved = fl_image_new ((self->width + 1) / FL_PIXEL_ASPECT, self->height);

  FL_FOR_EACH_PIXEL (at, ((FlRect){ 0, 0, self->width, self->height }))
    {
      const guint8 colour = self->pixels[at.y * self->width + at.x];
      guint8 *kept = &halved->pixels[at.y * halved->width + at.x / FL_PIXEL_ASPECT];

      if (get_weight (colour) > get_weight (*kept))
        *kept = colour;
    }
  return halved;
}

FlImage *
fl_image_convert_square_pixels (const FlImage *self, FlPoint space)
{
  g_return_val_if_fail (self != NULL, NULL);

  const FlPoint doubled = { self->width, FL_PIXEL_ASPECT * self->height };

  if (!fl_image_has_wide_pixels (self) && doubled.x <= space.x && doubled.y <= space.y)
    return fl_image_stretch (self, doubled);
  return halve_width (self);
}
