#pragma once

#include "fl-diagnostics.h"
#include "fl-game.h"
#include "fl-phrases.h"

/* What logic does with one of its own names. */
typedef enum
{
  FL_USE_READ = 1 << 0,
  FL_USE_SET = 1 << 1,
  FL_USE_COUNTED = 1 << 2, /* which makes it a variable and no flag */
  FL_USE_STARTED = 1 << 3,
  FL_USE_TIMED = 1 << 4,   /* read as a timer */
  FL_USE_AWARDED = 1 << 5, /* which reads the flag too */
} FlUse;

/* What logic does with an actor. The prelude keeps only the state that these call for. */
typedef enum
{
  FL_TRAIT_PLACED = 1 << 0,
  FL_TRAIT_FOLLOWS = 1 << 1,
  FL_TRAIT_MOVES = 1 << 2,
  FL_TRAIT_POSES = 1 << 3,
  FL_TRAIT_PLAYS = 1 << 4,
  FL_TRAIT_CHANGES = 1 << 5,
} FlTrait;

typedef struct
{
  FlUse uses;
  guint8 award;                 /* the best for this flag */
  FlSpan first_read, first_set; /* in the facts of one logic */
} FlUsage;

enum
{
  FL_ANY_ROOM = -1,
};

/* An action that gives an actor an order, or takes it to a room. */
typedef struct
{
  FlOp op;
  FlSpan span;
  guint8 actor;
  int room;              /* where it takes effect; FL_ANY_ROOM if that is known only in play */
  gboolean has_position; /* given in plain numbers */
  FlPoint position;
} FlOrder;

/* A word that stands where a name from the editor may. It depends on the source alone. */
typedef struct
{
  FlSpan span;
  guint hash; /* of the folded word */
  FlRole role;
} FlMention;

/* What one logic, or all of them, do that matters to the others. */
typedef struct
{
  GHashTable *names; /* of FlUsage */
  GHashTable *words; /* a set: those that only sentences in logic have */
  GArray *mentions;  /* of FlMention, in order, in the facts of one logic */
  GArray *orders;    /* of FlOrder, in the facts of one logic */
  guint8 traits[FL_N_RESOURCE_NUMBERS];
  gboolean assigns_max_score;
} FlFacts;

/* They do not change once they are shared. */
FlFacts *fl_facts_new (void);
const FlFacts *fl_facts_ref (const FlFacts *self);
void fl_facts_unref (const FlFacts *self);

FlUsage *fl_facts_note (FlFacts *self, const char *name, FlUse uses, FlSpan span);
void fl_facts_merge (FlFacts *self, const FlFacts *other);

FlUse fl_facts_get_uses (const FlFacts *self, const char *name);
/* Lends the names that have any of @uses, in alphabetical order. */
GPtrArray *fl_facts_list (const FlFacts *self, FlUse uses);
guint fl_facts_sum_awards (const FlFacts *self);
/* Whether they would merge alike. */
gboolean fl_facts_equal (const FlFacts *self, const FlFacts *other);
/* Whether code that was made with the facts @before is still right. */
gboolean fl_facts_agree (const FlFacts *self, const FlFacts *before);
/* Warns of the names in one logic's facts that the @whole game never sets, or never reads. */
void fl_facts_warn (const FlFacts *self, const FlFacts *whole, FlDiagnostics *diagnostics);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlFacts, fl_facts_unref)
