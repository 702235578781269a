#pragma once

#include "fl-grid.h"
#include "fl-opcodes.h"

/*
 * The order of drawing. A pass has one set of inks, and draws either figures or fills. Passes are
 * drawn in the order of their numbers, and unused numbers leave room to slip new passes in.
 */
enum
{
  FL_PASS_NONE,         /* also stands for the frame, which is there before anything else */
  FL_PASS_PLUG,         /* a pixel that must be plotted before the fills, or they would leak */
  FL_PASS_FIRST,        /* of those that draw */
  FL_PASS_PAPER = 0xFF, /* the blank picture, taken as a fill of all that is left at the end */
  FL_N_PASSES,
};

enum
{
  FL_N_PENS = 64,
  FL_NO_PEN = FL_N_PENS, /* what paths and fills use */
  FL_PLOT_PEN = 0,
};

typedef struct
{
  guint8 ink[FL_N_LAYERS]; /* FL_CLEAR where the layer is off */
  guint8 is_fill;
} FlInks;

#define FL_INKS_NONE ((FlInks){ { FL_CLEAR, FL_CLEAR, FL_CLEAR }, FALSE })

typedef struct
{
  FlInks inks;
  guint8 n_layers;
  guint8 layers[FL_N_LAYERS]; /* those with ink; a fill spreads on the first */
  int n_uses;                 /* figures, or filled pixels */
  guint64 pens;               /* a bit for each pen with uses */
  int pen_uses[FL_N_PENS];
} FlPass;

typedef struct
{
  FlPass passes[FL_N_PASSES];
  /* Copies from @passes, indexed by layer for the inner loops. */
  guint8 ink[FL_N_LAYERS][FL_N_PASSES];
  guint8 spreads[FL_N_LAYERS][FL_N_PASSES];

  /* As of the last fl_schedule_refresh(). */
  int cost;
  int n_used;
  guint8 used[FL_N_PASSES];
  guint8 last_fill[FL_N_LAYERS][FL_N_COLOURS]; /* FL_PASS_PAPER for an ink that has none */
  gboolean is_stale;
} FlSchedule;

static inline FlInks
fl_inks_single (FlLayer layer, guint8 ink, gboolean is_fill)
{
  FlInks inks = { { FL_CLEAR, FL_CLEAR, FL_CLEAR }, is_fill };

  inks.ink[layer] = ink;
  return inks;
}

static inline gboolean
fl_inks_equal (FlInks a, FlInks b)
{
  return memcmp (&a, &b, sizeof a) == 0;
}

/* The bytes that it takes to change from one set of inks to another. */
int fl_inks_count_change (FlInks from, FlInks to);

void fl_schedule_init (FlSchedule *self, FlInks paper);
/* Gives the unused @pass its inks. */
void fl_schedule_define (FlSchedule *self, int pass, FlInks inks);
/* Defines and returns the next unused pass after @pass in @direction (1 or -1), or FL_PASS_NONE. */
int fl_schedule_open_beside (FlSchedule *self, int pass, int direction, FlInks inks);
/* Whether @a has to be drawn before @b whatever their pixels: blank ink would reopen a border. */
gboolean fl_schedule_must_precede (const FlSchedule *self, FlInks a, FlInks b);

void fl_schedule_count_use (FlSchedule *self, int pass, int pen, int change);
/* The cost of everything but points: changes of ink and pen, and the opcodes of lists. */
int fl_schedule_measure (const FlSchedule *self);
void fl_schedule_refresh (FlSchedule *self);

/* The set that holds just @pen. */
static inline guint64
fl_pen_set_of (int pen)
{
  return G_GUINT64_CONSTANT (1) << pen;
}

/* Which of @pens to use next, when the selected pen is @current. */
static inline int
fl_pen_set_choose (guint64 pens, int current)
{
  return pens >> current & 1 ? current : __builtin_ctzll (pens);
}
