/* Actions on an actor that is on screen. */

#include "fl-statement-writer.h"

typedef void (*CommandFunc) (FlStatementWriter *self, guint8 actor, const FlAstNode *node);

/* In Sierra's interpreter a motion and a single play of a loop share their storage. */
static void
begin_motion (FlStatementWriter *self, guint8 actor)
{
  fl_emit_halt (self->generator, actor);
  fl_emit_end_pose (self->generator, actor);
}

static void
move (FlStatementWriter *self, guint8 actor, const FlAstNode *node)
{
  const guint8 x = fl_emit_value_in_variable (self, node->arguments[1]);
  const guint8 y = fl_emit_value_in_variable (self, node->arguments[2]);

  begin_motion (self, actor);
  FL_EMIT (self->code, ASSIGNN, FL_VAR_SCRATCH, 0); /* keeps its step */
  FL_EMIT (self->code, MOVE_OBJ_V, actor, x, y, FL_VAR_SCRATCH,
           fl_actor_get_flag (self->generator, actor, FL_ACTOR_MOVE_ENDED));
}

static void
walk (FlStatementWriter *self, guint8 actor, const FlAstNode *node)
{
  const guint8 direction = fl_emit_value_in_variable (self, node->arguments[1]);

  begin_motion (self, actor);
  FL_IF (self->code, FL_IS_NOT (GREATERN, direction, FL_DIRECTION_NW))
    {
      FL_EMIT (self->code, SET_DIR, actor, direction);
      if (actor == FL_EGO)
        FL_EMIT (self->code, ASSIGNV, FL_VAR_EGO_DIRECTION, direction);
    }
}

/* Its direction is left alone, so that the command can be repeated in every cycle. */
static void
wander (FlStatementWriter *self, guint8 actor, const FlAstNode *node)
{
  fl_emit_end_pose (self->generator, actor);
  fl_emit_actor_flag (self->generator, actor, FL_ACTOR_FOLLOWING, FALSE);
  fl_emit_actor_flag (self->generator, actor, FL_ACTOR_MOVE_ENDED, FALSE);
  FL_EMIT (self->code, WANDER, actor);
}

static void
follow (FlStatementWriter *self, guint8 actor, const FlAstNode *node)
{
  FL_IF (self->code,
         fl_test_op_negate (fl_test_op_actor_flag (self->generator, actor, FL_ACTOR_FOLLOWING)))
    {
      begin_motion (self, actor);
      fl_emit_follow (self->generator, actor);
    }
}

static void
stop (FlStatementWriter *self, guint8 actor, const FlAstNode *node)
{
  fl_emit_halt (self->generator, actor);
}

static void
face (FlStatementWriter *self, guint8 actor, const FlAstNode *node)
{
  fl_emit_face (self->generator, actor, fl_emit_value (self, node->arguments[1]));
}

static void
set_speed (FlStatementWriter *self, guint8 actor, const FlAstNode *node)
{
  FL_EMIT (self->code, ASSIGNN, FL_VAR_SCRATCH, node->arguments[1]->number);
  FL_EMIT (self->code, STEP_SIZE, actor, FL_VAR_SCRATCH);
}

static void
keep (FlStatementWriter *self, guint8 actor, const FlAstNode *node)
{
  const FlHabitat habitat = node->arguments[2]->number;

  if (actor == FL_EGO)
    FL_EMIT (self->code, ASSIGNN, FL_VAR_EGO_HABITAT, habitat);
  else
    fl_emit_set_habitat (self->generator, actor, habitat);
}

static void
switch_over (FlStatementWriter *self, guint8 actor, const FlAstNode *node)
{
  static const FlAction actions[FL_N_OPS] = {
    [FL_OP_OPEN_GATES] = FL_ACTION_IGNORE_BLOCKS,
    [FL_OP_CLOSE_GATES] = FL_ACTION_OBSERVE_BLOCKS,
    [FL_OP_GHOST] = FL_ACTION_IGNORE_OBJS,
    [FL_OP_SOLID] = FL_ACTION_OBSERVE_OBJS,
  };

  fl_assembler_emit (self->code, FL_BYTES (actions[node->op], actor));
  if (actor == FL_EGO && (node->op == FL_OP_OPEN_GATES || node->op == FL_OP_CLOSE_GATES))
    fl_emit_note_gates (self->generator, node->op == FL_OP_OPEN_GATES);
}

static void
set_priority (FlStatementWriter *self, guint8 actor, const FlAstNode *node)
{
  if (node->arguments[1]->number == 0)
    FL_EMIT (self->code, RELEASE_PRIORITY, actor);
  else
    FL_EMIT (self->code, SET_PRIORITY, actor, node->arguments[1]->number);
}

