/* Puts the stamp that mends the most over a flaw, or in the place of a small figure or two. */

#include "fl-moves.h"

enum
{
  FIRST_PEN_ODDS = 4, /* of trying a stamp in a pass that has none */
  OTHER_PEN_ODDS = 4,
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
  guint8 barred[WINDOW_HEIGHT][FL_PEN_MAX_WIDTH];
  guint8 wanted[WINDOW_HEIGHT][FL_PEN_MAX_WIDTH];
} Window;

typedef struct
{
  FlPoint corner;
  int pattern, n_mended;
} Choice;

static int
pick_pen (FlSearch *search, int pass)
{
  guint64 pens =
      fl_draft_get_pass (search->draft, pass)->pens & ~(G_GUINT64_CONSTANT (1) << FL_PLOT_PEN);
  int skipped = fl_draft_roll (search->draft, FL_N_PENS);

  if (pens != 0 && !fl_draft_roll_one_in (search->draft, OTHER_PEN_ODDS))
    return pens >> skipped != 0 ? skipped + __builtin_ctzll (pens >> skipped)
                                : __builtin_ctzll (pens);
  if (pens == 0 && !fl_draft_roll_one_in (search->draft, FIRST_PEN_ODDS))
    return FL_NO_PEN;
  skipped = fl_draft_roll (search->draft, FL_N_PEN_SHAPES);
  skipped = fl_draft_roll (search->draft, skipped + 1);
  return fl_pen_get_shape (skipped) |
         (fl_draft_roll_one_in (search->draft, SOLID_ODDS) ? 0 : FL_PEN_SPLATTER);
}

/* Mostly a pass that has stamps of this ink already. */
static int
pick_pass (FlSearch *search)
{
  const FlSchedule *schedule = &search->draft->sheets.schedule;
  const FlLandmark *here = &search->here;
  int start = fl_draft_roll (search->draft, schedule->n_used);

  if (here->figure != NULL && fl_draft_roll_one_in (search->draft, 4))
    return here->figure->pass;
  for (int i = 0; i < schedule->n_used; i++)
    {
      int pass = schedule->used[start + i - (start + i < schedule->n_used ? 0 : schedule->n_used)];

      if (schedule->ink[here->layer][pass] == here->ink && schedule->passes[pass].pens > 1)
        return pass;
    }
  return here->figure != NULL
             ? here->figure->pass
             : fl_search_pick_pass (search, fl_inks_single (here->layer, here->ink, FALSE));
}

static void
survey (Window *window, FlSearch *search, int pass, const FlPenTable *pen, FlPoint anchor)
{
  FlSheets *sheets = &search->draft->sheets;
  FlLayer layer = search->here.layer;
  FlRect reach = { anchor.x - pen->width + 1, anchor.y - pen->height + 1, 2 * pen->width - 1,
                   2 * pen->height - 1 };
  FlRect rect = window->rect = fl_rect_intersect (reach, FL_ROOM_RECT);

  for (int row = 0; row < rect.height; row++)
    {
      const FlCell *cells = &sheets->cells[layer][fl_grid_cell ((FlPoint){ rect.x, rect.y + row })];
      guint barred = 0, wanted = 0;

      for (int x = 0; x < rect.width; x++)
        {
          gboolean is_alike = cells[x].target == search->here.ink;
          gboolean shows = fl_covers_get_top (cells[x].covers) <= pass;

          barred |= (!is_alike && shows && !cells[x].is_wrong) << x;
          wanted |= (is_alike & shows & fl_cell_is_flawed (&cells[x])) << x;
        }
      for (int x = 0; x < FL_PEN_MAX_WIDTH; x++)
        {
          window->barred[row][x] = barred >> x;
          window->wanted[row][x] = wanted >> x;
        }
    }
  sheets->work += rect.width * rect.height;
}

static int
count_mended (const Window *window, const FlPenTable *pen, int pattern, int x, int y)
{
  int n_mended = 0;

  for (int row = 0; row < pen->height; row++)
    for (guint bits = pen->stamps[pattern].rows[row] & window->wanted[y + row][x]; bits != 0;
         bits &= bits - 1)
      n_mended++;
  return n_mended;
}

static Choice
choose_stamp (FlSearch *search, const Window *window, const FlPenTable *pen, FlPoint anchor)
{
  Choice best = { .n_mended = 0 };
  int n_equal = 0;

  for (int y = 0; y + pen->height <= window->rect.height; y++)
    for (int x = 0; x + pen->width <= window->rect.width; x++)
      {
        FlPoint corner = { window->rect.x + x, window->rect.y + y };
        FlPatternSet set = fl_pen_table_fit (pen, &window->barred[y][x], FL_PEN_MAX_WIDTH);

        set =
            fl_pen_table_require (pen, set, (FlPoint){ anchor.x - corner.x, anchor.y - corner.y });
        for (int pattern; (pattern = fl_pattern_set_pop (&set)) >= 0;
             search->draft->sheets.work += pen->height)
          {
            int n_mended = count_mended (window, pen, pattern, x, y);

            n_equal = n_mended > best.n_mended ? 1 : n_equal + (n_mended == best.n_mended);
            if (n_mended >= best.n_mended && fl_draft_roll_one_in (search->draft, n_equal))
              best = (Choice){ corner, pattern, n_mended };
          }
        search->draft->sheets.work += 2;
      }
  return best;
}

/* Any of the cells that taking away the old figures has left flawed. */
static FlPoint
pick_anchor (FlSearch *search)
{
  const FlSheets *sheets = &search->draft->sheets;
  int start = fl_draft_roll (search->draft, sheets->n_changes);

  for (int i = 0; i < sheets->n_changes; i++)
    {
      int index = sheets->changes[(start + i) % sheets->n_changes].index;

      if (fl_cell_is_flawed (&sheets->cells[search->here.layer][index]))
        return fl_grid_point (index);
    }
  return search->here.at;
}

gboolean
fl_move_restamp (FlSearch *search)
{
  FlRevision *revision = &search->revision;
  FlFigure *figure = search->here.figure;
  const FlPenTable *table;
  FlLandmark partner;
  FlPoint anchor;
  Window window;
  Choice choice;
  int pass, pen;

  if (figure != NULL && figure->n_bytes > MAX_REPLACED_BYTES)
    return FALSE;
  pass = pick_pass (search);
  pen = pick_pen (search, pass);
  if (pass == FL_PASS_NONE || pen == FL_NO_PEN)
    return FALSE;
  table = fl_draft_get_pen_table (search->draft, pen);

  if (figure != NULL)
    fl_revision_drop (revision, figure);
  if (figure != NULL && fl_draft_roll_one_in (search->draft, PAIR_ODDS) &&
      fl_search_pick_landmark (search, &partner) && partner.figure != NULL &&
      partner.figure != figure && partner.figure->n_bytes <= MAX_REPLACED_BYTES)
    fl_revision_drop (revision, partner.figure);

  fl_revision_preview_cuts (revision);
  anchor = pick_anchor (search);
  survey (&window, search, pass, table, anchor);
  fl_sheets_rollback (&search->draft->sheets);

  choice = choose_stamp (search, &window, table, anchor);
  if (choice.n_mended == 0)
    return FALSE;
  fl_revision_add_stamp (revision, pass, pen, 2 * choice.pattern,
                         fl_pen_table_get_centre (table, choice.corner));
  return fl_search_try (search);
}
