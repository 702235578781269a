#include "fl-vm-scene.h"

enum
{
  MIN_WANDER_TIME = 6,
  MAX_WANDER_TIME = 50,
};

void
fl_vm_set_direction (FlEngine *self, FlVmActor *actor, FlDirection direction)
{
  actor->direction = direction;
  if (actor == fl_vm_ego (self))
    self->state.variables[FL_VAR_EGO_DIRECTION] = direction;
}

static int
head_along_axis (int distance, int tolerance)
{
  return distance <= -tolerance ? -1 : distance >= tolerance;
}

static FlDirection
head_for (FlPoint from, FlPoint to, int tolerance)
{
  return fl_direction_from_offset ((FlPoint){ head_along_axis (to.x - from.x, tolerance),
                                              head_along_axis (to.y - from.y, tolerance) });
}

void
fl_vm_finish_move (FlEngine *self, FlVmActor *actor)
{
  actor->motion = FL_VM_MOTION_NORMAL;
  actor->step_size = actor->usual_step_size;
  self->state.flags[actor->arrival_flag] = TRUE;
  if (actor == fl_vm_ego (self))
    {
      self->state.program_control = FALSE;
      self->state.variables[FL_VAR_EGO_DIRECTION] = FL_DIRECTION_NONE;
    }
}

static void
steer_to_target (FlEngine *self, FlVmActor *actor)
{
  const FlPoint target = { actor->target_x, actor->target_y };

  fl_vm_set_direction (self, actor,
                       head_for (fl_vm_actor_get_position (actor), target, actor->step_size));
  if (actor->direction == FL_DIRECTION_NONE)
    fl_vm_finish_move (self, actor);
}

void
fl_vm_start_move (FlEngine *self, FlVmActor *actor, FlPoint target, guint8 step_size, guint8 flag)
{
  actor->motion = FL_VM_MOTION_TO_TARGET;
  actor->target_x = target.x;
  actor->target_y = target.y;
  actor->usual_step_size = actor->step_size;
  if (step_size != 0)
    actor->step_size = step_size;
  actor->arrival_flag = flag;
  self->state.flags[flag] = FALSE;
  fl_vm_set_updating (self, actor, TRUE);
  if (actor == fl_vm_ego (self))
    self->state.program_control = TRUE;
  steer_to_target (self, actor);
}

static void
steer_after_ego (FlEngine *self, FlVmActor *actor)
{
  const FlPoint from = fl_vm_actor_get_centre (actor),
                to = fl_vm_actor_get_centre (fl_vm_ego (self));
  const FlDirection heading = head_for (from, to, actor->follow_distance);

  if (heading == FL_DIRECTION_NONE)
    {
      actor->direction = FL_DIRECTION_NONE;
      actor->motion = FL_VM_MOTION_NORMAL;
      self->state.flags[actor->arrival_flag] = TRUE;
    }
  else if (actor->has_followed && actor->stopped)
    {
      const int half_way = (ABS (to.x - from.x) + ABS (to.y - from.y)) / 2;

      actor->direction = fl_vm_random (self, FL_DIRECTION_N, FL_DIRECTION_NW);
      actor->detour = fl_vm_random (self, actor->step_size, MAX (half_way, actor->step_size));
    }
  else if (actor->detour > 0)
    actor->detour -= MIN (actor->detour, actor->step_size);
  else
    actor->direction = heading;
  actor->has_followed = TRUE;
}

/* A count that runs out wraps to 255, as in AGI, so most turns are taken at obstacles. */
static void
steer_at_random (FlEngine *self, FlVmActor *actor)
{
  if (actor->detour-- != 0 && !actor->stopped)
    return;
  fl_vm_set_direction (self, actor, fl_vm_random (self, FL_DIRECTION_NONE, FL_DIRECTION_NW));
  if (actor->detour < MIN_WANDER_TIME)
    actor->detour = fl_vm_random (self, MIN_WANDER_TIME, MAX_WANDER_TIME);
}

static gboolean
is_in_block (const FlVmState *state, int x, int y)
{
  return x > state->block_left && x < state->block_right && y > state->block_top &&
         y < state->block_bottom;
}

static void
stop_at_block (FlEngine *self, FlVmActor *actor)
{
  const FlPoint offset = fl_direction_get_offset (actor->direction);

  if (is_in_block (&self->state, actor->x, actor->y) !=
      is_in_block (&self->state, actor->x + offset.x * actor->step_size,
                   actor->y + offset.y * actor->step_size))
    {
      fl_vm_set_direction (self, actor, FL_DIRECTION_NONE);
      actor->stop = FL_STOP_BLOCK;
    }
}

void
fl_vm_steer_actors (FlEngine *self)
{
  for (int i = 0; i <= self->state.last_actor; i++)
    {
      FlVmActor *actor = &self->state.actors[i];

      if (!fl_vm_actor_is_active (actor) || actor->step_count != 1)
        continue;
      if (actor->motion == FL_VM_MOTION_WANDER)
        steer_at_random (self, actor);
      else if (actor->motion == FL_VM_MOTION_FOLLOW)
        steer_after_ego (self, actor);
      else if (actor->motion == FL_VM_MOTION_TO_TARGET)
        steer_to_target (self, actor);
      if (self->state.has_block && !actor->ignores_blocks)
        stop_at_block (self, actor);
    }
}
