#pragma once

#include "fl-geometry.h"

/* A number for each pixel of an image, and the filters that tracing needs. */
typedef struct
{
  int width, height, size;
  float values[]; /* row by row */
} FlField;

/* A new field is all 0. */
FlField *fl_field_new (int width, int height);
/* The mean of each @block of pixels. */
FlField *fl_field_shrink (const FlField *self, FlPoint block);
/* Interpolates between pixels. */
FlField *fl_field_enlarge (const FlField *self, int factor);
/* A Gaussian blur, with the standard deviations given. */
FlField *fl_field_blur (const FlField *self, double across, double down);
/* Each pixel takes the lowest value within @radius on both axes. */
FlField *fl_field_erode (const FlField *self, int radius);
/* Wipes out whatever is lower than its surroundings, and at most 2 × @radius wide. */
FlField *fl_field_close (const FlField *self, int radius);
/* For each pixel above @threshold, how far away the nearest other one is. The rest are 0. */
FlField *fl_field_measure_depth (const FlField *self, float threshold);
/* Given @depth from the above, 1 wherever a disc of @radius fits, and else 0. */
FlField *fl_field_open (const FlField *depth, float radius);

/* The value @fraction of the way up those that exceed @above, to within a 256th; else @above. */
float fl_field_get_percentile (const FlField *self, float above, float most, double fraction);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlField, g_free)
