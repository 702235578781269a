#pragma once

#include "fl-planes.h"

enum
{
  FL_ERASED = 0xFE, /* in a patch: makes the object transparent, whatever its earlier shapes drew */
  FL_MAX_COORDINATE = 1000, /* points and patches lie within this many pixels of the origin */
};

/* What a stroke writes on each layer: a value, or FL_CLEAR to leave the layer alone. */
typedef struct
{
  guint8 layer[FL_N_LAYERS];
} FlInk;

#define FL_NO_INK ((FlInk){ { FL_CLEAR, FL_CLEAR, FL_CLEAR } })

static inline gboolean
fl_ink_is_empty (FlInk ink)
{
  return (ink.layer[0] & ink.layer[1] & ink.layer[2]) == FL_CLEAR;
}

/* Three layers of pixels with transparency, of any size and at any place. */
typedef struct
{
  FlRect area;
  guint8 *layer[FL_N_LAYERS]; /* row by row */
} FlSurface;

/* A new surface is clear. */
FlSurface *fl_surface_new (FlRect area);
FlSurface *fl_surface_copy (const FlSurface *self);
/* A surface over @area that has the pixels of @self where the two overlap. */
FlSurface *fl_surface_copy_area (const FlSurface *self, FlRect area);
/* Blank values become transparent. */
FlSurface *fl_surface_new_from_planes (const FlPlanes *planes, const FlRules *rules);
void fl_surface_free (FlSurface *self);

/* @point must lie in the surface. */
static inline guint8 *
fl_surface_at (const FlSurface *self, FlLayer layer, FlPoint point)
{
  return self->layer[layer] + (point.y - self->area.y) * self->area.width + point.x - self->area.x;
}

/* Everything below clips to the surface. */
FlInk fl_surface_get (const FlSurface *self, FlPoint point);
void fl_surface_fill (FlSurface *self, FlRect rect, FlInk ink);
void fl_surface_clear (FlSurface *self, FlRect rect);
/* Copies the pixels of @source within @clip that are not FL_CLEAR. */
void fl_surface_paste (FlSurface *self, const FlSurface *source, FlRect clip);
/* The extent of the pixels of @layer within @clip that are not FL_CLEAR. */
FlRect fl_surface_get_layer_bounds (const FlSurface *self, FlLayer layer, FlRect clip);
FlRect fl_surface_get_bounds (const FlSurface *self);
/* Mirrors the pixels within the surface's own area. */
void fl_surface_flip (FlSurface *self, gboolean horizontally, gboolean vertically);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSurface, fl_surface_free)
