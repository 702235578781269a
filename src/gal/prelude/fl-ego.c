/*
 * Ego's swimming, jumping and ducking. Each is only a sprite and a flag: the player keeps control
 * throughout, so neither a change of room nor a passing actor can leave ego in a strange state.
 */

#include "fl-prelude.h"

enum
{
  CYCLE_TIME = 2,
  MIN_JUMP_TIME = 12, /* cycles */
};

gboolean
fl_generator_has_sprite (const FlGenerator *self, int sprite)
{
  return sprite != FL_NO_SPRITE && self->extents[sprite].n_loops > 0;
}

static int
get_jump_cycle_time (const FlGenerator *self)
{
  const int n_cels = self->extents[self->project->jump_sprite].n_cels;

  return MAX ((MIN_JUMP_TIME + n_cels - 1) / n_cels, CYCLE_TIME);
}

static void
set_cycle_time (FlAssembler *code, int time)
{
  FL_EMIT (code, ASSIGNN, FL_VAR_SCRATCH, time);
  FL_EMIT (code, CYCLE_TIME, FL_EGO, FL_VAR_SCRATCH);
}

void
fl_emit_set_up_ego (FlGenerator *self)
{
  FlAssembler *code = self->code;

  FL_EMIT (code, LOAD_VIEW, self->project->ego_sprite);
  FL_EMIT (code, SET_VIEW, FL_EGO, self->project->ego_sprite);
  FL_EMIT (code, ASSIGNN, FL_VAR_SCRATCH, self->project->step_size);
  FL_EMIT (code, STEP_SIZE, FL_EGO, FL_VAR_SCRATCH);
  set_cycle_time (code, CYCLE_TIME);
  FL_EMIT (code, ASSIGNN, FL_VAR_EGO_HABITAT, FL_HABITAT_ANY);
  FL_EMIT (code, RESET, FL_FLAG_JUMPING);
  FL_EMIT (code, RESET, FL_FLAG_DUCKING);
  FL_EMIT (code, RESET, FL_FLAG_LOCKED);
  FL_EMIT (code, PLAYER_CONTROL);
}

void
fl_emit_jump (FlGenerator *self)
{
  const int sprite = self->project->jump_sprite;

  if (fl_generator_has_sprite (self, sprite))
    FL_IF (self->code, FL_IS_NOT (ISSET, FL_FLAG_JUMPING), FL_IS_NOT (ISSET, FL_FLAG_SWIMMING))
      {
        FL_EMIT (self->code, SET, FL_FLAG_JUMPING);
        FL_EMIT (self->code, RESET, FL_FLAG_DUCKING);
        FL_EMIT (self->code, ASSIGNN, FL_VAR_JUMP_TIME,
                 MIN (get_jump_cycle_time (self) * self->extents[sprite].n_cels, G_MAXUINT8));
        fl_emit_end_pose (self, FL_EGO);
      }
}

void
fl_emit_duck (FlGenerator *self)
{
  if (fl_generator_has_sprite (self, self->project->duck_sprite))
    FL_IF (self->code, FL_IS_NOT (ISSET, FL_FLAG_JUMPING), FL_IS_NOT (ISSET, FL_FLAG_SWIMMING))
      {
        FL_EMIT (self->code, SET, FL_FLAG_DUCKING);
        FL_EMIT (self->code, ASSIGNN, FL_VAR_EGO_DIRECTION, FL_DIRECTION_NONE);
        fl_emit_end_pose (self, FL_EGO);
      }
}

static void
update_swimming (FlAssembler *code)
{
  FL_EMIT (code, RESET, FL_FLAG_SWIMMING);
  FL_IF (code, FL_IS (ISSET, FL_FLAG_EGO_ON_WATER), FL_IS_NOT (ISSET, FL_FLAG_JUMPING))
    {
      FL_EMIT (code, SET, FL_FLAG_SWIMMING);
    }
}

static void
update_states (FlAssembler *code)
{
  FL_IF (code, FL_IS (EQUALN, FL_VAR_JUMP_TIME, 0))
    {
      FL_EMIT (code, RESET, FL_FLAG_JUMPING);
    }
  FL_EMIT (code, DECREMENT, FL_VAR_JUMP_TIME);
  FL_IF_ANY (code, FL_IS (GREATERN, FL_VAR_EGO_DIRECTION, FL_DIRECTION_NONE),
             FL_IS (ISSET, FL_FLAG_EGO_ON_WATER))
    {
      FL_EMIT (code, RESET, FL_FLAG_DUCKING);
    }
  update_swimming (code);
}

