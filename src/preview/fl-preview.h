#pragma once

#include "fl-preview-mode.h"

#include <gtk/gtk.h>

/*
 * A running game on screen, with its keys and gamepad. While it has the focus, typing goes to the
 * game before any shortcut sees it. Its accessible description says where ego is.
 *
 * Properties:
 *   playback, mode
 *   latches        one press of a direction key starts ego, and another stops it
 *   takes-chords   keys pressed with Ctrl or Alt go to the game too
 */
#define FL_TYPE_PREVIEW (fl_preview_get_type ())
G_DECLARE_FINAL_TYPE (FlPreview, fl_preview, FL, PREVIEW, GtkWidget)

/* Where the room is in the widget. */
typedef struct
{
  double x, y; /* of its top left corner */
  double zoom; /* the height of a room's pixel, which is twice as wide */
} FlPreviewGeometry;

FlPlayback *fl_preview_get_playback (FlPreview *self);
/* Shows @playback instead of its own. Call it before the preview is mapped. */
void fl_preview_set_playback (FlPreview *self, FlPlayback *playback);
/* Returns FALSE while no room is in sight. */
gboolean fl_preview_get_geometry (FlPreview *self, FlPreviewGeometry *geometry);
