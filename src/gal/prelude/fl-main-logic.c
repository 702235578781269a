#include "fl-prelude.h"
#include "fl-sound-logic.h"

enum
{
  CYCLE_DELAY = 1, /* in twentieths of a second */
  SCRIPT_SIZE = 127,
};

/* AGI clears the status line's row on turning it off, so that row must not be the picture's. */
static void
lay_out_screen (FlGenerator *self)
{
  const gboolean has_status = self->project->status_line;
  const int input_row = fl_generator_get_first_text_row (self) - 1;

  FL_EMIT (self->code, CONFIGURE_SCREEN, has_status, input_row, has_status ? 0 : FL_LAST_TEXT_ROW);
  if (has_status)
    FL_EMIT (self->code, STATUS_LINE_ON);
  else
    FL_EMIT (self->code, STATUS_LINE_OFF);
  FL_EMIT (self->code, CLEAR_LINES, input_row, FL_LAST_TEXT_ROW, 0);
}

/* It changes as logic is edited, but AGI draws the status line again only for a new score. */
static void
set_max_score (FlGenerator *self)
{
  const guint sum = MIN (fl_summary_sum_awards (self->summary), G_MAXUINT8);

  FL_IF (self->code, FL_IS_NOT (EQUALN, FL_VAR_MAX_SCORE, sum))
    {
      FL_EMIT (self->code, ASSIGNN, FL_VAR_MAX_SCORE, sum);
      if (self->project->status_line)
        FL_EMIT (self->code, STATUS_LINE_ON);
    }
}

static void
start_game (FlGenerator *self)
{
  FlAssembler *code = self->code;

  FL_EMIT (code, SET, FL_FLAG_RUNNING);
  FL_EMIT (code, SET, FL_FLAG_FIRST_CYCLE);
  FL_EMIT (code, SCRIPT_SIZE, SCRIPT_SIZE);
  FL_EMIT (code, ASSIGNN, FL_VAR_CYCLE_DELAY, CYCLE_DELAY);
  fl_emit_set_up_input (self);
  lay_out_screen (self);
  set_max_score (self);
  FL_EMIT (code, NEW_ROOM, self->project->first_room);
}

/* An imported game may have a picture 0, whose room can have no logic of its own. */
static void
call_room (FlGenerator *self, FlPhase phase)
{
  const FlRoom *room_zero = fl_project_get_room (self->project, FL_MAIN_LOGIC);

  FL_EMIT (self->code, ASSIGNN, FL_VAR_PHASE, phase);
  FL_IF (self->code, FL_IS (GREATERN, FL_VAR_ROOM, FL_MAIN_LOGIC))
    {
      FL_EMIT (self->code, CALL_V, FL_VAR_ROOM);
    }
  if (room_zero != NULL && phase != FL_PHASE_ACTORS)
    FL_ELSE (self->code)
      {
        fl_generate_room_logic (self, room_zero);
      }
}

/* It may also have a picture 255, but then no logic for the whole game. */
static gboolean
has_game_logic (const FlGenerator *self)
{
  return fl_project_get_room (self->project, FL_GAME_LOGIC) == NULL;
}

/* AGI's heap is a stack, so the picture goes before anything else is loaded. */
static void
enter_room (FlGenerator *self)
{
  FlAssembler *code = self->code;

  FL_EMIT (code, LOAD_PIC, FL_VAR_ROOM);
  FL_EMIT (code, DRAW_PIC, FL_VAR_ROOM);
  FL_EMIT (code, DISCARD_PIC, FL_VAR_ROOM);
  if (has_game_logic (self))
    FL_EMIT (code, LOAD_LOGICS, FL_GAME_LOGIC);
  FL_EMIT (code, ASSIGNN, FL_VAR_REVISION, 0);
  FL_EMIT (code, RESET, FL_FLAG_LEAVING);
  FL_EMIT (code, RESET, FL_FLAG_ENDED);
  FL_EMIT (code, SET, FL_FLAG_IN_DOOR);
  fl_emit_clear_text (self);
  for (guint i = 0; i < self->project->actors->len; i++)
    fl_emit_follow_into_room (self, fl_actor_at (self->project->actors, i));
}

static void
clear_actors (FlGenerator *self)
{
  FL_EMIT (self->code, UNANIMATE_ALL);
  for (guint i = 0; i < self->project->actors->len; i++)
    fl_emit_actor_flag (self, fl_actor_at (self->project->actors, i)->number, FL_ACTOR_FOLLOWING,
                        FALSE);
  FL_EMIT (self->code, PREVENT_INPUT);
  lay_out_screen (self);
}

