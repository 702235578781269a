#pragma once

#include "fl-diagnostics.h"
#include "fl-phrases.h"

enum
{
  FL_MAX_SOURCE_SIZE = 1 << 20,
  FL_MAX_NESTING = 64,
};

/* What a name or number turned out to stand for. */
typedef enum
{
  FL_MEANING_NONE,     /* as for the number of an actor that does not exist */
  FL_MEANING_VARIABLE, /* a flag, variable or timer */
  FL_MEANING_CONSTANT, /* the number of a room, actor or sprite, used as a value */
  FL_MEANING_ACTOR,
  FL_MEANING_ITEM,
  FL_MEANING_SPRITE,
  FL_MEANING_SOUND,
  FL_MEANING_ROOM,
  FL_MEANING_AREA,
} FlMeaning;

/* A value, condition or action. */
typedef struct _FlAstNode FlAstNode;

struct _FlAstNode
{
  FlOp op;
  FlSpan span;
  guint8 number; /* as written, or as resolved */
  guint8 n_arguments;
  guint8 is_broken; /* of a statement; this and the next are set on resolving */
  FlMeaning meaning;
  const FlPhrase *phrase; /* nullable */
  const char *text;       /* a folded name, or a literal in the game's character set */
  FlAstNode *next;        /* in a list */
  FlAstNode *arguments[]; /* NULL where they were left out */
};

/* One logic, parsed. Statements with errors are left out. */
typedef struct
{
  char *source;
  FlAstNode *statements; /* a list */
  FlDiagnostics *diagnostics;
  GPtrArray *blocks; /* the memory of the nodes */
  gsize n_spare;     /* bytes of the last block */
  GStringChunk *strings;
} FlSyntax;

FlSyntax *fl_syntax_parse (const char *source);
void fl_syntax_free (FlSyntax *self);

/* What could come next at the end of some source. */
typedef struct
{
  guint parts;         /* a bit for each FlGrammarClass */
  guint roles;         /* a bit for each FlRole that is a name */
  gboolean predicate;  /* what follows a subject, such as HERE */
  GPtrArray *keywords; /* of static strings in upper case */
} FlExpectation;

/* The caller owns the result's keywords. */
FlExpectation fl_syntax_expect (const char *source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSyntax, fl_syntax_free)
