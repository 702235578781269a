#pragma once

#include "fl-node.h"
#include "fl-patch.h"

typedef enum
{
  FL_SHAPE_LINE,      /* one point or more, joined in order */
  FL_SHAPE_POLYGON,   /* a line that is closed */
  FL_SHAPE_RECTANGLE, /* two opposite corners */
  FL_SHAPE_ELLIPSE,   /* two opposite corners of its box */
  FL_SHAPE_PATCH,
  FL_SHAPE_PICTURE, /* imported drawing instructions */
} FlShapeKind;

typedef struct
{
  FlNode node;
  FlShapeKind kind;
  GArray *points;
  FlInk ink;  /* of the outline */
  FlInk fill; /* of the inside; a layer that has no outline ink is filled to the edge */
  FlPatch *patch;
  GBytes *picture;
  FlRulesId picture_rules;
} FlShape;

FL_DECLARE_NODE (FlShape, fl_shape)

FlShape *
fl_shape_new (FlShapeKind kind, const FlPoint *points, guint n_points, FlInk ink, FlInk fill);
/* Takes a reference to @patch. */
FlShape *fl_shape_new_patch (const FlPatch *patch);
FlShape *fl_shape_new_picture (GBytes *picture, FlRulesId rules);

/* These change a draft. Points are limited to FL_MAX_COORDINATE; a picture becomes a patch. */
void fl_shape_set_points (FlShape *self, const FlPoint *points, guint n_points);
void fl_shape_move (FlShape *self, FlPoint offset);
/* Mirrors the shape so that @box maps on to itself. */
void fl_shape_flip (FlShape *self, FlRect box, gboolean horizontally, gboolean vertically);

FlRect fl_shape_get_bounds (const FlShape *self);
void fl_shape_draw (const FlShape *self, FlSurface *surface);
