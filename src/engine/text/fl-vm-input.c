/* Keys, steering and sentences, from the front end to the start of a cycle. */

#include "fl-keys.h"
#include "fl-vm-text.h"

enum
{
  MAX_WAITING_KEYS = 256,
};

/* Returns -1 for any other key. */
static int
find_direction (FlKey key)
{
  for (int direction = 0; direction <= FL_DIRECTION_NW; direction++)
    if (fl_key_from_direction (direction) == key)
      return direction;
  return -1;
}

void
fl_engine_press_key (FlEngine *self, FlKey key)
{
  g_return_if_fail (self != NULL);

  if (key != 0 && self->keys->len < MAX_WAITING_KEYS)
    g_array_append_val (self->keys, key);
}

gboolean
fl_engine_holds_keys (const FlEngine *self)
{
  g_return_val_if_fail (self != NULL, FALSE);
  return self->state.setup.holds_keys;
}

void
fl_engine_steer (FlEngine *self, FlDirection direction)
{
  g_return_if_fail (direction <= FL_DIRECTION_NW);

  if (fl_engine_is_waiting (self) && self->dialog.n_choices > 0 && direction != FL_DIRECTION_NONE)
    {
      fl_engine_press_key (self, fl_key_from_direction (direction));
      return;
    }
  self->is_steered = TRUE;
  self->steering = direction;
  self->quiet_cycles = 0;
}

void
fl_engine_enter_sentence (FlEngine *self, const char *text)
{
  g_autofree char *sentence = fl_charset_encode_lossy (text);

  g_return_if_fail (self != NULL);

  self->quiet_cycles = 0;
  if (fl_engine_is_waiting (self) && self->dialog.is_question)
    {
      for (int i = 0; sentence[i] != '\0' && i < FL_STRING_SIZE; i++)
        fl_engine_press_key (self, (guint8) sentence[i]);
      fl_engine_press_key (self, FL_ENGINE_KEY_ENTER);
      return;
    }
  g_free (self->sentence);
  self->sentence = g_steal_pointer (&sentence);
}

FlKey
fl_vm_take_key (FlEngine *self)
{
  FlKey key;

  if (self->keys->len == 0)
    return 0;
  key = g_array_index (self->keys, FlKey, 0);
  g_array_remove_index (self->keys, 0);
  return key;
}

void
fl_vm_drop_input (FlEngine *self)
{
  g_array_set_size (self->keys, 0);
  g_clear_pointer (&self->sentence, g_free);
  memset (self->controllers, 0, sizeof self->controllers);
  self->is_steered = FALSE;
  self->typed[0] = '\0';
  self->dialog.on_key = NULL;
}

static FlKey
get_bound_key (const FlEngine *self, int binding)
{
  const FlVmSetup *setup = &self->state.setup;

  return setup->bindings[binding].ascii | setup->bindings[binding].scan_code << 8;
}

/* A key keeps its first binding, as in AGI. */
void
fl_vm_bind_key (FlEngine *self, FlKey key, guint8 controller)
{
  for (int i = 0; i < FL_VM_N_BINDINGS && get_bound_key (self, i) != key; i++)
    if (get_bound_key (self, i) == 0)
      {
        self->state.setup.bindings[i].ascii = key & 0xFF;
        self->state.setup.bindings[i].scan_code = key >> 8;
        self->state.setup.bindings[i].controller = controller;
        return;
      }
}

static gboolean
fire_controller (FlEngine *self, FlKey key)
{
  for (int i = 0; i < FL_VM_N_BINDINGS; i++)
    if (get_bound_key (self, i) == key)
      {
        self->controllers[self->state.setup.bindings[i].controller] = TRUE;
        return TRUE;
      }
  return FALSE;
}

static void
turn_ego (FlEngine *self, FlDirection direction)
{
  if (self->state.program_control)
    return;
  self->state.variables[FL_VAR_EGO_DIRECTION] = direction;
  fl_vm_ego (self)->motion = FL_VM_MOTION_NORMAL;
}

void
fl_vm_apply_steering (FlEngine *self)
{
  if (self->is_steered)
    turn_ego (self, self->steering);
  self->is_steered = FALSE;
}

gboolean
fl_vm_edit_text (char *text, int max_length, FlKey key)
{
  const int length = (int) strlen (text);

  if (key == FL_ENGINE_KEY_BACKSPACE)
    text[MAX (length - 1, 0)] = '\0';
  else if (!fl_key_is_character (key))
    return FALSE;
  else if (length < MIN (max_length, FL_STRING_SIZE - 1))
    {
      text[length] = (char) key;
      text[length + 1] = '\0';
    }
  return TRUE;
}

static void
submit (FlEngine *self, const char *sentence)
{
  if (*sentence == '\0')
    return;
  fl_vm_parse (self, sentence);
  g_strlcpy (self->last_typed, sentence, sizeof self->last_typed);
  self->typed[0] = '\0';
  fl_vm_draw_input_line (self);
}

/* Returns FALSE if the logic must see this key before any other is read. */
static gboolean
handle_key (FlEngine *self, FlKey key)
{
  FlVmState *state = &self->state;
  const int direction = find_direction (key);
  const int space = FL_TEXT_COLUMNS - 1 - (int) strlen (state->setup.strings[FL_STRING_PROMPT]);

  if (fire_controller (self, key))
    return FALSE;
  if (direction >= 0)
    {
      const gboolean stops = direction == fl_vm_ego (self)->direction && !state->setup.holds_keys;

      turn_ego (self, stops ? FL_DIRECTION_NONE : direction);
      return FALSE;
    }

  state->variables[FL_VAR_KEY] = key & 0xFF;
  if (!state->accepts_input)
    return FALSE;
  if (key == FL_ENGINE_KEY_ENTER)
    submit (self, self->typed);
  if (!fl_vm_edit_text (self->typed, MIN (space, state->variables[FL_VAR_INPUT_LIMIT]), key))
    return FALSE;
  fl_vm_draw_input_line (self);
  return TRUE;
}

void
fl_vm_read_input (FlEngine *self)
{
  g_autofree char *sentence = g_steal_pointer (&self->sentence);

  fl_vm_apply_steering (self);
  if (sentence != NULL && self->state.accepts_input)
    submit (self, sentence);
  else
    while (self->keys->len > 0 && handle_key (self, fl_vm_take_key (self)))
      continue;
}
