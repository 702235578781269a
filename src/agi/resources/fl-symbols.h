#pragma once

#include "fl-game.h"

typedef enum
{
  FL_SYMBOL_FLAG,
  FL_SYMBOL_VARIABLE,
  FL_SYMBOL_ITEM,
  FL_SYMBOL_ROOM,
  FL_SYMBOL_ACTOR,
  FL_SYMBOL_SPRITE,
  FL_N_SYMBOL_KINDS,
} FlSymbolKind;

/* What a flag or variable is for. */
typedef enum
{
  FL_PURPOSE_PRELUDE, /* means nothing once the code that uses it is gone */
  FL_PURPOSE_NAMED,   /* one of logic's own names, or part of a timer */
  FL_PURPOSE_WHEN,    /* is set while the condition of a WHEN holds */
  FL_PURPOSE_ROOM,    /* holds the number of an actor's room */
  FL_PURPOSE_SIGNAL,  /* is set by the interpreter, which keeps its number with the actor */
  FL_N_PURPOSES,
} FlPurpose;

typedef struct
{
  FlSymbolKind kind;
  FlPurpose purpose;
  guint8 number;
  guint8 scope;     /* the only room in which the number has this meaning, or 0 */
  const char *id;   /* the same in every build of the project */
  const char *name; /* for messages, in UTF-8 */
} FlSymbol;

/* What the numbers in a compiled game stand for, so that its saved games suit later builds. */
typedef struct
{
  guint32 project_id;
  guint8 first_flag, first_variable; /* those below mean the same in every build */
  guint8 unread_flag;                /* may be set to no effect */
  GArray *entries;                   /* of FlSymbol */
  GStringChunk *strings;
} FlSymbols;

FlSymbols *fl_symbols_new (void);
void fl_symbols_free (FlSymbols *self);
/* Copies the strings of @symbol. */
void fl_symbols_add (FlSymbols *self, FlSymbol symbol);
/* A copy without the symbols of other rooms. */
FlSymbols *fl_symbols_copy_for_room (const FlSymbols *self, guint8 room);

GBytes *fl_symbols_encode (const FlSymbols *self);
/* Returns NULL if @bytes are damaged. */
FlSymbols *fl_symbols_decode (GBytes *bytes);

/* Whether sound @number of @game is one of those below. */
gboolean fl_game_sound_carries_symbols (const FlGame *self, guint8 number);
/*
 * A game carries its encoded symbols after the ends of silent sounds, at free numbers. Every
 * container keeps those, and no interpreter loads a sound that logic does not ask for.
 */
void fl_game_set_symbols (FlGame *self, GBytes *encoded);
/* Returns NULL if the game has none. */
FlSymbols *fl_game_dup_symbols (const FlGame *self);

static inline const FlSymbol *
fl_symbols_get (const FlSymbols *self, guint index)
{
  return &g_array_index (self->entries, FlSymbol, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSymbols, fl_symbols_free)
