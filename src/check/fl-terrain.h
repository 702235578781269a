#pragma once

#include "fl-pixel-map.h"
#include "fl-room.h"
#include "fl-walker.h"

/* What is known of one of ego's positions. */
typedef enum
{
  FL_POSITION_STANDABLE = 1 << 0,
  FL_POSITION_TRIGGER = 1 << 1,
  FL_POSITION_DOOR = 1 << 2,
  FL_POSITION_REACHED = 1 << 3,
  FL_POSITION_ENTRANCE = 1 << 4,   /* ego starts or arrives here */
  FL_POSITION_GATE = 1 << 5,       /* and no region opens it */
  FL_POSITION_TWO_LEVELS = 1 << 6, /* its priority depends on the way ego came */
} FlPositionFlags;

/*
 * A room as ego's feet find it, with the gates open. Exploring needs only the map of positions, so
 * a large world need not keep its planes. A copy made with g_memdup2() borrows them.
 */
typedef struct
{
  FlPlanes *painted; /* separate; nullable */
  FlPlanes *shipped; /* flat; nullable */
  FlWalker walker;
  int step;
  FlRect bounds; /* of the positions inside the edges and the horizon */
  guint8 positions[FL_ROOM_PIXELS];
  guint8 region_priorities[FL_ROOM_PIXELS]; /* the highest that a region gives; else 0 */
  gboolean leads_on[FL_N_SIDES];
  gboolean leaves[FL_N_SIDES][FL_ROOM_HEIGHT]; /* ego gets out this far along the side */
} FlTerrain;

/* Takes @painted. Nothing is reached yet, and no side leads on. */
FlTerrain *
fl_terrain_new (FlPlanes *painted, const FlRules *rules, const FlRoom *room, FlEgoSize ego);
void fl_terrain_free (FlTerrain *self);
/* Takes the planes that it was made from again, or lets them go if @painted is NULL. */
void fl_terrain_set_planes (FlTerrain *self, FlPlanes *painted);
void fl_terrain_forget_reach (FlTerrain *self);
/* Adds all that ego can reach from @entrance. Returns whether any of it is new. */
gboolean fl_terrain_explore (FlTerrain *self, FlPoint entrance);

/* The FL_POSITION bits of @position, which may be anywhere. */
static inline guint8
fl_terrain_get (const FlTerrain *self, FlPoint position)
{
  return fl_rect_contains (FL_ROOM_RECT, position) ? self->positions[fl_map_index (position)] : 0;
}

/* Ego's priority at @position, which must be in the room. */
static inline guint8
fl_terrain_get_priority (const FlTerrain *self, FlPoint position)
{
  const guint8 priority = self->region_priorities[fl_map_index (position)];

  return priority != 0 ? priority : fl_rules_get_priority (self->walker.rules, position.y);
}

/* Where a step ends: at @from if it is refused, or if ego leaves the room by it. */
FlPoint fl_terrain_step (const FlTerrain *self, FlPoint from, FlDirection direction);
gboolean fl_terrain_is_left_by (const FlTerrain *self, FlSide side);
/* Ego's position @along the side: an x for the top and bottom, and a y for the others. */
FlPoint fl_terrain_get_side_position (const FlTerrain *self, FlSide side, int along);
/* The positions from which ego's foot-line covers @pixel, or has its middle in @area. */
FlRect fl_terrain_get_positions_on (const FlTerrain *self, FlPoint pixel);
FlRect fl_terrain_get_positions_in (const FlTerrain *self, FlRect area);
/* Finds a position within @area that has all of @bits. @found is nullable. */
gboolean fl_terrain_find (const FlTerrain *self, FlRect area, guint8 bits, FlPoint *found);

/* Sets @map to 1 where ego can stand on neither gate nor trigger, at which logic may stop it. */
void fl_terrain_map_plain_floor (const FlTerrain *self, guint8 *map);
/* Sets @map to 1 where ego gets from the entrances without standing on any bit of @avoid. */
void fl_terrain_map_reach (const FlTerrain *self, guint8 avoid, guint8 *map);

/* The control value at @pixel; none outside the room. */
FlControl fl_terrain_get_control (const FlTerrain *self, FlPoint pixel);
