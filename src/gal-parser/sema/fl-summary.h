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
  FL_ACTOR_USE_PLACED = 1 << 0,
  FL_ACTOR_USE_FOLLOWS = 1 << 1,
  FL_ACTOR_USE_MOVES = 1 << 2,
  FL_ACTOR_USE_POSES = 1 << 3,
  FL_ACTOR_USE_PLAYS = 1 << 4,
  FL_ACTOR_USE_CHANGES = 1 << 5,
} FlActorUse;

typedef struct
{
  FlUse uses;
  guint8 award;                 /* the best for this flag */
  FlSpan first_read, first_set; /* in the summary of one logic */
} FlUsage;

enum
{
  FL_ANY_ROOM = -1,
};

/* An action that commands an actor, or takes it to a room. */
typedef struct
{
  FlOp op;
  FlSpan span;
  guint8 actor;
  int room;              /* where it takes effect; FL_ANY_ROOM if that is known only in play */
  gboolean has_position; /* given in plain numbers */
  FlPoint position;
  int loop, cel; /* of a pose or an animation, in plain numbers; else -1 */
} FlActorCommand;

/* A word that stands where a name from the editor may. It depends on the source alone. */
typedef struct
{
  FlSpan span;
  guint hash; /* of the folded word */
  FlRole role;
} FlMention;

/* What other logics need to know about one logic, or about all of them merged. */
typedef struct
{
  GHashTable *names; /* of FlUsage */
  GHashTable *words; /* a set: those that only sentences in logic have */
  GArray *mentions;  /* of FlMention, in order, in the summary of one logic */
  GArray *commands;  /* of FlActorCommand, in the summary of one logic */
  guint8 actor_uses[FL_N_RESOURCE_NUMBERS];
  gboolean assigns_max_score;
} FlSummary;

/* A summary does not change once it is shared. */
FlSummary *fl_summary_new (void);
const FlSummary *fl_summary_ref (const FlSummary *self);
void fl_summary_unref (const FlSummary *self);

FlUsage *fl_summary_add_use (FlSummary *self, const char *name, FlUse uses, FlSpan span);
void fl_summary_merge (FlSummary *self, const FlSummary *other);

FlUse fl_summary_get_uses (const FlSummary *self, const char *name);
/* Lists, without copying, the names that have any of @uses, in alphabetical order. */
GPtrArray *fl_summary_list (const FlSummary *self, FlUse uses);
guint fl_summary_sum_awards (const FlSummary *self);
/* Whether merging either summary would have the same effect. */
gboolean fl_summary_equal (const FlSummary *self, const FlSummary *other);
/* Whether code that was made with the summary @before is still right. */
gboolean fl_summary_agree (const FlSummary *self, const FlSummary *before);
/* Warns of the names in one logic's summary that the @whole game never sets, or never reads. */
void fl_summary_warn (const FlSummary *self, const FlSummary *whole, FlDiagnostics *diagnostics);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlSummary, fl_summary_unref)
