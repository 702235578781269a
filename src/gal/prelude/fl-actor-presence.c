/*
 * Where actors and items are. An actor that never changes rooms needs no state. One that is an item
 * is where AGI has that item. Any other has a variable, whose 0 stands for its place as the game
 * begins. Positions are AGI's own, which outlast a change of room.
 */

#include "fl-prelude.h"

#include "fl-items.h"

enum
{
  AT_HOME = 0,
  NOWHERE = 255,
};

gboolean
fl_actor_roams (const FlActor *actor)
{
  return actor->roams && actor->habitat != FL_HABITAT_WATER;
}

FlActorUse
fl_actor_get_uses (FlGenerator *self, guint8 actor)
{
  const FlActor *settings = self->names->actors[actor];
  FlActorUse actor_uses = self->summary->actor_uses[actor];

  if (settings != NULL && (fl_actor_roams (settings) || self->names->item_of_actor[actor] != 0))
    actor_uses |= FL_ACTOR_USE_PLACED;
  if (settings != NULL && settings->behaviour == FL_BEHAVIOUR_FOLLOW)
    actor_uses |= FL_ACTOR_USE_FOLLOWS;
  return actor_uses;
}

static FlActorOrItem
get_actor_or_item (const FlGenerator *self, const FlActor *actor)
{
  return (FlActorOrItem){ actor->number, self->names->item_of_actor[actor->number] };
}

/* Its home is part of both keys, so that dragging an actor in the editor takes it there. */
static guint8
get_room_variable (FlGenerator *self, const FlActor *actor)
{
  return fl_generator_get_variable (self, FL_KEY_ROOM_OF_ACTOR "%d" FL_KEY_UNSAVED "%d at %d,%d",
                                    actor->number, actor->room, actor->position.x,
                                    actor->position.y);
}

static guint8
get_displaced_flag (FlGenerator *self, const FlActor *actor)
{
  return fl_generator_get_flag (self, "actor %d has left" FL_KEY_UNSAVED "%d at %d,%d",
                                actor->number, actor->room, actor->position.x, actor->position.y);
}

static FlTestOp
test_at_home (FlGenerator *self, const FlActor *actor)
{
  if (get_actor_or_item (self, actor).item != FL_NO_ITEM)
    return FL_IS_NOT (ISSET, get_displaced_flag (self, actor));
  if (fl_actor_get_uses (self, actor->number) & FL_ACTOR_USE_PLACED)
    return FL_IS (EQUALN, get_room_variable (self, actor), AT_HOME);
  return fl_test_op_new_constant (TRUE);
}

/* AGI has no such test, but the distance to an actor that is not drawn is 255. */
FlTestOp
fl_test_op_shown (FlGenerator *self, guint8 actor)
{
  FL_EMIT (self->code, DISTANCE, actor, actor, FL_VAR_SCRATCH);
  return FL_IS (EQUALN, FL_VAR_SCRATCH, 0);
}

FlTestOp
fl_test_op_in_room (FlGenerator *self, FlActorOrItem thing, FlOperand room)
{
  const FlActor *actor = self->names->actors[MAX (thing.actor, FL_EGO)];
  FlOperand home;

  if (thing.item != FL_NO_ITEM)
    return FL_IS (OBJ_IN_ROOM, thing.item, fl_emit_load (self->code, room, FL_VAR_SCRATCH));
  if (actor == NULL)
    return fl_test_op_new_equal (FL_VARIABLE (FL_VAR_ROOM), room);
  home = FL_CONSTANT (actor->room != 0 ? actor->room : NOWHERE);
  if (!(fl_actor_get_uses (self, actor->number) & FL_ACTOR_USE_PLACED))
    return fl_test_op_new_equal (home, room);

  FL_EMIT (self->code, ASSIGNV, FL_VAR_SCRATCH, get_room_variable (self, actor));
  FL_IF (self->code, FL_IS (EQUALN, FL_VAR_SCRATCH, AT_HOME))
    {
      fl_emit_assign (self->code, FL_VAR_SCRATCH, home);
    }
  return fl_test_op_new_equal (FL_VARIABLE (FL_VAR_SCRATCH), room);
}

static FlTestOp
test_wanted (FlGenerator *self, const FlActor *actor)
{
  return fl_test_op_in_room (self, get_actor_or_item (self, actor), FL_VARIABLE (FL_VAR_ROOM));
}

