#include "fl-statement-writer.h"

gboolean
fl_ast_node_is_flag (FlStatementWriter *self, const FlAstNode *node)
{
  return node->meaning == FL_MEANING_VARIABLE &&
         !(fl_summary_get_uses (self->generator->summary, node->text) & FL_USE_COUNTED);
}

guint8
fl_ast_node_get_flag (FlStatementWriter *self, const FlAstNode *node)
{
  return fl_generator_get_flag (self->generator, "%s", node->text);
}

guint8
fl_ast_node_get_variable (FlStatementWriter *self, const FlAstNode *node)
{
  return node->op == FL_OP_RESERVED ? node->number
                                    : fl_generator_get_variable (self->generator, "%s", node->text);
}

FlActorOrItem
fl_ast_node_get_actor_or_item (FlStatementWriter *self, const FlAstNode *node)
{
  return fl_names_get_actor_or_item (self->generator->names, node);
}

static void
read_flag (FlStatementWriter *self, const FlAstNode *node, guint8 result)
{
  FL_EMIT (self->code, ASSIGNN, result, 0);
  FL_IF (self->code, FL_IS (ISSET, fl_ast_node_get_flag (self, node)))
    {
      FL_EMIT (self->code, INCREMENT, result);
    }
}

static void
calculate (FlStatementWriter *self, const FlAstNode *chain, guint8 result)
{
  static void (*const operations[FL_N_OPS]) (FlAssembler *, guint8, FlOperand) = {
    [FL_OP_PLUS] = fl_emit_add,
    [FL_OP_MINUS] = fl_emit_subtract,
    [FL_OP_TIMES] = fl_emit_multiply,
    [FL_OP_DIVIDED] = fl_emit_divide,
  };
  const guint n_taken = self->generator->n_temporaries;

  fl_emit_assign (self->code, result, fl_emit_value (self, chain->arguments[0]));
  for (const FlAstNode *step = chain->arguments[1]; step != NULL; step = step->next)
    {
      self->generator->n_temporaries = n_taken;
      operations[step->op](self->code, result, fl_emit_value (self, step->arguments[0]));
    }
  self->generator->n_temporaries = n_taken;
}

static void
measure_distance (FlStatementWriter *self, const FlAstNode *node, guint8 result)
{
  const int a = fl_ast_node_get_actor_or_item (self, node->arguments[0]).actor;
  const int b = fl_ast_node_get_actor_or_item (self, node->arguments[1]).actor;

  if (a == FL_NO_ACTOR || b == FL_NO_ACTOR)
    FL_EMIT (self->code, ASSIGNN, result, G_MAXUINT8);
  else
    FL_EMIT (self->code, DISTANCE, a, b, result);
}

guint8
fl_emit_direction (FlStatementWriter *self, guint8 actor)
{
  if (actor == FL_EGO)
    return FL_VAR_EGO_DIRECTION;
  FL_EMIT (self->code, ASSIGNN, FL_VAR_SCRATCH_2, FL_DIRECTION_NONE);
  FL_IF (self->code, fl_test_op_shown (self->generator, actor))
    {
      FL_EMIT (self->code, GET_DIR, actor, FL_VAR_SCRATCH_2);
    }
  return FL_VAR_SCRATCH_2;
}

static void
read_actor (FlStatementWriter *self, FlOp op, int actor, guint8 result)
{
  if (actor == FL_NO_ACTOR)
    FL_EMIT (self->code, ASSIGNN, result, 0);
  else if (op == FL_OP_X_OF)
    FL_EMIT (self->code, GET_POSN, actor, result, FL_VAR_SCRATCH);
  else if (op == FL_OP_Y_OF)
    FL_EMIT (self->code, GET_POSN, actor, FL_VAR_SCRATCH, result);
  else if (op == FL_OP_CEL_OF)
    FL_EMIT (self->code, CURRENT_CEL, actor, result);
  else
    FL_EMIT (self->code, ASSIGNV, result, fl_emit_direction (self, actor));
}

FlOperand
fl_emit_value (FlStatementWriter *self, const FlAstNode *node)
{
  guint8 result;

  if (node->op == FL_OP_NUMBER || (node->op == FL_OP_NAME && node->meaning != FL_MEANING_VARIABLE))
    return FL_CONSTANT (node->number);
  if (node->op == FL_OP_RESERVED || (node->op == FL_OP_NAME && !fl_ast_node_is_flag (self, node)))
    return FL_VARIABLE (fl_ast_node_get_variable (self, node));

  result = fl_generator_take_temporary (self->generator);
  if (node->op == FL_OP_NAME)
    read_flag (self, node, result);
  else if (node->op == FL_OP_CHAIN)
    calculate (self, node, result);
  else if (node->op == FL_OP_RANDOM)
    FL_EMIT (self->code, RANDOM, node->arguments[0]->number, node->arguments[1]->number, result);
  else if (node->op == FL_OP_DISTANCE || node->op == FL_OP_NEAR)
    measure_distance (self, node, result);
  else
    read_actor (self, node->op, fl_ast_node_get_actor_or_item (self, node->arguments[0]).actor,
                result);
  return FL_VARIABLE (result);
}

guint8
fl_emit_value_in_variable (FlStatementWriter *self, const FlAstNode *node)
{
  const FlOperand value = fl_emit_value (self, node);

  return value.is_constant
             ? fl_emit_load (self->code, value, fl_generator_take_temporary (self->generator))
             : value.number;
}
