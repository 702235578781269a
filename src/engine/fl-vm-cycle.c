/* AGI's cycle, and the things that cut one short. */

#include "fl-tracks.h"
#include "logic/fl-vm-logic.h"
#include "scene/fl-vm-scene.h"
#include "text/fl-vm-text.h"

/* What the reserved variables say about the machine. */
enum
{
  FREE_PAGES = 180,
  SPEAKER_CHANNELS = 1,
  INPUT_LIMIT = 41,
  EGA_MONITOR = 3,
};

static void
reset_horizon (FlEngine *self)
{
  self->state.has_horizon = self->rules.default_horizon != FL_NO_HORIZON;
  self->state.horizon = MAX (self->rules.default_horizon, 0);
}

void
fl_vm_reset_state (FlEngine *self)
{
  FlVmState *state = &self->state;
  const FlVmSetup setup = state->setup;
  const guint16 random = state->wide.random;

  memset (state, 0, sizeof *state);
  state->setup = setup;
  state->wide.random = random;
  state->variables[FL_VAR_FREE_MEMORY] = FREE_PAGES;
  state->variables[FL_VAR_SOUND_CHANNELS] = SPEAKER_CHANNELS;
  state->variables[FL_VAR_INPUT_LIMIT] = INPUT_LIMIT;
  state->variables[FL_VAR_MONITOR] = EGA_MONITOR;
  state->flags[FL_FLAG_NEW_ROOM] = state->flags[FL_FLAG_SOUND_ON] = TRUE;
  for (guint i = 0; i < self->items->entries->len; i++)
    state->item_rooms[i] = g_array_index (self->items->entries, FlItemEntry, i).room;
  reset_horizon (self);
}

void
fl_vm_restart (FlEngine *self)
{
  const gboolean sound_on = self->state.flags[FL_FLAG_SOUND_ON];

  fl_vm_stop_sound (self);
  fl_vm_reset_state (self);
  self->state.flags[FL_FLAG_SOUND_ON] = sound_on;
  self->state.flags[FL_FLAG_RESTARTED] = TRUE;
  fl_vm_drop_input (self);
  fl_vm_redraw_actors (self);
  fl_vm_redraw_screen (self);
  fl_vm_start_over (self);
}

static void
enter_from_opposite_edge (FlEngine *self)
{
  FlVmActor *ego = fl_vm_ego (self);
  const FlEdgeCode edge = self->state.variables[FL_VAR_EGO_EDGE];

  if (edge == FL_EDGE_CODE_TOP)
    ego->y = FL_ROOM_HEIGHT - 1;
  else if (edge == FL_EDGE_CODE_BOTTOM)
    ego->y = self->state.has_horizon ? self->state.horizon + 1 : MAX (ego->height - 1, 0);
  else if (edge == FL_EDGE_CODE_RIGHT)
    ego->x = 0;
  else if (edge == FL_EDGE_CODE_LEFT)
    ego->x = MAX (FL_ROOM_WIDTH - ego->width, 0);
  self->state.variables[FL_VAR_EGO_EDGE] = FL_EDGE_CODE_NONE;
}

void
fl_vm_new_room (FlEngine *self, guint8 number)
{
  FlVmState *state = &self->state;

  if (fl_vm_need_logic (self, number) == NULL)
    return;
  fl_vm_interrupt_sound (self);
  g_array_set_size (self->keys, 0);
  memset (&state->wide.scan_starts[1], 0, sizeof state->wide.scan_starts - sizeof (guint16));
  for (FlVmActor *actor = state->actors; actor < state->actors + FL_VM_N_ACTORS; actor++)
    {
      actor->animated = actor->drawn = FALSE;
      actor->updating = TRUE;
      actor->step_size = actor->step_time = actor->step_count = 1;
      actor->cycle_time = actor->cycle_count = 1;
    }
  state->program_control = state->has_block = FALSE;
  reset_horizon (self);
  state->variables[FL_VAR_PREVIOUS_ROOM] = state->variables[FL_VAR_ROOM];
  state->variables[FL_VAR_ROOM] = number;
  state->variables[FL_VAR_EGO_VIEW] = fl_vm_ego (self)->view;
  enter_from_opposite_edge (self);
  state->flags[FL_FLAG_NEW_ROOM] = self->changed_room = TRUE;
  fl_vm_draw_status_line (self);
  fl_vm_draw_input_line (self);
  fl_vm_start_over (self);
}

