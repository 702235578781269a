#include "fl-register-allocator.h"

enum
{
  N_REGISTERS = G_MAXUINT8 + 1,
  MAX_RELEASED = 16,
};

/* In the order in which they are handed out. */
typedef enum
{
  STATE_FRESH,
  STATE_RETIRED,
  STATE_RELEASED,
  STATE_IN_USE,
} State;

typedef struct
{
  char *key; /* NULL while it is fresh or retired */
  guint64 last_taken;
  guint n_users;
  guint8 used_by[N_REGISTERS];
} Register;

struct _FlRegisterAllocator
{
  guint8 first;
  guint64 clock;
  GHashTable *by_key;
  Register registers[N_REGISTERS];
};

FlRegisterAllocator *
fl_register_allocator_new (guint8 first)
{
  FlRegisterAllocator *self = g_new0 (FlRegisterAllocator, 1);

  self->first = first;
  self->by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

void
fl_register_allocator_free (FlRegisterAllocator *self)
{
  g_hash_table_unref (self->by_key);
  g_free (self);
}

static State
get_state (const Register *entry)
{
  if (entry->key != NULL)
    return entry->n_users > 0 ? STATE_IN_USE : STATE_RELEASED;
  return entry->last_taken > 0 ? STATE_RETIRED : STATE_FRESH;
}

void
fl_register_allocator_release (FlRegisterAllocator *self, guint8 logic)
{
  g_return_if_fail (self != NULL);

  for (Register *entry = self->registers + self->first; entry < self->registers + N_REGISTERS;
       entry++)
    {
      entry->n_users -= entry->used_by[logic];
      entry->used_by[logic] = FALSE;
    }
}

static Register *
find_oldest (FlRegisterAllocator *self, State state)
{
  Register *oldest = NULL;

  for (Register *entry = self->registers + self->first; entry < self->registers + N_REGISTERS;
       entry++)
    if (get_state (entry) == state && (oldest == NULL || entry->last_taken < oldest->last_taken))
      oldest = entry;
  return oldest;
}

static void
forget_key (FlRegisterAllocator *self, Register *entry)
{
  if (entry->key != NULL)
    g_hash_table_remove (self->by_key, g_steal_pointer (&entry->key));
}

static void
give_key (FlRegisterAllocator *self, Register *entry, const char *key)
{
  forget_key (self, entry);
  entry->key = g_strdup (key);
  g_hash_table_insert (self->by_key, entry->key, entry);
}

void
fl_register_allocator_prefer (FlRegisterAllocator *self, const char *key, guint8 number)
{
  g_return_if_fail (number >= self->first);

  if (get_state (&self->registers[number]) == STATE_FRESH &&
      !g_hash_table_contains (self->by_key, key))
    give_key (self, &self->registers[number], key);
}

const char *
fl_register_allocator_get_key (const FlRegisterAllocator *self, guint8 number)
{
  g_return_val_if_fail (self != NULL, NULL);
  return self->registers[number].n_users > 0 ? self->registers[number].key : NULL;
}

int
fl_register_allocator_take (FlRegisterAllocator *self, guint8 logic, const char *key)
{
  g_return_val_if_fail (self != NULL, 0);

  Register *entry = g_hash_table_lookup (self->by_key, key);

  for (State state = STATE_FRESH; entry == NULL && state < STATE_IN_USE; state++)
    if ((entry = find_oldest (self, state)) != NULL)
      give_key (self, entry, key);
  if (entry == NULL)
    return FL_NO_REGISTER;
  entry->n_users += !entry->used_by[logic];
  entry->used_by[logic] = TRUE;
  entry->last_taken = ++self->clock;
  return entry - self->registers;
}

int
fl_register_allocator_find (const FlRegisterAllocator *self, const char *key)
{
  g_return_val_if_fail (self != NULL, 0);

  const Register *entry = g_hash_table_lookup (self->by_key, key);

  return entry != NULL && entry->n_users > 0 ? entry - self->registers : FL_NO_REGISTER;
}

void
fl_register_allocator_retire (FlRegisterAllocator *self)
{
  guint n_dormant = 0;

  g_return_if_fail (self != NULL);

  for (guint number = self->first; number < N_REGISTERS; number++)
    n_dormant += get_state (&self->registers[number]) == STATE_RELEASED;
  for (; n_dormant > MAX_RELEASED; n_dormant--)
    forget_key (self, find_oldest (self, STATE_RELEASED));
}

gboolean
fl_register_allocator_is_retired (const FlRegisterAllocator *self, guint8 number)
{
  g_return_val_if_fail (self != NULL, FALSE);
  return get_state (&self->registers[number]) == STATE_RETIRED;
}
