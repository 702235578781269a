#pragma once

#include "fl-planes.h"
#include "fl-superpixels.h"

/*
 * Grows labelled seeds into regions that stop at an image's own edges. Making one studies the
 * image, and growing is then quick. It never changes, so threads may share it.
 */
typedef struct _FlSegmenter FlSegmenter;

/*
 * @pixels are 0x..RRGGBB, row by row. @width and @height are whole multiples of the room's, as a
 * scan's are.
 */
FlSegmenter *fl_segmenter_new (const guint32 *pixels, int width, int height);
/* For an image already studied. Takes @superpixels, and overwrites the @ranks of their borders. */
FlSegmenter *fl_segmenter_new_take (FlSuperpixels *superpixels, int *ranks);
/* For a picture in the 16 colours. FL_CLEAR counts as white. */
FlSegmenter *fl_segmenter_new_from_colours (const guint8 colours[FL_ROOM_PIXELS]);
/* For line art, whose lines are the pixels that are not FL_CLEAR. Regions meet in their gaps. */
FlSegmenter *fl_segmenter_new_from_lines (const guint8 lines[FL_ROOM_PIXELS]);
void fl_segmenter_free (FlSegmenter *self);

/*
 * @seeds has a label below FL_CLEAR at each seed, and FL_CLEAR elsewhere. Every pixel of @labels
 * gets the label of a seed, and a seed keeps its own. With no seed, all are FL_CLEAR.
 */
void fl_segmenter_grow (const FlSegmenter *self,
                        const guint8 seeds[FL_ROOM_PIXELS],
                        guint8 labels[FL_ROOM_PIXELS]);
/* Likewise, but the image's main areas that hold no seed stay FL_CLEAR. */
void fl_segmenter_grow_nearby (const FlSegmenter *self,
                               const guint8 seeds[FL_ROOM_PIXELS],
                               guint8 labels[FL_ROOM_PIXELS]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSegmenter, fl_segmenter_free)
