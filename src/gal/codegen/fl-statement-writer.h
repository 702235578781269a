#pragma once

/* The state of fl_generate_statements(), private to this folder. */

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

/* Whether @node is a name that logic defines, and is used only as a flag. */
gboolean fl_ast_node_is_flag (FlStatementWriter *self, const FlAstNode *node);
guint8 fl_ast_node_get_flag (FlStatementWriter *self, const FlAstNode *node);
/* For a name that is no flag, or one of AGI's variables. */
guint8 fl_ast_node_get_variable (FlStatementWriter *self, const FlAstNode *node);
FlActorOrItem fl_ast_node_get_actor_or_item (FlStatementWriter *self, const FlAstNode *node);
/* Rooms share their timers, and the game has its own, because each logic counts its own down. */
FlTimer
fl_statement_writer_get_period (FlStatementWriter *self, guint8 length, gboolean in_seconds);

/* The result may be in a temporary, which stays taken. */
FlOperand fl_emit_value (FlStatementWriter *self, const FlAstNode *node);
guint8 fl_emit_value_in_variable (FlStatementWriter *self, const FlAstNode *node);
/* Returns a variable that holds it, which may be scratch. */
guint8 fl_emit_direction (FlStatementWriter *self, guint8 actor);
/* Emits code that falls through if the condition holds, and else jumps to @otherwise. */
void fl_emit_condition (FlStatementWriter *self, const FlAstNode *node, FlLabel otherwise);
void fl_emit_actions (FlStatementWriter *self, const FlAstNode *list);
/* Any action but IF, WHEN and a group. */
void fl_emit_action (FlStatementWriter *self, const FlAstNode *node);
void fl_emit_actor_command (FlStatementWriter *self, const FlAstNode *node);
void fl_emit_window (FlStatementWriter *self, const FlAstNode *node);
void fl_emit_display (FlStatementWriter *self, const FlAstNode *node);
