#pragma once

#include "fl-encoder.h"
#include "fl-project.h"

/* What overlay.pic draws depends on what lies beneath, so its pixels cannot be encoded afresh. */

/* Whether the imported game may overlay picture @number. In doubt the answer is yes. */
gboolean fl_overlays_include (const FlAgiSource *source, int number);
/* The imported picture of @drawing, followed by instructions for all that was painted over it. */
GBytes *fl_overlays_encode (const FlDrawing *drawing,
                            const FlRules *rules,
                            FlEffort effort,
                            GCancellable *cancellable,
                            GError **error);
/* Draws over the flat @planes what those instructions would, without waiting for the encoder. */
void fl_overlays_draw (const FlDrawing *drawing, const FlRules *rules, FlPlanes *planes);
