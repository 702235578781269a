#include "fl-runtime.h"

enum
{
  CYCLE_DELAY = 1, /* twenty cycles a second */
  EGO_CYCLE_TIME = 2,
  STATUS_ROW = 0,
  PICTURE_ROW = 1,
  INPUT_ROW = 22,
};

static void
start_game (FlGenerator *self)
{
  FlAssembler *code = self->code;

  FL_EMIT (code, SET, FL_FLAG_STARTED);
  FL_EMIT (code, CONFIGURE_SCREEN, PICTURE_ROW, INPUT_ROW, STATUS_ROW);
  FL_EMIT (code, ASSIGNN, FL_VAR_CYCLE_DELAY, CYCLE_DELAY);
  FL_EMIT (code, STATUS_LINE_ON);
  FL_EMIT (code, NEW_ROOM, self->project->first_room);
}

/* An imported game may have a picture 0, whose room can have no logic of its own. */
static void
call_room (FlGenerator *self)
{
  const FlRoom *room_zero = fl_project_get_room (self->project, FL_MAIN_LOGIC);

  FL_IF (self->code, FL_IS (GREATERN, FL_VAR_ROOM, FL_MAIN_LOGIC))
    {
      FL_EMIT (self->code, CALL_V, FL_VAR_ROOM);
    }
  if (room_zero != NULL)
    FL_ELSE (self->code)
      {
        fl_generate_room_logic (self, room_zero);
      }
}

/* AGI's heap is a stack, so the picture goes before anything else is loaded. */
static void
draw_room (FlAssembler *code)
{
  FL_EMIT (code, LOAD_PIC, FL_VAR_ROOM);
  FL_EMIT (code, DRAW_PIC, FL_VAR_ROOM);
  FL_EMIT (code, DISCARD_PIC, FL_VAR_ROOM);
  FL_EMIT (code, ANIMATE_OBJ, FL_EGO);
  FL_EMIT (code, ASSIGNN, FL_VAR_REVISION, 0);
  FL_EMIT (code, RESET, FL_FLAG_LEAVING);
  FL_EMIT (code, SET, FL_FLAG_IN_DOOR);
}

/* Runs on entering a room, and again whenever the editor changes a setting that it applies. */
static void
set_up_room (FlGenerator *self)
{
  FlAssembler *code = self->code;

  FL_EMIT (code, ASSIGNN, FL_VAR_REVISION, self->revision);
  FL_EMIT (code, SET, FL_FLAG_SETTING_UP);
  call_room (self);
  FL_EMIT (code, RESET, FL_FLAG_SETTING_UP);

  /* Choosing the view before the position could cost ego its first step. */
  FL_IF (code, FL_IS (ISSET, FL_FLAG_NEW_ROOM))
    {
      FL_EMIT (code, POSITION_V, FL_EGO, FL_VAR_ARRIVAL_X, FL_VAR_ARRIVAL_Y);
    }
  FL_EMIT (code, LOAD_VIEW, self->project->ego_sprite);
  FL_EMIT (code, SET_VIEW, FL_EGO, self->project->ego_sprite);
  FL_EMIT (code, ASSIGNN, FL_VAR_SCRATCH, self->project->step_size);
  FL_EMIT (code, STEP_SIZE, FL_EGO, FL_VAR_SCRATCH);
  FL_EMIT (code, ASSIGNN, FL_VAR_SCRATCH, EGO_CYCLE_TIME);
  FL_EMIT (code, CYCLE_TIME, FL_EGO, FL_VAR_SCRATCH);
  FL_IF (code, FL_IS (ISSET, FL_FLAG_HAS_ARRIVAL))
    {
      FL_EMIT (code, DRAW, FL_EGO);
    }
  FL_EMIT (code, RESET, FL_FLAG_HAS_ARRIVAL);
}

static void
animate_ego (FlAssembler *code)
{
  FL_EMIT (code, GET_POSN, FL_EGO, FL_VAR_SCRATCH, FL_VAR_SCRATCH_2);
  FL_EMIT (code, STOP_CYCLING, FL_EGO);
  FL_IF (code, FL_IS (GREATERN, FL_VAR_EGO_DIRECTION, FL_DIRECTION_NONE))
    {
      FL_IF_ANY (code, FL_IS_NOT (EQUALV, FL_VAR_SCRATCH, FL_VAR_LAST_X),
                 FL_IS_NOT (EQUALV, FL_VAR_SCRATCH_2, FL_VAR_LAST_Y),
                 FL_IS_NOT (EQUALV, FL_VAR_EGO_DIRECTION, FL_VAR_LAST_DIRECTION))
        {
          FL_EMIT (code, START_CYCLING, FL_EGO);
        }
    }
  FL_EMIT (code, GET_POSN, FL_EGO, FL_VAR_LAST_X, FL_VAR_LAST_Y);
  FL_EMIT (code, ASSIGNV, FL_VAR_LAST_DIRECTION, FL_VAR_EGO_DIRECTION);
}

void
fl_generate_main_logic (FlGenerator *self)
{
  FlAssembler *code = self->code;

  FL_IF (code, FL_IS_NOT (ISSET, FL_FLAG_STARTED))
    {
      start_game (self);
    }
  FL_IF (code, FL_IS (ISSET, FL_FLAG_NEW_ROOM))
    {
      draw_room (code);
    }
  FL_IF (code, FL_IS_NOT (EQUALN, FL_VAR_REVISION, self->revision))
    {
      set_up_room (self);
    }
  FL_IF (code, FL_IS (ISSET, FL_FLAG_NEW_ROOM))
    {
      FL_EMIT (code, ACCEPT_INPUT);
      FL_EMIT (code, SHOW_PIC);
    }
  call_room (self);
  animate_ego (code);
  FL_IF (code, FL_IS (ISSET, FL_FLAG_LEAVING))
    {
      FL_EMIT (code, NEW_ROOM_V, FL_VAR_NEXT_ROOM);
    }
}
