#include "fl-layered-room.h"

#include "fl-room-image.h"

#include <glib/gi18n.h>

/* The middle of the block of @area that becomes the room's pixel @at. */
static FlPoint
find_source (FlRect area, FlPoint at)
{
  const FlPoint block = { area.width / FL_ROOM_WIDTH, area.height / FL_ROOM_HEIGHT };

  return (FlPoint){ area.x + at.x * block.x + block.x / 2, area.y + at.y * block.y + block.y / 2 };
}

/*
 * Adds @cel to @canvas, and returns the pixels that are its own: the solid ones, and those fainter
 * ones that change the colour beneath. @colours is the canvas in 16 colours, and is kept up to
 * date.
 */
static FlSurface *
add_cel (const FlImageCel *cel, FlRect area, GdkPixbuf *canvas, FlImage **colours)
{
  g_autofree double *opacities = g_new0 (double, FL_ROOM_PIXELS);
  g_autoptr (FlImage) before = *colours;
  FlSurface *own = fl_surface_new (FL_ROOM_RECT);

  FL_FOR_EACH_PIXEL (at, FL_ROOM_RECT)
    opacities[at.y * FL_ROOM_WIDTH + at.x] =
        fl_image_cel_blend (cel, find_source (area, at), canvas, at);
  *colours = fl_quantise (canvas, NULL);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (opacities[i] > 0.5 || (opacities[i] > 0 && (*colours)->pixels[i] != before->pixels[i]))
      own->layer[FL_LAYER_VISUAL][i] = (*colours)->pixels[i];
  return own;
}

/* A surface for each of @cels. */
static GPtrArray *
separate (const GArray *cels, FlRect area)
{
  g_autoptr (GdkPixbuf) canvas = fl_pixbuf_new_clear ((FlPoint){ FL_ROOM_WIDTH, FL_ROOM_HEIGHT });
  g_autoptr (FlImage) colours = fl_image_new (FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
  GPtrArray *surfaces = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_surface_free);

  for (guint i = 0; i < cels->len; i++)
    g_ptr_array_add (surfaces,
                     add_cel (&g_array_index (cels, FlImageCel, i), area, canvas, &colours));
  return surfaces;
}

/*
 * The palette of the whole image decides the colours, so what is on top takes those of @planes.
 * Where an object covers the @background, that gets the lowest layer's pixel.
 */
static void
match_colours (const GPtrArray *surfaces, const FlPlanes *planes, FlSurface *background)
{
  FL_FOR_EACH_PIXEL (at, FL_ROOM_RECT)
    for (guint i = surfaces->len; i-- > 1;)
      {
        guint8 *pixel = fl_surface_at (surfaces->pdata[i], FL_LAYER_VISUAL, at);

        if (*pixel == FL_CLEAR)
          continue;
        *pixel = planes->layer[FL_LAYER_VISUAL][at.y * FL_ROOM_WIDTH + at.x];
        *fl_surface_at (background, FL_LAYER_VISUAL, at) =
            *fl_surface_at (surfaces->pdata[0], FL_LAYER_VISUAL, at);
        break;
      }
}

static void
add_object (FlDrawing *drawing, const char *name, const FlSurface *pixels)
{
  FlObject *object;

  if (fl_rect_is_empty (fl_surface_get_bounds (pixels)))
    return;
  object = fl_object_new (*name != '\0' ? name : _ ("Layer"));
  fl_object_set_paint (object, pixels);
  fl_drawing_insert_object (drawing, -1, object);
}

FlDrawing *
fl_drawing_new_from_layers (const FlLayeredImage *image,
                            const FlPlanes *planes,
                            const FlRules *rules)
{
  g_return_val_if_fail (image != NULL && image->frames->len > 0 && planes != NULL, NULL);

  const GArray *cels = image->frames->pdata[0];
  g_autoptr (GPtrArray) surfaces = separate (cels, fl_room_image_get_area (image->size));
  g_autoptr (FlSurface) background = fl_surface_new_from_planes (planes, rules);
  FlDrawing *drawing;

  match_colours (surfaces, planes, background);
  drawing = fl_drawing_new_from_surface (background);
  for (guint i = 1; i < cels->len; i++)
    add_object (drawing, g_array_index (cels, FlImageCel, i).name, surfaces->pdata[i]);
  return drawing;
}
