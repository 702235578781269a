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
 * Fails if cancelled, or if no picture fits a resource. May be called from any thread.
 */
GBytes *fl_encode_picture (const FlPlanes *planes,
                           const FlRules *rules,
                           FlEffort effort,
                           GBytes *original,
                           GCancellable *cancellable,
                           GError **error);
