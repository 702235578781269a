#pragma once

#include "fl-binary.h"
#include "fl-game.h"
#include "fl-logic-opcodes.h"

/* The decoder of logic code. Nothing else knows how long an instruction is. */

typedef enum
{
  FL_INSTRUCTION_ACTION,
  FL_INSTRUCTION_GOTO,
  FL_INSTRUCTION_IF,   /* opens a condition, which is made of the kinds below */
  FL_INSTRUCTION_TEST, /* all must hold, and one of each group */
  FL_INSTRUCTION_NOT,  /* negates the next test */
  FL_INSTRUCTION_OR,   /* opens or closes a group of alternatives */
  FL_INSTRUCTION_THEN, /* closes the condition, and jumps unless it holds */
} FlInstructionKind;

typedef struct
{
  FlInstructionKind kind;
  guint8 code;                 /* the first byte: an FlAction, FlTest or FlCode */
  const FlLogicOpcode *opcode; /* of an action or test; NULL if AGI has none with that code */
  const guint8 *arguments;     /* within the code; for "said", see fl_said_get_group() */
  gssize target;               /* the offset that GOTO or THEN jumps to; may be outside the code */
} FlInstruction;

/*
 * These two read one instruction and move @code past it. If the code ends first they set its
 * overrun flag, and the arguments must not be read. They are inline for the interpreter's sake.
 */

/* Outside a condition. */
static inline FlInstruction
fl_instruction_read (FlReader *code, FlAgiVersion version)
{
  FlInstruction self = { .kind = FL_INSTRUCTION_ACTION, .code = fl_reader_u8 (code) };

  if (self.code == FL_CODE_IF)
    self.kind = FL_INSTRUCTION_IF;
  else if (self.code == FL_CODE_GOTO)
    {
      self.kind = FL_INSTRUCTION_GOTO;
      self.target = (gint16) fl_reader_u16 (code);
      self.target += (gssize) code->at;
    }
  else if ((self.opcode = fl_opcode_get_action_in_version (self.code, version)) != NULL)
    self.arguments = fl_reader_take (code, self.opcode->n_arguments);
  return self;
}

/* After IF, up to and including THEN. */
static inline FlInstruction
fl_instruction_read_in_condition (FlReader *code)
{
  FlInstruction self = { .kind = FL_INSTRUCTION_TEST, .code = fl_reader_u8 (code) };

  if (self.code == FL_CODE_IF)
    {
      self.kind = FL_INSTRUCTION_THEN;
      self.target = fl_reader_u16 (code);
      self.target += (gssize) code->at;
    }
  else if (self.code == FL_CODE_NOT)
    self.kind = FL_INSTRUCTION_NOT;
  else if (self.code == FL_CODE_OR)
    self.kind = FL_INSTRUCTION_OR;
  else if ((self.opcode = fl_opcode_get_test (self.code)) != NULL)
    {
      self.arguments = fl_reader_take (code, self.opcode->n_arguments);
      if (self.code == FL_TEST_SAID)
        fl_reader_take (code, sizeof (guint16) * fl_reader_u8 (code));
    }
  return self;
}

/* The first of the @arguments of "said" counts its word groups. */
static inline guint16
fl_said_get_group (const guint8 *arguments, guint index)
{
  return arguments[1 + 2 * index] | arguments[2 + 2 * index] << 8;
}

/* Goes through the instructions of a logic in the order in which they are stored. */
typedef struct
{
  FlReader code;
  FlAgiVersion version;
  gsize offset; /* of the current instruction, within the code */
  FlInstruction current;
} FlInstructionIter;

/* A logic that @game lacks has no instructions. The resource must outlive the result. */
FlInstructionIter fl_instruction_iter_start (const FlGame *game, guint8 logic);
/* Returns FALSE at the end of the code, or at an action that AGI does not have. */
gboolean fl_instruction_iter_next (FlInstructionIter *self);
/* Like fl_instruction_iter_next(), but passes over all except actions. */
gboolean fl_instruction_iter_next_action (FlInstructionIter *self);
