/* How actors move and animate. */

#include "fl-prelude.h"

enum
{
  FOLLOWING_DISTANCE = FL_NEAR_DISTANCE / 2, /* on each axis, so that a follower ends up near */
  N_WALKING_LOOPS = 4,
};

static const FlActorUse trait_of_flag[] = {
  [FL_ACTOR_FOLLOWING] = FL_ACTOR_USE_FOLLOWS, [FL_ACTOR_CAUGHT_UP] = FL_ACTOR_USE_FOLLOWS,
  [FL_ACTOR_POSING] = FL_ACTOR_USE_POSES,      [FL_ACTOR_MOVE_ENDED] = FL_ACTOR_USE_MOVES,
  [FL_ACTOR_PLAY_ENDED] = FL_ACTOR_USE_PLAYS,  [FL_ACTOR_ARRIVED] = FL_ACTOR_USE_MOVES,
  [FL_ACTOR_FINISHED] = FL_ACTOR_USE_PLAYS,
};

static const FlActorFlag signals[] = { FL_ACTOR_CAUGHT_UP, FL_ACTOR_MOVE_ENDED,
                                       FL_ACTOR_PLAY_ENDED };

static gboolean
has_flag (FlGenerator *self, guint8 actor, FlActorFlag flag)
{
  return (fl_actor_get_uses (self, actor) & trait_of_flag[flag]) != 0;
}

guint8
fl_actor_get_flag (FlGenerator *self, guint8 actor, FlActorFlag flag)
{
  if (!has_flag (self, actor, flag))
    return FL_FLAG_DISCARD;
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    if (flag == signals[i])
      return fl_generator_get_signal (self, actor, i);
  return fl_generator_get_flag (self, "flag %d of actor %d", flag, actor);
}

FlTestOp
fl_test_op_actor_flag (FlGenerator *self, guint8 actor, FlActorFlag flag)
{
  return has_flag (self, actor, flag) ? FL_IS (ISSET, fl_actor_get_flag (self, actor, flag))
                                      : fl_test_op_new_constant (FALSE);
}

void
fl_emit_actor_flag (FlGenerator *self, guint8 actor, FlActorFlag flag, gboolean value)
{
  if (has_flag (self, actor, flag))
    fl_assembler_emit (self->code, FL_BYTES (value ? FL_ACTION_SET : FL_ACTION_RESET,
                                             fl_actor_get_flag (self, actor, flag)));
}

/* Stopping ego also takes it from the player, and starting it gives it back. */
void
fl_emit_halt (FlGenerator *self, guint8 actor)
{
  FL_EMIT (self->code, STOP_MOTION, actor);
  if (actor == FL_EGO)
    FL_EMIT (self->code, START_MOTION, actor);
  fl_emit_actor_flag (self, actor, FL_ACTOR_FOLLOWING, FALSE);
  fl_emit_actor_flag (self, actor, FL_ACTOR_MOVE_ENDED, FALSE);
}

void
fl_emit_end_pose (FlGenerator *self, guint8 actor)
{
  if (has_flag (self, actor, FL_ACTOR_POSING))
    FL_IF (self->code, fl_test_op_actor_flag (self, actor, FL_ACTOR_POSING))
      {
        fl_emit_actor_flag (self, actor, FL_ACTOR_POSING, FALSE);
        FL_EMIT (self->code, RELEASE_LOOP, actor);
        FL_EMIT (self->code, NORMAL_CYCLE, actor);
      }
}

/* A follower is a ghost, or it would trap ego on every bridge. */
void
fl_emit_follow (FlGenerator *self, guint8 actor)
{
  fl_emit_actor_flag (self, actor, FL_ACTOR_FOLLOWING, TRUE);
  FL_EMIT (self->code, IGNORE_OBJS, actor);
  FL_EMIT (self->code, FOLLOW_EGO, actor, FOLLOWING_DISTANCE,
           fl_actor_get_flag (self, actor, FL_ACTOR_CAUGHT_UP));
}

/* An actor whose sprite is missing borrows ego's, so that the gap is seen. */
int
fl_actor_get_sprite (const FlGenerator *self, guint8 actor)
{
  const FlActor *settings = self->names->actors[actor];

  return settings != NULL && fl_generator_has_sprite (self, settings->sprite)
             ? settings->sprite
             : self->project->ego_sprite;
}

/* AGI would search for ever for a place that the room lacks, so there the actor just stays put. */
void
fl_emit_set_habitat (FlGenerator *self, guint8 actor, FlHabitat habitat)
{
  const gboolean on_land = habitat == FL_HABITAT_LAND;
  const int width = self->extents[fl_actor_get_sprite (self, actor)].width;
  FlAssembler *code = self->code;

  FL_EMIT (code, OBJECT_ON_ANYTHING, actor);
  if (habitat == FL_HABITAT_ANY)
    return;
  FL_IF (code, FL_IS (LESSN, on_land ? FL_VAR_WIDEST_ON_LAND : FL_VAR_WIDEST_ON_WATER, width))
    {
      FL_EMIT (code, ASSIGNN, FL_VAR_SCRATCH, 0);
      FL_EMIT (code, STEP_SIZE, actor, FL_VAR_SCRATCH);
    }
  FL_ELSE (code)
    {
      fl_assembler_emit (
          code, FL_BYTES (on_land ? FL_ACTION_OBJECT_ON_LAND : FL_ACTION_OBJECT_ON_WATER, actor));
    }
}

