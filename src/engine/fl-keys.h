#pragma once

#include "fl-engine.h"

/*
 * A key's name is the character that it types, or a word in any letter case, such as "enter",
 * "f1", "ctrl+r" or "alt+z". Returns 0 if no key has that name.
 */
FlKey fl_key_from_name (const char *name);
/* Returns NULL if @key has no name. */
char *fl_key_to_name (FlKey key);
/* Whether @key types a character, which is then its value. */
gboolean fl_key_is_character (FlKey key);
/* The key that walks ego that way. */
FlKey fl_key_from_direction (FlDirection direction);
