#pragma once

#include "fl-engine.h"

/* As fl_engine_new(), with @slots (nullable) in place before the game can save or restore. */
FlEngine *fl_engine_new_with_save_slots (
    FlGame *game, guint32 seed, const FlSaveSlots *slots, gpointer user_data, GError **error);
