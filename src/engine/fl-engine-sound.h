#pragma once

#include "fl-engine.h"

/* What a game is playing. The front end plays it on an FlChip; the engine only counts its time. */
typedef struct
{
  GBytes *resource; /* borrowed until the game next changes; NULL for silence */
  guint serial;     /* changes whenever a sound is started */
  guint64 tick;     /* how far it has got. One that has run out stays, with a tick past its end */
  int attenuation;  /* from the game's volume */
} FlSoundState;

FlSoundState fl_engine_get_sound (const FlEngine *self);
