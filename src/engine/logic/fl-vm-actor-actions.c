/* Actions on actors. */

#include "fl-vm-logic.h"
#include "scene/fl-vm-scene.h"

static void
animate (FlEngine *self, const FlVmCall *call)
{
  FlVmActor *actor = call->actor;

  if (actor->animated)
    return;
  actor->animated = actor->updating = actor->cycling = TRUE;
  actor->drawn = actor->fixed_priority = actor->fixed_loop = FALSE;
  actor->ignores_horizon = actor->ignores_blocks = actor->ignores_actors = FALSE;
  actor->repositioned = actor->stopped = FALSE;
  actor->reversed = actor->plays_once = actor->holds_cel = FALSE;
  actor->footing = FL_FOOTING_ANY;
  actor->motion = FL_VM_MOTION_NORMAL;
  actor->direction = FL_DIRECTION_NONE;
}

static void
unanimate_all (FlEngine *self, const FlVmCall *call)
{
  for (int i = 0; i <= self->state.last_actor; i++)
    self->state.actors[i].animated = self->state.actors[i].drawn = FALSE;
}

static void
draw (FlEngine *self, const FlVmCall *call)
{
  fl_vm_show_actor (self, call->actor);
}

static void
erase (FlEngine *self, const FlVmCall *call)
{
  fl_vm_hide_actor (self, call->actor);
}

static void
set_updating (FlEngine *self, const FlVmCall *call)
{
  fl_vm_set_updating (self, call->actor, call->opcode == FL_ACTION_START_UPDATE);
}

static void
force_update (FlEngine *self, const FlVmCall *call)
{
  fl_vm_redraw_actors (self);
  fl_vm_wipe_text_under_sprites (self, 0);
}

static void
set_position (FlEngine *self, const FlVmCall *call)
{
  call->actor->x = call->actor->previous_x = call->values[1];
  call->actor->y = call->actor->previous_y = call->values[2];
}

static void
get_position (FlEngine *self, const FlVmCall *call)
{
  self->state.variables[call->bytes[1]] = call->actor->x;
  self->state.variables[call->bytes[2]] = call->actor->y;
}

static void
reposition (FlEngine *self, const FlVmCall *call)
{
  FlVmActor *actor = call->actor;
  FlPoint to = { call->values[1], call->values[2] };

  if (call->opcode == FL_ACTION_REPOSITION)
    to = (FlPoint){ actor->x + (gint8) to.x, actor->y + (gint8) to.y };
  actor->x = CLAMP (to.x, 0, G_MAXUINT8);
  actor->y = CLAMP (to.y, 0, G_MAXUINT8);
  actor->repositioned = TRUE;
  fl_vm_find_position (self, actor);
}

static void
measure_distance (FlEngine *self, const FlVmCall *call)
{
  const FlVmActor *other = &self->state.actors[call->values[1]];
  const FlPoint a = fl_vm_actor_get_centre (call->actor), b = fl_vm_actor_get_centre (other);
  const int distance = MIN (ABS (a.x - b.x) + ABS (a.y - b.y), G_MAXUINT8 - 1);

  self->state.variables[call->bytes[2]] =
      call->actor->drawn && other->drawn ? distance : G_MAXUINT8;
}

static void
set_view (FlEngine *self, const FlVmCall *call)
{
  fl_vm_set_view (self, call->actor, call->values[1]);
}

static void
set_loop (FlEngine *self, const FlVmCall *call)
{
  fl_vm_set_loop (self, call->actor, call->values[1]);
}

static void
set_cel (FlEngine *self, const FlVmCall *call)
{
  fl_vm_set_cel (self, call->actor, call->values[1]);
  call->actor->holds_cel = FALSE;
}

static guint8
get_property (const FlVmActor *actor, const FlView *view, FlAction action)
{
  switch (action)
    {
    case FL_ACTION_LAST_CEL:
      return view != NULL ? MAX (fl_view_get_n_cels (view, actor->loop), 1) - 1 : 0;
    case FL_ACTION_NUMBER_OF_LOOPS:
      return view != NULL ? view->loops->len : 0;
    case FL_ACTION_CURRENT_CEL:
      return actor->cel;
    case FL_ACTION_CURRENT_LOOP:
      return actor->loop;
    case FL_ACTION_CURRENT_VIEW:
      return actor->view;
    case FL_ACTION_GET_PRIORITY:
      return actor->priority;
    default:
      return actor->direction;
    }
}

static void
read_property (FlEngine *self, const FlVmCall *call)
{
  self->state.variables[call->bytes[1]] =
      get_property (call->actor, fl_vm_get_view (self, call->actor), call->opcode);
}

