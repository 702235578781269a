#pragma once

#include "fl-live-game.h"

#include <gtk/gtk.h>

/* Records play in the preview, and saves it as a playtest script or a GIF. Property: "active". */
#define FL_TYPE_RECORDING (fl_recording_get_type ())
G_DECLARE_FINAL_TYPE (FlRecording, fl_recording, FL, RECORDING, GObject)

/* @preview takes the focus as a recording begins, and must outlive the result. */
FlRecording *fl_recording_new (FlLiveGame *game, GtkWidget *preview);