static void
change (FlStatementWriter *self, guint8 actor, const FlAstNode *node)
{
  const guint8 sprite = node->arguments[1]->number;
  const gboolean is_usual = sprite == self->generator->project->ego_sprite;

  if (!fl_generator_has_sprite (self->generator, sprite))
    return;
  if (actor == FL_EGO)
    {
      FL_EMIT (self->code, ASSIGNN, FL_VAR_EGO_SPRITE, sprite);
      fl_assembler_emit (
          self->code, FL_BYTES (is_usual ? FL_ACTION_RESET : FL_ACTION_SET, FL_FLAG_EGO_CHANGED));
    }
  FL_EMIT (self->code, CURRENT_VIEW, actor, FL_VAR_SCRATCH);
  FL_IF (self->code, FL_IS_NOT (EQUALN, FL_VAR_SCRATCH, sprite))
    {
      fl_emit_end_pose (self->generator, actor);
      FL_EMIT (self->code, LOAD_VIEW, sprite);
      FL_EMIT (self->code, SET_VIEW, actor, sprite);
      FL_EMIT (self->code, SET_CEL, actor, 0);
    }
}

/* Sierra's interpreter crashes on a loop or cel that the sprite lacks, so those are passed over. */
static void
begin_pose (FlStatementWriter *self, guint8 actor, const FlAstNode *loop)
{
  if (loop != NULL)
    {
      const guint8 number = fl_emit_value_in_variable (self, loop);

      FL_EMIT (self->code, NUMBER_OF_LOOPS, actor, FL_VAR_SCRATCH);
      FL_IF (self->code, FL_IS (LESSV, number, FL_VAR_SCRATCH))
        {
          FL_EMIT (self->code, SET_LOOP_V, actor, number);
        }
    }
  fl_emit_halt (self->generator, actor);
  fl_emit_actor_flag (self->generator, actor, FL_ACTOR_POSING, TRUE);
  FL_EMIT (self->code, FIX_LOOP, actor);
  FL_EMIT (self->code, NORMAL_CYCLE, actor);
}

static void
pose (FlStatementWriter *self, guint8 actor, const FlAstNode *node)
{
  const guint8 cel = fl_emit_value_in_variable (self, node->arguments[2]);

  begin_pose (self, actor, node->arguments[1]);
  FL_EMIT (self->code, STOP_CYCLING, actor);
  FL_EMIT (self->code, LAST_CEL, actor, FL_VAR_SCRATCH);
  FL_IF (self->code, FL_IS_NOT (GREATERV, cel, FL_VAR_SCRATCH))
    {
      FL_EMIT (self->code, SET_CEL_V, actor, cel);
    }
}

static void
play (FlStatementWriter *self, guint8 actor, const FlAstNode *node)
{
  begin_pose (self, actor, node->arguments[1]);
  FL_EMIT (self->code, SET_CEL, actor, 0);
  FL_EMIT (self->code, END_OF_LOOP, actor,
           fl_actor_get_flag (self->generator, actor, FL_ACTOR_PLAY_ENDED));
}

static void
animate (FlStatementWriter *self, guint8 actor, const FlAstNode *node)
{
  begin_pose (self, actor, node->arguments[1]);
}

void
fl_emit_actor_command (FlStatementWriter *self, const FlAstNode *node)
{
  static const CommandFunc commands[FL_N_OPS] = {
    [FL_OP_OPEN_GATES] = switch_over,
    [FL_OP_CLOSE_GATES] = switch_over,
    [FL_OP_MOVE] = move,
    [FL_OP_WALK] = walk,
    [FL_OP_WANDER] = wander,
    [FL_OP_FOLLOW] = follow,
    [FL_OP_STOP] = stop,
    [FL_OP_FACE] = face,
    [FL_OP_SPEED] = set_speed,
    [FL_OP_KEEP] = keep,
    [FL_OP_GHOST] = switch_over,
    [FL_OP_SOLID] = switch_over,
    [FL_OP_PRIORITY] = set_priority,
    [FL_OP_CHANGE] = change,
    [FL_OP_POSE] = pose,
    [FL_OP_PLAY] = play,
    [FL_OP_ANIMATE] = animate,
  };
  const int actor = fl_ast_node_get_actor_or_item (self, node->arguments[0]).actor;

  if (actor == FL_EGO)
    commands[node->op](self, actor, node);
  else if (actor != FL_NO_ACTOR)
    FL_IF (self->code, fl_test_op_shown (self->generator, actor))
      {
        commands[node->op](self, actor, node);
      }
}
