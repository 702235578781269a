#include "fl-statements.h"

#include <glib/gi18n-lib.h>

#include "fl-statement-writer.h"
#include "fl-symbol-table.h"

static const char *
get_scope (const FlStatementWriter *self)
{
  return self->room != NULL ? "room" : "game";
}

FlTimer
fl_statement_writer_get_period (FlStatementWriter *self, guint8 length, gboolean in_seconds)
{
  g_autofree char *name =
      g_strdup_printf ("%s %d %s", get_scope (self), length, in_seconds ? "seconds" : "cycles");

  return fl_timer_get (self->generator, name);
}

static void
emit_if (FlStatementWriter *self, const FlAstNode *node)
{
  const FlLabel otherwise = fl_assembler_new_label (self->code);
  const FlLabel done = fl_assembler_new_label (self->code);

  fl_emit_condition (self, node->arguments[0], otherwise);
  fl_emit_actions (self, node->arguments[1]);
  if (node->arguments[2] != NULL)
    fl_assembler_jump (self->code, done);
  fl_assembler_bind (self->code, otherwise);
  fl_emit_actions (self, node->arguments[2]);
  fl_assembler_bind (self->code, done);
}

/* Rooms share their flags, so each clears them on entering. */
static void
emit_when (FlStatementWriter *self, const FlAstNode *node)
{
  const guint8 held = fl_generator_get_flag (self->generator, FL_KEY_UNSAVED "%s when %u",
                                             get_scope (self), self->n_whens++);
  const FlWhen when = { held, fl_condition_hash (node->arguments[0], self->room,
                                                 self->generator->names) };
  const FlLabel otherwise = fl_assembler_new_label (self->code);
  const FlLabel done = fl_assembler_new_label (self->code);

  g_array_append_val (self->generator->whens, when);
  if (self->room != NULL)
    FL_IF (self->code, FL_IS (ISSET, FL_FLAG_NEW_ROOM))
      {
        FL_EMIT (self->code, RESET, held);
      }
  fl_emit_condition (self, node->arguments[0], otherwise);
  fl_assembler_require (self->code, FL_IS_NOT (ISSET, held), done);
  FL_EMIT (self->code, SET, held);
  fl_emit_actions (self, node->arguments[1]);
  fl_assembler_jump (self->code, done);
  fl_assembler_bind (self->code, otherwise);
  FL_EMIT (self->code, RESET, held);
  fl_assembler_bind (self->code, done);
}

void
fl_emit_actions (FlStatementWriter *self, const FlAstNode *list)
{
  for (const FlAstNode *node = list; node != NULL; node = node->next)
    if (node->op == FL_OP_IF)
      emit_if (self, node);
    else if (node->op == FL_OP_WHEN)
      emit_when (self, node);
    else if (node->op == FL_OP_GROUP)
      fl_emit_actions (self, node->arguments[0]);
    else
      fl_emit_action (self, node);
}

static void
return_if (FlAssembler *code, FlTestOp test)
{
  FL_IF (code, test)
    {
      FL_EMIT (code, RETURN);
    }
}

/* A period runs only in the logic that uses it, so that other rooms can go idle. */
static void
count_periods (FlStatementWriter *self)
{
  for (int in_seconds = FALSE; in_seconds <= TRUE; in_seconds++)
    for (int length = 1; length <= G_MAXUINT8; length++)
      if (self->periods[in_seconds][length])
        {
          const FlTimer timer = fl_statement_writer_get_period (self, length, in_seconds);

          FL_IF (self->code, fl_test_op_negate (fl_test_op_running (self->generator, timer)))
            {
              fl_emit_start_timer (self->generator, timer, FL_CONSTANT (length), in_seconds);
            }
          fl_emit_count_down (self->generator, timer);
        }
}

static void
check_limits (FlStatementWriter *self, FlSpan span, gsize start)
{
  if (self->generator->limit_error != NULL)
    fl_diagnostics_error (self->diagnostics, span, "%s", self->generator->limit_error);
  else if (fl_assembler_get_size (self->code) - start > FL_MAX_STATEMENTS_SIZE)
    fl_diagnostics_error (self->diagnostics, span,
                          _ ("From here on the logic is too long for AGI. Move some statements "
                             "between the room’s logic and the game’s."));
  else if (fl_assembler_get_n_messages (self->code) > FL_MAX_TEXTS)
    fl_diagnostics_error (self->diagnostics, span,
                          _ ("One logic holds %d different texts. Move some statements between "
                             "the room’s logic and the game’s."),
                          FL_MAX_TEXTS);
}

gboolean
fl_generate_statements (FlGenerator *generator,
                        const FlSyntax *syntax,
                        const FlRoom *room,
                        FlDiagnostics *diagnostics)
{
  FlStatementWriter self = { generator, generator->code, room, .diagnostics = diagnostics };
  const gsize start = fl_assembler_get_size (self.code);
  const guint n_errors = diagnostics->n_errors;

  if (room != NULL)
    return_if (self.code, FL_IS_NOT (EQUALN, FL_VAR_PHASE, FL_PHASE_STATEMENTS));
  for (const FlAstNode *statement = syntax->statements;
       statement != NULL && diagnostics->n_errors == n_errors; statement = statement->next)
    if (!statement->is_broken)
      {
        self.may_end_game = FALSE;
        fl_emit_actions (&self, statement->arguments[0]);
        if (self.may_end_game)
          return_if (self.code, FL_IS (ISSET, FL_FLAG_ENDED));
        check_limits (&self, statement->span, start);
      }
  count_periods (&self);
  return diagnostics->n_errors == n_errors;
}
