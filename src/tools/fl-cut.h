#pragma once

#include "fl-drawing-editor.h"

/*
 * Cuts each piece of a room's background that has one painted priority into an object of that
 * fixed depth, with the wall at its foot. No pixel changes on any layer, and the background is
 * filled in behind the objects. It is one undo step.
 *
 * Returns the number of new objects; if there are none it has emitted "refused".
 */
guint fl_drawing_editor_cut_into_objects (FlDrawingEditor *self);
