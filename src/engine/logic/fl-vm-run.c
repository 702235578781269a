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

/* Passes over @count bytes and returns the first, unless the code ends sooner. */
static const guint8 *
take_bytes (FlReader *code, gsize count)
{
  code->overrun |= code->at + count > code->size;
  if (code->overrun)
    return NULL;
  code->at += count;
  return &code->data[code->at - count];
}

static void
resolve_arguments (FlEngine *self, const FlLogicOpcode *opcode, guint count, FlVmCall *call)
{
  for (guint i = 0; i < count; i++)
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
run_test (FlEngine *self, FlReader *code, guint8 byte, gboolean needed)
{
  const FlLogicOpcode *opcode = fl_opcode_get_test (byte);
  FlVmCall call = { .opcode = byte };

  self->work++;
  if (opcode == NULL)
    {
      fl_vm_fault (self, _ ("There is no test %d"), byte);
      return FALSE;
    }
  call.bytes = take_bytes (code, opcode->n_arguments);
  if (byte == FL_TEST_SAID)
    take_bytes (code, sizeof (guint16) * fl_reader_u8 (code));
  if (code->overrun || !needed)
    return FALSE;
  resolve_arguments (self, opcode, opcode->n_arguments, &call);
  return fl_vm_test (self, &call);
}

static gboolean
run_condition (FlEngine *self, FlReader *code)
{
  gboolean holds = TRUE, negated = FALSE, in_group = FALSE, group_holds = FALSE;

  for (guint8 byte = fl_reader_u8 (code);
       byte != FL_CODE_IF && !code->overrun && self->fault == NULL; byte = fl_reader_u8 (code))
    if (byte == FL_CODE_NOT)
      negated = !negated;
    else if (byte == FL_CODE_OR)
      {
        holds = holds && (!in_group || group_holds);
        in_group = !in_group;
        group_holds = FALSE;
      }
    else
      {
        const gboolean needed = holds && !group_holds;
        const gboolean passed = run_test (self, code, byte, needed) != negated;

        if (needed)
          *(in_group ? &group_holds : &holds) = passed;
        negated = FALSE;
      }
  return holds;
}

static void
jump (FlEngine *self, FlReader *code, int distance)
{
  const gssize target = (gssize) code->at + distance;

  if (target < 0 || target >= (gssize) code->size)
    fl_vm_fault (self, _ ("It jumps out of the logic"));
  else
    code->at = target;
}

static guint
count_arguments (const FlEngine *self, FlAction action, const FlLogicOpcode *opcode)
{
  if (action == FL_ACTION_QUIT && fl_game_get_version (self->game) == FL_AGI_2_089)
    return 0;
  return opcode->n_arguments;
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
run_action (FlEngine *self, FlReader *code, guint8 byte)
{
  const FlLogicOpcode *opcode = fl_opcode_get_action (byte);
  FlVmCall call = { .opcode = byte };
  FlVmActionFunc func;

  if (opcode == NULL)
    {
      fl_vm_fault (self, _ ("There is no action %d"), byte);
      return;
    }
  call.bytes = take_bytes (code, count_arguments (self, byte, opcode));
  if (byte == FL_ACTION_HIDE_MOUSE && fl_game_get_version (self->game) == FL_AGI_3_002_086)
    take_bytes (code, 1);
  func = find_action (self, byte);
  if (code->overrun || func == NULL)
    return;
  resolve_arguments (self, opcode, count_arguments (self, byte, opcode), &call);
  func (self, &call);
}

static gboolean
is_polling (const FlEngine *self)
{
  return self->polled_key || self->read_clock || self->state.wide.sound_left > 0;
}

/* Returns FALSE if the logic should pause here until the next tick. */
static gboolean
run_instruction (FlEngine *self, FlVmFrame *frame)
{
  FlReader *code = &frame->code;
  guint8 byte;

  frame->instruction = code->at;
  byte = fl_reader_u8 (code);
  if (byte == FL_CODE_IF)
    {
      const gboolean holds = run_condition (self, code);
      const guint16 distance = fl_reader_u16 (code);

      if (!holds && !code->overrun)
        jump (self, code, distance);
    }
  else if (byte == FL_CODE_GOTO)
    {
      const gint16 distance = (gint16) fl_reader_u16 (code);

      jump (self, code, distance);
      if (distance < 0 && self->work > POLLING_WORK && is_polling (self))
        return FALSE;
    }
  else
    run_action (self, code, byte);

  if (code->overrun)
    fl_vm_fault (self, _ ("It runs past the end of the logic"));
  return TRUE;
}

void
fl_vm_run (FlEngine *self)
{
  const guint overruns = self->overruns;

  self->work = self->overruns = 0;
  self->polled_key = self->changed_room = FALSE;
  while (self->depth > 0 && self->fault == NULL && self->dialog.on_key == NULL && !self->has_quit)
    if (++self->work <= FL_VM_MAX_TICK_WORK)
      {
        if (!run_instruction (self, &self->frames[self->depth - 1]))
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