static void
set_room (FlGenerator *self, FlActorOrItem thing, FlOperand room)
{
  const FlActor *actor = self->names->actors[MAX (thing.actor, FL_EGO)];

  if (thing.item == FL_NO_ITEM)
    fl_emit_assign (self->code, get_room_variable (self, actor), room);
  else
    FL_EMIT (self->code, PUT, thing.item, fl_emit_load (self->code, room, FL_VAR_SCRATCH));
  if (thing.item != FL_NO_ITEM && actor != NULL)
    FL_EMIT (self->code, SET, get_displaced_flag (self, actor));
}

static int
get_home_horizon (const FlGenerator *self, const FlActor *actor)
{
  const FlRoom *home = fl_project_get_room (self->project, actor->room);

  return home != NULL ? fl_room_get_horizon (home, fl_project_get_rules (self->project))
                      : FL_NO_HORIZON;
}

static void
copy_ego_position (FlAssembler *code, guint8 actor)
{
  FL_EMIT (code, GET_POSN, FL_EGO, FL_VAR_SCRATCH, FL_VAR_SCRATCH_2);
  FL_EMIT (code, POSITION_V, actor, FL_VAR_SCRATCH, FL_VAR_SCRATCH_2);
}

/* Whoever puts an actor above the horizon, like a flag on a tower, wants it there. */
static void
choose_position (FlGenerator *self, const FlActor *actor)
{
  if (actor->ignores_horizon)
    FL_EMIT (self->code, IGNORE_HORIZON, actor->number);
  FL_IF (self->code, test_at_home (self, actor))
    {
      FL_EMIT (self->code, POSITION, actor->number, actor->position.x, actor->position.y);
      if (actor->position.y <= get_home_horizon (self, actor))
        FL_EMIT (self->code, IGNORE_HORIZON, actor->number);
    }
  if (fl_actor_roams (actor))
    FL_IF (self->code, fl_test_op_actor_flag (self, actor->number, FL_ACTOR_FOLLOWING))
      {
        copy_ego_position (self->code, actor->number);
      }
}

static void
apply_settings (FlGenerator *self, const FlActor *actor)
{
  const struct
  {
    FlAction action;
    int value;
  } paces[] = {
    { FL_ACTION_STEP_SIZE, actor->step_size },
    { FL_ACTION_STEP_TIME, actor->step_time },
    { FL_ACTION_CYCLE_TIME, actor->cycle_time },
  };
  FlAssembler *code = self->code;

  FL_EMIT (code, LOAD_VIEW, fl_actor_get_sprite (self, actor->number));
  FL_EMIT (code, SET_VIEW, actor->number, fl_actor_get_sprite (self, actor->number));
  for (guint i = 0; i < G_N_ELEMENTS (paces); i++)
    {
      FL_EMIT (code, ASSIGNN, FL_VAR_SCRATCH, paces[i].value);
      fl_assembler_emit (code, FL_BYTES (paces[i].action, actor->number, FL_VAR_SCRATCH));
    }
  fl_emit_set_habitat (self, actor->number, actor->habitat);
  if (get_actor_or_item (self, actor).item != FL_NO_ITEM)
    FL_EMIT (code, IGNORE_OBJS, actor->number);
}

/* A target that it could not reach would leave it pushing against an edge. */
static void
go_to_target (FlGenerator *self, const FlActor *actor)
{
  const FlSpriteExtent extent = self->extents[fl_actor_get_sprite (self, actor->number)];
  const int horizon = actor->ignores_horizon ? FL_NO_HORIZON : get_home_horizon (self, actor);
  const int top = MAX (extent.height - 1, actor->position.y > horizon ? horizon + 1 : 0);

  FL_IF (self->code, test_at_home (self, actor))
    {
      FL_EMIT (self->code, MOVE_OBJ, actor->number,
               MIN (actor->target.x, FL_ROOM_WIDTH - extent.width), MAX (actor->target.y, top), 0,
               fl_actor_get_flag (self, actor->number, FL_ACTOR_MOVE_ENDED));
    }
}

