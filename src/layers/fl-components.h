#pragma once

#include "fl-pixel-map.h"

enum
{
  FL_NO_COMPONENT = 0,
  /* Two special reaches. */
  FL_JOIN_SIDES = 0,    /* pixels that only meet at a corner are apart */
  FL_JOIN_CORNERS = -1, /* joins what 1 does, but lists neighbours clockwise from the right */
};

typedef struct
{
  FlRect bounds;
  const guint *members; /* indices, in the order of a search outwards from the first */
  int size;
} FlComponent;

/* The connected parts of a map. Their labels count from 1. */
typedef struct
{
  guint *label; /* of each pixel */
  guint *members;
  GArray *list; /* of FlComponent */
} FlComponents;

/* Takes the pixels that have any of @bits, and joins those at most @reach apart on both axes. */
FlComponents *fl_components_new (const guint8 *map, guint8 bits, int reach);
/* Takes every pixel, and joins only those of equal value. */
FlComponents *fl_components_new_by_value (const guint8 *map, int reach);
void fl_components_free (FlComponents *self);

static inline const FlComponent *
fl_components_get (const FlComponents *self, guint label)
{
  return &g_array_index (self->list, FlComponent, label - 1);
}

/* The member nearest the middle of the bounds. */
FlPoint fl_component_get_centre (const FlComponent *self);
/* Sets the members' pixels in @map. */
void fl_component_fill (const FlComponent *self, guint8 *map, guint8 value);

/*
 * A flood fill of the non-zero pixels of @map, which has any @size, from the index @seed. Sets each
 * pixel of @result to whether it was reached. If there are @cores, each of their components
 * spreads at the same pace until they meet, and the fill is the one that gets to @seed.
 */
void
fl_flood_fill (const guint8 *map, const guint8 *cores, FlPoint size, guint seed, guint8 *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlComponents, fl_components_free)
