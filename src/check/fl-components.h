#pragma once

#include "fl-pixel-map.h"

enum
{
  FL_NO_COMPONENT = 0,
  FL_JOIN_SIDES = 0, /* as a reach: pixels that only meet at a corner are apart */
};

typedef struct
{
  FlRect bounds;
  const guint16 *members; /* indices, in the order of a search outwards from the first */
  int size;
} FlComponent;

/* The connected parts of a map. Their labels count from 1. */
typedef struct
{
  guint16 label[FL_ROOM_PIXELS];
  guint16 members[FL_ROOM_PIXELS];
  GArray *list; /* of FlComponent */
} FlComponents;

/* Takes the pixels that have any of @bits, and joins those at most @reach apart on both axes. */
FlComponents *fl_components_new (const guint8 *map, guint8 bits, int reach);
void fl_components_free (FlComponents *self);

static inline const FlComponent *
fl_components_get (const FlComponents *self, guint label)
{
  return &g_array_index (self->list, FlComponent, label - 1);
}

/* The member nearest the middle of the bounds. */
FlPoint fl_component_get_centre (const FlComponent *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlComponents, fl_components_free)
