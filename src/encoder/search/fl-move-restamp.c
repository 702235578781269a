/* Puts the stamp that fixes the most over a flaw, or in the place of a small figure or two. */

#include "fl-moves.h"

enum
{
  NEW_PEN_ODDS = 4,
  SOLID_ODDS = 4,
  PAIR_ODDS = 3, /* of replacing two figures */
  MAX_REPLACED_BYTES = 9,
  WINDOW_HEIGHT = 2 * FL_PEN_MAX_HEIGHT - 1,
};

/* The cells that a stamp over the anchor could reach. */
typedef struct
{
  FlRect rect;
  /* By row and column: that cell and the seven to its right. */
  guint8 forbidden[WINDOW_HEIGHT][FL_PEN_MAX_WIDTH];
  guint8 wanted[WINDOW_HEIGHT][FL_PEN_MAX_WIDTH];
} Window;

typedef struct
{
  FlPoint corner;
  int pattern, n_fixed;
} Choice;

/* Any pen, but mostly a small one that splatters. */
static int
pick_new_pen (FlDraft *draft)
{
  int largest = fl_draft_random (draft, FL_N_PEN_SHAPES);
  int shape = fl_pen_get_shape (fl_draft_random (draft, largest + 1));

  return fl_draft_random_one_in (draft, SOLID_ODDS) ? shape : shape | FL_PEN_SPLATTER;
}

/* Mostly one that @pass uses already; FL_NO_PEN if a stamp is not worth trying. */
static int
pick_pen (FlDraft *draft, int pass)
{
  guint64 pens = fl_draft_get_pass (draft, pass)->pens & ~fl_pen_set_of (FL_PLOT_PEN);
  guint64 later = pens & -fl_pen_set_of (fl_draft_random (draft, FL_N_PENS));

  if (fl_draft_random_one_in (draft, NEW_PEN_ODDS))
    return pick_new_pen (draft);
  return pens == 0 ? FL_NO_PEN : __builtin_ctzll (later != 0 ? later : pens);
}

/* Mostly a pass that has stamps of this ink already. */
static int
pick_pass (FlSearch *search)
{
  const FlSchedule *schedule = &search->draft->coverage.schedule;
  const FlSite *here = &search->here;
  int start = fl_draft_random (search->draft, schedule->n_used);

  if (here->figure != NULL && fl_draft_random_one_in (search->draft, 4))
    return here->figure->pass;
  for (int i = 0; i < schedule->n_used; i++)
    {
      int pass = schedule->used[start + i - (start + i < schedule->n_used ? 0 : schedule->n_used)];

      if (schedule->ink[here->layer][pass] == here->ink &&
          schedule->passes[pass].pens > fl_pen_set_of (FL_PLOT_PEN))
        return pass;
    }
  return here->figure != NULL
             ? here->figure->pass
             : fl_search_pick_pass (search, fl_inks_single (here->layer, here->ink, FALSE));
}

static void
scan_cells (Window *window, FlSearch *search, int pass, const FlPenTable *pen, FlPoint anchor)
{
  FlCoverage *coverage = &search->draft->coverage;
  FlLayer layer = search->here.layer;
  FlRect reach = { anchor.x - pen->width + 1, anchor.y - pen->height + 1, 2 * pen->width - 1,
                   2 * pen->height - 1 };
  FlRect rect = window->rect = fl_rect_intersect (reach, FL_ROOM_RECT);

  for (int row = 0; row < rect.height; row++)
    {
      const FlCell *cells =
          &coverage->cells[layer][fl_grid_cell ((FlPoint){ rect.x, rect.y + row })];
      guint forbidden = 0, wanted = 0;

      for (int x = 0; x < rect.width; x++)
        {
          gboolean is_alike = cells[x].target == search->here.ink;
          gboolean shows = fl_pass_stack_get_top (cells[x].pass_stack) <= pass;

          forbidden |= (!is_alike && shows && !cells[x].is_wrong) << x;
          wanted |= (is_alike & shows & fl_cell_is_flawed (&cells[x])) << x;
        }
      for (int x = 0; x < FL_PEN_MAX_WIDTH; x++)
        {
          window->forbidden[row][x] = forbidden >> x;
          window->wanted[row][x] = wanted >> x;
        }
    }
  coverage->work += rect.width * rect.height;
}

