#pragma once

#include "fl-cost-map.h"
#include "fl-session.h"

/*
 * The current room as an export would encode it, worked out in the background after each stroke.
 *
 * Signals:
 *   changed ()   there is a new result, or the last one has gone out of date
 */
#define FL_TYPE_SIZE_ESTIMATOR (fl_size_estimator_get_type ())
G_DECLARE_FINAL_TYPE (FlSizeEstimator, fl_size_estimator, FL, SIZE_ESTIMATOR, GObject)

typedef struct
{
  const FlRules *rules;
  GBytes *picture;  /* NULL if the room cannot be encoded */
  FlCostMap *costs; /* by the layer on which the artist sees a pixel; NULL in the same case */
  GError *error;    /* says why */
} FlSizeEstimate;

/* Lends the last result for the current room, or NULL if there is none yet. */
const FlSizeEstimate *fl_size_estimator_get (FlSizeEstimator *self);
/* Whether that result is of the room as it is now. */
gboolean fl_size_estimator_is_current (FlSizeEstimator *self);
