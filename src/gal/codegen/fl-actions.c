#include "fl-sound-logic.h"
#include "fl-statement-writer.h"

enum
{
  N_SHAKES = 2,
};

typedef void (*ActionFunc) (FlStatementWriter *self, const FlAstNode *node);

static void
assign (FlStatementWriter *self, const FlAstNode *node)
{
  const FlOperand value = fl_emit_value (self, node->arguments[1]);

  fl_emit_assign (self->code, fl_ast_node_get_variable (self, node->arguments[0]), value);
}

static void
count (FlStatementWriter *self, const FlAstNode *node)
{
  FlOperand value = fl_emit_value (self, node->arguments[0]);
  const guint8 variable = fl_ast_node_get_variable (self, node->arguments[1]);

  if (!value.is_constant && value.number == variable)
    {
      fl_emit_assign (self->code, FL_VAR_SCRATCH, value);
      value = FL_VARIABLE (FL_VAR_SCRATCH);
    }
  (node->op == FL_OP_ADD ? fl_emit_add : fl_emit_subtract) (self->code, variable, value);
}

/* A name that some logic counts with is a variable, and can still be used as a flag. */
static void
set_name (FlStatementWriter *self, const FlAstNode *name, gboolean value)
{
  if (!fl_ast_node_is_flag (self, name))
    FL_EMIT (self->code, ASSIGNN, fl_ast_node_get_variable (self, name), value);
  else if (value)
    FL_EMIT (self->code, SET, fl_ast_node_get_flag (self, name));
  else
    FL_EMIT (self->code, RESET, fl_ast_node_get_flag (self, name));
}

static FlTestOp
test_clear (FlStatementWriter *self, const FlAstNode *name)
{
  return fl_ast_node_is_flag (self, name)
             ? FL_IS_NOT (ISSET, fl_ast_node_get_flag (self, name))
             : FL_IS (EQUALN, fl_ast_node_get_variable (self, name), 0);
}

static void
set_or_clear (FlStatementWriter *self, const FlAstNode *node)
{
  set_name (self, node->arguments[0], node->op == FL_OP_SET);
}

static void
toggle (FlStatementWriter *self, const FlAstNode *node)
{
  FL_IF (self->code, test_clear (self, node->arguments[0]))
    {
      set_name (self, node->arguments[0], TRUE);
    }
  FL_ELSE (self->code)
    {
      set_name (self, node->arguments[0], FALSE);
    }
}

static void
award (FlStatementWriter *self, const FlAstNode *node)
{
  FL_IF (self->code, test_clear (self, node->arguments[1]))
    {
      set_name (self, node->arguments[1], TRUE);
      fl_emit_add (self->code, FL_VAR_SCORE, FL_CONSTANT (node->arguments[0]->number));
    }
}

static void
start_timer (FlStatementWriter *self, const FlAstNode *node)
{
  const FlTimer timer = fl_timer_get (self->generator, node->arguments[0]->text);

  fl_emit_start_timer (self->generator, timer, fl_emit_value (self, node->arguments[1]),
                       node->arguments[2] != NULL);
}

static void
cancel_timer (FlStatementWriter *self, const FlAstNode *node)
{
  fl_emit_cancel_timer (self->generator, fl_timer_get (self->generator, node->arguments[0]->text));
}

static void
print (FlStatementWriter *self, const FlAstNode *node)
{
  fl_emit_window (self, node->arguments[0]);
}

static void
display (FlStatementWriter *self, const FlAstNode *node)
{
  fl_emit_display (self, node->arguments[0]);
}

static void
shake (FlStatementWriter *self, const FlAstNode *node)
{
  FL_EMIT (self->code, SHAKE_SCREEN, N_SHAKES);
}

static void
play_sound (FlStatementWriter *self, const FlAstNode *node)
{
  fl_emit_play_sound (self->generator, node->arguments[0]->number);
}

static void
stop_sound_or_music (FlStatementWriter *self, const FlAstNode *node)
{
  (node->op == FL_OP_STOP_SOUND ? fl_emit_stop_sound : fl_emit_stop_music) (self->generator);
}

static void
end_game (FlStatementWriter *self, const FlAstNode *node)
{
  self->may_end_game = TRUE;
  fl_emit_end_game (self->generator);
  fl_emit_window (self, node->arguments[0]);
}

/* In the first room, the previous one is none. */
static void
go_to_room (FlStatementWriter *self, const FlAstNode *node)
{
  const FlOperand room = fl_emit_value (self, node->arguments[0]);

  FL_IF (self->code,
         room.is_constant ? fl_test_op_new_constant (TRUE) : FL_IS (GREATERN, room.number, 0))
    {
      fl_emit_assign (self->code, FL_VAR_NEXT_ROOM, room);
      FL_EMIT (self->code, SET, FL_FLAG_LEAVING);
      FL_EMIT (self->code, RESET, FL_FLAG_HAS_ARRIVAL);
      if (node->arguments[1] != NULL)
        {
          fl_emit_assign (self->code, FL_VAR_ARRIVAL_X, fl_emit_value (self, node->arguments[1]));
          fl_emit_assign (self->code, FL_VAR_ARRIVAL_Y, fl_emit_value (self, node->arguments[2]));
          FL_EMIT (self->code, SET, FL_FLAG_HAS_ARRIVAL);
        }
    }
}