static void
fix_priority (FlEngine *self, const FlVmCall *call)
{
  call->actor->fixed_priority = TRUE;
  call->actor->priority = call->values[1];
}

static void
release_priority (FlEngine *self, const FlVmCall *call)
{
  call->actor->fixed_priority = FALSE;
}

static void
set_fixed_loop (FlEngine *self, const FlVmCall *call)
{
  call->actor->fixed_loop = call->opcode == FL_ACTION_FIX_LOOP;
}

static void
set_ignores_horizon (FlEngine *self, const FlVmCall *call)
{
  call->actor->ignores_horizon = call->opcode == FL_ACTION_IGNORE_HORIZON;
}

static void
set_ignores_actors (FlEngine *self, const FlVmCall *call)
{
  call->actor->ignores_actors = call->opcode == FL_ACTION_IGNORE_OBJS;
}

static void
set_ignores_blocks (FlEngine *self, const FlVmCall *call)
{
  call->actor->ignores_blocks = call->opcode == FL_ACTION_IGNORE_BLOCKS;
}

static void
set_footing (FlEngine *self, const FlVmCall *call)
{
  if (call->opcode == FL_ACTION_OBJECT_ON_ANYTHING)
    call->actor->footing = FL_FOOTING_ANY;
  else
    call->actor->footing =
        call->opcode == FL_ACTION_OBJECT_ON_LAND ? FL_FOOTING_LAND : FL_FOOTING_WATER;
}

static void
set_cycling (FlEngine *self, const FlVmCall *call)
{
  call->actor->cycling = call->opcode == FL_ACTION_START_CYCLING;
}

static void
cycle_for_ever (FlEngine *self, const FlVmCall *call)
{
  call->actor->cycling = TRUE;
  call->actor->plays_once = FALSE;
  call->actor->reversed = call->opcode == FL_ACTION_REVERSE_CYCLE;
}

static void
cycle_once (FlEngine *self, const FlVmCall *call)
{
  FlVmActor *actor = call->actor;

  actor->cycling = actor->plays_once = actor->holds_cel = TRUE;
  actor->reversed = call->opcode == FL_ACTION_REVERSE_LOOP;
  actor->loop_flag = call->values[1];
  self->state.flags[actor->loop_flag] = FALSE;
  fl_vm_set_updating (self, actor, TRUE);
}

static void
set_cycle_time (FlEngine *self, const FlVmCall *call)
{
  call->actor->cycle_time = call->actor->cycle_count = call->values[1];
}

static void
set_step_time (FlEngine *self, const FlVmCall *call)
{
  call->actor->step_time = call->actor->step_count = call->values[1];
}

static void
set_step_size (FlEngine *self, const FlVmCall *call)
{
  call->actor->step_size = call->values[1];
}

static void
set_direction (FlEngine *self, const FlVmCall *call)
{
  call->actor->direction = call->values[1];
}

static void
set_normal_motion (FlEngine *self, const FlVmCall *call)
{
  call->actor->motion = FL_VM_MOTION_NORMAL;
}

static void
stop_or_start_motion (FlEngine *self, const FlVmCall *call)
{
  const gboolean stops = call->opcode == FL_ACTION_STOP_MOTION;

  call->actor->motion = FL_VM_MOTION_NORMAL;
  if (stops)
    call->actor->direction = FL_DIRECTION_NONE;
  if (call->actor == fl_vm_ego (self))
    {
      self->state.variables[FL_VAR_EGO_DIRECTION] = FL_DIRECTION_NONE;
      self->state.program_control = stops;
    }
}

static void
move (FlEngine *self, const FlVmCall *call)
{
  fl_vm_start_move (self, call->actor, (FlPoint){ call->values[1], call->values[2] },
                    call->values[3], call->values[4]);
}

static void
follow (FlEngine *self, const FlVmCall *call)
{
  FlVmActor *actor = call->actor;

  actor->motion = FL_VM_MOTION_FOLLOW;
  actor->follow_distance = MAX (call->values[1], actor->step_size);
  actor->has_followed = FALSE;
  actor->detour = 0;
  actor->arrival_flag = call->values[2];
  self->state.flags[actor->arrival_flag] = FALSE;
  fl_vm_set_updating (self, actor, TRUE);
}

static void
wander (FlEngine *self, const FlVmCall *call)
{
  call->actor->motion = FL_VM_MOTION_WANDER;
  if (call->actor == fl_vm_ego (self))
    self->state.program_control = TRUE;
  fl_vm_set_updating (self, call->actor, TRUE);
}

