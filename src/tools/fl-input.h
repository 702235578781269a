#pragma once

#include "fl-easel.h"

/* Runs gestures: chooses the tool for a press, and feeds it samples until it is done. */

/* @n_presses is 2 for the second press of a double click. */
void fl_easel_press (FlEasel *self, const FlSample *sample, FlButton button, int n_presses);
/* Every sample since the last call, oldest first, whether or not a button is down. */
void fl_easel_move (FlEasel *self, const FlSample *samples, guint n_samples);
void fl_easel_release (FlEasel *self, const FlSample *sample);

/* The pixels that the brush covers at @pointer; NULL if the tool has no brush. */
FlMask *fl_easel_dup_tip (FlEasel *self, const FlSample *pointer);
/* Where the stabiliser holds the brush; NULL unless it is steadying a stroke. */
const FlSample *fl_easel_get_steadied (FlEasel *self);
