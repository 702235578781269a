#pragma once

#include "fl-window.h"

/* Adds the see-through ego that stands at the pointer, to show scale and depth, and its action. */
void fl_pointer_ego_add (FlWindow *window);
