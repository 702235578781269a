#pragma once

#include "fl-easel.h"
#include "fl-viewport.h"

/* Turns a widget's mouse and pen events into samples. All zeros is a pointer with no button down.
 */
typedef struct
{
  guint button; /* GDK's number of the one that began the gesture */
  gboolean has_pressure;
  int n_presses;
  guint32 press_time;
  graphene_point_t press_point;
} FlPointer;

/* In the widget's coordinates. */
graphene_point_t fl_pointer_locate (GtkWidget *widget, GdkEvent *event);
/* Begins a gesture, and returns what it was begun with. */
FlButton fl_pointer_press (FlPointer *self, GtkWidget *widget, GdkEvent *event);
/* Returns the FlSample of @event, after those of any motions that GTK merged into it. */
GArray *
fl_pointer_read (const FlPointer *self, GtkWidget *widget, const FlViewport *view, GdkEvent *event);
