#include "fl-instruction.h"

FlInstructionIter
fl_instruction_iter_start (const FlGame *game, guint8 logic)
{
  GBytes *resource = fl_game_get_resource (game, FL_RESOURCE_LOGIC, logic);
  FlInstructionIter self = { .version = fl_game_get_version (game) };

  if (resource != NULL)
    {
      FlReader reader = fl_reader_start (resource, 0);
      const gsize code_size = fl_reader_u16 (&reader);

      self.code.size = MIN (code_size, reader.size - reader.at);
      self.code.data = fl_reader_take (&reader, self.code.size);
    }
  return self;
}

gboolean
fl_instruction_iter_next (FlInstructionIter *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  self->offset = self->code.at;
  if (self->current.kind >= FL_INSTRUCTION_IF && self->current.kind < FL_INSTRUCTION_THEN)
    self->current = fl_instruction_read_in_condition (&self->code);
  else
    self->current = fl_instruction_read (&self->code, self->version);
  return !self->code.overrun &&
         (self->current.kind != FL_INSTRUCTION_ACTION || self->current.opcode != NULL);
}

gboolean
fl_instruction_iter_next_action (FlInstructionIter *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  while (fl_instruction_iter_next (self))
    if (self->current.kind == FL_INSTRUCTION_ACTION)
      return TRUE;
  return FALSE;
}
