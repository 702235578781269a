/*
 * Each saved game describes the export that made it. A string holds a build id, a hash of all its
 * symbols. The items that the game does not use hold, as their rooms, a hash of each list of things
 * and a two-byte tag for each flag and variable. After restoring a game with another build id, a
 * logic that no room uses compares the hashes, and then sorts the values by their tags.
 */

#include "fl-restore-logic.h"

#include "fl-items.h"
#include "fl-logic.h"
#include "fl-operand.h"
#include "fl-registers.h"
#include "fl-sound-logic.h"
#include "fl-symbols.h"

/* Like the standard answers, it is part of the game and so is not translated. */
#define REFUSAL                                                                                    \
  "That game was saved by another version of this one, which had other rooms, actors, items or "   \
  "flags. It cannot be restored, so the game will start again."

enum
{
  STRING_OUR_BUILD_ID = 10, /* some versions of AGI have only 12 strings */
  STRING_SAVED_BUILD_ID,
  BUILD_ID_LENGTH = 16,

  /* Items, from the last down. None is ever in room 255, where ego would carry it. */
  CELL_N_FLAGS = FL_MAX_ITEMS - 1, /* plus one, so that 0 means that there are no tags */
  CELL_N_VARIABLES = CELL_N_FLAGS - 1,
  CELL_LISTS = CELL_N_VARIABLES - 1, /* a length and a hash for each kind of thing */
  CELLS_PER_LIST = 3,
  CELL_TAGS = CELL_LISTS - CELLS_PER_LIST * (FL_N_SYMBOL_KINDS - FL_SYMBOL_ITEM),
  N_CELL_VALUES = FL_ITEM_CARRIED,

  /* A tag's first byte is 0 for a value that is not kept, and above this for one that must be. */
  LAST_DISPENSABLE_TAG = 15,

  VAR_SORTED = 128, /* from here on, the values wait in their new order */
  VAR_CELL = 248,
  VAR_REGISTER,
  VAR_N_LEFT,
  VAR_N_VARIABLES,
  VAR_VALUE,
  VAR_FIRST_BYTE,
  VAR_SECOND_BYTE,
  VAR_LENGTH,

  UNUSED_ITEM_SIZE = 5,
  TESTS_SIZE = 80, /* in logic 0, with the build id */
  MAX_TAGS = VAR_CELL - VAR_SORTED,
  MAX_LOGIC_SIZE = 20000, /* so that it fits Sierra's heap between two rooms */
};

typedef struct
{
  guint8 first, second;
} Tag;

typedef struct
{
  const FlSymbols *symbols;
  GPtrArray *values; /* of FlSymbol: the flags and variables that have tags */
  Tag *tags;         /* of those */
  guint n_flags, n_variables;
  GString *prelude; /* describes the numbers that cannot be moved */
  FlItems *items;
  guint n_real_items;
  char *build_id;
} Plan;

static void
plan_clear (Plan *self)
{
  g_ptr_array_unref (self->values);
  g_free (self->tags);
  g_string_free (self->prelude, TRUE);
  fl_items_free (self->items);
  g_free (self->build_id);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Plan, plan_clear)

static guint32
hash_text (const char *text)
{
  g_autofree char *digits = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  digits[2 * sizeof (guint32)] = '\0';
  return g_ascii_strtoull (digits, NULL, 16);
}

static gboolean
is_dispensable (const FlSymbol *symbol)
{
  return symbol->purpose != FL_PURPOSE_NAMED && symbol->purpose != FL_PURPOSE_WHEN;
}

static Tag
make_tag (const FlSymbol *symbol)
{
  const guint32 hash = hash_text (symbol->id);
  const guint first = is_dispensable (symbol) ? 1 : LAST_DISPENSABLE_TAG + 1;
  const guint end = is_dispensable (symbol) ? LAST_DISPENSABLE_TAG + 1 : N_CELL_VALUES;

  return (Tag){ first + (hash >> 16) % (end - first), 1 + (hash & 0xFFFF) % (N_CELL_VALUES - 1) };
}

/* Symbols whose tags clash get one that is never looked for, so that their values are missed. */
static void
make_tags (Plan *self)
{
  const guint n_values = self->values->len;
  g_autofree Tag *wanted = g_new (Tag, n_values);

  self->tags = g_new (Tag, n_values);
  for (guint i = 0; i < n_values; i++)
    self->tags[i] = wanted[i] = make_tag (self->values->pdata[i]);
  for (guint i = 0; i < n_values; i++)
    for (guint j = 0; j < n_values; j++)
      {
        const FlSymbol *a = self->values->pdata[i], *b = self->values->pdata[j];

        if (wanted[i].first == wanted[j].first && wanted[i].second == wanted[j].second &&
            (a->scope == b->scope || a->scope == 0 || b->scope == 0) && !g_str_equal (a->id, b->id))
          self->tags[i] = (Tag){ LAST_DISPENSABLE_TAG + 1, 0 };
      }
}

