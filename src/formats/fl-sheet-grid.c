#include "fl-sheet-grid.h"

enum
{
  MAX_SPACING = 32,      /* of the gaps and margins that are tried */
  MIN_RULES = 3,         /* fewer lines right across a sheet are more likely to be art */
  MIN_CELL = 4,          /* a pattern that repeats sooner is a texture */
  MAX_SEAM_PERCENT = 65, /* the most paint that a cut may part, beside an average line */
  DRIFT_ALLOWED = 2, /* how far figures may wander in plain cells before gaps explain it better */
};

FlRect
fl_sheet_grid_get_cell (const FlSheetGrid *self, int row, int column)
{
  return (FlRect){ self->margin.x + column * (self->cell.x + self->gap.x),
                   self->margin.y + row * (self->cell.y + self->gap.y), self->cell.x,
                   self->cell.y };
}

FlPoint
fl_sheet_grid_count (const FlSheetGrid *self, const FlImage *image)
{
  return (FlPoint){
    MAX (image->width - self->margin.x + self->gap.x, 0) / (self->cell.x + self->gap.x),
    MAX (image->height - self->margin.y + self->gap.y, 0) / (self->cell.y + self->gap.y),
  };
}

typedef enum
{
  LINE_EMPTY,
  LINE_ART,
  LINE_RULE, /* drawn between cells */
} LineKind;

/* An image as a run of lines: its columns, or its rows. */
typedef struct
{
  const guint8 *pixels;
  int n_lines, line_step, line_length, pixel_step;
  int max_cell;
  LineKind *kinds;
} Axis;

static inline guint8
get_pixel (const Axis *axis, int line, int at)
{
  return axis->pixels[line * axis->line_step + at * axis->pixel_step];
}

/* The colour of @line if it has only one, or else FL_CLEAR. */
static guint8
get_solid_colour (const Axis *axis, int line)
{
  for (int at = 1; at < axis->line_length; at++)
    if (get_pixel (axis, line, at) != get_pixel (axis, line, 0))
      return FL_CLEAR;
  return get_pixel (axis, line, 0);
}

/* Returns how many separate rules there are. */
static int
mark_rules (Axis *axis)
{
  int count = 0;

  for (int line = 0; line < axis->n_lines; line++)
    if (get_solid_colour (axis, line) != FL_CLEAR)
      {
        count += line == 0 || axis->kinds[line - 1] != LINE_RULE;
        axis->kinds[line] = LINE_RULE;
      }
  return count;
}

static void
mark_art (Axis *axis, const Axis *other)
{
  for (int line = 0; line < axis->n_lines; line++)
    for (int at = 0; at < axis->line_length && axis->kinds[line] == LINE_EMPTY; at++)
      if (get_pixel (axis, line, at) != FL_CLEAR && other->kinds[at] != LINE_RULE)
        axis->kinds[line] = LINE_ART;
}

static void
classify_lines (Axis *columns, Axis *rows)
{
  const int n_down = mark_rules (columns), n_across = mark_rules (rows);

  if (n_down == 0 || n_across == 0 || n_down + n_across < MIN_RULES)
    {
      memset (columns->kinds, 0, sizeof (LineKind) * columns->n_lines);
      memset (rows->kinds, 0, sizeof (LineKind) * rows->n_lines);
    }
  mark_art (columns, rows);
  mark_art (rows, columns);
}

/* One direction of a grid, and how well it fits. */
typedef struct
{
  int cell, gap, margin;
  int n_figures; /* 0 if it does not fit */
  int spread;    /* of the figures' lines, were all cells laid on one another */
} Spacing;

/* It fits if all art is in cells, no cut passes through art, and only the last cells are empty. */
static Spacing
try_spacing (const Axis *axis, int cell, int gap, int margin)
{
  const Spacing unfit = { 0 };
  int n_figures = 0, first = cell, last = 0;

  for (int line = 0; line < axis->n_lines; line++)
    {
      const int index = (line - margin) / (cell + gap), offset = (line - margin) % (cell + gap);
      const gboolean is_in_cell =
          line >= margin && offset < cell && line - offset + cell <= axis->n_lines;

      if (axis->kinds[line] == LINE_RULE && is_in_cell)
        return unfit;
      if (axis->kinds[line] != LINE_ART)
        continue;
      if (!is_in_cell || index > n_figures ||
          (offset == 0 && line > 0 && axis->kinds[line - 1] == LINE_ART))
        return unfit;
      n_figures = index + 1;
      first = MIN (first, offset);
      last = MAX (last, offset);
    }
  return (Spacing){ cell, gap, margin, n_figures, last - first };
}

/* Lower is likelier: plain cells, then gaps alone, then a margin like the gaps, then the rest. */
static int
get_cost (const Spacing *spacing)
{
  enum
  {
    N_FORMS = 4,
    N_SIZES = 2 * MAX_SPACING + 1,
  };
  const int size = spacing->gap + spacing->margin;
  const int form = size == 0                         ? 0
                   : spacing->margin == 0            ? 1
                   : spacing->margin == spacing->gap ? 2
                                                     : 3;
  const gboolean is_filled = form < N_FORMS - 1 && spacing->spread == spacing->cell - 1;
  const int spread = spacing->spread + (size == 0 || is_filled ? 0 : DRIFT_ALLOWED);

  return (spread * N_FORMS + form) * N_SIZES + size;
}