static int
count_fixed (const Window *window, const FlPenTable *pen, int pattern, int x, int y)
{
  int n_fixed = 0;

  for (int row = 0; row < pen->height; row++)
    for (guint bits = pen->stamps[pattern].rows[row] & window->wanted[y + row][x]; bits != 0;
         bits &= bits - 1)
      n_fixed++;
  return n_fixed;
}

static Choice
choose_stamp (FlSearch *search, const Window *window, const FlPenTable *pen, FlPoint anchor)
{
  Choice best = { .n_fixed = 0 };
  int n_equal = 0;

  for (int y = 0; y + pen->height <= window->rect.height; y++)
    for (int x = 0; x + pen->width <= window->rect.width; x++)
      {
        FlPoint corner = { window->rect.x + x, window->rect.y + y };
        FlPatternSet set = fl_pen_table_fit (pen, &window->forbidden[y][x], FL_PEN_MAX_WIDTH);

        set =
            fl_pen_table_require (pen, set, (FlPoint){ anchor.x - corner.x, anchor.y - corner.y });
        for (int pattern; (pattern = fl_pattern_set_pop (&set)) >= 0;
             search->draft->coverage.work += pen->height)
          {
            int n_fixed = count_fixed (window, pen, pattern, x, y);

            n_equal = n_fixed > best.n_fixed ? 1 : n_equal + (n_fixed == best.n_fixed);
            if (n_fixed >= best.n_fixed && fl_draft_random_one_in (search->draft, n_equal))
              best = (Choice){ corner, pattern, n_fixed };
          }
        search->draft->coverage.work += 2;
      }
  return best;
}

/* Any of the cells that taking away the old figures has left flawed. */
static FlPoint
pick_anchor (FlSearch *search)
{
  const FlCoverage *coverage = &search->draft->coverage;
  int start = fl_draft_random (search->draft, coverage->n_changes);

  for (int i = 0; i < coverage->n_changes; i++)
    {
      int index = coverage->changes[(start + i) % coverage->n_changes].index;

      if (fl_cell_is_flawed (&coverage->cells[search->here.layer][index]))
        return fl_grid_point (index);
    }
  return search->here.at;
}

static gboolean
is_small (const FlFigure *figure)
{
  return figure->n_bytes <= MAX_REPLACED_BYTES;
}

/* Drops the figure that is here, and now and then another near it. */
static void
drop_figures (FlSearch *search)
{
  FlSite partner;

  fl_revision_drop (&search->revision, search->here.figure);
  if (fl_draft_random_one_in (search->draft, PAIR_ODDS) && fl_search_pick_site (search, &partner) &&
      partner.figure != NULL && partner.figure != search->here.figure && is_small (partner.figure))
    fl_revision_drop (&search->revision, partner.figure);
}

static gboolean
try_stamp (FlSearch *search, int pass, const FlPenTable *pen, Choice choice)
{
  const FlFigure *old = search->here.figure;
  FlPoint centre = fl_pen_table_get_centre (pen, choice.corner);
  int pattern = 2 * choice.pattern;
  gboolean is_same = search->revision.n_old == 1 && old->pass == pass && old->pen == pen->pen &&
                     old->pattern == pattern && fl_point_equal (centre, search->here.at);

  fl_revision_add_stamp (&search->revision, pass, pen->pen, pattern, centre);
  return !is_same && fl_search_try (search);
}

gboolean
fl_move_restamp (FlSearch *search)
{
  const FlPenTable *table;
  FlPoint anchor;
  Window window;
  Choice choice;
  int pass, pen;

  if (search->here.figure != NULL && !is_small (search->here.figure))
    return FALSE;
  pass = pick_pass (search);
  pen = pick_pen (search->draft, pass);
  if (pass == FL_PASS_NONE || pen == FL_NO_PEN)
    return FALSE;
  table = fl_draft_get_pen_table (search->draft, pen);

  if (search->here.figure != NULL)
    drop_figures (search);
  fl_revision_preview_cuts (&search->revision);
  anchor = pick_anchor (search);
  scan_cells (&window, search, pass, table, anchor);
  fl_changes_roll_back (&search->draft->coverage);

  choice = choose_stamp (search, &window, table, anchor);
  return choice.n_fixed > 0 && try_stamp (search, pass, table, choice);
}
