#pragma once

/* The workings of fl_generate_rules(). */

#include "fl-runtime.h"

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
} FlRuleWriter;

/* Whether the term is one of logic's own names, and no more than a flag. */
gboolean fl_term_is_flag (FlRuleWriter *self, const FlTerm *term);
guint8 fl_term_get_flag (FlRuleWriter *self, const FlTerm *term);
/* For a name that is no flag, or one of AGI's variables. */
guint8 fl_term_get_variable (FlRuleWriter *self, const FlTerm *term);
FlActorOrItem fl_term_get_thing (FlRuleWriter *self, const FlTerm *term);
/* Rooms share their timers, and the game has its own, because each logic counts its own down. */
FlTimer fl_rule_writer_get_period (FlRuleWriter *self, guint8 length, gboolean in_seconds);

/* The result may be in a temporary, which stays taken. */
FlOperand fl_emit_value (FlRuleWriter *self, const FlTerm *term);
guint8 fl_emit_value_in_variable (FlRuleWriter *self, const FlTerm *term);
/* Returns a variable that holds it, which may be scratch. */
guint8 fl_emit_direction (FlRuleWriter *self, guint8 actor);
/* Goes on if the condition holds, and else skips to @otherwise. */
void fl_emit_condition (FlRuleWriter *self, const FlTerm *term, FlLabel otherwise);
void fl_emit_actions (FlRuleWriter *self, const FlTerm *list);
/* Any action but IF, WHEN and a group. */
void fl_emit_action (FlRuleWriter *self, const FlTerm *term);
void fl_emit_order (FlRuleWriter *self, const FlTerm *term);
void fl_emit_window (FlRuleWriter *self, const FlTerm *term);
void fl_emit_display (FlRuleWriter *self, const FlTerm *term);
