#pragma once

#include <glib.h>

enum
{
  FL_NO_REGISTER = -1,
};

/*
 * Hands out AGI's variables, or its flags, by key. A key keeps its number while any logic uses it
 * and for a while after, so that a running game keeps its state as its logic is retyped.
 */
typedef struct _FlRegisterAllocator FlRegisterAllocator;

FlRegisterAllocator *fl_register_allocator_new (guint8 first);
void fl_register_allocator_free (FlRegisterAllocator *self);

/* Forgets what @logic uses, before it is generated anew. */
void fl_register_allocator_release (FlRegisterAllocator *self, guint8 logic);
/* Returns FL_NO_REGISTER if all are in use. */
int fl_register_allocator_take (FlRegisterAllocator *self, guint8 logic, const char *key);
/* Gives a new @key that number, unless it has ever been handed out. */
void fl_register_allocator_prefer (FlRegisterAllocator *self, const char *key, guint8 number);
/* Returns NULL unless some logic uses @number. */
const char *fl_register_allocator_get_key (const FlRegisterAllocator *self, guint8 number);
/* Returns FL_NO_REGISTER unless some logic uses @key. */
int fl_register_allocator_find (const FlRegisterAllocator *self, const char *key);

/* Takes their numbers from the keys that have been out of use longest. */
void fl_register_allocator_retire (FlRegisterAllocator *self);
/* Whether @number may hold an old key's value, and must be cleared for its next. */
gboolean fl_register_allocator_is_retired (const FlRegisterAllocator *self, guint8 number);
