#pragma once

#include "fl-gif.h"
#include "fl-recorder.h"

#include <gio/gio.h>

/*
 * A GIF of the whole screen at twice its size, as @recorder plays @game at the game's own speed.
 * @replays tells whether that ends as the recording did. May be called from any thread.
 */
GBytes *fl_animate_walk (const FlRecorder *recorder,
                         FlGame *game,
                         gboolean *replays,
                         GCancellable *cancellable,
                         GError **error);
