#pragma once

#include "fl-drawing-editor.h"
#include "fl-viewport.h"

/* Turns a widget's pointer events into samples. All zeros is a pointer with no button down. */
typedef struct
{
  guint button; /* GDK's number of the one that began the gesture */
  gboolean has_pressure;
  double pressure; /* at the last event */
  int n_presses;
  guint32 press_time;
  graphene_point_t press_point;
} FlPointer;

/* Whether @event is a motion, press or release of a pen. */
gboolean fl_pointer_is_pen (GdkEvent *event);
/* In the widget's coordinates. */
graphene_point_t fl_pointer_locate (GtkWidget *widget, GdkEvent *event);
/* Begins a gesture, and returns what it was begun with. */
FlButton fl_pointer_press (FlPointer *self, GtkWidget *widget, GdkEvent *event);
/* Begins a gesture for a finger, which came down at @x, @y of the surface. It holds no button. */
void fl_pointer_tap (FlPointer *self, GtkWidget *widget, GdkEvent *event, double x, double y);
/* The sample, without pressure, at @x, @y of the surface. */
FlSample
fl_pointer_read_at (GtkWidget *widget, const FlViewport *view, GdkEvent *event, double x, double y);
/* Returns the FlSample of @event, after those of any motions that GTK merged into it. */
GArray *
fl_pointer_read (FlPointer *self, GtkWidget *widget, const FlViewport *view, GdkEvent *event);
