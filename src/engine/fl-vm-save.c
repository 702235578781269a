/* Saved games: their bytes, and the windows in which the player chooses one. */

#include "fl-vm-migration.h"
#include "logic/fl-vm-logic.h"
#include "scene/fl-vm-scene.h"
#include "text/fl-vm-text.h"

#define MAGIC "Footline saved game"

enum
{
  FORMAT_VERSION = 2,
  VERSION_WITHOUT_SYMBOLS = 1,
  NAME_LENGTH = 26,
  LIST_WIDTH = 32,
  LIST_HEADING_ROWS = 2,
};

/*
 * Stored as it stands, and followed by the drawings. In version 2 the game's symbols come before
 * it, after their size in four bytes. Games that have no symbols still save version 1.
 */
typedef struct
{
  char name[FL_STRING_SIZE];
  FlVmState state;
} Snapshot;

static void
swap_if_big_endian (FlVmWideState *wide)
{
  guint16 *numbers = (guint16 *) wide;

  for (gsize i = 0; i < sizeof *wide / sizeof *numbers; i++)
    numbers[i] = GUINT16_TO_LE (numbers[i]);
}

static void
append_symbols (GByteArray *array, const FlSymbols *symbols, guint8 room)
{
  g_autoptr (FlSymbols) here = fl_symbols_copy_for_room (symbols, room);
  g_autoptr (GBytes) encoded = fl_symbols_encode (here);

  fl_append_u32 (array, g_bytes_get_size (encoded));
  fl_append_bytes (array, encoded);
}

static GBytes *
save_as (const FlEngine *self, const char *name)
{
  g_autofree Snapshot *snapshot = g_new0 (Snapshot, 1);
  GByteArray *array = g_byte_array_new ();
  g_autoptr (FlSymbols) symbols = fl_game_dup_symbols (self->game);
  g_autoptr (GBytes) payload = NULL;

  if (symbols != NULL)
    append_symbols (array, symbols, self->state.variables[FL_VAR_ROOM]);
  g_strlcpy (snapshot->name, name, sizeof snapshot->name);
  memcpy (&snapshot->state, &self->state, sizeof self->state);
  swap_if_big_endian (&snapshot->state.wide);
  g_byte_array_append (array, (const guint8 *) snapshot, sizeof *snapshot);
  g_byte_array_append (array, (const guint8 *) self->drawings->data,
                       self->drawings->len * sizeof (FlVmDrawing));
  payload = g_byte_array_free_to_bytes (array);
  return fl_wrap_with_checksum (MAGIC, symbols != NULL ? FORMAT_VERSION : VERSION_WITHOUT_SYMBOLS,
                                payload);
}

GBytes *
fl_engine_save (const FlEngine *self)
{
  return save_as (self, "");
}

/* Limits the few values on which the engine relies. */
static void
sanitize (Snapshot *snapshot)
{
  FlVmState *state = &snapshot->state;

  snapshot->name[NAME_LENGTH] = '\0';
  for (int i = 0; i < FL_N_STRINGS; i++)
    state->setup.strings[i][FL_STRING_SIZE - 1] = '\0';
  for (int i = 0; i < FL_MAX_SENTENCE_WORDS; i++)
    state->words[i][FL_STRING_SIZE - 1] = '\0';
  state->n_words = MIN (state->n_words, FL_MAX_SENTENCE_WORDS);
  for (int i = 0; i < FL_VM_N_ACTORS; i++)
    state->actors[i].stop = MIN (state->actors[i].stop, FL_STOP_BLOCK);
}

/* Returns NULL if they are damaged. */
static FlSymbols *
read_symbols (GBytes *payload, gsize *end)
{
  FlReader reader = fl_reader_start (payload, 0);
  const gsize size = fl_reader_u32 (&reader);
  g_autoptr (GBytes) encoded = NULL;

  if (reader.overrun || size > reader.size - reader.at)
    return NULL;
  encoded = g_bytes_new_from_bytes (payload, reader.at, size);
  *end = reader.at + size;
  return fl_symbols_decode (encoded);
}

/* Adds to @drawings unless it is NULL. Sets @symbols if there are any, even on failure. */
static Snapshot *
read_snapshot (GBytes *saved, GArray *drawings, FlSymbols **symbols, GError **error)
{
  g_autoptr (GBytes) payload = fl_unwrap_with_checksum (
      MAGIC, FORMAT_VERSION, saved, _ ("This is not a game that Footline saved"), error);
  const guint8 *data;
  Snapshot *snapshot;
  gsize size, start = 0;
  gboolean is_damaged;

  if (payload == NULL)
    return NULL;
  is_damaged = fl_get_wrapped_version (MAGIC, saved) > VERSION_WITHOUT_SYMBOLS &&
               (*symbols = read_symbols (payload, &start)) == NULL;
  size = g_bytes_get_size (payload) - start;
  if (is_damaged || size < sizeof *snapshot ||
      size > sizeof *snapshot + FL_VM_MAX_DRAWINGS * sizeof (FlVmDrawing))
    {
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("It is damaged or incomplete"));
      return NULL;
    }
  data = (const guint8 *) g_bytes_get_data (payload, NULL) + start;
  snapshot = g_memdup2 (data, sizeof *snapshot);
  swap_if_big_endian (&snapshot->state.wide);
  sanitize (snapshot);
  if (drawings != NULL)
    g_array_append_vals (drawings, data + sizeof *snapshot,
                         (size - sizeof *snapshot) / sizeof (FlVmDrawing));
  return snapshot;
}

