#pragma once

#include "fl-node.h"
#include "fl-patch.h"
#include "fl-quad.h"
#include "fl-stored-image.h"

enum
{
  FL_SCRIBBLE_UNITS = 100000, /* across the photograph, and down it */
  FL_MAX_SCRIBBLE_REACH = 1000 * FL_SCRIBBLE_UNITS,
  FL_MAX_SCRIBBLES = 10000,
};

/* A stroke whose ink spreads to the photograph's edges. It lies on that, and so moves with it. */
typedef struct
{
  FlNode node;
  int ink;
  GArray *points; /* in FL_SCRIBBLE_UNITS */
} FlScribble;

/* How an underlay was converted, kept so that the background's pixels can follow changes. */
typedef struct
{
  FlNode node;
  gboolean colour; /* else lines; this and the settings below are FlTraceSettings' */
  int detail, solids, close_gaps, simplify;
  gboolean outlines, flat;
  int inks;
  GPtrArray *scribbles; /* of FlScribble, oldest first */
  FlPatch *beneath;     /* the background's colours before it; nullable */
  FlPatch *result;      /* what it last put there. Pixels that differ are the artist's; nullable */
} FlLiveTrace;

/* A photograph or scan to trace. It is stored with the project and never exported. */
typedef struct
{
  FlNode node;
  FlStoredImage *image; /* the file as it was opened */
  FlQuad room;          /* where the room lies in it, from the room's top left corner on */
  int opacity;          /* in per cent */
  gboolean over_art;
  gboolean hidden;
  gboolean done;            /* its controls are put away */
  const FlLiveTrace *trace; /* nullable */
} FlUnderlay;

/* A PNG that is imported into a layer again whenever another program saves it. */
typedef struct
{
  FlNode node;
  FlLayer layer;
  const char *path;
  GBytes *imported; /* a PNG of the values that were last taken from it */
} FlLink;

FL_DECLARE_NODE (FlScribble, fl_scribble)
FL_DECLARE_NODE (FlLiveTrace, fl_live_trace)
FL_DECLARE_NODE (FlUnderlay, fl_underlay)
FL_DECLARE_NODE (FlLink, fl_link)
