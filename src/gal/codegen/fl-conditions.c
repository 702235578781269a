/*
 * AGI's "said" uses a sentence up as soon as it matches, but a statement must do so only if its
 * whole condition holds. So a SAID is tested last where that settles the condition, and elsewhere
 * gives the sentence back.
 */

#include "fl-sound-logic.h"
#include "fl-statement-writer.h"

enum
{
  PERCENT = 100,
};

typedef struct
{
  gboolean wanted;   /* the result with which the code goes on */
  gboolean consumes; /* if this part holds, so does the whole condition */
  FlLabel otherwise;
} Goal;

static void require (FlStatementWriter *self, const FlAstNode *node, Goal goal);

/* Begins a condition of several tests: clears the scratch flag, which later code sets. */
static FlTestOp
begin_compound (FlStatementWriter *self)
{
  FL_EMIT (self->code, RESET, FL_FLAG_SCRATCH);
  return FL_IS (ISSET, FL_FLAG_SCRATCH);
}

static FlTestOp
test_both (FlStatementWriter *self, FlTestOp a, FlTestOp b)
{
  const FlTestOp both = begin_compound (self);

  FL_IF (self->code, a, b)
    {
      FL_EMIT (self->code, SET, FL_FLAG_SCRATCH);
    }
  return both;
}

static FlTestOp
test_comparison (FlStatementWriter *self, const FlAstNode *node)
{
  const FlAstNode *left = node->arguments[0], *right = node->arguments[1];
  FlOperand a, b;

  if (node->op == FL_OP_EQUAL && fl_ast_node_is_flag (self, left) && right->op == FL_OP_NUMBER &&
      right->number <= 1)
    return right->number == 1 ? FL_IS (ISSET, fl_ast_node_get_flag (self, left))
                              : FL_IS_NOT (ISSET, fl_ast_node_get_flag (self, left));
  a = fl_emit_value (self, left);
  b = fl_emit_value (self, right);
  switch (node->op)
    {
    case FL_OP_EQUAL:
      return fl_test_op_new_equal (a, b);
    case FL_OP_UNEQUAL:
      return fl_test_op_negate (fl_test_op_new_equal (a, b));
    case FL_OP_LESS:
      return fl_test_op_new_less (a, b);
    case FL_OP_AT_LEAST:
      return fl_test_op_negate (fl_test_op_new_less (a, b));
    case FL_OP_GREATER:
      return fl_test_op_new_less (b, a);
    default:
      return fl_test_op_negate (fl_test_op_new_less (b, a));
    }
}

static FlTestOp
test_said (FlStatementWriter *self, const FlAstNode *sentence, gboolean consumes)
{
  FlGroups words;
  FlTestOp matched;

  fl_vocabulary_read (self->generator->vocabulary, sentence->text, &words, NULL, NULL);
  if (consumes)
    return fl_test_op_new_said (words.groups, words.n_groups);
  matched = begin_compound (self);
  FL_IF (self->code, fl_test_op_new_said (words.groups, words.n_groups))
    {
      FL_EMIT (self->code, RESET, FL_FLAG_SENTENCE_MATCHED);
      FL_EMIT (self->code, SET, FL_FLAG_SCRATCH);
    }
  return matched;
}

static FlTestOp
test_in_area (FlStatementWriter *self, guint8 actor, const char *name)
{
  const GArray *places = fl_names_get_areas (self->generator->names, name);
  const FlTestOp shown = fl_test_op_shown (self->generator, actor), inside = begin_compound (self);

  for (guint i = 0; i < places->len; i++)
    {
      const FlNamedArea *place = &g_array_index (places, FlNamedArea, i);

      if (self->room == NULL || self->room->number == place->room)
        FL_IF (self->code, shown, FL_IS (EQUALN, FL_VAR_ROOM, place->room),
               fl_test_op_new_in_area (actor, place->area))
          {
            FL_EMIT (self->code, SET, FL_FLAG_SCRATCH);
          }
    }
  return inside;
}

