#pragma once

#include "fl-canvas.h"
#include "fl-underlay-loader.h"

/* Leads the trace tool along the underlay's edges, while the "cling" key of @settings is set. */
#define FL_TYPE_EDGE_SNAPPER (fl_edge_snapper_get_type ())
G_DECLARE_FINAL_TYPE (FlEdgeSnapper, fl_edge_snapper, FL, EDGE_SNAPPER, GObject)

FlEdgeSnapper *
fl_edge_snapper_new (FlUnderlayLoader *underlay_loader, FlCanvas *canvas, GSettings *settings);
