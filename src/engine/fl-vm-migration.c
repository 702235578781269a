#include "fl-vm-migration.h"

#include <glib/gi18n-lib.h>

#include "fl-error.h"

typedef struct
{
  const FlVmState *before;
  const FlSymbols *saved, *current;
  GHashTable *saved_ids, *current_ids; /* sets of FlSymbol */
} Migration;

/* An edit to logic may turn a flag into a variable, or back. */
static FlSymbolKind
get_namespace (const FlSymbol *symbol)
{
  return MAX (symbol->kind, FL_SYMBOL_VARIABLE);
}

static guint
hash_symbol (gconstpointer symbol)
{
  return g_str_hash (((const FlSymbol *) symbol)->id);
}

static gboolean
is_same_symbol (gconstpointer a, gconstpointer b)
{
  return get_namespace (a) == get_namespace (b) &&
         g_str_equal (((const FlSymbol *) a)->id, ((const FlSymbol *) b)->id);
}

static GHashTable *
index_symbols (const FlSymbols *symbols)
{
  GHashTable *set = g_hash_table_new (hash_symbol, is_same_symbol);

  for (guint i = 0; i < symbols->entries->len; i++)
    g_hash_table_add (set, (gpointer) fl_symbols_get (symbols, i));
  return set;
}

static guint8
get_value (const FlVmState *state, const FlSymbol *symbol)
{
  if (symbol->kind == FL_SYMBOL_ITEM)
    return state->item_rooms[symbol->number];
  return (symbol->kind == FL_SYMBOL_FLAG ? state->flags : state->variables)[symbol->number];
}

/* Whether ego is in the room or has just left it, or an item or actor has been left there. */
static gboolean
needs_room (const Migration *self, guint8 room)
{
  for (guint i = 0; i < self->saved->entries->len; i++)
    {
      const FlSymbol *symbol = fl_symbols_get (self->saved, i);

      if ((symbol->kind == FL_SYMBOL_ITEM || symbol->purpose == FL_PURPOSE_ROOM) &&
          get_value (self->before, symbol) == room &&
          g_hash_table_contains (self->current_ids, symbol))
        return TRUE;
    }
  return self->before->variables[FL_VAR_ROOM] == room ||
         self->before->variables[FL_VAR_PREVIOUS_ROOM] == room;
}

static gboolean
needs (const Migration *self, const FlSymbol *thing)
{
  if (thing->kind == FL_SYMBOL_ROOM)
    return needs_room (self, thing->number);
  for (int i = 0; i < FL_VM_N_ACTORS; i++)
    if (self->before->actors[i].drawn &&
        thing->number == (thing->kind == FL_SYMBOL_ACTOR ? i : self->before->actors[i].view))
      return TRUE;
  return FALSE;
}

static gboolean
is_number_taken (const FlSymbols *symbols, const FlSymbol *thing)
{
  for (guint i = 0; i < symbols->entries->len; i++)
    if (fl_symbols_get (symbols, i)->kind == thing->kind &&
        fl_symbols_get (symbols, i)->number == thing->number)
      return TRUE;
  return FALSE;
}

/* One whose number has been changed by hand may have nothing but its name to be known by. */
static const FlSymbol *
find_thing (const Migration *self, const FlSymbol *thing)
{
  const FlSymbol *found = g_hash_table_lookup (self->current_ids, thing);

  for (guint i = 0; found == NULL && i < self->current->entries->len; i++)
    {
      const FlSymbol *other = fl_symbols_get (self->current, i);

      if (other->kind == thing->kind && g_str_equal (other->name, thing->name) &&
          !g_hash_table_contains (self->saved_ids, other))
        found = other;
    }
  return found;
}

/* Any variable may hold the number of a room, actor or sprite, so those cannot be mapped. */
static gboolean
check_thing (const Migration *self, const FlSymbol *thing, GError **error)
{
  const FlSymbol *now = find_thing (self, thing);

  if (now != NULL && now->number != thing->number)
    g_set_error (error, FL_ERROR, FL_ERROR_CHANGED,
                 _ ("It is from another version of the game, in which “%s” had another number"),
                 now->name);
  else if (now == NULL && (needs (self, thing) || is_number_taken (self->current, thing)))
    g_set_error (error, FL_ERROR, FL_ERROR_CHANGED,
                 _ ("It is from another version of the game. This one no longer has “%s”"),
                 thing->name);
  else
    return TRUE;
  return FALSE;
}

