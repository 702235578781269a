#pragma once

#include "fl-game.h"
#include "fl-project.h"

/* A parser, with whatever goes on to use its result. Any input must be survived. */
typedef struct
{
  const char *name;
  void (*run) (GBytes *input);
  /* Adds GBytes that @run accepts, for mutations to start from. */
  void (*seed) (GPtrArray *seeds);
} FlFuzzTarget;

/* Each ends with one that has no name. */
extern const FlFuzzTarget fl_fuzz_agi_targets[];
extern const FlFuzzTarget fl_fuzz_document_targets[];
extern const FlFuzzTarget fl_fuzz_image_targets[];
extern const FlFuzzTarget fl_fuzz_sound_targets[];

/* All targets, as pointers. */
GPtrArray *fl_fuzz_list_targets (void);
GPtrArray *fl_fuzz_target_dup_seeds (const FlFuzzTarget *self);

/* Both are lent, and last as long as the program. */
const FlProject *fl_fuzz_get_sample (void);
FlGame *fl_fuzz_get_sample_game (void);
/* Plays a few cycles, with keys and a sentence. A fault in the game just ends that. */
void fl_fuzz_play (FlGame *game);
