#include "fl-vm-scene.h"

FlWalker
fl_vm_get_walker (const FlEngine *self, const FlVmActor *actor)
{
  return (FlWalker){
    .planes = &self->compositor.planes,
    .rules = &self->rules,
    .width = actor->width,
    .height = actor->height,
    .horizon =
        self->state.has_horizon && !actor->ignores_horizon ? self->state.horizon : FL_NO_HORIZON,
    .footing = actor->footing,
    .passes_gates = actor->ignores_blocks,
    .flies = actor->fixed_priority && actor->priority == FL_MAX_PRIORITY,
  };
}

/* Foot-lines collide when they touch side by side, or when one has just passed the other. */
static gboolean
collides (const FlEngine *self, const FlVmActor *actor, FlPoint at)
{
  if (actor->ignores_actors)
    return FALSE;
  for (int i = 0; i <= self->state.last_actor; i++)
    {
      const FlVmActor *other = &self->state.actors[i];

      if ((at.y == other->y || (at.y - other->y) * (actor->previous_y - other->previous_y) < 0) &&
          at.x <= other->x + other->width && other->x <= at.x + actor->width && other != actor &&
          fl_vm_actor_is_shown (other) && !other->ignores_actors)
        return TRUE;
    }
  return FALSE;
}

static void
stand_on (FlEngine *self, FlVmActor *actor, FlPoint position, FlStandResult ground)
{
  actor->x = position.x;
  actor->y = position.y;
  if (!actor->fixed_priority)
    actor->priority = fl_rules_get_priority (&self->rules, position.y);
  actor->on_water = ground.on_water;
  actor->on_trigger = ground.on_trigger;
  if (actor == fl_vm_ego (self))
    {
      self->state.flags[FL_FLAG_EGO_ON_WATER] = ground.on_water;
      self->state.flags[FL_FLAG_EGO_ON_TRIGGER] = ground.on_trigger;
    }
}

void
fl_vm_put_actor (FlEngine *self, FlVmActor *actor, FlPoint position)
{
  const FlWalker walker = fl_vm_get_walker (self, actor);

  stand_on (self, actor, position, fl_walker_stand (&walker, position));
  actor->previous_x = actor->x;
  actor->previous_y = actor->y;
  actor->repositioned = FALSE;
  actor->stop = FL_STOP_NONE;
}

static gboolean
try_position (FlEngine *self, FlVmActor *actor, const FlWalker *walker, FlPoint candidate)
{
  const FlStandResult ground = fl_walker_stand (walker, candidate);

  self->work += ground.stop == FL_STOP_NONE ? 1 + self->state.last_actor / 4 : 1;
  if (ground.stop != FL_STOP_NONE || collides (self, actor, candidate))
    return FALSE;
  stand_on (self, actor, candidate, ground);
  return TRUE;
}

void
fl_vm_find_position (FlEngine *self, FlVmActor *actor)
{
  static const FlPoint turns[] = { { -1, 0 }, { 0, 1 }, { 1, 0 }, { 0, -1 } };
  const FlWalker walker = fl_vm_get_walker (self, actor);
  FlPoint candidate = { actor->x, MAX (actor->y, walker.horizon + 1) };
  const int reach = MAX (MAX (candidate.x, FL_ROOM_WIDTH - candidate.x),
                         MAX (candidate.y, FL_ROOM_HEIGHT - candidate.y));
  const int n_legs = (reach + 1) * (int) G_N_ELEMENTS (turns); /* enough to cover the room */
  const guint64 effort_limit = (guint64) FL_VM_MAX_TICK_WORK * FL_VM_MAX_OVERRUNS;

  for (int leg = 0; leg < n_legs && self->work < effort_limit; leg++)
    for (int i = 0; i <= leg / 2; i++)
      {
        if (try_position (self, actor, &walker, candidate))
          return;
        candidate.x += turns[leg % G_N_ELEMENTS (turns)].x;
        candidate.y += turns[leg % G_N_ELEMENTS (turns)].y;
      }
}

static void
report_edge (FlEngine *self, FlVmActor *actor, FlEdgeCode edge)
{
  if (actor == fl_vm_ego (self))
    self->state.variables[FL_VAR_EGO_EDGE] = edge;
  else
    {
      self->state.variables[FL_VAR_EDGE_ACTOR] = actor - self->state.actors;
      self->state.variables[FL_VAR_ACTOR_EDGE] = edge;
    }
  if (actor->motion == FL_VM_MOTION_TO_TARGET)
    fl_vm_finish_move (self, actor);
}

static void
take_step (FlEngine *self, FlVmActor *actor)
{
  const FlWalker walker = fl_vm_get_walker (self, actor);
  const FlPoint from = fl_vm_actor_get_position (actor);
  const FlDirection direction = actor->repositioned ? FL_DIRECTION_NONE : actor->direction;
  FlStep step = fl_walker_step (&walker, from, direction, actor->step_size);

  actor->repositioned = FALSE;
  if (step.ground.stop == FL_STOP_NONE && collides (self, actor, step.position))
    step.ground.stop = FL_STOP_ACTOR;
  if (step.ground.stop != FL_STOP_NONE)
    {
      actor->stop = step.ground.stop;
      fl_vm_find_position (self, actor);
      return;
    }

  stand_on (self, actor, step.position, step.ground);
  if (!fl_point_equal (from, step.position))
    actor->stop = FL_STOP_NONE;
  else if (step.edge == FL_EDGE_CODE_TOP && from.y == walker.horizon + 1 && from.y > 0)
    actor->stop = FL_STOP_HORIZON;
  else if (step.edge != FL_EDGE_CODE_NONE)
    actor->stop = FL_STOP_EDGE;
  if (step.edge != FL_EDGE_CODE_NONE)
    report_edge (self, actor, step.edge);
}

static void
move_actors (FlEngine *self, FlVmActor **actors, int n_actors)
{
  self->state.variables[FL_VAR_EGO_EDGE] = FL_EDGE_CODE_NONE;
  self->state.variables[FL_VAR_EDGE_ACTOR] = 0;
  self->state.variables[FL_VAR_ACTOR_EDGE] = FL_EDGE_CODE_NONE;
  for (int i = 0; i < n_actors; i++)
    if (actors[i]->step_count > 1)
      actors[i]->step_count--;
    else
      {
        actors[i]->step_count = actors[i]->step_time;
        take_step (self, actors[i]);
      }

  /* Only now, because collisions compare where everybody was before. */
  for (int i = 0; i < n_actors; i++)
    if (actors[i]->step_count == actors[i]->step_time)
      {
        FlVmActor *actor = actors[i];

        actor->stopped = actor->x == actor->previous_x && actor->y == actor->previous_y;
        actor->previous_x = actor->x;
        actor->previous_y = actor->y;
      }
}

void
fl_vm_animate (FlEngine *self)
{
  FlVmActor *active[FL_VM_N_ACTORS];
  int n_active = 0;

  for (int i = 0; i <= self->state.last_actor; i++)
    if (fl_vm_actor_is_active (&self->state.actors[i]))
      {
        active[n_active++] = &self->state.actors[i];
        fl_vm_animate_cel (self, &self->state.actors[i]);
      }
  if (n_active == 0)
    return;

  fl_vm_wipe_text_under_sprites (self, self->n_still_sprites);
  fl_vm_compositor_pop (&self->compositor, self->n_still_sprites);
  move_actors (self, active, n_active);
  fl_vm_draw_updating (self);
  fl_vm_wipe_text_under_sprites (self, self->n_still_sprites);
  fl_vm_ego (self)->footing = FL_FOOTING_ANY;
}
