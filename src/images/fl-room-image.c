#include "fl-room-image.h"

#include "fl-notes.h"

#include <glib/gi18n.h>

enum
{
  /* An interpreter's screen has a status line above the room, and three lines of text below. */
  SCREEN_HEIGHT = 200,
  STATUS_HEIGHT = 8,
  BLACK = 0,
  WHITE = 15,
  MAX_STRAY_PERCENT = 1,
  MAX_MIXED_PERCENT = 5,
};

static gboolean
is_multiple (FlPoint size, int height)
{
  return size.x % FL_ROOM_WIDTH == 0 && size.y % height == 0;
}

gboolean
fl_room_image_has_size (FlPoint size)
{
  return is_multiple (size, FL_ROOM_HEIGHT) || is_multiple (size, SCREEN_HEIGHT) ||
         is_multiple ((FlPoint){ size.y, size.x }, FL_ROOM_HEIGHT);
}

static FlImage *
refuse_size (FlPoint size, GError **error)
{
  g_set_error (error, FL_IMAGE_ERROR, FL_IMAGE_ERROR_SIZE,
               _ ("It is %d × %d pixels, but a room is %d × %d, or whole multiples of that"),
               size.x, size.y, FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
  return NULL;
}

static gboolean
is_within_percent (guint count, guint64 total, int percent)
{
  return 100 * (guint64) count <= percent * total;
}

FlRect
fl_room_image_get_area (FlPoint size)
{
  const int scale = size.y / SCREEN_HEIGHT;

  if (is_multiple (size, FL_ROOM_HEIGHT))
    return (FlRect){ 0, 0, size.x, size.y };
  return (FlRect){ 0, STATUS_HEIGHT * scale, size.x, FL_ROOM_HEIGHT * scale };
}

/* Outside the room a screen has only text, which is black and white, on black below. */
static gboolean
is_screenshot (const FlImage *image)
{
  const FlRect room = fl_room_image_get_area ((FlPoint){ image->width, image->height });
  guint n_outside = 0, n_black = 0;

  if (!is_multiple ((FlPoint){ image->width, image->height }, SCREEN_HEIGHT))
    return FALSE;
  FL_FOR_EACH_PIXEL (at, ((FlRect){ 0, 0, image->width, image->height }))
    {
      const guint8 colour = image->pixels[at.y * image->width + at.x];

      if (fl_rect_contains (room, at))
        continue;
      if (colour != BLACK && colour != WHITE)
        return FALSE;
      n_outside++;
      n_black += colour == BLACK;
    }
  return 2 * n_black > n_outside;
}

static FlImage *
shrink (const FlImage *image, FlRoomImageFit fit, GPtrArray *notes, GError **error)
{
  const FlPoint block = { image->width / FL_ROOM_WIDTH, image->height / FL_ROOM_HEIGHT };
  FlPixelTally mixed = { 0 };
  g_autoptr (FlImage) small = fl_image_shrink (image, block, &mixed);

  if (fit == FL_ROOM_IMAGE_EXACT &&
      !is_within_percent (mixed.count, FL_ROOM_PIXELS, MAX_MIXED_PERCENT))
    {
      g_set_error (error, FL_IMAGE_ERROR, FL_IMAGE_ERROR_SIZE,
                   _ ("pixel (%d, %d): At this size, each block of %d × %d pixels must be of one "
                      "colour"),
                   mixed.first.x, mixed.first.y, block.x, block.y);
      return NULL;
    }
  if (mixed.count > 0)
    fl_notes_add (notes,
                  ngettext ("%u block of %d × %d pixels, at (%d, %d), had several colours and took "
                            "the commonest.",
                            "%u blocks of %d × %d pixels, the first at (%d, %d), had several "
                            "colours and took the commonest.",
                            mixed.count),
                  mixed.count, block.x, block.y, mixed.first.x, mixed.first.y);
  return g_steal_pointer (&small);
}

static FlImage *
fit_to_room (const FlImage *image, FlRoomImageFit fit, GPtrArray *notes, GError **error)
{
  const FlPoint size = { image->width, image->height };
  g_autoptr (FlImage) room = NULL;

  if (is_multiple (size, FL_ROOM_HEIGHT))
    return shrink (image, fit, notes, error);
  if (is_screenshot (image))
    {
      room = fl_image_crop (image, fl_room_image_get_area (size));
      fl_notes_add (notes, _ ("It is a screenshot, so the lines of text above and below the room "
                              "were cut off."));
      return shrink (room, fit, notes, error);
    }
  if (fit == FL_ROOM_IMAGE_EXACT)
    return refuse_size (size, error);
  fl_notes_add (notes, _ ("It was stretched from %d × %d pixels to the room’s size."), size.x,
                size.y);
  return fl_image_stretch (image, (FlPoint){ FL_ROOM_WIDTH, FL_ROOM_HEIGHT });
}

/*
 * On the visual layer the nearest colour will do, unless the image is to be stretched, when
 * resampling does better. On the other layers a colour is a number, and near is wrong.
 */
static gboolean
check_strays (const FlImage *image, const FlQuantiseReport *report, FlLayer layer, GError **error)
{
  if ((layer == FL_LAYER_VISUAL &&
       fl_room_image_has_size ((FlPoint){ image->width, image->height })) ||
      is_within_percent (report->strays.count, (guint64) image->width * image->height,
                         MAX_STRAY_PERCENT))
    return TRUE;
  g_set_error (error, FL_IMAGE_ERROR, FL_IMAGE_ERROR_COLOURS,
               _ ("pixel (%d, %d): #%06X is none of the 16 EGA colours"), report->strays.first.x,
               report->strays.first.y, report->first_stray_rgb);
  return FALSE;
}

/* A photograph that has a room's own size needs no resampling to fill a layer. */
static gboolean
check_flat (GdkPixbuf *pixbuf, FlRoomImageFit fit, GError **error)
{
  if ((fit == FL_ROOM_IMAGE_STRETCH && gdk_pixbuf_get_width (pixbuf) == FL_ROOM_WIDTH &&
       gdk_pixbuf_get_height (pixbuf) == FL_ROOM_HEIGHT) ||
      !fl_pixbuf_is_photograph (pixbuf))
    return TRUE;
  g_set_error (error, FL_IMAGE_ERROR, FL_IMAGE_ERROR_COLOURS,
               _ ("It has the many colours of a photograph, but a room has 16"));
  return FALSE;
}

FlImage *
fl_room_image_read (
    GdkPixbuf *pixbuf, FlLayer layer, FlRoomImageFit fit, GPtrArray *notes, GError **error)
{
  g_autoptr (GPtrArray) changes = fl_notes_new ();
  g_autoptr (FlImage) image = NULL;
  FlQuantiseReport report;
  FlImage *room;

  g_return_val_if_fail (GDK_IS_PIXBUF (pixbuf) && notes != NULL, NULL);

  if (!check_flat (pixbuf, fit, error))
    return NULL;
  image = fl_quantise (pixbuf, &report);
  if (!check_strays (image, &report, layer, error))
    return NULL;
  fl_pixbuf_add_notes (pixbuf, changes);
  fl_quantise_report_add_notes (&report, changes);
  room = fit_to_room (image, fit, changes, error);
  if (room != NULL)
    g_ptr_array_extend_and_steal (notes, g_steal_pointer (&changes));
  return room;
}

FlImage *
fl_room_image_decode (GBytes *file, FlLayer layer, GPtrArray *notes, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = NULL;
  FlPoint size;

  g_return_val_if_fail (file != NULL && notes != NULL, NULL);

  if (!fl_image_file_measure (file, &size, error))
    return NULL;
  if (!fl_room_image_has_size (size))
    return refuse_size (size, error);
  pixbuf = fl_image_file_decode (file, NULL, error);
  return pixbuf != NULL ? fl_room_image_read (pixbuf, layer, FL_ROOM_IMAGE_EXACT, notes, error)
                        : NULL;
}