/* A door works on stepping into it, so ego must be outside to try it again. */
static void
stay (FlStatementWriter *self, const FlAstNode *node)
{
  FL_IF (self->code, FL_IS (ISSET, FL_FLAG_LEAVING), FL_IS (ISSET, FL_FLAG_IN_DOOR),
         FL_IS_NOT (ISSET, FL_FLAG_NEW_ROOM))
    {
      FL_EMIT (self->code, REPOSITION_TO_V, FL_EGO, FL_VAR_LAST_X, FL_VAR_LAST_Y);
      FL_EMIT (self->code, ASSIGNN, FL_VAR_EGO_DIRECTION, FL_DIRECTION_NONE);
    }
  FL_EMIT (self->code, RESET, FL_FLAG_LEAVING);
  FL_EMIT (self->code, RESET, FL_FLAG_HAS_ARRIVAL);
}

static void
take (FlStatementWriter *self, const FlAstNode *node)
{
  fl_emit_take (self->generator, fl_ast_node_get_actor_or_item (self, node->arguments[0]));
}

static void
drop (FlStatementWriter *self, const FlAstNode *node)
{
  const guint8 x = fl_generator_take_temporary (self->generator);
  const guint8 y = fl_generator_take_temporary (self->generator);

  FL_EMIT (self->code, GET_POSN, FL_EGO, x, y);
  fl_emit_put (self->generator, fl_ast_node_get_actor_or_item (self, node->arguments[0]),
               FL_VARIABLE (FL_VAR_ROOM), (const guint8[]){ x, y });
}

/* PUT and DRAW end with a position that may be left out. */
static void
put (FlStatementWriter *self, const FlAstNode *node)
{
  const FlActorOrItem thing = fl_ast_node_get_actor_or_item (self, node->arguments[0]);
  const FlAstNode *x = node->arguments[node->n_arguments - 2],
                  *y = node->arguments[node->n_arguments - 1];
  const FlOperand room =
      node->op == FL_OP_PUT ? fl_emit_value (self, node->arguments[2]) : FL_VARIABLE (FL_VAR_ROOM);
  guint8 position[2];

  if (x != NULL)
    {
      position[0] = fl_emit_value_in_variable (self, x);
      position[1] = fl_emit_value_in_variable (self, y);
    }
  if (node->arguments[0]->meaning != FL_MEANING_NONE)
    fl_emit_put (self->generator, thing, room, x != NULL ? position : NULL);
}

static void
erase (FlStatementWriter *self, const FlAstNode *node)
{
  if (node->arguments[0]->meaning != FL_MEANING_NONE)
    fl_emit_erase (self->generator, fl_ast_node_get_actor_or_item (self, node->arguments[0]));
}

static void
jump (FlStatementWriter *self, const FlAstNode *node)
{
  fl_emit_jump (self->generator);
}

static void
duck (FlStatementWriter *self, const FlAstNode *node)
{
  fl_emit_duck (self->generator);
}

/* LOCK and UNLOCK leave ego alone when the controls are that way already. */
static void
lock_or_unlock (FlStatementWriter *self, const FlAstNode *node)
{
  const FlTestOp locked = FL_IS (ISSET, FL_FLAG_LOCKED);

  FL_IF (self->code, node->op == FL_OP_LOCK ? fl_test_op_negate (locked) : locked)
    {
      FL_EMIT (self->code, TOGGLE, FL_FLAG_LOCKED);
      fl_emit_halt (self->generator, FL_EGO);
    }
}

void
fl_emit_action (FlStatementWriter *self, const FlAstNode *node)
{
  static const ActionFunc actions[FL_N_OPS] = {
    [FL_OP_ASSIGN] = assign,
    [FL_OP_ADD] = count,
    [FL_OP_SUBTRACT] = count,
    [FL_OP_SET] = set_or_clear,
    [FL_OP_CLEAR] = set_or_clear,
    [FL_OP_TOGGLE] = toggle,
    [FL_OP_AWARD] = award,
    [FL_OP_START] = start_timer,
    [FL_OP_CANCEL] = cancel_timer,
    [FL_OP_PRINT] = print,
    [FL_OP_DISPLAY] = display,
    [FL_OP_SHAKE] = shake,
    [FL_OP_END_GAME] = end_game,
    [FL_OP_GO_TO] = go_to_room,
    [FL_OP_STAY] = stay,
    [FL_OP_TAKE] = take,
    [FL_OP_DROP] = drop,
    [FL_OP_PUT] = put,
    [FL_OP_DRAW] = put,
    [FL_OP_ERASE] = erase,
    [FL_OP_JUMP] = jump,
    [FL_OP_DUCK] = duck,
    [FL_OP_LOCK] = lock_or_unlock,
    [FL_OP_UNLOCK] = lock_or_unlock,
    [FL_OP_PLAY_SOUND] = play_sound,
    [FL_OP_STOP_SOUND] = stop_sound_or_music,
    [FL_OP_STOP_MUSIC] = stop_sound_or_music,
  };

  (actions[node->op] != NULL ? actions[node->op] : fl_emit_actor_command) (self, node);
  self->generator->n_temporaries = 0;
}