static void
record_value (Plan *self, const FlSymbol *symbol)
{
  if (symbol->purpose == FL_PURPOSE_SIGNAL && symbol->number >= FL_FIRST_FIXED_SIGNAL)
    return;
  if (symbol->purpose == FL_PURPOSE_SIGNAL)
    g_string_append_printf (self->prelude, "%s=%d\n", symbol->id, symbol->number);
  if (symbol->kind == FL_SYMBOL_FLAG)
    self->n_flags = MAX (self->n_flags, symbol->number + 1U - FL_FIRST_FREE_FLAG);
  else
    self->n_variables = MAX (self->n_variables, symbol->number + 1U - FL_FIRST_FREE_VARIABLE);
  g_ptr_array_add (self->values, (gpointer) symbol);
}

static Plan
make_plan (const FlSymbols *symbols, FlItems *items)
{
  Plan self = { symbols, g_ptr_array_new (), .prelude = g_string_new (NULL), .items = items };
  g_autoptr (GString) all = g_string_new (NULL);

  g_string_printf (self.prelude, "%d %d\n", symbols->first_flag, symbols->first_variable);
  for (guint i = 0; i < symbols->entries->len; i++)
    {
      const FlSymbol *symbol = fl_symbols_get (symbols, i);

      g_string_append_printf (all, "%d %s=%d\n", symbol->kind, symbol->id, symbol->number);
      if (symbol->kind <= FL_SYMBOL_VARIABLE)
        record_value (&self, symbol);
    }
  g_string_append (all, self.prelude->str);
  self.build_id = g_compute_checksum_for_string (G_CHECKSUM_SHA256, all->str, -1);
  self.build_id[BUILD_ID_LENGTH] = '\0';

  /* ScummVM takes the number of items from the saved game, so it must never change. */
  self.n_real_items = items->entries->len - 1;
  while (items->entries->len < FL_MAX_ITEMS)
    fl_items_add (items, "?", FL_ITEM_NOWHERE);
  return self;
}

static gboolean
has_space_for_tags (const Plan *self)
{
  const guint n_tags = self->n_flags + self->n_variables;

  return n_tags <= MAX_TAGS && 2 * n_tags + self->n_real_items <= CELL_TAGS &&
         FL_FIRST_FREE_VARIABLE + self->n_variables <= VAR_SORTED &&
         self->values->len <= MAX_LOGIC_SIZE / 32; /* more could not fit, and would be slow */
}

/* The place of a value among the tags. */
static guint
get_position (const Plan *self, const FlSymbol *symbol)
{
  return symbol->kind == FL_SYMBOL_FLAG ? (guint) symbol->number - FL_FIRST_FREE_FLAG
                                        : self->n_flags + symbol->number - FL_FIRST_FREE_VARIABLE;
}

static guint8 *
get_cell (const Plan *self, guint cell)
{
  return &g_array_index (self->items->entries, FlItemEntry, cell).room;
}

static void
emit_read (FlAssembler *code, guint8 variable)
{
  FL_EMIT (code, GET_ROOM_V, VAR_CELL, variable);
  FL_EMIT (code, DECREMENT, VAR_CELL);
}

static void
emit_write (FlAssembler *code, guint8 cell, guint8 value)
{
  FL_EMIT (code, ASSIGNN, FL_VAR_SCRATCH, value);
  FL_EMIT (code, PUT, cell, FL_VAR_SCRATCH);
}