static gboolean
load_resources (FlEngine *self, const FlVmState *state, GError **error)
{
  for (const FlVmActor *actor = state->actors; actor < state->actors + FL_VM_N_ACTORS; actor++)
    if (actor->has_view &&
        fl_vm_load_view (self, actor->view, actor->animated ? error : NULL) == NULL &&
        actor->animated)
      return FALSE;
  return fl_vm_load_logic (self, state->variables[FL_VAR_ROOM], error) != NULL;
}

/* Makes @state, which was saved with the symbols @saved (nullable), suit this build of the game. */
static gboolean
migrate (const FlEngine *self, FlVmState *state, const FlSymbols *saved, GError **error)
{
  g_autoptr (FlSymbols) current = fl_game_dup_symbols (self->game);

  if (saved == NULL && current == NULL)
    return TRUE;
  if (saved == NULL || current == NULL)
    {
      g_set_error_literal (
          error, FL_ERROR, FL_ERROR_CHANGED,
          saved == NULL ? _ ("It is from an older export of the game, which did not record what "
                             "its flags mean. Restore it in that export")
                        : _ ("It is from a newer export of the game, or from another game"));
      return FALSE;
    }
  /* Compiled logic keeps only its prompt there, and the id of the build that saved. */
  memcpy (state->setup.strings, self->state.setup.strings, sizeof state->setup.strings);
  return fl_vm_state_migrate (state, saved, current, self->items, error);
}

/* The views may have been edited since the game was saved. */
static void
refit_actors (FlEngine *self)
{
  for (FlVmActor *actor = self->state.actors; actor <= &self->state.actors[self->state.last_actor];
       actor++)
    if (fl_vm_actor_is_shown (actor) && actor->has_view)
      fl_vm_set_view (self, actor, actor->view);
}

gboolean
fl_engine_restore (FlEngine *self, GBytes *state, GError **error)
{
  g_autoptr (GArray) drawings = g_array_new (FALSE, FALSE, sizeof (FlVmDrawing));
  g_autoptr (FlSymbols) symbols = NULL;
  g_autofree Snapshot *snapshot = read_snapshot (state, drawings, &symbols, error);

  g_return_val_if_fail (self != NULL, FALSE);

  if (snapshot == NULL || !migrate (self, &snapshot->state, symbols, error) ||
      !load_resources (self, &snapshot->state, error))
    return FALSE;

  fl_vm_drop_input (self);
  fl_vm_stop_sound (self);
  memcpy (&self->state, &snapshot->state, sizeof self->state);
  /* Nothing is heard now, and compiled logic starts its music again on seeing the end flag. */
  if (symbols != NULL)
    fl_vm_stop_sound (self);
  g_array_unref (self->drawings);
  self->drawings = g_steal_pointer (&drawings);
  self->rules = *fl_game_get_rules (self->game);
  if (self->state.setup.has_priority_base)
    fl_rules_set_priority_base (&self->rules, self->state.setup.priority_base);
  g_clear_error (&self->fault);
  self->has_quit = FALSE;
  self->depth = 0;
  self->quiet_cycles = 0;

  refit_actors (self);
  fl_vm_replay_drawings (self);
  fl_vm_show_picture (self);
  fl_text_layer_set_room_row (&self->text, self->state.setup.picture_row);
  fl_vm_redraw_screen (self);
  return TRUE;
}

static GBytes *
read_slot (FlEngine *self, guint slot)
{
  if (self->slots != NULL)
    return self->slots->read (slot, self->slots_data);
  return self->own_slots[slot] != NULL ? g_bytes_ref (self->own_slots[slot]) : NULL;
}

static void
report_failure (FlEngine *self, const char *summary, const GError *error)
{
  g_autofree char *text = g_strdup_printf ("%s\n\n%s", summary, error->message);

  fl_vm_show_message (self, text, NULL);
}

static void
save_to_slot (FlEngine *self, guint slot, const char *name)
{
  g_autoptr (GBytes) saved = save_as (self, name);
  g_autoptr (GError) error = NULL;

  self->work += g_bytes_get_size (saved);
  if (self->slots == NULL)
    {
      g_bytes_unref (self->own_slots[slot]);
      self->own_slots[slot] = g_steal_pointer (&saved);
    }
  else if (!self->slots->write (slot, saved, self->slots_data, &error))
    report_failure (self, _ ("The game was not saved."), error);
}

