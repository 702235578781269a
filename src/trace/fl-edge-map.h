#pragma once

#include "fl-photo.h"

/* How strongly each of a room's pixels lies on a drawn line or an edge of a photograph. */
typedef struct _FlEdgeMap FlEdgeMap;

FlEdgeMap *fl_edge_map_new (const FlPhoto *photo, const FlQuad *quad);
void fl_edge_map_free (FlEdgeMap *self);

/* The pixel near @at that best lies on an edge, or @at if there is no edge near. */
FlPoint fl_edge_map_snap (const FlEdgeMap *self, FlPoint at);
