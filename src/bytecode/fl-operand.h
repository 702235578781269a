#pragma once

#include "fl-assembler.h"
#include "fl-rules.h"

/* A value that is known now, or will be in a variable. */
typedef struct
{
  gboolean is_constant;
  guint8 number; /* the value, or the variable */
} FlOperand;

#define FL_CONSTANT(value) ((FlOperand){ TRUE, (value) })
#define FL_VARIABLE(number) ((FlOperand){ FALSE, (number) })

FlTestOp fl_test_op_new_constant (gboolean passes);
FlTestOp fl_test_op_new_equal (FlOperand a, FlOperand b);
FlTestOp fl_test_op_new_less (FlOperand a, FlOperand b);
/* Whether the middle of the actor's foot-line is there, on screen or not. */
FlTestOp fl_test_op_new_in_area (guint8 actor, FlRect area);

void fl_emit_assign (FlAssembler *code, guint8 variable, FlOperand value);
/* Returns a variable that holds @value, which is @spare if it is a constant. */
guint8 fl_emit_load (FlAssembler *code, FlOperand value, guint8 spare);

/* These stop at 0 and 255, where AGI's own would wrap or crash. @value is not in @variable. */
void fl_emit_add (FlAssembler *code, guint8 variable, FlOperand value);
void fl_emit_subtract (FlAssembler *code, guint8 variable, FlOperand value);
void fl_emit_multiply (FlAssembler *code, guint8 variable, FlOperand value);
void fl_emit_divide (FlAssembler *code, guint8 variable, FlOperand value);
