#pragma once

#include "fl-stroke.h"

/* Gestures turn pointer samples into a stroke's path. */
extern const FlGesture fl_gesture_click, fl_gesture_drag, fl_gesture_freehand, fl_gesture_polyline,
    fl_gesture_curve, fl_gesture_text, fl_gesture_polygon;
