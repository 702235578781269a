#pragma once

#include "fl-photo.h"
#include "fl-segmenter.h"

/* Turns a drawing or a photograph into a room's visual layer. Everything here is thread-safe. */

/* A scan that is to be traced has this size, so that its pixels are square. */
enum
{
  FL_CELL_WIDTH = 6, /* the scan's pixels in one of the room's */
  FL_CELL_HEIGHT = 3,
  FL_SCAN_WIDTH = FL_ROOM_WIDTH * FL_CELL_WIDTH,
  FL_SCAN_HEIGHT = FL_ROOM_HEIGHT * FL_CELL_HEIGHT,
};

enum
{
  FL_TRACE_MAX_SETTING = 100, /* every number in the settings runs from 0 to this */
  FL_USUAL_SETTING = FL_TRACE_MAX_SETTING / 2,
  FL_TRACE_ALL_INKS = 0xFFFF,
};

typedef enum
{
  FL_TRACE_LINES,
  FL_TRACE_COLOUR,
} FlTraceMode;

typedef struct
{
  FlTraceMode mode;

  /* For lines. Raising one of these only ever adds black, and 0 turns it off. */
  int detail;     /* how faint and short a stroke may be */
  int solids;     /* how small and pale an area may be, and still be filled */
  int close_gaps; /* how wide a break is bridged */

  /* For colour. */
  int simplify;      /* higher gives fewer regions and fewer small things */
  gboolean outlines; /* black lines between the main regions */
  gboolean flat;     /* no small things and no outlines, so that each region is one ink */
  guint16 inks;      /* bit N allows ink N; none counts as all */
} FlTraceSettings;

/* The settings that suit most images. Those of the other mode have their defaults too. */
FlTraceSettings fl_trace_settings_get_default (FlTraceMode mode);
/* Lines if @scan is mostly paper: light, and all but colourless. */
FlTraceMode fl_trace_guess_mode (const FlScan *scan);
/* Gives a room's @colours. Paper, and what lies beyond the photograph's edge, is FL_CLEAR. */
void fl_trace (const FlScan *scan, const FlTraceSettings *settings, guint8 colours[FL_ROOM_PIXELS]);

/* A traced image that scribbles can colour. Making one is the slow part, and it never changes. */
typedef struct _FlTracing FlTracing;

FlTracing *fl_tracing_new (const FlScan *scan, const FlTraceSettings *settings);
void fl_tracing_free (FlTracing *self);
/* As fl_trace(). @hints (nullable) has an ink at each scribbled pixel, and FL_CLEAR elsewhere. */
void fl_tracing_draw (const FlTracing *self, const guint8 *hints, guint8 colours[FL_ROOM_PIXELS]);
/* What grows the scribbles. It can select things too. */
const FlSegmenter *fl_tracing_get_segmenter (const FlTracing *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlTracing, fl_tracing_free)

/* The index of the room's pixel that covers a scan's. */
static inline int
fl_scan_get_cell (int x, int y)
{
  return y / FL_CELL_HEIGHT * FL_ROOM_WIDTH + x / FL_CELL_WIDTH;
}

/* The FL_CELL_WIDTH pixels of @scan across the middle of the room's pixel @at. */
static inline const guint32 *
fl_scan_get_middle_row (const FlScan *scan, FlPoint at)
{
  return &scan->pixels[(at.y * FL_CELL_HEIGHT + FL_CELL_HEIGHT / 2) * FL_SCAN_WIDTH +
                       at.x * FL_CELL_WIDTH];
}