static void
restore_from_slot (FlEngine *self, guint slot)
{
  g_autoptr (GBytes) saved = read_slot (self, slot);
  g_autoptr (GError) error = NULL;

  if (saved == NULL)
    fl_vm_show_message (self, _ ("No game is saved there."), NULL);
  else if (!fl_engine_restore (self, saved, &error))
    report_failure (self, _ ("The game cannot be restored."), error);
  else
    {
      self->work += g_bytes_get_size (saved);
      self->state.flags[FL_FLAG_RESTORED] = TRUE;
      fl_vm_start_over (self);
    }
}

/* In the game's character set. */
static char *
describe_slot (FlEngine *self, guint slot)
{
  g_autoptr (GBytes) saved = read_slot (self, slot);
  g_autoptr (FlSymbols) symbols = NULL;
  g_autofree Snapshot *snapshot =
      saved != NULL ? read_snapshot (saved, NULL, &symbols, NULL) : NULL;
  g_autofree char *room = NULL;

  if (snapshot == NULL)
    return fl_charset_encode_lossy (saved == NULL ? _ ("(empty)") : _ ("(damaged)"));
  if (snapshot->name[0] != '\0')
    return g_strdup (snapshot->name);
  room = g_strdup_printf (_ ("Room %d, score %d"), snapshot->state.variables[FL_VAR_ROOM],
                          snapshot->state.variables[FL_VAR_SCORE]);
  return fl_charset_encode_lossy (room);
}

static void
draw_slot_marker (FlEngine *self)
{
  const FlPoint first = self->window_cell;

  for (int slot = 0; slot < FL_N_SAVE_SLOTS; slot++)
    fl_text_layer_write (&self->text, (FlPoint){ first.x, first.y + LIST_HEADING_ROWS + slot },
                         slot == self->dialog.choice ? ">" : " ", FL_TEXT_ON_WHITE);
}

static void
on_slot_key (FlEngine *self, FlKey key)
{
  if (fl_vm_move_choice (self, key, 1))
    draw_slot_marker (self);
  else
    fl_vm_dismiss_on_key (self, key);
}

static void
choose_slot (FlEngine *self, const char *heading, FlVmDoneFunc on_done)
{
  g_autofree char *encoded = fl_charset_encode_lossy (heading);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%-*.*s\n", LIST_WIDTH, LIST_WIDTH, encoded);
  for (guint slot = 0; slot < FL_N_SAVE_SLOTS; slot++)
    {
      g_autofree char *name = describe_slot (self, slot);

      g_string_append_printf (text, "\n %2u %.*s", slot + 1, NAME_LENGTH, name);
    }
  fl_vm_open_window (self, text->str, (FlVmWindowPosition){ -1, -1, LIST_WIDTH + 1 });
  self->dialog =
      (FlVmDialog){ on_slot_key, on_done, .stops_clock = TRUE, .n_choices = FL_N_SAVE_SLOTS };
  draw_slot_marker (self);
}

static void
on_name_given (FlEngine *self, gboolean accepted)
{
  if (accepted)
    save_to_slot (self, self->dialog.target, self->dialog.field.text);
}

static void
on_save_slot_chosen (FlEngine *self, gboolean accepted)
{
  const guint slot = self->dialog.choice;
  g_autoptr (GBytes) occupant = accepted ? read_slot (self, slot) : NULL;
  g_autofree char *heading = fl_charset_encode_lossy (
      occupant != NULL ? _ ("Replace it with a game named:") : _ ("Name this game:"));
  g_autofree char *text = g_strdup_printf ("%-*.*s\n\n ", LIST_WIDTH, LIST_WIDTH, heading);
  FlPoint cell;

  if (!accepted)
    return;
  fl_vm_open_window (self, text, (FlVmWindowPosition){ -1, -1, LIST_WIDTH + 1 });
  cell = self->window_cell;
  cell.y += LIST_HEADING_ROWS;
  fl_vm_ask (self, cell, NAME_LENGTH, FL_TEXT_ON_WHITE, on_name_given);
  self->dialog.target = slot;
  self->dialog.stops_clock = TRUE;
}

void
fl_vm_ask_to_save (FlEngine *self)
{
  if (self->state.setup.saves_without_prompt)
    save_to_slot (self, 0, "");
  else
    choose_slot (self, _ ("Save where? Enter or Esc"), on_save_slot_chosen);
}

static void
on_restore_slot_chosen (FlEngine *self, gboolean accepted)
{
  if (accepted)
    restore_from_slot (self, self->dialog.choice);
}

void
fl_vm_ask_to_restore (FlEngine *self)
{
  if (self->state.setup.saves_without_prompt)
    restore_from_slot (self, 0);
  else
    choose_slot (self, _ ("Restore which? Enter or Esc"), on_restore_slot_chosen);
}
