#pragma once

#include "fl-png.h"

#define FL_VISUAL_SUFFIX ".visual.png"
#define FL_PRIORITY_SUFFIX ".priority.png"
#define FL_CONTROL_SUFFIX ".control.png"

/* The layer that the name of the image at @path gives, as in "well.priority.gif", if any. */
gboolean fl_layer_images_find_layer (const char *path, FlLayer *layer);
/* The path of one of a room's images, without its layer and its format's suffix. */
char *fl_layer_images_dup_stem (const char *path);
/*
 * Reads the room that the image @path belongs to, as separate @planes. If *@rules is NULL it
 * becomes the footline rules, unless AGI's would give another room: that is FL_ERROR_AMBIGUOUS.
 * @notes (nullable) gains what was changed or ignored.
 */
gboolean fl_layer_images_load (
    const char *path, const FlRules **rules, FlPlanes *planes, GPtrArray *notes, GError **error);

/* Turns priority 0 into a wall that has the depth of the first pixel below it that is not one. */
void fl_planes_separate_walls (FlPlanes *planes, const FlRules *rules);