static void
add_second (guint8 *variables)
{
  static const guint8 limits[] = { 60, 60, 24 }; /* of seconds, minutes and hours */

  for (guint unit = 0; unit < G_N_ELEMENTS (limits); unit++)
    {
      if (++variables[FL_VAR_SECONDS + unit] < limits[unit])
        return;
      variables[FL_VAR_SECONDS + unit] = 0;
    }
  variables[FL_VAR_DAYS]++;
}

/* The clock follows the cycles and not the machine's time, so that games repeat exactly. */
static void
pass_time (FlEngine *self, guint jiffies)
{
  FlVmState *state = &self->state;
  guint elapsed = state->jiffies + jiffies;

  self->shake_left -= MIN (self->shake_left, jiffies);
  fl_vm_advance_sound (self, jiffies);

  if (fl_engine_is_waiting (self) && self->dialog.stops_clock)
    return;
  for (; elapsed >= FL_VM_JIFFIES_PER_SECOND; elapsed -= FL_VM_JIFFIES_PER_SECOND)
    add_second (state->variables);
  state->jiffies = elapsed;
}

static void
begin_cycle (FlEngine *self)
{
  FlVmState *state = &self->state;

  state->flags[FL_FLAG_SENTENCE_ENTERED] = state->flags[FL_FLAG_SENTENCE_MATCHED] = FALSE;
  state->variables[FL_VAR_UNKNOWN_WORD] = state->variables[FL_VAR_KEY] = 0;
  fl_vm_read_input (self);
  if (state->program_control)
    state->variables[FL_VAR_EGO_DIRECTION] = fl_vm_ego (self)->direction;
  else
    fl_vm_ego (self)->direction = state->variables[FL_VAR_EGO_DIRECTION];
  fl_vm_steer_actors (self);
  fl_vm_call (self, 0);
}

/* The second half of a cycle, which one that starts the game or enters a room leaves for later. */
static void
animate_if_due (FlEngine *self)
{
  if (self->state.animation_pending && !self->state.text_mode)
    fl_vm_animate (self);
  self->state.animation_pending = FALSE;
}

void
fl_vm_continue_cycle (FlEngine *self, gboolean move_actors)
{
  FlVmState *state = &self->state;

  fl_vm_run (self);
  /* AGI Studio's template begins with 15 for the loudest. Like ScummVM, take it at its word. */
  if (!self->has_finished_cycle && state->variables[FL_VAR_VOLUME] == FL_ATTENUATION_OFF)
    self->volume_is_reversed = TRUE;
  if (self->depth > 0 || self->fault != NULL || self->has_quit)
    return;

  self->has_finished_cycle = TRUE;
  fl_vm_ego (self)->direction = state->variables[FL_VAR_EGO_DIRECTION];
  if (self->shown_score != state->variables[FL_VAR_SCORE] ||
      self->shown_sound != state->flags[FL_FLAG_SOUND_ON])
    fl_vm_draw_status_line (self);
  memset (self->controllers, 0, sizeof self->controllers);
  state->variables[FL_VAR_EDGE_ACTOR] = 0;
  state->variables[FL_VAR_ACTOR_EDGE] = FL_EDGE_CODE_NONE;
  state->flags[FL_FLAG_NEW_ROOM] = state->flags[FL_FLAG_RESTARTED] =
      state->flags[FL_FLAG_RESTORED] = FALSE;
  state->animation_pending = TRUE;
  if (move_actors)
    animate_if_due (self);
}

