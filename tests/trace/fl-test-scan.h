#pragma once

#include "fl-components.h"
#include "fl-mask.h"
#include "fl-trace.h"

#define SCAN_RECT ((FlRect){ 0, 0, FL_SCAN_WIDTH, FL_SCAN_HEIGHT })
#define OPAQUE 0xFF000000

static inline void
fill (FlScan *scan, FlRect rect, guint32 pixel)
{
  FL_FOR_EACH_PIXEL (at, fl_rect_intersect (rect, SCAN_RECT))
    scan->pixels[at.y * FL_SCAN_WIDTH + at.x] = pixel;
}

static inline FlScan *
create_scan (guint32 rgb)
{
  FlScan *scan = g_malloc (sizeof (FlScan) + sizeof (guint32) * FL_SCAN_WIDTH * FL_SCAN_HEIGHT);

  scan->width = FL_SCAN_WIDTH;
  scan->height = FL_SCAN_HEIGHT;
  fill (scan, SCAN_RECT, OPAQUE | rgb);
  return scan;
}

static inline int
count_in (const guint8 *colours, FlRect area, guint8 colour)
{
  int n = 0;

  FL_FOR_EACH_PIXEL (at, area)
    n += colours[fl_map_index (at)] == colour;
  return n;
}

static inline int
count (const guint8 *colours, guint8 colour)
{
  return count_in (colours, FL_ROOM_RECT, colour);
}