/* Things may have been added at the end of a list, so each of its beginnings will do. */
static void
emit_test_list (const Plan *self, FlAssembler *code, FlSymbolKind kind, FlLabel refuse)
{
  const guint cell = CELL_LISTS - CELLS_PER_LIST * (kind - FL_SYMBOL_ITEM);
  const FlLabel fits = fl_assembler_new_label (code);
  guint32 hash = hash_text (self->prelude->str);
  guint next = 0;

  emit_read (code, VAR_LENGTH);
  emit_read (code, VAR_FIRST_BYTE);
  emit_read (code, VAR_SECOND_BYTE);
  for (guint length = 0;; length++)
    {
      const guint8 cells[] = { length, (hash >> 16) % N_CELL_VALUES, hash % N_CELL_VALUES };
      g_autofree char *longer = NULL;

      for (guint i = 0; i < CELLS_PER_LIST; i++)
        *get_cell (self, cell - i) = MIN (cells[i], N_CELL_VALUES - 1);
      FL_IF (code, FL_IS (EQUALN, VAR_LENGTH, *get_cell (self, cell)),
             FL_IS (EQUALN, VAR_FIRST_BYTE, cells[1]), FL_IS (EQUALN, VAR_SECOND_BYTE, cells[2]))
        {
          fl_assembler_jump (code, fits);
        }
      while (next < self->symbols->entries->len &&
             fl_symbols_get (self->symbols, next)->kind != kind)
        next++;
      if (next == self->symbols->entries->len)
        break;
      longer = g_strdup_printf ("%u %s=%d", hash, fl_symbols_get (self->symbols, next)->id,
                                fl_symbols_get (self->symbols, next)->number);
      hash = hash_text (longer);
      next++;
    }
  fl_assembler_jump (code, refuse);
  fl_assembler_bind (code, fits);
}

static FlTestOp
test_scope (const FlSymbol *symbol)
{
  return symbol->scope != 0 ? FL_IS (EQUALN, FL_VAR_ROOM, symbol->scope)
                            : fl_test_op_new_constant (TRUE);
}

/* Copies the current value to wherever its tag belongs now. */
static void
emit_sort_value (const Plan *self, FlAssembler *code, FlLabel refuse)
{
  FL_EMIT (code, RESET, FL_FLAG_SCRATCH);
  for (guint i = 0; i < self->values->len; i++)
    if (self->tags[i].second != 0)
      FL_IF (code, FL_IS (EQUALN, VAR_FIRST_BYTE, self->tags[i].first),
             FL_IS (EQUALN, VAR_SECOND_BYTE, self->tags[i].second),
             test_scope (self->values->pdata[i]))
        {
          FL_EMIT (code, ASSIGNV, VAR_SORTED + get_position (self, self->values->pdata[i]),
                   VAR_VALUE);
          FL_EMIT (code, SET, FL_FLAG_SCRATCH);
        }
  FL_IF (code, FL_IS_NOT (ISSET, FL_FLAG_SCRATCH),
         FL_IS (GREATERN, VAR_FIRST_BYTE, LAST_DISPENSABLE_TAG))
    {
      fl_assembler_jump (code, refuse);
    }
}

/* Takes each flag and then each variable of the saved game, leaving it clear. */
static void
emit_sort (const Plan *self, FlAssembler *code, FlLabel refuse)
{
  const FlLabel again = fl_assembler_new_label (code), done = fl_assembler_new_label (code);

  FL_EMIT (code, ASSIGNN, VAR_REGISTER, FL_FIRST_FREE_FLAG - 1);
  fl_assembler_bind (code, again);
  FL_IF (code, FL_IS (EQUALV, VAR_N_LEFT, VAR_N_VARIABLES))
    {
      FL_EMIT (code, ASSIGNN, VAR_REGISTER, FL_FIRST_FREE_VARIABLE - 1);
    }
  fl_assembler_require (code, FL_IS (GREATERN, VAR_N_LEFT, 0), done);
  FL_EMIT (code, INCREMENT, VAR_REGISTER);
  FL_IF (code, FL_IS (GREATERV, VAR_N_LEFT, VAR_N_VARIABLES))
    {
      FL_EMIT (code, ASSIGNN, VAR_VALUE, 0);
      FL_IF (code, FL_IS (ISSETV, VAR_REGISTER))
        {
          FL_EMIT (code, INCREMENT, VAR_VALUE);
        }
      FL_EMIT (code, RESET_V, VAR_REGISTER);
    }
  FL_ELSE (code)
    {
      FL_EMIT (code, RINDIRECT, VAR_VALUE, VAR_REGISTER);
      FL_EMIT (code, LINDIRECTN, VAR_REGISTER, 0);
    }
  FL_EMIT (code, DECREMENT, VAR_N_LEFT);
  emit_read (code, VAR_FIRST_BYTE);
  emit_read (code, VAR_SECOND_BYTE);
  FL_IF (code, FL_IS (GREATERN, VAR_VALUE, 0))
    {
      emit_sort_value (self, code, refuse);
    }
  fl_assembler_jump (code, again);
  fl_assembler_bind (code, done);
}

