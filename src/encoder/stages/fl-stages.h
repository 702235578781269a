#pragma once

#include "draft/fl-draft.h"

/* The stages of encoding, in the order in which fl-encoder.c runs them. */

/* Which of two regions gets the border between them, if nothing else decides. */
typedef enum
{
  FL_BORDER_IN_LATER,
  FL_BORDER_IN_SMALLER,
  FL_BORDER_IN_LARGER,
  FL_BORDER_IN_EARLIER,
} FlBorderSide;

/* Ways of starting a draft. None is best for every picture, so several may be raced. */
typedef struct
{
  FlBorderSide border_side;
  int min_fill_area; /* the area from which a component of one ink is worth a fill */
  int window;        /* how far to look for the ink that lies under a thin feature */
  int order_noise;   /* how much to shuffle the order of inks, in percent */
  int min_stamp;     /* what a stamp must save in other figures, in sixteenths of a byte */
} FlDraftParams;

/*
 * For each layer and ink: the pass of its borders, its fills and its details, or 0. Just before a
 * colour's borders and details come the passes that pair it with an ink of another layer.
 */
typedef struct
{
  int start; /* the last pass before the plan's own */
  guint8 borders[FL_N_LAYERS][FL_N_COLOURS];
  guint8 fills[FL_N_LAYERS][FL_N_COLOURS];
  guint8 details[FL_N_LAYERS][FL_N_COLOURS];
} FlPlan;

/* Orders the inks from bulky to thin, and gives them passes after @pass. */
FlPlan
fl_plan_passes (FlDraft *draft, const FlDraftParams *draft_params, int pass, gboolean with_fills);

/* Chooses the fill under every pixel. What is left to draw shows as flaws. */
void fl_underpaint (FlDraft *draft, const FlPlan *plan, const FlDraftParams *draft_params);
/* Plugs one of every two cells between which a fill would leak. */
void fl_plug_leaks (FlDraft *draft, const FlDraftParams *draft_params);
/* Instead of underpainting: takes over an earlier picture. Returns the last pass that it took. */
int fl_adopt (FlDraft *draft, GBytes *original);

/* Fixes speckled flaws with stamps. */
void fl_find_stamps (FlDraft *draft, const FlPlan *plan, const FlDraftParams *draft_params);
/* Fixes the other flaws with paths, greedily. */
void fl_find_paths (FlDraft *draft, const FlPlan *plan);

/* Reorders the passes for fewer changes of ink, merges neighbours and spaces them out afresh. */
void fl_reorder_passes (FlDraft *draft);

/* Cuts up any region that would take too much of the DOS interpreter's stack to fill. */
void fl_limit_fill_depth (FlDraft *draft);
/* Appends the draft's instructions, without an end mark. @brush is the one in force. */
void fl_write_draft (FlDraft *draft, GByteArray *picture, FlBrush brush);
/* Appends one path, as one command or several. */
void fl_write_path (const FlFigure *path, GByteArray *picture);
