#pragma once

#include "fl-instruction.h"
#include "fl-vm.h"

enum
{
  FL_VM_MAX_ARGUMENTS = 7,
  FL_VM_N_ACTIONS = FL_ACTION_ADJ_EGO_MOVE_TO_X_Y + 1,
};

/* A test or action with its arguments. */
typedef struct
{
  guint8 opcode;
  const guint8 *bytes; /* as they stand in the code */
  /* The arguments with each variable read, so that one function serves both "put" and "put.v". */
  guint8 values[FL_VM_MAX_ARGUMENTS];
  FlVmActor *actor; /* if the first argument is one */
} FlVmCall;

typedef void (*FlVmActionFunc) (FlEngine *self, const FlVmCall *call);

/* Indexed by FlAction. An action that is in none of them has no effect on a PC. */
extern const FlVmActionFunc fl_vm_data_actions[FL_VM_N_ACTIONS];
extern const FlVmActionFunc fl_vm_actor_actions[FL_VM_N_ACTIONS];
extern const FlVmActionFunc fl_vm_text_actions[FL_VM_N_ACTIONS];
extern const FlVmActionFunc fl_vm_game_actions[FL_VM_N_ACTIONS];

gboolean fl_vm_test (FlEngine *self, const FlVmCall *call);

void fl_vm_call (FlEngine *self, guint8 number);
/* Abandons every running logic, and begins logic 0 again within the same cycle. */
void fl_vm_start_over (FlEngine *self);
/* Runs until logic 0 returns, the game must wait, or there is a fault. */
void fl_vm_run (FlEngine *self);
/* Returns NULL, with a fault, if there is no such string. */
char *fl_vm_need_string (FlEngine *self, guint8 number);