static void
emit_unsort (const Plan *self, FlAssembler *code)
{
  const FlLabel again = fl_assembler_new_label (code);

  for (guint i = 0; i < self->n_flags; i++)
    FL_IF (code, FL_IS (GREATERN, VAR_SORTED + i, 0))
      {
        FL_EMIT (code, SET, FL_FIRST_FREE_FLAG + i);
      }
  for (guint i = 0; i < self->n_variables; i++)
    FL_EMIT (code, ASSIGNV, FL_FIRST_FREE_VARIABLE + i, VAR_SORTED + self->n_flags + i);

  FL_EMIT (code, ASSIGNN, FL_VAR_SCRATCH, VAR_SORTED - 1);
  fl_assembler_bind (code, again);
  FL_IF (code, FL_IS (LESSN, FL_VAR_SCRATCH, G_MAXUINT8))
    {
      FL_EMIT (code, INCREMENT, FL_VAR_SCRATCH);
      FL_EMIT (code, LINDIRECTN, FL_VAR_SCRATCH, 0);
      fl_assembler_jump (code, again);
    }
}

/* New items go to their homes, and the cells come to describe this export. */
static void
emit_renew_items (const Plan *self, FlAssembler *code)
{
  FL_EMIT (code, ASSIGNN, FL_VAR_SCRATCH, CELL_LISTS);
  FL_EMIT (code, GET_ROOM_V, FL_VAR_SCRATCH, FL_VAR_SCRATCH_2);
  for (guint item = 1; item <= self->n_real_items; item++)
    FL_IF (code, FL_IS (LESSN, FL_VAR_SCRATCH_2, item))
      {
        emit_write (code, item, *get_cell (self, item));
      }
  for (guint cell = CELL_TAGS + 1 - 2 * (self->n_flags + self->n_variables); cell < FL_MAX_ITEMS;
       cell++)
    emit_write (code, cell, *get_cell (self, cell));
}

static void
emit_migration (const Plan *self, FlAssembler *code, FlLabel refuse)
{
  FL_EMIT (code, ASSIGNN, VAR_CELL, CELL_N_FLAGS);
  emit_read (code, VAR_N_LEFT);
  emit_read (code, VAR_N_VARIABLES);
  fl_assembler_require (code, FL_IS (GREATERN, VAR_N_LEFT, 0), refuse);
  FL_EMIT (code, DECREMENT, VAR_N_LEFT);
  FL_EMIT (code, ADDV, VAR_N_LEFT, VAR_N_VARIABLES);
  for (FlSymbolKind kind = FL_SYMBOL_ITEM; kind < FL_N_SYMBOL_KINDS; kind++)
    emit_test_list (self, code, kind, refuse);
  emit_sort (self, code, refuse);
  emit_unsort (self, code);
  emit_renew_items (self, code);
  FL_EMIT (code, SET_STRING, STRING_SAVED_BUILD_ID,
           fl_assembler_add_message (code, self->build_id));
}

/* Rooms share the flags of their WHENs, so each puts its own tags on them. */
static void
emit_room_tags (const Plan *self, FlAssembler *code)
{
  g_autoptr (GHashTable) cleared = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->values->len; i++)
    {
      const FlSymbol *symbol = self->values->pdata[i];
      const guint cell = CELL_TAGS - 2 * get_position (self, symbol);

      if (symbol->scope == 0)
        continue;
      if (g_hash_table_add (cleared, GUINT_TO_POINTER (cell)))
        emit_write (code, cell, 0);
      FL_IF (code, test_scope (symbol))
        {
          emit_write (code, cell, self->tags[i].first);
          emit_write (code, cell - 1, self->tags[i].second);
        }
    }
}

/* Fills in the cells. Returns NULL if the game is too large for this. */
static GBytes *
generate_migration (Plan *self)
{
  g_autoptr (FlAssembler) code = fl_assembler_new ();
  const FlLabel refuse = fl_assembler_new_label (code);

  if (!has_space_for_tags (self))
    return NULL;
  make_tags (self);
  *get_cell (self, CELL_N_FLAGS) = self->n_flags + 1;
  *get_cell (self, CELL_N_VARIABLES) = self->n_variables;
  for (guint i = 0; i < self->values->len; i++)
    {
      const FlSymbol *symbol = self->values->pdata[i];
      const guint cell = CELL_TAGS - 2 * get_position (self, symbol);

      if (symbol->scope == 0)
        {
          *get_cell (self, cell) = self->tags[i].first;
          *get_cell (self, cell - 1) = self->tags[i].second;
        }
    }
  FL_IF (code, FL_IS (ISSET, FL_FLAG_RESTORED))
    {
      emit_migration (self, code, refuse);
    }
  emit_room_tags (self, code);
  fl_assembler_bind (code, refuse);
  if (fl_assembler_get_size (code) <= MAX_LOGIC_SIZE)
    return fl_assembler_finish (code, NULL);
  *get_cell (self, CELL_N_FLAGS) = 0;
  return NULL;
}