static void
choose_sprite (FlGenerator *self, guint8 wanted)
{
  const FlProject *project = self->project;
  const struct
  {
    FlPreludeFlag flag;
    int sprite;
  } states[] = {
    { FL_FLAG_SWIMMING, project->swim_sprite },
    { FL_FLAG_DUCKING, project->duck_sprite },
    { FL_FLAG_JUMPING, project->jump_sprite },
  };

  FL_EMIT (self->code, ASSIGNN, wanted, project->ego_sprite);
  for (guint i = 0; i < G_N_ELEMENTS (states); i++)
    if (fl_generator_has_sprite (self, states[i].sprite))
      FL_IF (self->code, FL_IS (ISSET, states[i].flag))
        {
          FL_EMIT (self->code, ASSIGNN, wanted, states[i].sprite);
        }
  FL_IF (self->code, FL_IS (ISSET, FL_FLAG_EGO_CHANGED))
    {
      FL_EMIT (self->code, ASSIGNV, wanted, FL_VAR_EGO_SPRITE);
    }
}

/* A sprite with fewer loops forgets which way ego faced. */
static void
change_sprite (FlGenerator *self, guint8 wanted)
{
  FlAssembler *code = self->code;

  FL_EMIT (code, NUMBER_OF_LOOPS, FL_EGO, FL_VAR_SCRATCH);
  FL_IF (code, FL_IS (GREATERV, FL_VAR_SCRATCH, FL_VAR_FACING))
    {
      FL_EMIT (code, CURRENT_LOOP, FL_EGO, FL_VAR_FACING);
    }
  FL_EMIT (code, LOAD_VIEW_V, wanted);
  FL_EMIT (code, SET_VIEW_V, FL_EGO, wanted);
  FL_EMIT (code, NUMBER_OF_LOOPS, FL_EGO, FL_VAR_SCRATCH);
  FL_IF (code, FL_IS (GREATERV, FL_VAR_SCRATCH, FL_VAR_FACING))
    {
      FL_EMIT (code, SET_LOOP_V, FL_EGO, FL_VAR_FACING);
    }
  FL_EMIT (code, SET_CEL, FL_EGO, 0);
  set_cycle_time (code, CYCLE_TIME);
  if (fl_generator_has_sprite (self, self->project->jump_sprite))
    FL_IF (code, FL_IS (ISSET, FL_FLAG_JUMPING))
      {
        set_cycle_time (code, get_jump_cycle_time (self));
      }
}

/* Drawing ego is the one way to have AGI test its foot-line without costing it a step. */
static void
redraw_as (FlAssembler *code, int sprite, guint8 x, guint8 y)
{
  FL_EMIT (code, ERASE, FL_EGO);
  FL_EMIT (code, LOAD_VIEW, sprite);
  FL_EMIT (code, SET_VIEW, FL_EGO, sprite);
  FL_EMIT (code, POSITION_V, FL_EGO, x, y);
  FL_EMIT (code, DRAW, FL_EGO);
}

/*
 * A swimmer that is wider than a walker touches the shore where the walker is afloat, and the two
 * would take turns in every cycle. So ego wades until there is room to swim.
 */
static void
wade (FlGenerator *self, guint8 wanted)
{
  const int walker = self->project->ego_sprite, swimmer = self->project->swim_sprite;
  const guint8 x = fl_generator_take_temporary (self), y = fl_generator_take_temporary (self);
  FlAssembler *code = self->code;
  const FlLabel done = fl_assembler_new_label (code);

  fl_assembler_require (code, fl_test_op_shown (self, FL_EGO), done);
  FL_EMIT (code, CURRENT_VIEW, FL_EGO, FL_VAR_SCRATCH);
  FL_EMIT (code, GET_POSN, FL_EGO, x, y);
  FL_IF (code, FL_IS (EQUALN, FL_VAR_SCRATCH, walker), FL_IS (EQUALN, wanted, swimmer))
    {
      redraw_as (code, swimmer, x, y);
      FL_EMIT (code, ASSIGNN, FL_VAR_SCRATCH, swimmer);
    }
  FL_IF (code, FL_IS (EQUALN, FL_VAR_SCRATCH, swimmer), FL_IS_NOT (ISSET, FL_FLAG_EGO_ON_WATER),
         FL_IS_NOT (ISSET, FL_FLAG_EGO_CHANGED))
    {
      redraw_as (code, walker, x, y);
      FL_EMIT (code, ASSIGNN, wanted, walker);
      update_swimming (code);
    }
  fl_assembler_bind (code, done);
}

