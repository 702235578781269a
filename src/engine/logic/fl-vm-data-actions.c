/* Actions on variables, flags and items, and calls. */

#include "fl-vm-logic.h"

static void
leave_logic (FlEngine *self, const FlVmCall *call)
{
  self->depth--;
}

static void
call_logic (FlEngine *self, const FlVmCall *call)
{
  fl_vm_call (self, call->values[0]);
}

static void
set_scan_start (FlEngine *self, const FlVmCall *call)
{
  const FlVmFrame *frame = &self->frames[self->depth - 1];

  self->state.wide.scan_starts[frame->number] =
      call->opcode == FL_ACTION_SET_SCAN_START ? frame->code.at : 0;
}

static void
increment (FlEngine *self, const FlVmCall *call)
{
  self->state.variables[call->bytes[0]] = MIN (call->values[0] + 1, G_MAXUINT8);
}

static void
decrement (FlEngine *self, const FlVmCall *call)
{
  self->state.variables[call->bytes[0]] = MAX (call->values[0] - 1, 0);
}

static void
assign (FlEngine *self, const FlVmCall *call)
{
  self->state.variables[call->bytes[0]] = call->values[1];
}

static void
add (FlEngine *self, const FlVmCall *call)
{
  self->state.variables[call->bytes[0]] += call->values[1];
}

static void
subtract (FlEngine *self, const FlVmCall *call)
{
  self->state.variables[call->bytes[0]] -= call->values[1];
}

static void
multiply (FlEngine *self, const FlVmCall *call)
{
  self->state.variables[call->bytes[0]] *= call->values[1];
}

static void
divide (FlEngine *self, const FlVmCall *call)
{
  if (call->values[1] == 0)
    fl_vm_fault (self, _ ("It divides by zero"));
  else
    self->state.variables[call->bytes[0]] /= call->values[1];
}

static void
write_indirect (FlEngine *self, const FlVmCall *call)
{
  self->state.variables[call->values[0]] = call->values[1];
}

static void
read_indirect (FlEngine *self, const FlVmCall *call)
{
  self->state.variables[call->bytes[0]] = fl_vm_read_variable (self, call->values[1]);
}

static void
choose_at_random (FlEngine *self, const FlVmCall *call)
{
  self->state.variables[call->bytes[2]] = fl_vm_random (
      self, MIN (call->values[0], call->values[1]), MAX (call->values[0], call->values[1]));
}

static void
set_flag (FlEngine *self, const FlVmCall *call)
{
  self->state.flags[call->values[0]] = TRUE;
}

static void
reset_flag (FlEngine *self, const FlVmCall *call)
{
  self->state.flags[call->values[0]] = FALSE;
}

static void
toggle_flag (FlEngine *self, const FlVmCall *call)
{
  self->state.flags[call->values[0]] = !self->state.flags[call->values[0]];
}

static void
take_item (FlEngine *self, const FlVmCall *call)
{
  self->state.item_rooms[call->values[0]] = FL_ITEM_CARRIED;
}

static void
drop_item (FlEngine *self, const FlVmCall *call)
{
  self->state.item_rooms[call->values[0]] = FL_ITEM_NOWHERE;
}

static void
put_item (FlEngine *self, const FlVmCall *call)
{
  self->state.item_rooms[call->values[0]] = call->values[1];
}

static void
locate_item (FlEngine *self, const FlVmCall *call)
{
  self->state.variables[call->bytes[1]] = self->state.item_rooms[call->values[0]];
}

/* A PC has none. */
static void
locate_mouse (FlEngine *self, const FlVmCall *call)
{
  self->state.variables[call->bytes[0]] = self->state.variables[call->bytes[1]] = 0;
}

const FlVmActionFunc fl_vm_data_actions[FL_VM_N_ACTIONS] = {
  [FL_ACTION_RETURN] = leave_logic,
  [FL_ACTION_CALL] = call_logic,
  [FL_ACTION_CALL_V] = call_logic,
  [FL_ACTION_SET_SCAN_START] = set_scan_start,
  [FL_ACTION_RESET_SCAN_START] = set_scan_start,
  [FL_ACTION_INCREMENT] = increment,
  [FL_ACTION_DECREMENT] = decrement,
  [FL_ACTION_ASSIGNN] = assign,
  [FL_ACTION_ASSIGNV] = assign,
  [FL_ACTION_ADDN] = add,
  [FL_ACTION_ADDV] = add,
  [FL_ACTION_SUBN] = subtract,
  [FL_ACTION_SUBV] = subtract,
  [FL_ACTION_MUL_N] = multiply,
  [FL_ACTION_MUL_V] = multiply,
  [FL_ACTION_DIV_N] = divide,
  [FL_ACTION_DIV_V] = divide,
  [FL_ACTION_LINDIRECTN] = write_indirect,
  [FL_ACTION_LINDIRECTV] = write_indirect,
  [FL_ACTION_RINDIRECT] = read_indirect,
  [FL_ACTION_RANDOM] = choose_at_random,
  [FL_ACTION_SET] = set_flag,
  [FL_ACTION_SET_V] = set_flag,
  [FL_ACTION_RESET] = reset_flag,
  [FL_ACTION_RESET_V] = reset_flag,
  [FL_ACTION_TOGGLE] = toggle_flag,
  [FL_ACTION_TOGGLE_V] = toggle_flag,
  [FL_ACTION_GET] = take_item,
  [FL_ACTION_GET_V] = take_item,
  [FL_ACTION_DROP] = drop_item,
  [FL_ACTION_PUT] = put_item,
  [FL_ACTION_PUT_V] = put_item,
  [FL_ACTION_GET_ROOM_V] = locate_item,
  [FL_ACTION_MOUSE_POSN] = locate_mouse,
};
