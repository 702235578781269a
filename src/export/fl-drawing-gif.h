#pragma once

#include "fl-gif.h"

#include <gio/gio.h>

/* A GIF of @picture being drawn and then held, with pixels @scale high. */
GBytes *fl_animate_drawing (
    GBytes *picture, const FlRules *rules, int scale, GCancellable *cancellable, GError **error);