/* Restoring stops the sound without setting its flag, for which the music would wait for ever. */
static void
emit_end_sound (const Plan *self, FlAssembler *code)
{
  for (guint i = 0; i < self->values->len; i++)
    {
      const FlSymbol *symbol = self->values->pdata[i];

      if (g_str_equal (symbol->id, FL_KEY_SOUND_ENDED))
        FL_EMIT (code, SET, symbol->number);
    }
}

/* Puts the tests before the code of logic 0. @migration is that logic's number, or 0. */
static GBytes *
generate_main_logic (const Plan *self, const FlLogic *main_logic, guint8 migration, GError **error)
{
  g_autoptr (FlAssembler) code = fl_assembler_new ();
  const FlTestOp is_foreign =
      FL_IS_NOT (COMPARE_STRINGS, STRING_OUR_BUILD_ID, STRING_SAVED_BUILD_ID);
  guint8 build_id, refusal;

  for (guint number = 1; number <= main_logic->messages->len; number++)
    fl_assembler_add_message (code, fl_logic_get_message (main_logic, number));
  build_id = fl_assembler_add_message (code, self->build_id);
  refusal = fl_assembler_add_message (code, REFUSAL);

  FL_IF (code, FL_IS (ISSET, FL_FLAG_RESTORED))
    {
      FL_EMIT (code, SET_STRING, STRING_OUR_BUILD_ID, build_id);
      if (migration != 0)
        FL_IF (code, is_foreign)
          {
            FL_EMIT (code, CALL, migration);
          }
      FL_IF (code, is_foreign)
        {
          FL_EMIT (code, PRINT, refusal);
          FL_EMIT (code, SET, FL_FLAG_RESTART_UNASKED);
          FL_EMIT (code, RESTART_GAME);
        }
      emit_end_sound (self, code);
      FL_EMIT (code, RESET, FL_FLAG_RESTORED);
    }
  FL_IF (code, FL_IS (ISSET, FL_FLAG_NEW_ROOM))
    {
      FL_EMIT (code, SET_STRING, STRING_SAVED_BUILD_ID, build_id);
      if (migration != 0)
        FL_EMIT (code, CALL, migration);
    }
  fl_assembler_append (code, main_logic->code);
  return fl_assembler_finish (code, error);
}

/* The highest, which a new room is least likely to take. Returns 0 if all are in use. */
static guint8
find_free_logic (const FlGame *game)
{
  guint8 number = FL_GAME_LOGIC;

  while (number > 0 && fl_game_get_resource (game, FL_RESOURCE_LOGIC, number) != NULL)
    number--;
  return number;
}

static gboolean
set_resource (FlGame *game, FlResourceKind kind, guint8 number, GBytes *taken)
{
  g_autoptr (GBytes) bytes = taken;

  if (bytes != NULL)
    fl_game_set_resource (game, kind, number, bytes);
  return bytes != NULL;
}

gboolean
fl_restore_logic_add (FlGame *game, GError **error)
{
  g_autoptr (FlSymbols) symbols = fl_game_dup_symbols (game);
  g_autoptr (FlLogic) main_logic =
      fl_logic_decode (fl_game_get_resource (game, FL_RESOURCE_LOGIC, FL_MAIN_LOGIC), NULL);
  g_auto (Plan) plan = make_plan (
      symbols, fl_items_decode (fl_game_get_resource (game, FL_RESOURCE_ITEMS, 0), NULL));
  guint8 migration = find_free_logic (game);

  if (migration != 0 &&
      !set_resource (game, FL_RESOURCE_LOGIC, migration, generate_migration (&plan)))
    migration = 0;
  return set_resource (game, FL_RESOURCE_LOGIC, FL_MAIN_LOGIC,
                       generate_main_logic (&plan, main_logic, migration, error)) &&
         set_resource (game, FL_RESOURCE_ITEMS, 0, fl_items_encode (plan.items, error));
}

gsize
fl_restore_logic_estimate (const FlItems *items)
{
  g_return_val_if_fail (items != NULL, 0);

  const gsize n_unused = FL_MAX_ITEMS - items->entries->len;

  return n_unused > 0 ? n_unused * UNUSED_ITEM_SIZE + sizeof REFUSAL + TESTS_SIZE : 0;
}
