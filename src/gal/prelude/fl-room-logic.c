#include "fl-prelude.h"
#include "fl-sound-logic.h"

static void
set_arrival (FlAssembler *code, FlPoint position)
{
  FL_EMIT (code, ASSIGNN, FL_VAR_ARRIVAL_X, position.x);
  FL_EMIT (code, ASSIGNN, FL_VAR_ARRIVAL_Y, position.y);
}

/* new.room resets the horizon, so each room sets its own. */
static void
set_up (FlGenerator *self, const FlRoom *room)
{
  const int horizon = fl_room_get_horizon (room, fl_project_get_rules (self->project));
  const FlPoint start = fl_room_get_start (room);
  FlAssembler *code = self->code;

  FL_EMIT (code, SET_HORIZON, MAX (horizon, 0));
  FL_EMIT (code, ASSIGNN, FL_VAR_WIDEST_ON_LAND, self->max_widths[room->number].on_land);
  FL_EMIT (code, ASSIGNN, FL_VAR_WIDEST_ON_WATER, self->max_widths[room->number].on_water);
  if (horizon == FL_NO_HORIZON)
    FL_EMIT (code, IGNORE_HORIZON, FL_EGO);
  else
    FL_EMIT (code, OBSERVE_HORIZON, FL_EGO);

  if (start.x == FL_NO_LEGAL_START)
    FL_EMIT (code, RESET, FL_FLAG_HAS_ARRIVAL);
  else
    FL_IF (code, FL_IS_NOT (ISSET, FL_FLAG_HAS_ARRIVAL))
      {
        set_arrival (code, start);
        FL_EMIT (code, SET, FL_FLAG_HAS_ARRIVAL);
      }
}

static void
leave_for (FlAssembler *code, const FlRoom *target)
{
  FL_EMIT (code, ASSIGNN, FL_VAR_NEXT_ROOM, target->number);
  FL_EMIT (code, SET, FL_FLAG_LEAVING);
  FL_EMIT (code, SET, FL_FLAG_HAS_ARRIVAL);
}

static void
cross_edge (FlGenerator *self, FlEdgeCode edge, const FlRoom *target)
{
  const int horizon = fl_room_get_horizon (target, fl_project_get_rules (self->project));
  FlAssembler *code = self->code;

  FL_IF (code, FL_IS (EQUALN, FL_VAR_EGO_EDGE, edge))
    {
      FL_EMIT (code, GET_POSN, FL_EGO, FL_VAR_ARRIVAL_X, FL_VAR_ARRIVAL_Y);
      fl_emit_cross_edge (self, edge, self->extents[self->project->ego_sprite], horizon,
                          FL_VAR_ARRIVAL_X, FL_VAR_ARRIVAL_Y);
      leave_for (code, target);
    }
  FL_IF (code, FL_IS (EQUALN, FL_VAR_ACTOR_EDGE, edge))
    {
      FL_EMIT (code, ASSIGNN, FL_VAR_ROOM_BEYOND, target->number);
    }
}

/* A door works only on stepping into it, so that ego may arrive in one. */
static void
pass_doors (FlGenerator *self, const FlRoom *room)
{
  FlAssembler *code = self->code;
  const FlLabel done = fl_assembler_new_label (code);

  for (guint i = 0; i < room->doors->len; i++)
    {
      const FlDoor *door = fl_door_at (room->doors, i);
      const FlRoom *target = fl_project_get_room (self->project, door->target);

      if (target == NULL)
        continue;
      FL_IF (code, fl_test_op_new_in_area (FL_EGO, door->area))
        {
          FL_IF (code, FL_IS_NOT (ISSET, FL_FLAG_IN_DOOR))
            {
              set_arrival (code, door->arrival);
              leave_for (code, target);
              FL_EMIT (code, SET, FL_FLAG_IN_DOOR);
            }
          fl_assembler_jump (code, done);
        }
    }
  FL_EMIT (code, RESET, FL_FLAG_IN_DOOR);
  fl_assembler_bind (code, done);
}

static void
watch_exits (FlGenerator *self, const FlRoom *room)
{
  FL_EMIT (self->code, ASSIGNN, FL_VAR_ROOM_BEYOND, 0);
  for (FlSide side = 0; side < FL_N_SIDES; side++)
    {
      const FlRoom *neighbour = fl_project_get_neighbour (self->project, room, side);

      if (neighbour != NULL)
        cross_edge (self, FL_EDGE_CODE_TOP + side, neighbour);
    }
  pass_doors (self, room);
}

static void
update_room_actors (FlGenerator *self, const FlRoom *room)
{
  for (guint i = 0; i < self->project->actors->len; i++)
    {
      const FlActor *actor = fl_actor_at (self->project->actors, i);

      if (actor->room == room->number && actor->room != 0 &&
          !(fl_actor_get_uses (self, actor->number) & FL_ACTOR_USE_PLACED))
        fl_emit_update_actor (self, actor);
    }
}

void
fl_generate_room_logic (FlGenerator *self, const FlRoom *room)
{
  FL_IF (self->code, FL_IS (EQUALN, FL_VAR_PHASE, FL_PHASE_SET_UP))
    {
      set_up (self, room);
      fl_emit_set_up_regions (self, room);
      fl_emit_choose_music (self, room);
    }
  fl_emit_start_music (self, room);
  FL_IF (self->code, FL_IS (EQUALN, FL_VAR_PHASE, FL_PHASE_ACTORS))
    {
      update_room_actors (self, room);
    }
  FL_IF (self->code, FL_IS (EQUALN, FL_VAR_PHASE, FL_PHASE_STATEMENTS))
    {
      fl_emit_watch_regions (self, room);
      watch_exits (self, room);
    }
}