/* An actor that is not here is 255 away, and so never near. */
static FlTestOp
test_near (FlStatementWriter *self, const FlAstNode *node)
{
  const FlOperand distance = fl_emit_value (self, node);
  const FlOperand reach = node->arguments[2] != NULL ? fl_emit_value (self, node->arguments[2])
                                                     : FL_CONSTANT (FL_NEAR_DISTANCE);
  const FlTestOp within = fl_test_op_negate (fl_test_op_new_less (reach, distance));

  if (reach.is_constant && reach.number < G_MAXUINT8)
    return within;
  return test_both (self, within, fl_test_op_new_less (distance, FL_CONSTANT (G_MAXUINT8)));
}

static FlTestOp
test_hits (FlStatementWriter *self, guint8 actor, FlOperand edge)
{
  if (actor == FL_EGO)
    return fl_test_op_new_equal (FL_VARIABLE (FL_VAR_EGO_EDGE), edge);
  return test_both (self, FL_IS (EQUALN, FL_VAR_EDGE_ACTOR, actor),
                    fl_test_op_new_equal (FL_VARIABLE (FL_VAR_ACTOR_EDGE), edge));
}

static FlTestOp
test_subject (FlStatementWriter *self, const FlAstNode *node)
{
  const FlActorOrItem thing = fl_ast_node_get_actor_or_item (self, node->arguments[0]);
  FlGenerator *generator = self->generator;

  if (thing.actor == FL_NO_ACTOR && thing.item == FL_NO_ITEM)
    return fl_test_op_new_constant (FALSE);
  switch (node->op)
    {
    case FL_OP_HERE:
      return thing.item != FL_NO_ITEM
                 ? fl_test_op_in_room (generator, thing, FL_VARIABLE (FL_VAR_ROOM))
                 : fl_test_op_shown (generator, thing.actor);
    case FL_OP_IN:
      return node->arguments[2]->meaning == FL_MEANING_AREA
                 ? test_in_area (self, thing.actor, node->arguments[2]->text)
                 : fl_test_op_in_room (generator, thing, fl_emit_value (self, node->arguments[2]));
    case FL_OP_NEAR:
      return test_near (self, node);
    case FL_OP_HITS:
      return test_hits (self, thing.actor, fl_emit_value (self, node->arguments[1]));
    case FL_OP_MOVING:
      return FL_IS (GREATERN, fl_emit_direction (self, thing.actor), FL_DIRECTION_NONE);
    default:
      return fl_test_op_actor_flag (
          generator, thing.actor, node->op == FL_OP_ARRIVED ? FL_ACTOR_ARRIVED : FL_ACTOR_FINISHED);
    }
}

/* AGI takes the remainder of one byte, which would favour the low numbers out of a hundred. */
static FlTestOp
test_chance (FlStatementWriter *self, const FlAstNode *percentage)
{
  const FlOperand chance = fl_emit_value (self, percentage);
  const FlLabel again = fl_assembler_new_label (self->code);

  fl_assembler_bind (self->code, again);
  FL_EMIT (self->code, RANDOM, 0, G_MAXUINT8 / 2, FL_VAR_SCRATCH);
  FL_IF (self->code, FL_IS (GREATERN, FL_VAR_SCRATCH, PERCENT - 1))
    {
      fl_assembler_jump (self->code, again);
    }
  return fl_test_op_new_less (FL_VARIABLE (FL_VAR_SCRATCH), chance);
}

static FlTestOp
test_every (FlStatementWriter *self, guint8 length, gboolean in_seconds)
{
  self->periods[in_seconds][length] = TRUE;
  return FL_IS (ISSET, fl_statement_writer_get_period (self, length, in_seconds).done);
}