/* Runs on entering a room, and again whenever the editor changes a setting that it applies. */
static void
set_up_room (FlGenerator *self)
{
  FlAssembler *code = self->code;

  FL_EMIT (code, ASSIGNN, FL_VAR_REVISION, self->revision);
  FL_IF (code, FL_IS_NOT (ISSET, FL_FLAG_NEW_ROOM))
    {
      clear_actors (self);
    }
  FL_EMIT (code, ASSIGNN, FL_VAR_N_ACTORS, 1);
  FL_EMIT (code, ANIMATE_OBJ, FL_EGO);
  for (int actor = 0; actor <= FL_MAX_ACTOR_NUMBER; actor++)
    for (FlActorFlag flag = FL_ACTOR_POSING; flag <= FL_ACTOR_PLAY_ENDED; flag++)
      fl_emit_actor_flag (self, actor, flag, FALSE);
  call_room (self, FL_PHASE_SET_UP);

  /* Choosing the view before the position could cost ego its first step. */
  FL_IF (code, FL_IS (ISSET, FL_FLAG_NEW_ROOM))
    {
      FL_EMIT (code, POSITION_V, FL_EGO, FL_VAR_ARRIVAL_X, FL_VAR_ARRIVAL_Y);
    }
  fl_emit_set_up_ego (self);
  FL_IF (code, FL_IS (ISSET, FL_FLAG_HAS_ARRIVAL))
    {
      FL_EMIT (code, DRAW, FL_EGO);
    }
  FL_EMIT (code, RESET, FL_FLAG_HAS_ARRIVAL);
  FL_EMIT (code, ACCEPT_INPUT);
  /* In ScummVM the first accept.input blacks out the top left cell. */
  if (self->project->status_line)
    FL_EMIT (code, STATUS_LINE_ON);
  FL_EMIT (code, SHOW_PIC);
}

/* Only a game that is being edited has retired registers. */
static void
clear_retired_registers (FlGenerator *self)
{
  for (int number = 0; number <= G_MAXUINT8; number++)
    {
      if (fl_register_allocator_is_retired (self->variables, number))
        FL_EMIT (self->code, ASSIGNN, number, 0);
      if (fl_register_allocator_is_retired (self->flags, number))
        FL_EMIT (self->code, RESET, number);
    }
}

/* Those that belong to the room come first, should there be too many. */
static void
update_actors (FlGenerator *self)
{
  for (int actor = 0; actor <= FL_MAX_ACTOR_NUMBER; actor++)
    fl_emit_latch_endings (self, actor);
  fl_emit_ego_before_statements (self);
  call_room (self, FL_PHASE_ACTORS);
  for (guint i = 0; i < self->project->actors->len; i++)
    {
      const FlActor *actor = fl_actor_at (self->project->actors, i);

      if (fl_actor_get_uses (self, actor->number) & FL_ACTOR_USE_PLACED)
        fl_emit_update_actor (self, actor);
    }
}

static void
run_statements (FlGenerator *self)
{
  g_autoptr (GPtrArray) timers = fl_summary_list (self->summary, FL_USE_STARTED);

  for (guint i = 0; i < timers->len; i++)
    fl_emit_count_down (self, fl_timer_get (self, timers->pdata[i]));
  call_room (self, FL_PHASE_STATEMENTS);
  if (has_game_logic (self))
    FL_IF (self->code, FL_IS_NOT (ISSET, FL_FLAG_ENDED))
      {
        FL_EMIT (self->code, CALL, FL_GAME_LOGIC);
      }
  for (guint i = 0; i < self->project->actors->len; i++)
    if (fl_actor_roams (fl_actor_at (self->project->actors, i)))
      fl_emit_roam (self, fl_actor_at (self->project->actors, i));
}

void
fl_generate_main_logic (FlGenerator *self)
{
  FlAssembler *code = self->code;

  FL_IF (code, FL_IS_NOT (ISSET, FL_FLAG_RUNNING))
    {
      start_game (self);
    }
  if (!self->summary->assigns_max_score)
    set_max_score (self);
  FL_IF (code, FL_IS (ISSET, FL_FLAG_NEW_ROOM))
    {
      enter_room (self);
    }
  FL_IF (code, FL_IS_NOT (EQUALN, FL_VAR_REVISION, self->revision))
    {
      set_up_room (self);
    }
  fl_emit_sound_before_statements (self);
  update_actors (self);
  fl_emit_name_unknown_word (self);
  FL_IF (code, FL_IS_NOT (ISSET, FL_FLAG_ENDED))
    {
      run_statements (self);
    }
  FL_EMIT (code, RESET, FL_FLAG_FIRST_CYCLE);
  fl_emit_answers (self);
  fl_emit_ego_after_statements (self);
  if (self->project->sounds->len > 0)
    FL_IF (code, fl_emit_sound_after_statements (self))
      {
        call_room (self, FL_PHASE_MUSIC);
      }
  clear_retired_registers (self);
  FL_IF (code, FL_IS (ISSET, FL_FLAG_LEAVING), FL_IS_NOT (ISSET, FL_FLAG_ENDED))
    {
      FL_EMIT (code, NEW_ROOM_V, FL_VAR_NEXT_ROOM);
    }
}
