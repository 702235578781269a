#pragma once

#include "fl-depth.h"
#include "fl-drawing.h"

/* Turns a drawing into pixels, and from one version of it to the next redraws only what changed. */
typedef struct _FlRenderer FlRenderer;

typedef struct
{
  int object_id;
  int shape; /* an index into the object's shapes, or -1 for its footprint */
} FlHit;

/* Draws what the game has: all objects, hidden or not, but those that are left out. */
FlRenderer *fl_renderer_new (void);
/* Draws what the artist looks at: all objects but the hidden ones. */
FlRenderer *fl_renderer_new_for_editing (void);
void fl_renderer_free (FlRenderer *self);

/* Returns the area that may have changed. Everything below describes the last drawing given. */
FlRect fl_renderer_update (FlRenderer *self, const FlDrawing *drawing, const FlRules *rules);
/* All objects together, transparent where none has drawn. Borrowed until the next update. */
const FlSurface *fl_renderer_get_surface (const FlRenderer *self);
/* One object, shown or hidden, with its depth and footprint; NULL if there is no such object. */
const FlSurface *fl_renderer_get_object (const FlRenderer *self, int id);
FlObjectDepth fl_renderer_get_depth (const FlRenderer *self, int id);
/* The separate planes of a room-sized drawing. */
void fl_renderer_get_planes (const FlRenderer *self, FlPlanes *planes);
/* The object that drew the pixel that is seen at @point on @layer, or NULL. */
const FlObject *fl_renderer_find_owner (const FlRenderer *self, FlLayer layer, FlPoint point);
/* Also finds the shape, which may take as long as drawing the object. */
gboolean fl_renderer_hit (const FlRenderer *self, FlLayer layer, FlPoint point, FlHit *hit);

/* Draws a room's separate planes as the game has them, without keeping a renderer. */
void fl_drawing_render (const FlDrawing *drawing, const FlRules *rules, FlPlanes *planes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlRenderer, fl_renderer_free)