static void
begin_behaviour (FlGenerator *self, const FlActor *actor)
{
  if (actor->behaviour == FL_BEHAVIOUR_WANDER)
    FL_EMIT (self->code, WANDER, actor->number);
  else if (actor->behaviour == FL_BEHAVIOUR_GO)
    go_to_target (self, actor);
  else if (actor->behaviour == FL_BEHAVIOUR_FOLLOW)
    fl_emit_actor_flag (self, actor->number, FL_ACTOR_FOLLOWING, TRUE);

  if (fl_actor_get_uses (self, actor->number) & FL_ACTOR_USE_FOLLOWS)
    FL_IF (self->code, fl_test_op_actor_flag (self, actor->number, FL_ACTOR_FOLLOWING))
      {
        fl_emit_follow (self, actor->number);
      }
}

/* The position comes before the view, which could otherwise cost the actor its first step. */
static void
show_if_wanted (FlGenerator *self, const FlActor *actor)
{
  FlAssembler *code = self->code;
  const FlLabel done = fl_assembler_new_label (code);

  fl_assembler_require (code, fl_test_op_negate (fl_test_op_shown (self, actor->number)), done);
  fl_assembler_require (code, test_wanted (self, actor), done);
  fl_assembler_require (code, FL_IS (LESSN, FL_VAR_N_ACTORS, self->project->actor_limit), done);
  FL_EMIT (code, INCREMENT, FL_VAR_N_ACTORS);
  FL_EMIT (code, ANIMATE_OBJ, actor->number);
  choose_position (self, actor);
  apply_settings (self, actor);
  begin_behaviour (self, actor);
  FL_EMIT (code, DRAW, actor->number);
  fl_assembler_bind (code, done);
}

static void
hide (FlGenerator *self, guint8 actor)
{
  FL_IF (self->code, fl_test_op_shown (self, actor))
    {
      FL_EMIT (self->code, ERASE, actor);
      FL_EMIT (self->code, DECREMENT, FL_VAR_N_ACTORS);
      fl_emit_end_pose (self, actor);
    }
  fl_emit_halt (self, actor);
}

static void
hide_unless_wanted (FlGenerator *self, const FlActor *actor)
{
  FL_IF (self->code, fl_test_op_negate (test_wanted (self, actor)))
    {
      hide (self, actor->number);
    }
}

/* Before its first change of room, an actor that is not on screen has no position in AGI. */
static void
leave_home (FlGenerator *self, const FlActor *actor)
{
  const FlTestOp shown = fl_test_op_shown (self, actor->number);

  FL_IF (self->code, fl_test_op_negate (shown), test_at_home (self, actor))
    {
      FL_EMIT (self->code, POSITION, actor->number, actor->position.x, actor->position.y);
    }
}

static void
reposition (FlGenerator *self, guint8 actor, const guint8 *position)
{
  const FlTestOp shown = fl_test_op_shown (self, actor);

  FL_IF (self->code, shown)
    {
      FL_EMIT (self->code, ERASE, actor);
    }
  FL_EMIT (self->code, POSITION_V, actor, position[0], position[1]);
  FL_IF (self->code, shown)
    {
      FL_EMIT (self->code, DRAW, actor);
    }
}

void
fl_emit_put (FlGenerator *self, FlActorOrItem thing, FlOperand room, const guint8 *position)
{
  const FlActor *actor = self->names->actors[MAX (thing.actor, FL_EGO)];

  if (actor != NULL && position == NULL)
    leave_home (self, actor);
  if (thing.actor != FL_EGO)
    set_room (self, thing, room);
  if (actor != NULL)
    hide_unless_wanted (self, actor);
  if (position != NULL && thing.actor != FL_NO_ACTOR)
    reposition (self, thing.actor, position);

  if (actor != NULL)
    show_if_wanted (self, actor);
  else if (thing.actor == FL_EGO)
    FL_EMIT (self->code, DRAW, FL_EGO);
}

void
fl_emit_take (FlGenerator *self, FlActorOrItem item)
{
  FL_EMIT (self->code, GET, item.item);
  if (item.actor != FL_NO_ACTOR)
    hide (self, item.actor);
}

void
fl_emit_erase (FlGenerator *self, FlActorOrItem thing)
{
  const FlActor *actor = self->names->actors[MAX (thing.actor, FL_EGO)];

  if (thing.actor == FL_EGO)
    {
      FL_EMIT (self->code, ERASE, FL_EGO);
      return;
    }
  if (actor != NULL)
    {
      leave_home (self, actor);
      hide (self, actor->number);
    }
  set_room (self, thing, FL_CONSTANT (thing.item != FL_NO_ITEM ? FL_ITEM_NOWHERE : NOWHERE));
}

