#pragma once

#include "fl-project.h"

#include <graphene.h>

/*
 * Where the rooms lie on screen. Slots are addressed like the map's cells. The rows below the map's
 * own hold the interiors, in order of number, and then one free slot.
 */
typedef struct
{
  FlPoint map_size;
  FlPoint size; /* in slots, with the interiors */
  int n_interiors;
  GArray *rooms; /* each slot's room number or FL_NO_ROOM, row by row */

  FlPoint origin, tile; /* in pixels */
} FlMapLayout;

enum
{
  FL_MAP_GAP = 10,
  FL_MAP_HEADING_HEIGHT = 34, /* above the interiors */
  FL_MAP_MIN_TILE_WIDTH = 56,
};

/* All zeros is an empty layout. */
void fl_map_layout_clear (FlMapLayout *self);
void fl_map_layout_arrange (FlMapLayout *self, const FlProject *project);
/* The pixels that it takes with tiles of that width. */
FlPoint fl_map_layout_measure (const FlMapLayout *self, int tile_width);
/* Chooses the largest tiles that fit, and centres them. */
void fl_map_layout_fit (FlMapLayout *self, int width, int height);

gboolean fl_map_layout_has_slot (const FlMapLayout *self, FlPoint slot);
/* Returns FL_NO_ROOM for a free slot, and where there is no slot. */
int fl_map_layout_get_room (const FlMapLayout *self, FlPoint slot);
/* Returns a place that is no slot if there is no such room. */
FlPoint fl_map_layout_find_room (const FlMapLayout *self, int number);
graphene_rect_t fl_map_layout_get_bounds (const FlMapLayout *self, FlPoint slot);
/* The place under a point, which may be no slot. Gaps count for the nearer side. */
FlPoint fl_map_layout_pick (const FlMapLayout *self, double x, double y);
