#pragma once

#include "fl-planes.h"

/* How far each pixel is from those of @lines that are not FL_CLEAR, in rows. */
void fl_watershed_measure (const guint8 lines[FL_ROOM_PIXELS], guint8 clearance[FL_ROOM_PIXELS]);

/*
 * Floods line art from @seeds, the most open places first, so that labels meet on lines and in
 * their gaps. With @keeps_open_areas, wide areas that hold no seed stay FL_CLEAR.
 */
void fl_watershed_flood (const guint8 clearance[FL_ROOM_PIXELS],
                         const guint8 seeds[FL_ROOM_PIXELS],
                         gboolean keeps_open_areas,
                         guint8 labels[FL_ROOM_PIXELS]);
