#pragma once

#include "fl-shape.h"

/* What differs between the kinds of shape. Only fl-shape.c uses this. */
typedef struct
{
  /* Returns what is wrong with a shape that was read from a file, or NULL. */
  const char *(*find_fault) (const FlShape *shape);
  FlRect (*get_bounds) (const FlShape *shape);
  void (*draw) (const FlShape *shape, FlSurface *surface);
  /* For a kind whose two points span a box: makes the draft a kind that can be turned. */
  void (*unbox) (FlShape *shape);
  gboolean has_box;
} FlShapeOps;

const FlShapeOps *fl_shape_get_ops (const FlShape *shape);
/* A new room-sized surface with what the picture @shape draws. */
FlSurface *fl_shape_draw_picture (const FlShape *shape);
