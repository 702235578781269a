#include "fl-vm-logic.h"

enum
{
  /* After this much, a loop that watches the keys, the clock or a sound lets time pass. */
  POLLING_WORK = 5000,
  TEXT_WORK = 200,
};

void
fl_vm_call (FlEngine *self, guint8 number)
{
  const FlLogic *logic = fl_vm_need_logic (self, number);
  const guint16 start = self->state.wide.scan_starts[number];

  if (self->depth == FL_VM_MAX_CALL_DEPTH)
    fl_vm_fault (self, _ ("Logics call each other more than %d deep"), FL_VM_MAX_CALL_DEPTH);
  else if (logic != NULL)
    self->frames[self->depth++] =
        (FlVmFrame){ number, logic, fl_reader_start (logic->code, start), start };
}

void
fl_vm_start_over (FlEngine *self)
{
  self->state.variables[FL_VAR_EDGE_ACTOR] = 0;
  self->state.variables[FL_VAR_ACTOR_EDGE] = FL_EDGE_CODE_NONE;
  self->state.variables[FL_VAR_UNKNOWN_WORD] = 0;
  self->state.flags[FL_FLAG_SENTENCE_ENTERED] = FALSE;
  memset (self->controllers, 0, sizeof self->controllers);
  self->depth = 0;
  fl_vm_call (self, 0);
}

char *
fl_vm_need_string (FlEngine *self, guint8 number)
{
  if (number < FL_N_STRINGS)
    return self->state.setup.strings[number];
  fl_vm_fault (self, _ ("There is no string %d"), number);
  return NULL;
}

static inline void
resolve_arguments (FlEngine *self, const FlInstruction *instruction, FlVmCall *call)
{
  const FlLogicOpcode *opcode = instruction->opcode;

  *call = (FlVmCall){ .opcode = instruction->code, .bytes = instruction->arguments };
  for (guint i = 0; i < opcode->n_arguments; i++)
    call->values[i] = opcode->arguments[i] == FL_ARGUMENT_VARIABLE
                          ? fl_vm_read_variable (self, call->bytes[i])
                          : call->bytes[i];
  if (opcode->arguments[0] == FL_ARGUMENT_ACTOR)
    {
      call->actor = &self->state.actors[call->bytes[0]];
      self->state.last_actor = MAX (self->state.last_actor, call->bytes[0]);
    }
}

/* A test that is not @needed is only passed over, because some have side effects. */
static gboolean
run_test (FlEngine *self, const FlInstruction *test, gboolean needed)
{
  FlVmCall call;

  self->work++;
  if (test->opcode == NULL)
    fl_vm_fault (self, _ ("There is no test %d"), test->code);
  if (test->opcode == NULL || !needed)
    return FALSE;
  resolve_arguments (self, test, &call);
  return fl_vm_test (self, &call);
}

static void
jump (FlEngine *self, FlReader *code, gssize target)
{
  if (target < 0 || target >= (gssize) code->size)
    fl_vm_fault (self, _ ("It jumps out of the logic"));
  else
    code->at = target;
}

static void
run_condition (FlEngine *self, FlReader *code)
{
  gboolean holds = TRUE, negated = FALSE, in_group = FALSE, group_holds = FALSE;

  while (self->fault == NULL)
    {
      const FlInstruction next = fl_instruction_read_in_condition (code);

      if (code->overrun)
        return;
      if (next.kind == FL_INSTRUCTION_THEN)
        {
          if (!holds)
            jump (self, code, next.target);
          return;
        }
      if (next.kind == FL_INSTRUCTION_NOT)
        negated = !negated;
      else if (next.kind == FL_INSTRUCTION_OR)
        {
          holds = holds && (!in_group || group_holds);
          in_group = !in_group;
          group_holds = FALSE;
        }
      else
        {
          const gboolean needed = holds && !group_holds;
          const gboolean passed = run_test (self, &next, needed) != negated;

          if (needed)
            *(in_group ? &group_holds : &holds) = passed;
          negated = FALSE;
        }
    }
}

static FlVmActionFunc
find_action (FlEngine *self, FlAction action)
{
  if (fl_vm_data_actions[action] != NULL)
    return fl_vm_data_actions[action];
  if (fl_vm_actor_actions[action] != NULL)
    return fl_vm_actor_actions[action];
  if (fl_vm_game_actions[action] != NULL)
    return fl_vm_game_actions[action];
  self->work += TEXT_WORK;
  return fl_vm_text_actions[action];
}

static void
run_action (FlEngine *self, const FlInstruction *action)
{
  FlVmCall call;
  FlVmActionFunc func;

  if (action->opcode == NULL)
    fl_vm_fault (self, _ ("There is no action %d"), action->code);
  else if ((func = find_action (self, action->code)) != NULL)
    {
      resolve_arguments (self, action, &call);
      func (self, &call);
    }
}

static gboolean
is_polling (const FlEngine *self)
{
  return self->polled_key || self->read_clock || self->state.wide.sound_left > 0;
}

/* Returns FALSE if the logic should pause here until the next tick. */
static gboolean
run_instruction (FlEngine *self, FlVmFrame *frame, FlAgiVersion version)
{
  FlReader *code = &frame->code;
  FlInstruction next;

  frame->instruction = code->at;
  next = fl_instruction_read (code, version);
  if (next.kind == FL_INSTRUCTION_IF)
    run_condition (self, code);
  else if (next.kind == FL_INSTRUCTION_GOTO)
    {
      const gboolean goes_back = next.target < (gssize) code->at;

      jump (self, code, next.target);
      if (goes_back && self->work > POLLING_WORK && is_polling (self))
        return FALSE;
    }
  else if (!code->overrun)
    run_action (self, &next);

  if (code->overrun)
    fl_vm_fault (self, _ ("It runs past the end of the logic"));
  return TRUE;
}

void
fl_vm_run (FlEngine *self)
{
  const FlAgiVersion version = fl_game_get_version (self->game);
  const guint overruns = self->overruns;

  self->work = self->overruns = 0;
  self->polled_key = self->changed_room = FALSE;
  while (self->depth > 0 && self->fault == NULL && self->dialog.on_key == NULL && !self->has_quit)
    if (++self->work <= FL_VM_MAX_TICK_WORK)
      {
        if (!run_instruction (self, &self->frames[self->depth - 1], version))
          return;
      }
    else if (overruns < FL_VM_MAX_OVERRUNS)
      {
        self->overruns = overruns + 1;
        return;
      }
    else if (self->changed_room)
      fl_vm_fault (self, _ ("It loops for ever, entering room %d again and again"),
                   self->state.variables[FL_VAR_ROOM]);
    else
      fl_vm_fault (self, _ ("It loops for ever"));
}