static gboolean
has_new_symbol (const Migration *self, FlPurpose purpose)
{
  for (guint i = 0; i < self->current->entries->len; i++)
    if (fl_symbols_get (self->current, i)->purpose == purpose &&
        !g_hash_table_contains (self->saved_ids, fl_symbols_get (self->current, i)))
      return TRUE;
  return FALSE;
}

/* A name that has gone while another has come may have been retyped, and its value still matter. */
static gboolean
check_value (const Migration *self, const FlSymbol *symbol, GError **error)
{
  if ((symbol->purpose != FL_PURPOSE_NAMED && symbol->purpose != FL_PURPOSE_WHEN) ||
      get_value (self->before, symbol) == 0 || g_hash_table_contains (self->current_ids, symbol) ||
      !has_new_symbol (self, symbol->purpose))
    return TRUE;
  if (symbol->purpose == FL_PURPOSE_WHEN)
    g_set_error (error, FL_ERROR, FL_ERROR_CHANGED,
                 _ ("It is from another version of the game. A WHEN rule that had already run has "
                    "changed since"));
  else
    g_set_error (error, FL_ERROR, FL_ERROR_CHANGED,
                 _ ("It is from another version of the game. This one no longer has “%s”"),
                 symbol->name);
  return FALSE;
}

static gboolean
check_fit (const Migration *self, GError **error)
{
  if (self->saved->first_flag != self->current->first_flag ||
      self->saved->first_variable != self->current->first_variable)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_CHANGED,
                   _ ("It is from a version of the game that another release of Footline made"));
      return FALSE;
    }
  for (guint i = 0; i < self->saved->entries->len; i++)
    {
      const FlSymbol *symbol = fl_symbols_get (self->saved, i);

      if (!(symbol->kind > FL_SYMBOL_ITEM ? check_thing : check_value) (self, symbol, error))
        return FALSE;
    }
  return TRUE;
}

/* What is new is as it would be at the start of a game. */
static void
move_values (const Migration *self, const FlItems *items, FlVmState *state)
{
  const FlSymbols *current = self->current;

  memset (state->flags + current->first_flag, 0, FL_N_FLAGS - current->first_flag);
  memset (state->variables + current->first_variable, 0, FL_N_VARIABLES - current->first_variable);
  memset (state->item_rooms, 0, sizeof state->item_rooms);
  for (guint i = 0; i < items->entries->len; i++)
    state->item_rooms[i] = g_array_index (items->entries, FlItemEntry, i).room;
  for (guint i = 0; i < current->entries->len; i++)
    {
      const FlSymbol *now = fl_symbols_get (current, i);
      const FlSymbol *then = g_hash_table_lookup (self->saved_ids, now);

      if (then != NULL && now->kind == FL_SYMBOL_FLAG)
        state->flags[now->number] = get_value (self->before, then) != 0;
      else if (then != NULL && now->kind == FL_SYMBOL_VARIABLE)
        state->variables[now->number] = get_value (self->before, then);
      else if (then != NULL && now->kind == FL_SYMBOL_ITEM)
        state->item_rooms[now->number] = get_value (self->before, then);
    }
}

/* Actors remember which flag to set at the end of a move or an animation. */
static void
move_signals (const Migration *self, FlVmState *state)
{
  guint8 flags[FL_N_FLAGS];

  for (int number = 0; number < FL_N_FLAGS; number++)
    flags[number] = number < self->saved->first_flag ? number : self->current->unread_flag;
  for (guint i = 0; i < self->saved->entries->len; i++)
    {
      const FlSymbol *then = fl_symbols_get (self->saved, i);
      const FlSymbol *now = g_hash_table_lookup (self->current_ids, then);

      if (now != NULL && then->purpose == FL_PURPOSE_SIGNAL)
        flags[then->number] = now->number;
    }
  for (FlVmActor *actor = state->actors; actor < state->actors + FL_VM_N_ACTORS; actor++)
    {
      actor->arrival_flag = flags[actor->arrival_flag];
      actor->loop_flag = flags[actor->loop_flag];
    }
}

gboolean
fl_vm_state_migrate (FlVmState *state,
                     const FlSymbols *saved,
                     const FlSymbols *current,
                     const FlItems *items,
                     GError **error)
{
  g_autofree FlVmState *before = g_memdup2 (state, sizeof *state);
  g_autoptr (FlSymbols) here = fl_symbols_copy_for_room (current, state->variables[FL_VAR_ROOM]);
  g_autoptr (GHashTable) saved_ids = index_symbols (saved), current_ids = index_symbols (here);
  const Migration self = { before, saved, here, saved_ids, current_ids };

  if (!check_fit (&self, error))
    return FALSE;
  move_values (&self, items, state);
  move_signals (&self, state);
  return TRUE;
}
