#pragma once

#include "fl-binary.h"
#include "fl-logic-opcodes.h"

/* Walks the actions of a logic resource in the order in which they are stored. */
typedef struct
{
  FlReader reader;
  FlAction action;
  const guint8 *arguments;
} FlDisassembler;

/* @logic must outlive the result. */
FlDisassembler fl_disassembler_start (GBytes *logic);
/* Moves to the next action. Returns FALSE at the end of the code, or where it is damaged. */
gboolean fl_disassembler_next (FlDisassembler *self);
