#pragma once

#include "fl-planes.h"

#include <gio/gio.h>

typedef enum
{
  FL_EFFORT_FAST,
  FL_EFFORT_BEST,
} FlEffort;

/*
 * Returns a picture that draws exactly the flat @planes. Equal arguments give equal bytes.
 * @original (nullable) is an earlier picture of the room, under the same rules, to start from.
 * Fails with G_IO_ERROR_CANCELLED, or with FL_ERROR_LIMIT if no picture fits an AGI resource.
 * May be called from any thread.
 */
GBytes *fl_encode_picture (const FlPlanes *planes,
                           const FlRules *rules,
                           FlEffort effort,
                           GBytes *original,
                           GCancellable *cancellable,
                           GError **error);

/*
 * Returns @picture with instructions added at its end that set each pixel of the flat @edits that
 * is not FL_CLEAR, and no other. They use no fills, so they also work in a picture that is drawn
 * with overlay.pic, whatever lies beneath. Fails as fl_encode_picture() does.
 */
GBytes *fl_encode_overlay (GBytes *picture,
                           const FlPlanes *edits,
                           const FlRules *rules,
                           FlEffort effort,
                           GCancellable *cancellable,
                           GError **error);
