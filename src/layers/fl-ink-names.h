#pragma once

#include "fl-planes.h"

/* Whether an artist can paint @value on @layer. */
gboolean fl_layer_has_ink (FlLayer layer, guint8 value);

/* The names are translated. */
const char *fl_layer_get_name (FlLayer layer);
const char *fl_colour_get_name (guint8 colour);
const char *fl_control_get_name (guint8 control);
/* "Light blue", "Band 9: rows 96–107" or "Wall". */
char *fl_ink_dup_name (FlLayer layer, guint8 value, const FlRules *rules);
