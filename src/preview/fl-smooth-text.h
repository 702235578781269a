#pragma once

#include "fl-engine.h"

#include <cairo.h>

/*
 * A game's text, enlarged with soft edges. At a zoom such as 1.6, whole pixels would give some
 * strokes of a letter twice the weight of others.
 */
typedef struct _FlSmoothText FlSmoothText;

FlSmoothText *fl_smooth_text_new (void);
void fl_smooth_text_free (FlSmoothText *self);

/* Whether text reads better for it at @zoom device pixels to one of the game's. */
gboolean fl_smooth_text_is_useful (double zoom);
/* Enlarges fl_engine_get_text()'s @text. The result is cached, and valid until the next call. */
cairo_surface_t *fl_smooth_text_enlarge (FlSmoothText *self, const guint8 *text, double zoom);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSmoothText, fl_smooth_text_free)