void
fl_emit_face (FlGenerator *self, guint8 actor, FlOperand direction)
{
  static const struct
  {
    FlDirection first, last;
    guint8 loops_needed;
  } loops[N_WALKING_LOOPS] = {
    { FL_DIRECTION_NE, FL_DIRECTION_SE, 2 },
    { FL_DIRECTION_SW, FL_DIRECTION_NW, 2 },
    { FL_DIRECTION_S, FL_DIRECTION_S, N_WALKING_LOOPS },
    { FL_DIRECTION_N, FL_DIRECTION_N, N_WALKING_LOOPS },
  };

  FL_EMIT (self->code, NUMBER_OF_LOOPS, actor, FL_VAR_SCRATCH_2);
  for (guint loop = 0; loop < N_WALKING_LOOPS; loop++)
    if (!direction.is_constant ||
        (direction.number >= loops[loop].first && direction.number <= loops[loop].last))
      FL_IF (self->code, fl_test_op_new_less (FL_CONSTANT (loops[loop].first - 1), direction),
             fl_test_op_new_less (direction, FL_CONSTANT (loops[loop].last + 1)),
             FL_IS (GREATERN, FL_VAR_SCRATCH_2, loops[loop].loops_needed - 1))
        {
          FL_EMIT (self->code, SET_LOOP, actor, loop);
        }
}

/*
 * AGI also ends a move at an edge or the horizon, and then leaves the direction as it was. That is
 * an arrival only if the actor was heading straight for a place beyond the screen. Ego has lost its
 * direction by now, so the one that it had in the cycle before is tested.
 */
static void
latch_arrival (FlGenerator *self, guint8 actor)
{
  static const FlDirection diagonals[] = { FL_DIRECTION_NE, FL_DIRECTION_SE, FL_DIRECTION_SW,
                                           FL_DIRECTION_NW };
  const int height = self->extents[fl_actor_get_sprite (self, actor)].height;
  FlAssembler *code = self->code;
  const FlLabel done = fl_assembler_new_label (code);
  FlTestOp met_top = FL_IS (EQUALN, FL_VAR_EGO_EDGE, FL_EDGE_CODE_TOP);

  FL_EMIT (code, GET_POSN, actor, FL_VAR_SCRATCH, FL_VAR_SCRATCH_2);
  if (actor != FL_EGO)
    {
      FL_EMIT (code, GET_DIR, actor, FL_VAR_SCRATCH);
      for (guint i = 0; i < G_N_ELEMENTS (diagonals); i++)
        fl_assembler_require (code, FL_IS_NOT (EQUALN, FL_VAR_SCRATCH, diagonals[i]), done);
      met_top = FL_IS (EQUALN, FL_VAR_SCRATCH, FL_DIRECTION_N);
    }
  else
    FL_IF (code, FL_IS (GREATERN, FL_VAR_EGO_EDGE, 0))
      {
        for (guint i = 0; i < G_N_ELEMENTS (diagonals); i++)
          fl_assembler_require (code, FL_IS_NOT (EQUALN, FL_VAR_LAST_DIRECTION, diagonals[i]),
                                done);
      }
  fl_assembler_require_any (
      code, (FlTestOp[]){ fl_test_op_negate (met_top), FL_IS (LESSN, FL_VAR_SCRATCH_2, height) }, 2,
      done);
  fl_emit_actor_flag (self, actor, FL_ACTOR_ARRIVED, TRUE);
  fl_assembler_bind (code, done);
}

/* A move that ends at an edge would otherwise leave the actor pushing against it. */
void
fl_emit_latch_endings (FlGenerator *self, guint8 actor)
{
  fl_emit_actor_flag (self, actor, FL_ACTOR_ARRIVED, FALSE);
  fl_emit_actor_flag (self, actor, FL_ACTOR_FINISHED, FALSE);
  if (has_flag (self, actor, FL_ACTOR_MOVE_ENDED))
    FL_IF (self->code, fl_test_op_actor_flag (self, actor, FL_ACTOR_MOVE_ENDED))
      {
        latch_arrival (self, actor);
        fl_emit_halt (self, actor);
      }
  if (has_flag (self, actor, FL_ACTOR_PLAY_ENDED))
    FL_IF (self->code, fl_test_op_actor_flag (self, actor, FL_ACTOR_PLAY_ENDED))
      {
        fl_emit_actor_flag (self, actor, FL_ACTOR_PLAY_ENDED, FALSE);
        fl_emit_actor_flag (self, actor, FL_ACTOR_FINISHED, TRUE);
      }
}

/* AGI 2.917 does not turn a sprite that has more loops than the four for walking. */
static gboolean
may_need_turning (FlGenerator *self, guint8 actor)
{
  return self->extents[fl_actor_get_sprite (self, actor)].n_loops > N_WALKING_LOOPS ||
         fl_actor_get_uses (self, actor) & FL_ACTOR_USE_CHANGES;
}

void
fl_emit_animate (FlGenerator *self, guint8 actor, guint8 direction_variable)
{
  FlAssembler *code = self->code;
  const FlLabel done = fl_assembler_new_label (code);

  if (has_flag (self, actor, FL_ACTOR_POSING))
    {
      FL_IF (code, FL_IS (GREATERN, direction_variable, FL_DIRECTION_NONE))
        {
          fl_emit_end_pose (self, actor);
        }
      fl_assembler_require (
          code, fl_test_op_negate (fl_test_op_actor_flag (self, actor, FL_ACTOR_POSING)), done);
    }
  if (may_need_turning (self, actor))
    fl_emit_face (self, actor, FL_VARIABLE (direction_variable));
  FL_EMIT (code, START_CYCLING, actor);
  FL_EMIT (code, NUMBER_OF_LOOPS, actor, FL_VAR_SCRATCH_2);
  FL_IF (code, FL_IS (EQUALN, direction_variable, FL_DIRECTION_NONE),
         FL_IS (GREATERN, FL_VAR_SCRATCH_2, 1))
    {
      FL_EMIT (code, STOP_CYCLING, actor);
    }
  fl_assembler_bind (code, done);
}
