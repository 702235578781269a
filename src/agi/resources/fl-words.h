#pragma once

#include <glib.h>

enum
{
  FL_GROUP_IGNORED = 0,
  FL_GROUP_ANY_WORD = 1,
  FL_GROUP_REST_OF_LINE = 9999,
  FL_MAX_SENTENCE_WORDS = 10,
};

typedef struct
{
  char *text;    /* lower-case ASCII that starts with a letter; it may hold spaces */
  guint16 group; /* shared by synonyms */
} FlWord;

/* A vocabulary is an array of FlWord that frees their text. */
GArray *fl_words_new (void);
void fl_words_add (GArray *words, const char *text, guint16 group);

/* To and from WORDS.TOK. Encoding sorts a copy, and refuses a word that could never be typed. */
GArray *fl_words_decode (GBytes *resource, GError **error);
GBytes *fl_words_encode (const GArray *words, GError **error);

/*
 * Returns @text, which is in the game's character set, without punctuation or extra spaces, and
 * with ß and æ spelt out.
 */
char *fl_words_tidy (const char *text);
/* Like fl_words_tidy(), in lower case and without accents, as the parser compares words. */
char *fl_words_normalize (const char *text);
