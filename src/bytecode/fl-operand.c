#include "fl-operand.h"

#include "fl-registers.h"

/* Each of AGI's actions with a number is followed by the same with a variable. */
static void
emit_with (FlAssembler *code, FlAction with_number, guint8 variable, FlOperand value)
{
  fl_assembler_emit (code, FL_BYTES (with_number + !value.is_constant, variable, value.number));
}

FlTestOp
fl_test_op_new_constant (gboolean passes)
{
  return passes ? FL_IS_NOT (LESSN, FL_VAR_ROOM, 0) : FL_IS (LESSN, FL_VAR_ROOM, 0);
}

FlTestOp
fl_test_op_new_equal (FlOperand a, FlOperand b)
{
  if (a.is_constant)
    return b.is_constant ? fl_test_op_new_constant (a.number == b.number)
                         : FL_IS (EQUALN, b.number, a.number);
  return b.is_constant ? FL_IS (EQUALN, a.number, b.number) : FL_IS (EQUALV, a.number, b.number);
}

FlTestOp
fl_test_op_new_less (FlOperand a, FlOperand b)
{
  if (a.is_constant)
    return b.is_constant ? fl_test_op_new_constant (a.number < b.number)
                         : FL_IS (GREATERN, b.number, a.number);
  return b.is_constant ? FL_IS (LESSN, a.number, b.number) : FL_IS (LESSV, a.number, b.number);
}

FlTestOp
fl_test_op_new_in_area (guint8 actor, FlRect area)
{
  const FlRect box = fl_rect_intersect (area, FL_ROOM_RECT);

  if (fl_rect_is_empty (box))
    return fl_test_op_new_constant (FALSE);
  return FL_IS (CENTER_POSN, actor, box.x, box.y, box.x + box.width - 1, box.y + box.height - 1);
}

void
fl_emit_assign (FlAssembler *code, guint8 variable, FlOperand value)
{
  if (value.is_constant || value.number != variable)
    emit_with (code, FL_ACTION_ASSIGNN, variable, value);
}

guint8
fl_emit_load (FlAssembler *code, FlOperand value, guint8 spare)
{
  if (!value.is_constant)
    return value.number;
  fl_emit_assign (code, spare, value);
  return spare;
}

void
fl_emit_add (FlAssembler *code, guint8 variable, FlOperand value)
{
  if (value.is_constant && value.number == 1)
    {
      FL_EMIT (code, INCREMENT, variable);
      return;
    }
  emit_with (code, FL_ACTION_ADDN, variable, value);
  FL_IF (code, fl_test_op_new_less (FL_VARIABLE (variable), value))
    {
      FL_EMIT (code, ASSIGNN, variable, G_MAXUINT8);
    }
}

void
fl_emit_subtract (FlAssembler *code, guint8 variable, FlOperand value)
{
  if (value.is_constant && value.number == 1)
    {
      FL_EMIT (code, DECREMENT, variable);
      return;
    }
  FL_IF (code, fl_test_op_new_less (FL_VARIABLE (variable), value))
    {
      fl_emit_assign (code, variable, value);
    }
  emit_with (code, FL_ACTION_SUBN, variable, value);
}

void
fl_emit_multiply (FlAssembler *code, guint8 variable, FlOperand value)
{
  FL_EMIT (code, ASSIGNN, FL_VAR_SCRATCH, G_MAXUINT8);
  fl_emit_divide (code, FL_VAR_SCRATCH, value);
  FL_IF (code, fl_test_op_new_less (FL_CONSTANT (0), value),
         FL_IS (GREATERV, variable, FL_VAR_SCRATCH))
    {
      FL_EMIT (code, ASSIGNN, variable, G_MAXUINT8);
    }
  FL_ELSE (code)
    {
      emit_with (code, FL_ACTION_MUL_N, variable, value);
    }
}

void
fl_emit_divide (FlAssembler *code, guint8 variable, FlOperand value)
{
  FL_IF (code, fl_test_op_new_less (FL_CONSTANT (0), value))
    {
      emit_with (code, FL_ACTION_DIV_N, variable, value);
    }
  FL_ELSE (code)
    {
      FL_EMIT (code, ASSIGNN, variable, 0);
    }
}
