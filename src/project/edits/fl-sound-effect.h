#pragma once

#include "fl-sound.h"

typedef enum
{
  FL_EFFECT_PICK_UP,
  FL_EFFECT_DOOR,
  FL_EFFECT_SPLASH,
  FL_EFFECT_FALL,
  FL_EFFECT_FANFARE,
} FlEffect;

/* Both change a draft. This replaces its notes and timing with a random effect of that kind. */
void fl_sound_make_effect (FlSound *self, FlEffect effect, GRand *random);
/* Makes it a little higher or lower, and a little quicker or slower. */
void fl_sound_vary (FlSound *self, GRand *random);
