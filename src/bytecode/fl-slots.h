#pragma once

#include <glib.h>

enum
{
  FL_NO_SLOT = -1,
};

/*
 * Hands out AGI's variables, or its flags, by key. A key keeps its number while any logic uses it
 * and for a while after, so that a running game keeps its state as its logic is retyped.
 */
typedef struct _FlSlots FlSlots;

FlSlots *fl_slots_new (guint8 first);
void fl_slots_free (FlSlots *self);

/* Forgets what @logic uses, before it is generated anew. */
void fl_slots_release (FlSlots *self, guint8 logic);
/* Returns FL_NO_SLOT if all are in use. */
int fl_slots_take (FlSlots *self, guint8 logic, const char *key);
/* Gives a new @key that number, unless it has ever been handed out. */
void fl_slots_prefer (FlSlots *self, const char *key, guint8 number);
/* Returns NULL unless some logic uses @number. */
const char *fl_slots_get_key (const FlSlots *self, guint8 number);
/* Returns FL_NO_SLOT unless some logic uses @key. */
int fl_slots_find (const FlSlots *self, const char *key);

/* Takes their numbers from the keys that have been out of use longest. */
void fl_slots_retire (FlSlots *self);
/* Whether @number may hold an old key's value, and must be cleared for its next. */
gboolean fl_slots_is_retired (const FlSlots *self, guint8 number);