static void
run_tick (FlEngine *self, guint jiffies)
{
  animate_if_due (self);
  if (self->depth == 0 && self->state.menu_requested)
    fl_vm_open_menus (self);
  if (fl_engine_is_waiting (self))
    fl_vm_run_dialog (self, jiffies);
  if (fl_engine_is_waiting (self) || self->has_quit)
    return;

  if (self->depth == 0)
    begin_cycle (self);
  else
    fl_vm_apply_steering (self);
  fl_vm_continue_cycle (self, TRUE);
}

/* Actors that the logic has never mentioned cannot have changed in a way that shows. */
static gsize
get_used_size (const FlVmState *state)
{
  return offsetof (FlVmState, actors) + sizeof (FlVmActor) * (state->last_actor + 1);
}

/* Counters run even in a still room; fl_engine_is_idle() waits for them to go round once. */
static gboolean
has_state_changed (FlEngine *self)
{
  for (int i = 0; i <= self->state.last_actor; i++)
    {
      self->state_before.actors[i].step_count = self->state.actors[i].step_count;
      self->state_before.actors[i].cycle_count = self->state.actors[i].cycle_count;
    }
  return memcmp (&self->state_before, &self->state, get_used_size (&self->state)) != 0;
}

gboolean
fl_engine_tick (FlEngine *self, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  const guint jiffies = fl_engine_get_cycle_time (self) / FL_VM_JIFFY;
  const gboolean was_busy =
      fl_engine_is_waiting (self) || self->keys->len > 0 || self->state.wide.sound_left > 0;

  if (self->fault != NULL || self->has_quit)
    return fl_vm_check_fault (self, error);

  self->cycle++;
  pass_time (self, jiffies);
  self->read_clock = FALSE;
  self->work = 0;
  memcpy (&self->state_before, &self->state, get_used_size (&self->state));
  run_tick (self, jiffies);
  self->quiet_cycles =
      was_busy || self->read_clock || has_state_changed (self) ? 0 : self->quiet_cycles + 1;
  return fl_vm_check_fault (self, error);
}

gboolean
fl_engine_catch_up (FlEngine *self, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (self->overruns == 0)
    return TRUE;
  while (self->overruns > 0)
    fl_vm_continue_cycle (self, TRUE);
  return fl_vm_check_fault (self, error);
}

void
fl_engine_close_message (FlEngine *self)
{
  g_return_if_fail (self != NULL);

  self->quiet_cycles = 0;
  if (!fl_engine_is_waiting (self))
    fl_vm_close_window (self);
  else if (!self->dialog.is_question || self->message != NULL)
    {
      fl_vm_dismiss_on_key (self, FL_ENGINE_KEY_ESCAPE);
      if (self->depth > 0)
        {
          fl_vm_apply_steering (self);
          fl_vm_continue_cycle (self, TRUE);
        }
    }
}

gboolean
fl_engine_is_idle (const FlEngine *self)
{
  guint longest_count = 1;

  g_return_val_if_fail (self != NULL, FALSE);

  if (self->fault != NULL || self->has_quit)
    return TRUE;
  if (self->keys->len > 0 || self->state.wide.sound_left > 0 || self->shake_left > 0 ||
      self->overruns > 0)
    return FALSE;
  if (fl_engine_is_waiting (self))
    return self->dialog.timeout == 0;

  for (int i = 0; i <= self->state.last_actor; i++)
    {
      const FlVmActor *actor = &self->state.actors[i];

      if (fl_vm_actor_is_active (actor))
        longest_count =
            MAX (longest_count, MAX (actor->step_time, actor->cycling ? actor->cycle_time : 0U));
    }
  return self->quiet_cycles >= longest_count;
}

guint
fl_engine_get_cycle_time (const FlEngine *self)
{
  g_return_val_if_fail (self != NULL, 0);

  /* A delay of 0 means "as fast as the machine goes", which ScummVM takes as 40 a second. */
  return MAX (2 * self->state.variables[FL_VAR_CYCLE_DELAY], 1) * FL_VM_JIFFY;
}
