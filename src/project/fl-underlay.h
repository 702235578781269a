#pragma once

#include "fl-node.h"
#include "fl-planes.h"

/* A photograph or scan to trace. It is stored with the project and never exported. */
typedef struct
{
  FlNode node;
  GBytes *image; /* the file as it was opened */
} FlUnderlay;

/* A PNG that is imported into a layer again whenever another program saves it. */
typedef struct
{
  FlNode node;
  FlLayer layer;
  const char *path;
} FlLink;

FL_DECLARE_NODE (FlUnderlay, fl_underlay)
FL_DECLARE_NODE (FlLink, fl_link)
