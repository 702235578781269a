#pragma once

#include "fl-stroke.h"

/* What the inks that paint have in common. */

/* Paint that is kept inside an object belongs to that object, so this selects it. */
void fl_stroke_choose_object (FlStroke *stroke);
/* Emits "refused" and returns FALSE if the stroke's ink could not show on the object with @id. */
gboolean fl_stroke_check_paintable (const FlStroke *stroke, int id);
/* Where the selection, the pattern and the "inside" option let paint land. */
FlMask *fl_stroke_dup_allowed (const FlStroke *stroke);
/* Says why a finished stroke made no difference that can be seen, unless the reason is plain. */
void fl_stroke_explain_if_unseen (const FlStroke *stroke);