static void
set_control (FlEngine *self, const FlVmCall *call)
{
  self->state.program_control = call->opcode == FL_ACTION_PROGRAM_CONTROL;
  if (!self->state.program_control)
    fl_vm_ego (self)->motion = FL_VM_MOTION_NORMAL;
}

const FlVmActionFunc fl_vm_actor_actions[FL_VM_N_ACTIONS] = {
  [FL_ACTION_ANIMATE_OBJ] = animate,
  [FL_ACTION_UNANIMATE_ALL] = unanimate_all,
  [FL_ACTION_DRAW] = draw,
  [FL_ACTION_ERASE] = erase,
  [FL_ACTION_START_UPDATE] = set_updating,
  [FL_ACTION_STOP_UPDATE] = set_updating,
  [FL_ACTION_FORCE_UPDATE] = force_update,
  [FL_ACTION_POSITION] = set_position,
  [FL_ACTION_POSITION_V] = set_position,
  [FL_ACTION_GET_POSN] = get_position,
  [FL_ACTION_REPOSITION] = reposition,
  [FL_ACTION_REPOSITION_TO] = reposition,
  [FL_ACTION_REPOSITION_TO_V] = reposition,
  [FL_ACTION_DISTANCE] = measure_distance,
  [FL_ACTION_SET_VIEW] = set_view,
  [FL_ACTION_SET_VIEW_V] = set_view,
  [FL_ACTION_SET_LOOP] = set_loop,
  [FL_ACTION_SET_LOOP_V] = set_loop,
  [FL_ACTION_SET_CEL] = set_cel,
  [FL_ACTION_SET_CEL_V] = set_cel,
  [FL_ACTION_LAST_CEL] = read_property,
  [FL_ACTION_NUMBER_OF_LOOPS] = read_property,
  [FL_ACTION_CURRENT_CEL] = read_property,
  [FL_ACTION_CURRENT_LOOP] = read_property,
  [FL_ACTION_CURRENT_VIEW] = read_property,
  [FL_ACTION_GET_PRIORITY] = read_property,
  [FL_ACTION_GET_DIR] = read_property,
  [FL_ACTION_SET_PRIORITY] = fix_priority,
  [FL_ACTION_SET_PRIORITY_V] = fix_priority,
  [FL_ACTION_RELEASE_PRIORITY] = release_priority,
  [FL_ACTION_FIX_LOOP] = set_fixed_loop,
  [FL_ACTION_RELEASE_LOOP] = set_fixed_loop,
  [FL_ACTION_IGNORE_HORIZON] = set_ignores_horizon,
  [FL_ACTION_OBSERVE_HORIZON] = set_ignores_horizon,
  [FL_ACTION_IGNORE_OBJS] = set_ignores_actors,
  [FL_ACTION_OBSERVE_OBJS] = set_ignores_actors,
  [FL_ACTION_IGNORE_BLOCKS] = set_ignores_blocks,
  [FL_ACTION_OBSERVE_BLOCKS] = set_ignores_blocks,
  [FL_ACTION_OBJECT_ON_WATER] = set_footing,
  [FL_ACTION_OBJECT_ON_LAND] = set_footing,
  [FL_ACTION_OBJECT_ON_ANYTHING] = set_footing,
  [FL_ACTION_START_CYCLING] = set_cycling,
  [FL_ACTION_STOP_CYCLING] = set_cycling,
  [FL_ACTION_NORMAL_CYCLE] = cycle_for_ever,
  [FL_ACTION_REVERSE_CYCLE] = cycle_for_ever,
  [FL_ACTION_END_OF_LOOP] = cycle_once,
  [FL_ACTION_REVERSE_LOOP] = cycle_once,
  [FL_ACTION_CYCLE_TIME] = set_cycle_time,
  [FL_ACTION_STEP_TIME] = set_step_time,
  [FL_ACTION_STEP_SIZE] = set_step_size,
  [FL_ACTION_SET_DIR] = set_direction,
  [FL_ACTION_NORMAL_MOTION] = set_normal_motion,
  [FL_ACTION_STOP_MOTION] = stop_or_start_motion,
  [FL_ACTION_START_MOTION] = stop_or_start_motion,
  [FL_ACTION_MOVE_OBJ] = move,
  [FL_ACTION_MOVE_OBJ_V] = move,
  [FL_ACTION_FOLLOW_EGO] = follow,
  [FL_ACTION_WANDER] = wander,
  [FL_ACTION_PROGRAM_CONTROL] = set_control,
  [FL_ACTION_PLAYER_CONTROL] = set_control,
};
