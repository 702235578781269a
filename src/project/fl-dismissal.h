#pragma once

#include "fl-node.h"

/* A finding of the room checks that the artist has marked as intended. */
typedef struct
{
  FlNode node;
  const char *kind;
  FlRect area;
} FlDismissal;

FL_DECLARE_NODE (FlDismissal, fl_dismissal)
