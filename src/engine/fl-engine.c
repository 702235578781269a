/* An engine's life, and what front ends may see and change. */

#include "logic/fl-vm-logic.h"
#include "scene/fl-vm-scene.h"
#include "text/fl-vm-text.h"

enum
{
  FIRST_STATUS_ROW = 21,
  FIRST_INPUT_ROW = 23,
  RANDOM_MULTIPLIER = 31821,
};

static FlEngine *
allocate_engine (FlGame *game, guint32 seed)
{
  FlEngine *self = g_new0 (FlEngine, 1);

  self->game = fl_game_ref (game);
  self->rules = *fl_game_get_rules (game);
  self->log = g_string_new (NULL);
  self->replaced_logics = g_ptr_array_new_with_free_func ((GDestroyNotify) fl_logic_free);
  self->words = fl_words_new ();
  self->items = fl_items_new (0);
  self->drawings = g_array_new (FALSE, FALSE, sizeof (FlVmDrawing));
  self->keys = g_array_new (FALSE, FALSE, sizeof (FlKey));
  self->menus = fl_vm_menus_new ();
  self->frame_is_held = TRUE;
  self->shown_picture = -1;
  fl_vm_compositor_init (&self->compositor, &self->rules);
  fl_text_layer_init (&self->text);

  self->state.wide.random = seed ^ seed >> 16;
  self->state.setup.status_row = FIRST_STATUS_ROW;
  self->state.setup.input_row = FIRST_INPUT_ROW;
  self->state.setup.foreground = FL_TEXT_WHITE;
  return self;
}

FlEngine *
fl_engine_new (FlGame *game, guint32 seed, GError **error)
{
  return fl_engine_new_with_save_slots (game, seed, NULL, NULL, error);
}

FlEngine *
fl_engine_new_with_save_slots (
    FlGame *game, guint32 seed, const FlSaveSlots *slots, gpointer user_data, GError **error)
{
  g_autoptr (FlEngine) self = allocate_engine (game, seed);

  self->slots = slots;
  self->slots_data = user_data;
  if (!fl_engine_reload (self, FL_RESOURCE_WORDS, 0, error) ||
      !fl_engine_reload (self, FL_RESOURCE_ITEMS, 0, error))
    return NULL;
  fl_vm_reset_state (self);
  fl_vm_start_over (self);
  fl_vm_continue_cycle (self, FALSE);
  return fl_vm_check_fault (self, error) ? g_steal_pointer (&self) : NULL;
}

void
fl_engine_free (FlEngine *self)
{
  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    {
      g_clear_pointer (&self->logics[number], fl_logic_free);
      g_clear_pointer (&self->views[number], fl_view_free);
    }
  for (int slot = 0; slot < FL_N_SAVE_SLOTS; slot++)
    g_bytes_unref (self->own_slots[slot]);
  fl_vm_compositor_clear (&self->compositor);
  g_array_unref (self->menus);
  g_array_unref (self->keys);
  g_array_unref (self->drawings);
  fl_items_free (self->items);
  g_array_unref (self->words);
  g_ptr_array_unref (self->replaced_logics);
  g_string_free (self->log, TRUE);
  g_free (self->sentence);
  g_free (self->message);
  g_clear_error (&self->fault);
  fl_game_unref (self->game);
  g_free (self);
}

void
fl_vm_fault (FlEngine *self, const char *format, ...)
{
  va_list arguments;

  if (self->fault != NULL)
    return;
  va_start (arguments, format);
  self->fault = g_error_new_valist (FL_ERROR, FL_ERROR_GAME, format, arguments);
  va_end (arguments);
  if (self->depth > 0)
    {
      const FlVmFrame *frame = &self->frames[self->depth - 1];

      g_prefix_error (&self->fault, _ ("Logic %d, byte %u: "), frame->number,
                      (guint) frame->instruction);
    }
}

gboolean
fl_vm_check_fault (const FlEngine *self, GError **error)
{
  if (self->fault != NULL)
    g_propagate_error (error, g_error_copy (self->fault));
  return self->fault == NULL;
}

/* AGI's own generator. */
int
fl_vm_random (FlEngine *self, int low, int high)
{
  guint16 *state = &self->state.wide.random;

  *state = *state * (guint) RANDOM_MULTIPLIER + 1;
  return low + ((*state ^ *state >> 8) & 0xFF) % (high - low + 1);
}

guint64
fl_engine_get_cycle (const FlEngine *self)
{
  g_return_val_if_fail (self != NULL, 0);
  return self->cycle;
}

gboolean
fl_engine_has_quit (const FlEngine *self)
{
  g_return_val_if_fail (self != NULL, FALSE);
  return self->has_quit;
}

const guint8 *
fl_engine_get_frame (FlEngine *self)
{
  g_return_val_if_fail (self != NULL, NULL);
  return self->frame_is_held ? self->held_frame : self->compositor.planes.layer[FL_LAYER_VISUAL];
}

const FlPlanes *
fl_engine_get_scenery (FlEngine *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (!self->scenery_is_current)
    {
      fl_vm_compositor_copy_scenery (&self->compositor, &self->scenery);
      fl_planes_separate (&self->scenery, &self->rules);
      self->scenery_is_current = TRUE;
    }
  return &self->scenery;
}