void
fl_emit_put_at_ego (FlGenerator *self, guint8 actor)
{
  copy_ego_position (self->code, actor);
  FL_EMIT (self->code, SET, get_displaced_flag (self, self->names->actors[actor]));
}

/* AGI's following ends on catching up, so it is begun again. */
void
fl_emit_update_actor (FlGenerator *self, const FlActor *actor)
{
  const FlActorUse actor_uses = fl_actor_get_uses (self, actor->number);

  if (get_actor_or_item (self, actor).item != FL_NO_ITEM)
    hide_unless_wanted (self, actor);
  show_if_wanted (self, actor);
  FL_IF (self->code, fl_test_op_shown (self, actor->number))
    {
      FL_EMIT (self->code, GET_DIR, actor->number, FL_VAR_SCRATCH);
      fl_emit_animate (self, actor->number, FL_VAR_SCRATCH);
      if (actor_uses & FL_ACTOR_USE_FOLLOWS)
        FL_IF (self->code, fl_test_op_actor_flag (self, actor->number, FL_ACTOR_FOLLOWING),
               fl_test_op_actor_flag (self, actor->number, FL_ACTOR_CAUGHT_UP))
          {
            fl_emit_follow (self, actor->number);
          }
    }
}

void
fl_emit_follow_into_room (FlGenerator *self, const FlActor *actor)
{
  if (!fl_actor_roams (actor))
    fl_emit_actor_flag (self, actor->number, FL_ACTOR_FOLLOWING, FALSE);
  else if (fl_actor_get_uses (self, actor->number) & FL_ACTOR_USE_FOLLOWS)
    FL_IF (self->code, fl_test_op_actor_flag (self, actor->number, FL_ACTOR_FOLLOWING))
      {
        set_room (self, get_actor_or_item (self, actor), FL_VARIABLE (FL_VAR_ROOM));
      }
}

void
fl_emit_cross_edge (
    FlGenerator *self, FlEdgeCode edge, FlSpriteExtent extent, int horizon, guint8 x, guint8 y)
{
  const int opposite[] = {
    [FL_EDGE_CODE_TOP] = FL_ROOM_HEIGHT - 1,
    [FL_EDGE_CODE_RIGHT] = 0,
    [FL_EDGE_CODE_BOTTOM] = MAX (horizon + 1, extent.height - 1),
    [FL_EDGE_CODE_LEFT] = FL_ROOM_WIDTH - extent.width,
  };
  const gboolean sideways = edge == FL_EDGE_CODE_LEFT || edge == FL_EDGE_CODE_RIGHT;

  FL_EMIT (self->code, ASSIGNN, sideways ? x : y, opposite[edge]);
}

void
fl_emit_roam (FlGenerator *self, const FlActor *actor)
{
  FlAssembler *code = self->code;
  const FlLabel done = fl_assembler_new_label (code);

  fl_assembler_require (code, FL_IS (EQUALN, FL_VAR_EDGE_ACTOR, actor->number), done);
  fl_assembler_require (code, FL_IS (GREATERN, FL_VAR_ROOM_BEYOND, 0), done);
  fl_assembler_require (
      code, fl_test_op_negate (fl_test_op_actor_flag (self, actor->number, FL_ACTOR_FOLLOWING)),
      done);
  fl_assembler_require (code, fl_test_op_shown (self, actor->number), done);
  hide (self, actor->number);
  set_room (self, get_actor_or_item (self, actor), FL_VARIABLE (FL_VAR_ROOM_BEYOND));
  FL_EMIT (code, GET_POSN, actor->number, FL_VAR_SCRATCH, FL_VAR_SCRATCH_2);
  for (FlEdgeCode edge = FL_EDGE_CODE_TOP; edge <= FL_EDGE_CODE_LEFT; edge++)
    FL_IF (code, FL_IS (EQUALN, FL_VAR_ACTOR_EDGE, edge))
      {
        fl_emit_cross_edge (self, edge, self->extents[fl_actor_get_sprite (self, actor->number)],
                            FL_NO_HORIZON, FL_VAR_SCRATCH, FL_VAR_SCRATCH_2);
      }
  FL_EMIT (code, POSITION_V, actor->number, FL_VAR_SCRATCH, FL_VAR_SCRATCH_2);
  fl_assembler_bind (code, done);
}
