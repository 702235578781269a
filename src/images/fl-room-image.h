#pragma once

#include "fl-quantise.h"

/* Whether an image of @size can hold a room pixel for pixel, if need be after an EXIF turn. */
gboolean fl_room_image_has_size (FlPoint size);
/* Where the room is in an image of @size that FL_ROOM_IMAGE_EXACT accepts. */
FlRect fl_room_image_get_area (FlPoint size);

typedef enum
{
  FL_ROOM_IMAGE_EXACT,   /* only whole multiples of a room, and screenshots of a game */
  FL_ROOM_IMAGE_STRETCH, /* art of any other size is stretched */
} FlRoomImageFit;

/*
 * Reads flat-coloured art as the 160 × 168 pixels of @layer, with no colours blended. Anything else
 * gives an FL_IMAGE_ERROR. On success @notes gains a sentence for each kind of change.
 */
FlImage *fl_room_image_read (
    GdkPixbuf *pixbuf, FlLayer layer, FlRoomImageFit fit, GPtrArray *notes, GError **error);
/* The same with FL_ROOM_IMAGE_EXACT for a @file, which is decoded only if its size fits. */
FlImage *fl_room_image_decode (GBytes *file, FlLayer layer, GPtrArray *notes, GError **error);