/* Tries each number of cells that fills @length, which ends with a gap. */
static void
try_cells (const Axis *axis, int gap, int margin, int length, Spacing *best)
{
  for (int cell = MIN (axis->max_cell, length - gap); cell >= MIN_CELL; cell--)
    if (length % (cell + gap) == 0)
      {
        const Spacing spacing = try_spacing (axis, cell, gap, margin);

        /* Padding round a lone figure is part of its cel. */
        if (spacing.n_figures == 1 && gap + margin > 0 && axis->kinds[0] != LINE_RULE)
          continue;
        if (spacing.n_figures > best->n_figures ||
            (spacing.n_figures == best->n_figures && get_cost (&spacing) < get_cost (best)))
          *best = spacing;
      }
}

/* A sheet ends with its margin, with a gap, or with its last cell. */
static Spacing
find_spacing (const Axis *axis)
{
  Spacing best = { 0 };

  for (int margin = 0; margin <= MAX_SPACING; margin++)
    for (int gap = 0; gap <= MAX_SPACING; gap++)
      {
        try_cells (axis, gap, margin, axis->n_lines - 2 * margin + gap, &best);
        if (margin == 0 || margin == gap)
          try_cells (axis, gap, margin, axis->n_lines - margin + (margin > 0 ? gap : 0), &best);
      }
  return best;
}

/* The share of painted pixels that differ from the one @shift lines further on. */
static double
get_mismatch (const Axis *axis, int shift)
{
  guint n_painted = 0, n_different = 0;

  for (int line = 0; line + shift < axis->n_lines; line++)
    for (int at = 0; at < axis->line_length; at++)
      {
        const guint8 one = get_pixel (axis, line, at), other = get_pixel (axis, line + shift, at);

        n_painted += one != FL_CLEAR || other != FL_CLEAR;
        n_different += one != other;
      }
  return (double) n_different / MAX (n_painted, 1);
}

/* Figures that touch leave no empty line to cut at, but the cels of a movement look alike. */
static int
find_period (const Axis *axis)
{
  for (int cell = MIN_CELL; cell <= MIN (axis->n_lines / 2, axis->max_cell); cell++)
    if (axis->n_lines % cell == 0 && 2 * get_mismatch (axis, cell) < get_mismatch (axis, cell / 2))
      return cell;
  return 0;
}

/* How many painted pixels of @line touch painted ones of the line before. */
static int
count_joins (const Axis *axis, int line)
{
  int count = 0;

  for (int at = 0; at < axis->line_length; at++)
    count += get_pixel (axis, line, at) != FL_CLEAR && get_pixel (axis, line - 1, at) != FL_CLEAR;
  return count;
}

/* Whether each cut between cells of this size parts far less art than the lines inside them do. */
static gboolean
cuts_at_seams (const Axis *axis, const int *joins, int cell)
{
  for (int cut = cell; cut < axis->n_lines; cut += cell)
    {
      gint64 inside = 0;

      for (int line = cut - cell + 1; line < cut + cell; line++)
        inside += joins[line];
      if (100 * (gint64) joins[cut] * 2 * (cell - 1) >= MAX_SEAM_PERCENT * inside)
        return FALSE;
    }
  return TRUE;
}

/* Whether cells of this size look far more like the next but one than like the next. */
static gboolean
halves_figures (const Axis *axis, int cell)
{
  return axis->n_lines % (2 * cell) == 0 && axis->n_lines > 2 * cell &&
         2 * get_mismatch (axis, 2 * cell) < get_mismatch (axis, cell);
}

/* The smallest plain cell whose figures only brush their neighbours, or 0. */
static int
find_seams (const Axis *axis)
{
  g_autofree int *joins = g_new0 (int, axis->n_lines);

  for (int line = 1; line < axis->n_lines; line++)
    joins[line] = count_joins (axis, line);
  for (int cell = MIN_CELL; cell <= MIN (axis->n_lines / 2, axis->max_cell); cell++)
    if (axis->n_lines % cell == 0 && cuts_at_seams (axis, joins, cell) &&
        !halves_figures (axis, cell))
      return cell;
  return 0;
}

static Spacing
guess_spacing (const Axis *axis)
{
  Spacing spacing = find_spacing (axis);
  int cell;

  if (spacing.n_figures > 1 && spacing.gap > 0)
    return spacing;
  cell = find_seams (axis);
  if (cell == 0 && spacing.n_figures <= 1)
    cell = find_period (axis);
  if (cell > 0 && axis->n_lines / cell > spacing.n_figures)
    return (Spacing){ .cell = cell };
  if (spacing.n_figures > 0)
    return spacing;
  spacing = (Spacing){ .cell = MIN (axis->n_lines, axis->max_cell) };
  while (axis->n_lines % spacing.cell != 0)
    spacing.cell--;
  return spacing;
}

static FlSheetGrid
find_grid (const FlImage *image)
{
  const int width = image->width, height = image->height;
  g_autofree LineKind *kinds = g_new0 (LineKind, width + height);
  Axis columns = { image->pixels, width, 1, height, width, FL_ROOM_WIDTH, kinds };
  Axis rows = { image->pixels, height, width, width, 1, FL_ROOM_HEIGHT, kinds + width };
  Spacing across, down;

  classify_lines (&columns, &rows);
  across = guess_spacing (&columns);
  down = guess_spacing (&rows);
  return (FlSheetGrid){ { across.cell, down.cell },
                        { across.gap, down.gap },
                        { across.margin, down.margin } };
}

/* Single pixels tile any image, and suit none. */
FlSheetGrid
fl_sheet_grid_guess (const FlImage *image, FlPoint usual)
{
  const FlSheetGrid plain = { .cell = usual };

  g_return_val_if_fail (image != NULL && usual.x > 0 && usual.y > 0, plain);

  if (image->width % usual.x == 0 && image->height % usual.y == 0 && usual.x * usual.y > 1)
    return plain;
  return find_grid (image);
}
