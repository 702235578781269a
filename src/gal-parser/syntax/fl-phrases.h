#pragma once

/*
 * The language's values, conditions and actions are phrases, each given by a pattern such as
 * "PUT thing IN room [AT x y]". That one table drives parsing, checking, completion and colours.
 */

#include <glib.h>

enum
{
  FL_MAX_ARGUMENTS = 5,
  FL_MAX_ELEMENTS = 8,
};

/* What a node of a logic is. Where there is a phrase, its pattern lists the node's arguments. */
typedef enum
{
  /* Values */
  FL_OP_NUMBER,
  FL_OP_NAME,
  FL_OP_RESERVED, /* one of AGI's own variables */
  FL_OP_CHAIN,    /* a value, and a list of the four below to apply to it */
  FL_OP_PLUS,
  FL_OP_MINUS,
  FL_OP_TIMES,
  FL_OP_DIVIDED,
  FL_OP_RANDOM,
  FL_OP_X_OF,
  FL_OP_Y_OF,
  FL_OP_DIRECTION_OF,
  FL_OP_CEL_OF,
  FL_OP_DISTANCE,

  /* Conditions */
  FL_OP_AND, /* AND and OR have a list of conditions */
  FL_OP_OR,
  FL_OP_NOT,
  FL_OP_EQUAL,
  FL_OP_UNEQUAL,
  FL_OP_LESS,
  FL_OP_AT_MOST,
  FL_OP_GREATER,
  FL_OP_AT_LEAST,
  FL_OP_STATE, /* one of the flags that AGI or the prelude keeps */
  FL_OP_SAID,
  FL_OP_HAS,
  FL_OP_HERE,
  FL_OP_IN,
  FL_OP_NEAR,
  FL_OP_HITS,
  FL_OP_MOVING,
  FL_OP_ARRIVED,
  FL_OP_FINISHED,
  FL_OP_CROWDED,
  FL_OP_CHANCE,
  FL_OP_EVERY,
  FL_OP_DONE,
  FL_OP_RUNNING,
  FL_OP_SOUND_PLAYING,
  FL_OP_SOUND_FINISHED,

  /* Actions */
  FL_OP_IF, /* IF and WHEN: a condition and a list of actions; IF adds one for ELSE */
  FL_OP_WHEN,
  FL_OP_GROUP, /* a list of actions */
  FL_OP_ASSIGN,
  FL_OP_ADD,
  FL_OP_SUBTRACT,
  FL_OP_SET,
  FL_OP_CLEAR,
  FL_OP_TOGGLE,
  FL_OP_AWARD,
  FL_OP_START,
  FL_OP_CANCEL,
  FL_OP_PRINT,
  FL_OP_DISPLAY,
  FL_OP_SHAKE,
  FL_OP_PLAY_SOUND,
  FL_OP_STOP_SOUND,
  FL_OP_STOP_MUSIC,
  FL_OP_END_GAME,
  FL_OP_GO_TO,
  FL_OP_STAY,
  FL_OP_TAKE,
  FL_OP_DROP,
  FL_OP_PUT,
  FL_OP_DRAW,
  FL_OP_ERASE,
  FL_OP_JUMP,
  FL_OP_DUCK,
  FL_OP_LOCK,
  FL_OP_UNLOCK,

  /* Actor commands: actions whose first argument is an actor, and which need it to be here */
  FL_OP_OPEN_GATES,
  FL_OP_CLOSE_GATES,
  FL_OP_MOVE,
  FL_OP_WALK,
  FL_OP_WANDER,
  FL_OP_FOLLOW,
  FL_OP_STOP,
  FL_OP_FACE,
  FL_OP_SPEED,
  FL_OP_KEEP,
  FL_OP_GHOST,
  FL_OP_SOLID,
  FL_OP_PRIORITY,
  FL_OP_CHANGE,
  FL_OP_POSE,
  FL_OP_PLAY,
  FL_OP_ANIMATE,

  /* Found only as arguments */
  FL_OP_TEXT,    /* a list of literals and values */
  FL_OP_LITERAL, /* characters of a text or sentence */
  FL_N_OPS,
} FlOp;

typedef enum
{
  FL_GRAMMAR_VALUE,
  FL_GRAMMAR_CONDITION,
  FL_GRAMMAR_ACTION,
} FlGrammarClass;

static inline FlGrammarClass
fl_op_get_class (FlOp op)
{
  return op >= FL_OP_IF    ? FL_GRAMMAR_ACTION
         : op >= FL_OP_AND ? FL_GRAMMAR_CONDITION
                           : FL_GRAMMAR_VALUE;
}

/* What may stand at one place in a phrase. */
typedef enum
{
  FL_ROLE_KEYWORD,
  FL_ROLE_CHOICE, /* a keyword that has alternatives or may be left out; gives its index */
  FL_ROLE_VALUE,
  FL_ROLE_NUMBER,
  FL_ROLE_TEXT,
  FL_ROLE_SENTENCE,
  /* The rest are names. */
  FL_ROLE_FLAG,
  FL_ROLE_VARIABLE,
  FL_ROLE_TIMER,
  FL_ROLE_ACTOR,
  FL_ROLE_ITEM,
  FL_ROLE_ACTOR_OR_ITEM,
  FL_ROLE_SPRITE,
  FL_ROLE_SOUND,
  FL_ROLE_ROOM,
  FL_ROLE_AREA,
} FlRole;

typedef struct
{
  FlRole role;
  GStrv words;         /* as the pattern spells them; only a choice has more than one */
  int min, max;        /* of a value or number */
  guint8 argument;     /* its index, unless this is a keyword */
  guint8 optional_run; /* if this element is absent, so many are, itself included */
} FlElement;

typedef struct
{
  FlOp op;
  const char *pattern;
  guint8 number; /* of FL_OP_NUMBER, FL_OP_RESERVED and FL_OP_STATE */
  guint8 n_elements;
  FlElement elements[FL_MAX_ELEMENTS];
} FlPhrase;

typedef struct
{
  const FlPhrase *begins;  /* nullable: the phrase that begins with this word */
  const FlPhrase *follows; /* nullable: the phrase in which it comes after a subject */
  FlGrammarClass part;     /* of the first phrase that has it */
  gboolean is_joining;     /* such as IF and AND */
} FlKeyword;

const FlPhrase *fl_phrases_get (guint *n_phrases);
/* Each FlKeyword, by its folded word. */
GHashTable *fl_keywords_get (void);
/* Returns NULL if the folded @word is no keyword. */
const FlKeyword *fl_keyword_find (const char *word);
/* Such as "an actor"; translated. */
const char *fl_role_describe (FlRole role);
