#pragma once

/* The workings of fl_generate_statements(). */

#include "fl-prelude.h"

typedef struct
{
  FlGenerator *generator;
  FlAssembler *code;
  const FlRoom *room; /* NULL in the game's logic */
  FlDiagnostics *diagnostics;
  guint n_whens;
  guint8 periods[2][G_MAXUINT8 + 1]; /* those that EVERY has used, in cycles and in seconds */
  gboolean may_end_game;             /* the statement being written */
  gboolean has_warned_of_blanks;
} FlStatementWriter;

/* Whether the term is one of logic's own names, and no more than a flag. */
gboolean fl_term_is_flag (FlStatementWriter *self, const FlTerm *term);
guint8 fl_term_get_flag (FlStatementWriter *self, const FlTerm *term);
/* For a name that is no flag, or one of AGI's variables. */
guint8 fl_term_get_variable (FlStatementWriter *self, const FlTerm *term);
FlActorOrItem fl_term_get_thing (FlStatementWriter *self, const FlTerm *term);
/* Rooms share their timers, and the game has its own, because each logic counts its own down. */
FlTimer
fl_statement_writer_get_period (FlStatementWriter *self, guint8 length, gboolean in_seconds);

/* The result may be in a temporary, which stays taken. */
FlOperand fl_emit_value (FlStatementWriter *self, const FlTerm *term);
guint8 fl_emit_value_in_variable (FlStatementWriter *self, const FlTerm *term);
/* Returns a variable that holds it, which may be scratch. */
guint8 fl_emit_direction (FlStatementWriter *self, guint8 actor);
/* Goes on if the condition holds, and else skips to @otherwise. */
void fl_emit_condition (FlStatementWriter *self, const FlTerm *term, FlLabel otherwise);
void fl_emit_actions (FlStatementWriter *self, const FlTerm *list);
/* Any action but IF, WHEN and a group. */
void fl_emit_action (FlStatementWriter *self, const FlTerm *term);
void fl_emit_order (FlStatementWriter *self, const FlTerm *term);
void fl_emit_window (FlStatementWriter *self, const FlTerm *term);
void fl_emit_display (FlStatementWriter *self, const FlTerm *term);
