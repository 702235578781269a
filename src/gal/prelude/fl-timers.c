/* Timers count cycles and not AGI's clock, so that every interpreter agrees on them. */

#include "fl-prelude.h"

FlTimer
fl_timer_get (FlGenerator *self, const char *name)
{
  FlTimer timer;

  timer.seconds = fl_generator_get_variable (self, "seconds of %s", name);
  timer.cycles = fl_generator_get_variable (self, "cycles of %s", name);
  timer.done = fl_generator_get_flag (self, "end of %s", name);
  return timer;
}

FlTestOp
fl_test_op_running (FlGenerator *self, FlTimer timer)
{
  FL_EMIT (self->code, ASSIGNV, FL_VAR_SCRATCH, timer.cycles);
  FL_IF (self->code, FL_IS (GREATERN, timer.seconds, 0))
    {
      FL_EMIT (self->code, INCREMENT, FL_VAR_SCRATCH);
    }
  return FL_IS (GREATERN, FL_VAR_SCRATCH, 0);
}

void
fl_emit_start_timer (FlGenerator *self, FlTimer timer, FlOperand length, gboolean in_seconds)
{
  fl_emit_assign (self->code, in_seconds ? timer.seconds : timer.cycles, length);
  FL_EMIT (self->code, ASSIGNN, in_seconds ? timer.cycles : timer.seconds, 0);
  if (!length.is_constant || length.number == 0)
    FL_IF (self->code, fl_test_op_new_equal (length, FL_CONSTANT (0)))
      {
        FL_EMIT (self->code, ASSIGNN, timer.cycles, 1);
      }
}

void
fl_emit_cancel_timer (FlGenerator *self, FlTimer timer)
{
  FL_EMIT (self->code, ASSIGNN, timer.seconds, 0);
  FL_EMIT (self->code, ASSIGNN, timer.cycles, 0);
  FL_EMIT (self->code, RESET, timer.done);
}

/* A change of room runs logic a second time in one cycle, and that takes no time. */
void
fl_emit_count_down (FlGenerator *self, FlTimer timer)
{
  FlAssembler *code = self->code;

  FL_EMIT (code, RESET, timer.done);
  FL_IF (code, FL_IS (EQUALN, timer.cycles, 0), FL_IS (GREATERN, timer.seconds, 0))
    {
      FL_EMIT (code, DECREMENT, timer.seconds);
      FL_EMIT (code, ASSIGNN, timer.cycles, FL_CYCLES_PER_SECOND);
    }
  FL_IF (code, FL_IS (GREATERN, timer.cycles, 0), FL_IS_NOT (ISSET, FL_FLAG_NEW_ROOM))
    {
      FL_EMIT (code, DECREMENT, timer.cycles);
      FL_IF (code, FL_IS (EQUALN, timer.cycles, 0), FL_IS (EQUALN, timer.seconds, 0))
        {
          FL_EMIT (code, SET, timer.done);
        }
    }
}
