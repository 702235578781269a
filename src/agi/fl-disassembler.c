#include "fl-disassembler.h"

FlDisassembler
fl_disassembler_start (GBytes *logic)
{
  FlDisassembler self = { .reader = fl_reader_start (logic, 0) };
  const gsize code_size = fl_reader_u16 (&self.reader);

  self.reader.size = MIN (self.reader.size, self.reader.at + code_size);
  return self;
}

static void
skip_checks (FlReader *reader)
{
  guint8 code;

  while ((code = fl_reader_u8 (reader)) != FL_CODE_IF && !reader->overrun)
    {
      const FlLogicOpcode *test = fl_opcode_get_test (code);
      guint size = test != NULL ? test->n_arguments : 0;

      if (code == FL_TEST_SAID)
        size = fl_reader_u8 (reader) * sizeof (guint16);
      reader->at += size;
    }
}

gboolean
fl_disassembler_next (FlDisassembler *self)
{
  FlReader *reader = &self->reader;
  const FlLogicOpcode *opcode;
  guint8 code;

  while ((code = fl_reader_u8 (reader)) == FL_CODE_IF || code == FL_CODE_GOTO)
    {
      if (code == FL_CODE_IF)
        skip_checks (reader);
      fl_reader_u16 (reader);
    }
  opcode = fl_opcode_get_action (code);
  if (reader->overrun || opcode == NULL || reader->at + opcode->n_arguments > reader->size)
    return FALSE;
  self->action = code;
  self->arguments = reader->data + reader->at;
  reader->at += opcode->n_arguments;
  return TRUE;
}
