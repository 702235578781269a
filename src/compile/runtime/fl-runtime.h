#pragma once

/*
 * The logic that every game gets without asking. Logic 0 runs each cycle and calls logic N for
 * room N, which it also calls once beforehand to set the room up.
 */

#include "fl-assembler.h"
#include "fl-engine.h"
#include "fl-project.h"

enum
{
  FL_MAIN_LOGIC = 0,
  FL_NO_FOOTING = -1, /* as a room's start: ego can stand nowhere in it, and is left out */
};

typedef enum
{
  FL_VAR_SCRATCH = FL_N_RESERVED_VARIABLES, /* both hold a value for a few instructions only */
  FL_VAR_SCRATCH_2,
  FL_VAR_REVISION, /* of the settings with which the room was set up; 0 if it has not been */
  FL_VAR_NEXT_ROOM,
  FL_VAR_ARRIVAL_X,
  FL_VAR_ARRIVAL_Y,
  FL_VAR_LAST_X, /* all three are ego's, in the cycle before */
  FL_VAR_LAST_Y,
  FL_VAR_LAST_DIRECTION,
  FL_FIRST_FREE_VARIABLE,
} FlRuntimeVariable;

typedef enum
{
  FL_FLAG_STARTED = FL_N_RESERVED_FLAGS,
  FL_FLAG_SETTING_UP,
  FL_FLAG_LEAVING,     /* for the next room, at the end of this cycle */
  FL_FLAG_HAS_ARRIVAL, /* else ego begins the next room at its start */
  FL_FLAG_IN_DOOR,
  FL_FLAG_EGO_MOVED,
  FL_FIRST_FREE_FLAG,
} FlRuntimeFlag;

/* What it takes to write one logic. */
typedef struct
{
  const FlProject *project;
  FlEgoSize ego;
  guint8 revision;
  FlAssembler *code;
} FlGenerator;

void fl_generate_main_logic (FlGenerator *self);
void fl_generate_room_logic (FlGenerator *self, const FlRoom *room);
