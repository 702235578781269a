#pragma once

#include "fl-node.h"
#include "fl-patch.h"
#include "fl-pixel-font.h"

enum
{
  FL_MAX_LINE_WIDTH = 16,
};

typedef enum
{
  FL_SHAPE_LINE,      /* one point or more, joined in order */
  FL_SHAPE_POLYGON,   /* a line that is closed */
  FL_SHAPE_RECTANGLE, /* two opposite corners */
  FL_SHAPE_ELLIPSE,   /* two opposite corners of its box */
  FL_SHAPE_CURVE,     /* anchors and handles, as fl-curve.h describes */
  FL_SHAPE_TEXT, /* where its first letter's top begins, and the opposite corner; it fills that box
                  */
  FL_SHAPE_PATCH,
  FL_SHAPE_PICTURE, /* imported drawing instructions */
} FlShapeKind;

typedef struct
{
  FlNode node;
  FlShapeKind kind;
  GArray *points;
  FlInk ink;      /* of the outline */
  FlInk fill;     /* of the inside; a layer that has no outline ink is filled to the edge */
  int line_width; /* in rows; an upright line has half as many columns */
  const char *text;
  FlPixelFont font;
  FlPatch *patch;
  GBytes *picture;
  FlRulesId picture_rules;
} FlShape;

FL_DECLARE_NODE (FlShape, fl_shape)

FlShape *
fl_shape_new (FlShapeKind kind, const FlPoint *points, guint n_points, FlInk ink, FlInk fill);
FlShape *fl_shape_new_text (FlPoint corner, const char *text, FlPixelFont font, FlInk ink);
/* Takes a reference to @patch. */
FlShape *fl_shape_new_patch (const FlPatch *patch);
FlShape *fl_shape_new_picture (GBytes *picture, FlRulesId rules);

/* These change a draft. Points are limited to FL_MAX_COORDINATE; a picture becomes a patch. */
void fl_shape_set_points (FlShape *self, const FlPoint *points, guint n_points);
void fl_shape_move (FlShape *self, FlPoint offset);
/* Mirrors the shape so that @box maps on to itself. */
void fl_shape_flip (FlShape *self, FlRect box, gboolean horizontally, gboolean vertically);
/* Keeps the first corner, the direction and, to a whole multiple, the size of the letters. */
void fl_shape_set_text (FlShape *self, const char *text, FlPixelFont font);

typedef FlPoint (*FlPointMap) (FlPoint point, gpointer data);

/*
 * Puts each point of a draft through @map, an affine transform. Unless that @keeps_axes, a
 * rectangle becomes a polygon and an ellipse a curve. Returns FALSE, and changes nothing, if only
 * the shape's pixels can be transformed: for a patch, a picture, and text that would be turned.
 */
gboolean fl_shape_map_points (FlShape *self, FlPointMap map, gpointer data, gboolean keeps_axes);

/* Whether it is a figure, which is drawn from its points: neither a patch nor a picture. */
gboolean fl_shape_has_points (const FlShape *self);
/* Whether its two points are opposite corners of a box. */
gboolean fl_shape_has_box (const FlShape *self);
/* Whether it has an inside that a fill could go in. */
gboolean fl_shape_is_closed (const FlShape *self);

FlRect fl_shape_get_bounds (const FlShape *self);
void fl_shape_draw (const FlShape *self, FlSurface *surface);
