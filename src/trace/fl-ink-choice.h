#pragma once

#include "fl-planes.h"
#include "fl-superpixels.h"

/* Judges how well each ink stands for a colour of one photograph, as an artist would. */
typedef struct _FlInkChoice FlInkChoice;

/* Bit N of @allowed allows ink N. With no @image, colours are taken as they are. */
FlInkChoice *fl_ink_choice_new (const FlSuperpixels *image, guint16 allowed);

/* Gives each ink's cost, on the scale of CIELAB. One that is not allowed costs infinity. */
void fl_ink_choice_get_costs (const FlInkChoice *self, FlLab colour, float costs[FL_N_COLOURS]);
guint8 fl_ink_choice_find (const FlInkChoice *self, FlLab colour);
/* The ink for a shadow or a highlight on @ink. That is @ink itself if no allowed one will do. */
guint8 fl_ink_choice_get_shade (const FlInkChoice *self, guint8 ink, gboolean is_lighter);

/* From 0 to 100. */
float fl_ink_get_lightness (guint8 ink);
guint8 fl_ink_find_cheapest (const float costs[FL_N_COLOURS]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlInkChoice, g_free)
