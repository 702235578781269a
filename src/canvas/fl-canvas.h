#pragma once

#include "fl-drawing-editor.h"
#include "fl-viewport.h"

/*
 * What the panes of one drawing share: the drawing editor, zoom, pan, pointer and overlays.
 * Properties: "show-bands", "show-grid", "show-ghost".
 *
 * Signals:
 *   redraw ()           the panes are out of date
 *   pointer ()          the pointer moved, or left the panes
 *   drag-cancelled ()   what an overlay has shown during its gesture is to be taken back
 */
#define FL_TYPE_CANVAS (fl_canvas_get_type ())
G_DECLARE_FINAL_TYPE (FlCanvas, fl_canvas, FL, CANVAS, GObject)

typedef enum
{
  FL_DRAW_UNDER_ART, /* shows where the visual layer is transparent */
  FL_DRAW_TINTS,     /* on the pixels before they are enlarged, which is far cheaper */
  FL_DRAW_OVER_ART,
  FL_DRAW_MARKS, /* over the band lines and the grid */
} FlDrawPhase;

/* Something drawn on the panes, which may also take the pointer. Any function may be NULL. */
typedef struct
{
  void (*draw) (const FlViewport *view, FlDrawPhase phase, gpointer user_data);
  /* Returns TRUE to take the gesture from the drawing editor. Later overlays are asked first. */
  gboolean (*press) (const FlSample *sample, FlButton button, gpointer user_data);
  void (*drag) (const FlSample *sample, gpointer user_data);
  void (*release) (const FlSample *sample, gpointer user_data);
} FlOverlay;

#define FL_NO_ROW (-1)
/* Of the marks that follow ego, on the panes and the ruler. */
#define FL_EGO_COLOUR 0xFF7800

FlCanvas *fl_canvas_new (FlDrawingEditor *drawing_editor);
FlDrawingEditor *fl_canvas_get_drawing_editor (FlCanvas *self);

/* @overlay must be static. It is removed when @owner, its user data, is disposed. */
void fl_canvas_add_overlay (FlCanvas *self, const FlOverlay *overlay, gpointer owner);
void fl_canvas_queue_draw (FlCanvas *self);
/* An overlay that has the gesture hears no more of it. */
void fl_canvas_end_drag (FlCanvas *self);
/* Drops the gesture, be it an overlay's or the drawing editor's. Returns FALSE if there is none. */
gboolean fl_canvas_cancel (FlCanvas *self);
/* Returns NULL while the pointer is outside the panes. */
const FlSample *fl_canvas_get_pointer (FlCanvas *self);

/* The row of ego's foot-line, which the ruler marks, or FL_NO_ROW. */
int fl_canvas_get_ego_row (FlCanvas *self);
void fl_canvas_set_ego_row (FlCanvas *self, int row);

/* Zooms in or out by @steps, keeping the pixel under the pointer where it is. */
void fl_canvas_zoom (FlCanvas *self, int steps);
void fl_canvas_zoom_to_fit (FlCanvas *self);
/* Makes this many columns and rows on each side of the drawing count in fitting and panning. */
void fl_canvas_set_surround (FlCanvas *self, FlPoint surround);
/* Pans so that @area is in sight. */
void fl_canvas_reveal (FlCanvas *self, FlRect area);
/* Whether any of @area shows at the present zoom and pan. */
gboolean fl_canvas_is_in_sight (FlCanvas *self, FlRect area);
