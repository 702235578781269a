#pragma once

#include "fl-viewport.h"

/* Zoom and pan. All zeros shows the whole drawing, as large as fits. */
typedef struct
{
  double zoom;
  double centre_x, centre_y; /* in the drawing's pixels; unused while it fits */
} FlCamera;

/* Sets the origin and zoom of @view, whose size is given. @density is device pixels to a pixel. */
void
fl_camera_update_viewport (const FlCamera *self, FlRect drawing, int density, FlViewport *view);
/* @view is what the camera shows now, and the point (@x, @y) of the drawing stays where it is. */
void fl_camera_zoom (
    FlCamera *self, FlRect drawing, const FlViewport *view, int steps, double x, double y);
/* Moves the drawing by so many of a pane's pixels. */
void fl_camera_pan (FlCamera *self, FlRect drawing, const FlViewport *view, double dx, double dy);
