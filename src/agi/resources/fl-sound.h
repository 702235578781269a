#pragma once

#include <glib.h>

/* How long a PC or PCjr sound plays, in milliseconds: as long as its longest track. */
guint64 fl_sound_get_length (GBytes *resource);
