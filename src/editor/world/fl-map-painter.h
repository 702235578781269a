#pragma once

#include "fl-map-layout.h"
#include "fl-session.h"

#include <gtk/gtk.h>

/* What one frame of the map shows. */
typedef struct
{
  GtkWidget *widget;
  GtkSnapshot *snapshot;
  FlSession *session;
  const FlMapLayout *layout;
  graphene_rect_t visible;
} FlMapPainter;

/* The slots, the rooms, the edges that link them, and the current room's other ways out. */
void fl_map_painter_draw (const FlMapPainter *self);
void fl_map_painter_draw_room (const FlMapPainter *self, int number, graphene_rect_t bounds);
/* Marks a slot as the one that the pointer or the keyboard is on. A free one shows a plus. */
void fl_map_painter_mark (const FlMapPainter *self, FlPoint slot);
