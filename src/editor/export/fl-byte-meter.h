#pragma once

#include "fl-size-estimator.h"

#include <adwaita.h>

/* The room's size in the header bar, with a popover that puts it in proportion. */
#define FL_TYPE_BYTE_METER (fl_byte_meter_get_type ())
G_DECLARE_FINAL_TYPE (FlByteMeter, fl_byte_meter, FL, BYTE_METER, AdwBin)

void fl_byte_meter_setup (FlByteMeter *self, FlSizeEstimator *estimator);

/* Such as “1,212 B”. */
char *fl_bytes_describe (gsize size);
