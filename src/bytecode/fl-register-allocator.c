#include "fl-register-allocator.h"

enum
{
  N_SLOTS = G_MAXUINT8 + 1,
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
  guint8 used_by[N_SLOTS];
} Slot;

struct _FlRegisterAllocator
{
  guint8 first;
  guint64 clock;
  GHashTable *by_key;
  Slot slots[N_SLOTS];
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
get_state (const Slot *slot)
{
  if (slot->key != NULL)
    return slot->n_users > 0 ? STATE_IN_USE : STATE_RELEASED;
  return slot->last_taken > 0 ? STATE_RETIRED : STATE_FRESH;
}

void
fl_register_allocator_release (FlRegisterAllocator *self, guint8 logic)
{
  for (Slot *slot = self->slots + self->first; slot < self->slots + N_SLOTS; slot++)
    {
      slot->n_users -= slot->used_by[logic];
      slot->used_by[logic] = FALSE;
    }
}

static Slot *
find_oldest (FlRegisterAllocator *self, State state)
{
  Slot *oldest = NULL;

  for (Slot *slot = self->slots + self->first; slot < self->slots + N_SLOTS; slot++)
    if (get_state (slot) == state && (oldest == NULL || slot->last_taken < oldest->last_taken))
      oldest = slot;
  return oldest;
}

static void
forget_key (FlRegisterAllocator *self, Slot *slot)
{
  if (slot->key != NULL)
    g_hash_table_remove (self->by_key, g_steal_pointer (&slot->key));
}

static void
give_key (FlRegisterAllocator *self, Slot *slot, const char *key)
{
  forget_key (self, slot);
  slot->key = g_strdup (key);
  g_hash_table_insert (self->by_key, slot->key, slot);
}

void
fl_register_allocator_prefer (FlRegisterAllocator *self, const char *key, guint8 number)
{
  g_return_if_fail (number >= self->first);

  if (get_state (&self->slots[number]) == STATE_FRESH && !g_hash_table_contains (self->by_key, key))
    give_key (self, &self->slots[number], key);
}

const char *
fl_register_allocator_get_key (const FlRegisterAllocator *self, guint8 number)
{
  return self->slots[number].n_users > 0 ? self->slots[number].key : NULL;
}

int
fl_register_allocator_take (FlRegisterAllocator *self, guint8 logic, const char *key)
{
  Slot *slot = g_hash_table_lookup (self->by_key, key);

  for (State state = STATE_FRESH; slot == NULL && state < STATE_IN_USE; state++)
    if ((slot = find_oldest (self, state)) != NULL)
      give_key (self, slot, key);
  if (slot == NULL)
    return FL_NO_REGISTER;
  slot->n_users += !slot->used_by[logic];
  slot->used_by[logic] = TRUE;
  slot->last_taken = ++self->clock;
  return slot - self->slots;
}

int
fl_register_allocator_find (const FlRegisterAllocator *self, const char *key)
{
  const Slot *slot = g_hash_table_lookup (self->by_key, key);

  return slot != NULL && slot->n_users > 0 ? slot - self->slots : FL_NO_REGISTER;
}

void
fl_register_allocator_retire (FlRegisterAllocator *self)
{
  guint n_dormant = 0;

  for (guint number = self->first; number < N_SLOTS; number++)
    n_dormant += get_state (&self->slots[number]) == STATE_RELEASED;
  for (; n_dormant > MAX_RELEASED; n_dormant--)
    forget_key (self, find_oldest (self, STATE_RELEASED));
}

gboolean
fl_register_allocator_is_retired (const FlRegisterAllocator *self, guint8 number)
{
  return get_state (&self->slots[number]) == STATE_RETIRED;
}