static FlTestOp
test (FlStatementWriter *self, const FlAstNode *node, gboolean consumes)
{
  FlAstNode *const *arguments = node->arguments;

  if (fl_op_get_class (node->op) == FL_GRAMMAR_VALUE)
    return fl_ast_node_is_flag (self, node)
               ? FL_IS (ISSET, fl_ast_node_get_flag (self, node))
               : fl_test_op_new_less (FL_CONSTANT (0), fl_emit_value (self, node));
  if (node->op <= FL_OP_AT_LEAST)
    return test_comparison (self, node);
  switch (node->op)
    {
    case FL_OP_STATE:
      return FL_IS (ISSET, node->number);
    case FL_OP_SAID:
      return test_said (self, arguments[0], consumes);
    case FL_OP_HAS:
      return FL_IS (HAS, arguments[0]->number);
    case FL_OP_CROWDED:
      return FL_IS_NOT (LESSN, FL_VAR_N_ACTORS, self->generator->project->actor_limit);
    case FL_OP_CHANCE:
      return test_chance (self, arguments[0]);
    case FL_OP_EVERY:
      return test_every (self, arguments[0]->number, arguments[1] != NULL);
    case FL_OP_DONE:
      return FL_IS (ISSET, fl_timer_get (self->generator, arguments[0]->text).done);
    case FL_OP_SOUND_PLAYING:
      return fl_test_op_sound_playing (self->generator, arguments[0]->number);
    case FL_OP_SOUND_FINISHED:
      return fl_test_op_sound_finished (self->generator, arguments[0]->number);
    case FL_OP_RUNNING:
      return fl_test_op_running (self->generator,
                                 fl_timer_get (self->generator, arguments[0]->text));
    default:
      return test_subject (self, node);
    }
}

/* Whether a sentence can help the condition to hold; or, if @always, whether it takes one. */
static gboolean
uses_sentence (const FlAstNode *node, gboolean always)
{
  const gboolean needs_all = always && node->op == FL_OP_OR;

  if (node->op != FL_OP_AND && node->op != FL_OP_OR)
    return node->op == FL_OP_SAID;
  for (const FlAstNode *part = node->arguments[0]; part != NULL; part = part->next)
    if (uses_sentence (part, always) != needs_all)
      return !needs_all;
  return needs_all;
}

/* The parts that use the sentence come last in an AND, and first in an OR. */
static GPtrArray *
sort_parts (const FlAstNode *list)
{
  GPtrArray *parts = g_ptr_array_new ();

  for (int pass = 0; pass < 2; pass++)
    for (FlAstNode *part = list->arguments[0]; part != NULL; part = part->next)
      if (uses_sentence (part, FALSE) == (list->op == FL_OP_AND ? pass : !pass))
        g_ptr_array_add (parts, part);
  return parts;
}

static void
require_list (FlStatementWriter *self, const FlAstNode *list, Goal goal)
{
  g_autoptr (GPtrArray) parts = sort_parts (list);
  const gboolean needs_all = goal.wanted == (list->op == FL_OP_AND);
  const FlLabel settled = fl_assembler_new_label (self->code);

  for (guint i = 0; i < parts->len; i++)
    {
      const gboolean is_last = i == parts->len - 1;
      Goal part = goal;

      part.consumes &= is_last || list->op == FL_OP_OR;
      if (!needs_all && !is_last)
        {
          part.wanted = !goal.wanted;
          part.otherwise = settled;
        }
      require (self, parts->pdata[i], part);
    }
  fl_assembler_bind (self->code, settled);
}

static void
require (FlStatementWriter *self, const FlAstNode *node, Goal goal)
{
  FlTestOp passes;

  if (node->op == FL_OP_NOT)
    require (self, node->arguments[0], (Goal){ !goal.wanted, FALSE, goal.otherwise });
  else if (node->op == FL_OP_AND || node->op == FL_OP_OR)
    require_list (self, node, goal);
  else
    {
      passes = test (self, node, goal.consumes);
      fl_assembler_require (self->code, goal.wanted ? passes : fl_test_op_negate (passes),
                            goal.otherwise);
      self->generator->n_temporaries = 0;
    }
}

/* With no sentence the other parts are skipped, so that CHANCE lets the engine idle. */
void
fl_emit_condition (FlStatementWriter *self, const FlAstNode *node, FlLabel otherwise)
{
  if (node->op != FL_OP_SAID && uses_sentence (node, TRUE))
    fl_assembler_require (self->code, FL_IS (ISSET, FL_FLAG_SENTENCE_ENTERED), otherwise);
  require (self, node, (Goal){ TRUE, TRUE, otherwise });
}