int
fl_engine_get_picture (const FlEngine *self)
{
  g_return_val_if_fail (self != NULL, 0);
  return self->shown_picture;
}

const FlRules *
fl_engine_get_rules (const FlEngine *self)
{
  g_return_val_if_fail (self != NULL, NULL);
  return &self->rules;
}

gboolean
fl_engine_get_actor (const FlEngine *self, guint8 number, FlActorState *state)
{
  g_return_val_if_fail (self != NULL, FALSE);

  const FlVmActor *actor = &self->state.actors[number];

  *state = (FlActorState){
    .position = fl_vm_actor_get_position (actor),
    .cel = fl_vm_get_cel (self, actor),
    .view = actor->view,
    .priority = actor->priority,
    .step_size = actor->step_size,
    .direction = actor->direction <= FL_DIRECTION_NW ? actor->direction : FL_DIRECTION_NONE,
    .stop = actor->stop,
    .on_water = actor->on_water,
    .on_trigger = actor->on_trigger,
    .hidden = actor->hidden,
  };
  return fl_vm_actor_is_shown (actor) && state->cel != NULL;
}

guint8
fl_engine_get_room (const FlEngine *self)
{
  g_return_val_if_fail (self != NULL, 0);
  return self->state.variables[FL_VAR_ROOM];
}

guint8
fl_engine_get_score (const FlEngine *self)
{
  g_return_val_if_fail (self != NULL, 0);
  return self->state.variables[FL_VAR_SCORE];
}

char *
fl_engine_take_log (FlEngine *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  char *log = fl_charset_decode (self->log->str);

  g_string_truncate (self->log, 0);
  return log;
}

guint8
fl_engine_get_variable (const FlEngine *self, guint8 number)
{
  g_return_val_if_fail (self != NULL, 0);
  return self->state.variables[number];
}

void
fl_engine_set_variable (FlEngine *self, guint8 number, guint8 value)
{
  g_return_if_fail (self != NULL);

  self->state.variables[number] = value;
  self->quiet_cycles = 0;
}

gboolean
fl_engine_get_flag (const FlEngine *self, guint8 number)
{
  g_return_val_if_fail (self != NULL, FALSE);
  return self->state.flags[number] != 0;
}

void
fl_engine_set_flag (FlEngine *self, guint8 number, gboolean value)
{
  g_return_if_fail (self != NULL);

  self->state.flags[number] = value != FALSE;
  self->quiet_cycles = 0;
}

guint8
fl_engine_get_item_room (const FlEngine *self, guint8 item)
{
  g_return_val_if_fail (self != NULL, 0);
  return self->state.item_rooms[item];
}

void
fl_engine_set_item_room (FlEngine *self, guint8 item, guint8 room)
{
  g_return_if_fail (self != NULL);

  self->state.item_rooms[item] = room;
  self->quiet_cycles = 0;
}

gboolean
fl_engine_enter_room (FlEngine *self, guint8 number, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (!fl_vm_check_fault (self, error) || fl_vm_load_logic (self, number, error) == NULL)
    return FALSE;

  fl_vm_drop_input (self);
  self->has_quit = FALSE;
  self->quiet_cycles = 0;
  self->state.text_mode = self->state.animation_pending = FALSE;
  self->state.variables[FL_VAR_EGO_EDGE] = FL_EDGE_CODE_NONE;
  fl_vm_set_direction (self, fl_vm_ego (self), FL_DIRECTION_NONE);
  fl_vm_redraw_screen (self);
  fl_vm_new_room (self, number);
  fl_vm_continue_cycle (self, FALSE);
  return fl_vm_check_fault (self, error);
}

void
fl_engine_place_ego (FlEngine *self, FlPoint position)
{
  g_return_if_fail (self != NULL);

  FlVmActor *ego = fl_vm_ego (self);

  position.x = MAX (MIN (position.x, FL_ROOM_WIDTH - MAX (ego->width, 1)), 0);
  position.y = MIN (MAX (position.y, MAX (ego->height - 1, 0)), FL_ROOM_HEIGHT - 1);
  fl_vm_compositor_pop (&self->compositor, 0);
  fl_vm_put_actor (self, ego, position);
  fl_vm_redraw_actors (self);
  self->state.variables[FL_VAR_EGO_EDGE] = FL_EDGE_CODE_NONE;
  self->quiet_cycles = 0;
}

void
fl_engine_step_ego_aside (FlEngine *self)
{
  g_return_if_fail (self != NULL);

  const FlVmActor *ego = fl_vm_ego (self);
  const FlWalker walker = fl_vm_get_walker (self, ego);
  FlPoint position = fl_vm_actor_get_position (ego);

  fl_vm_compositor_pop (&self->compositor, 0);
  if (fl_walker_find_nearest (&walker, &position) &&
      !fl_point_equal (position, fl_vm_actor_get_position (ego)))
    fl_engine_place_ego (self, position);
  else
    fl_vm_redraw_actors (self);
}
