#pragma once

#include "fl-project.h"

/*
 * Makes a project of the AGI game in @folder, with a room for each picture and a sprite for each
 * view. @notes (nullable) gains a sentence for each resource that is damaged or unsupported.
 */
FlProject *fl_agi_import (const char *folder, GPtrArray *notes, GError **error);

/* A picture in a file of its own, as other AGI tools write it, for a room under @rules. */
FlDrawing *fl_agi_load_picture (const char *path, const FlRules *rules, GError **error);