void
fl_emit_ego_before_statements (FlGenerator *self)
{
  const FlProject *project = self->project;
  const guint8 wanted = FL_VAR_SCRATCH_2;

  update_states (self->code);
  choose_sprite (self, wanted);
  if (fl_generator_has_sprite (self, project->swim_sprite) &&
      self->extents[project->swim_sprite].width > self->extents[project->ego_sprite].width)
    wade (self, wanted);
  self->n_temporaries = 0;
  FL_EMIT (self->code, CURRENT_VIEW, FL_EGO, FL_VAR_SCRATCH);
  FL_IF (self->code, FL_IS_NOT (EQUALV, FL_VAR_SCRATCH, wanted))
    {
      change_sprite (self, wanted);
    }
}

/* Ego's legs stop at a wall, though it keeps its direction. */
static void
find_progress (FlAssembler *code, guint8 direction)
{
  FL_EMIT (code, GET_POSN, FL_EGO, FL_VAR_SCRATCH, FL_VAR_SCRATCH_2);
  FL_IF (code, FL_IS (EQUALV, FL_VAR_SCRATCH, FL_VAR_LAST_X),
         FL_IS (EQUALV, FL_VAR_SCRATCH_2, FL_VAR_LAST_Y),
         FL_IS (EQUALV, FL_VAR_EGO_DIRECTION, FL_VAR_LAST_DIRECTION))
    {
      FL_EMIT (code, ASSIGNN, direction, FL_DIRECTION_NONE);
    }
  FL_ELSE (code)
    {
      FL_EMIT (code, ASSIGNV, direction, FL_VAR_EGO_DIRECTION);
    }
  FL_EMIT (code, GET_POSN, FL_EGO, FL_VAR_LAST_X, FL_VAR_LAST_Y);
  FL_EMIT (code, ASSIGNV, FL_VAR_LAST_DIRECTION, FL_VAR_EGO_DIRECTION);
}

static void
play_to_last_cel (FlAssembler *code)
{
  FL_EMIT (code, CURRENT_CEL, FL_EGO, FL_VAR_SCRATCH);
  FL_EMIT (code, LAST_CEL, FL_EGO, FL_VAR_SCRATCH_2);
  FL_EMIT (code, START_CYCLING, FL_EGO);
  FL_IF (code, FL_IS (EQUALV, FL_VAR_SCRATCH, FL_VAR_SCRATCH_2))
    {
      FL_EMIT (code, STOP_CYCLING, FL_EGO);
    }
}

/* AGI lets ego go anywhere again after each step, and frees it after each move. */
void
fl_emit_ego_after_statements (FlGenerator *self)
{
  FlAssembler *code = self->code;

  find_progress (code, FL_VAR_SCRATCH);
  fl_emit_animate (self, FL_EGO, FL_VAR_SCRATCH);
  FL_IF_ANY (code, FL_IS (ISSET, FL_FLAG_JUMPING), FL_IS (ISSET, FL_FLAG_DUCKING))
    {
      play_to_last_cel (code);
    }
  for (FlHabitat habitat = FL_HABITAT_LAND; habitat <= FL_HABITAT_WATER; habitat++)
    FL_IF (code, FL_IS (EQUALN, FL_VAR_EGO_HABITAT, habitat))
      {
        fl_emit_set_habitat (self, FL_EGO, habitat);
      }
  FL_IF_ANY (code, FL_IS (ISSET, FL_FLAG_LOCKED), FL_IS (ISSET, FL_FLAG_ENDED))
    {
      FL_EMIT (code, PROGRAM_CONTROL);
    }
}
