#pragma once

#include "fl-node.h"
#include "fl-planes.h"
#include "fl-stored-image.h"

/* How many times wider than tall a room looks. */
#define FL_ROOM_ASPECT ((double) FL_PIXEL_ASPECT * FL_ROOM_WIDTH / FL_ROOM_HEIGHT)

enum
{
  FL_N_CORNERS = 4,
};

/* A place in a photograph, whose top left corner is (0, 0) and whose bottom right is (1, 1). */
typedef struct
{
  double x, y;
} FlImagePoint;

typedef struct
{
  FlImagePoint corners[FL_N_CORNERS]; /* clockwise */
} FlQuad;

double fl_quad_get_area (const FlQuad *self);
/* Whether it is convex and clockwise, and neither minute nor far from the photograph. */
gboolean fl_quad_is_valid (const FlQuad *self);

/* A photograph or scan to trace. It is stored with the project and never exported. */
typedef struct
{
  FlNode node;
  FlStoredImage *image; /* the file as it was opened */
  FlQuad room;          /* where the room lies in it, from the room's top left corner on */
  int opacity;          /* in per cent */
  gboolean over_art;
  gboolean hidden;
} FlUnderlay;

/* A PNG that is imported into a layer again whenever another program saves it. */
typedef struct
{
  FlNode node;
  FlLayer layer;
  const char *path;
  GBytes *imported; /* a PNG of the values that were last taken from it */
} FlLink;

FL_DECLARE_NODE (FlUnderlay, fl_underlay)
FL_DECLARE_NODE (FlLink, fl_link)
