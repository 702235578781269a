#pragma once

#include "fl-node.h"
#include "fl-surface.h"

/* An object's ground is where it stands on the floor: a GPtrArray of FlGroundPiece. */

enum
{
  FL_MAX_GROUND_PIECES = 1000,
};

typedef enum
{
  FL_GROUND_LINE,
  FL_GROUND_POLYGON, /* with all that is inside it */
} FlGroundKind;

typedef struct
{
  FlNode node;
  FlGroundKind kind;
  GArray *points; /* of FlPoint; at least one */
} FlGroundPiece;

FL_DECLARE_NODE (FlGroundPiece, fl_ground_piece)

typedef FlPoint (*FlPointFunc) (FlPoint point, gconstpointer user_data);

FlGroundPiece *fl_ground_piece_new (FlGroundKind kind, const FlPoint *points, guint n_points);
/* Changes a draft. Points are limited to FL_MAX_COORDINATE. */
void fl_ground_piece_set_points (FlGroundPiece *self, const FlPoint *points, guint n_points);
FlRect fl_ground_piece_get_bounds (const FlGroundPiece *self);

static inline FlPoint
fl_ground_piece_get_point (const FlGroundPiece *self, guint index)
{
  return g_array_index (self->points, FlPoint, index);
}

/* Has no pieces yet. */
GPtrArray *fl_ground_new (void);
FlRect fl_ground_get_bounds (const GPtrArray *ground);
/* Its pixels within @clip, as walls on the control layer. */
FlSurface *fl_ground_draw (const GPtrArray *ground, FlRect clip);

/* These change a draft's ground. The first replaces each point with what @func makes of it. */
void fl_ground_transform (GPtrArray *ground, FlPointFunc func, gconstpointer user_data);
void fl_ground_move (GPtrArray *ground, FlPoint offset);
/* Swaps left and right, so that @box maps on to itself. */
void fl_ground_mirror (GPtrArray *ground, FlRect box);
