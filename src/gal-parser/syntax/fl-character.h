#pragma once

#include <glib.h>

/* For a message, such as: “ж” (U+0436 CYRILLIC SMALL LETTER ZHE). */
char *fl_character_describe (gunichar character);

/* The first character of @utf8 that has no spelling in a game's vocabulary, or 0. */
gunichar fl_character_find_unreadable (const char *utf8);
/* Explains, in whole sentences, that @character cannot be typed in a game. */
char *fl_character_explain_unreadable (gunichar character);
