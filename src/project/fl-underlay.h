#pragma once

#include "fl-node.h"
#include "fl-quad.h"
#include "fl-stored-image.h"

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
