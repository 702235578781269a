#pragma once

#include "fl-viewport.h"

/* The lines that help an artist aim. @area is the drawing's. */
void fl_guides_draw_paper (const FlViewport *view, FlRect area);
void fl_guides_draw_chequers (const FlViewport *view, FlRect area);
void fl_guides_draw_bands (const FlViewport *view, const FlRules *rules);
void fl_guides_draw_grid (const FlViewport *view, FlRect area);
void fl_guides_draw_cross_hair (const FlViewport *view, FlRect area, FlPoint pixel);
