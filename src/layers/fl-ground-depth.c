/*
 * A column hides ego exactly while ego's foot-line is above the top of the column's band. So ego
 * is drawn on the wrong side only between that top and the ground, and changes sides only by a
 * step across that top. A wall on those rows, wherever ego would overlap the art, rules out both.
 */
#include "fl-ground-depth.h"

#include "fl-ground-guess.h"

typedef struct
{
  const FlSurface *art;
  const FlRules *rules;
  FlEgoSize ego;
  int band_tops[FL_MAX_PRIORITY + 1];
  FlSurface *ground;
  FlObjectDepth *depth;
} Site;

static void
find_band_tops (Site *self)
{
  for (int priority = 0; priority <= FL_MAX_PRIORITY; priority++)
    self->band_tops[priority] = FL_ROOM_HEIGHT;
  for (int row = FL_ROOM_HEIGHT; row-- > 0;)
    self->band_tops[self->rules->row_priority[row]] = row;
}

static int
get_band_top (const Site *self, int row)
{
  return self->band_tops[fl_rules_get_priority (self->rules, row)];
}

static gboolean
is_ground (const Site *self, int x, int y)
{
  const FlPoint point = { x, y };

  return fl_rect_contains (self->ground->area, point) &&
         *fl_surface_at (self->ground, FL_LAYER_CONTROL, point) != FL_CLEAR;
}

/* The first row from @top to @bottom on which column @x has art; else one that is below those. */
static int
find_art (const Site *self, int x, int top, int bottom)
{
  const FlRect rows = fl_rect_intersect (self->art->area, (FlRect){ x, top, 1, bottom - top + 1 });

  for (int y = rows.y; y < rows.y + rows.height; y++)
    if (*fl_surface_at (self->art, FL_LAYER_VISUAL, (FlPoint){ x, y }) != FL_CLEAR)
      return y;
  return bottom + 1;
}

static void
find_ground_rows (const Site *self)
{
  const FlRect area = self->ground->area;

  for (int x = area.x; x < area.x + area.width; x++)
    {
      FlDepthColumn *column = &self->depth->columns[x];

      for (int y = area.y + area.height - 1; y >= area.y && !column->is_on_ground; y--)
        if (is_ground (self, x, y))
          {
            column->is_on_ground = TRUE;
            column->row = (gint16) y;
          }
    }
}

/* Between two pieces the rows run straight from one to the other; beyond them they stay level. */
static void
spread_rows (FlDepthColumn *columns, int fallback)
{
  int left = -1;

  for (int right = 0; right <= FL_ROOM_WIDTH; right++)
    {
      const gboolean is_end = right == FL_ROOM_WIDTH;

      if (!is_end && !columns[right].is_on_ground)
        continue;

      const int last = left >= 0 ? columns[left].row : fallback;
      const int to = is_end ? last : columns[right].row;
      const int from = left >= 0 ? last : to;

      for (int x = left + 1; x < right; x++)
        columns[x].row = (gint16) (from + (to - from) * (x - left) / (right - left));
      left = right;
    }
}

/* Whether ego can cross the top of the band of @priority with none of column @x over it. */
static gboolean
is_clear (const Site *self, int x, int priority)
{
  const int top = self->band_tops[priority];

  return find_art (self, x, top - self->ego.height + 1, top - 1) >= top;
}

/*
 * If ego fits under an overhang, it is clear of it at the top of the next band at the latest.
 * Anything lower would hide ego far in front of the object, so it keeps the ground's band.
 */
static guint8
choose_priority (const Site *self, int x)
{
  const FlDepthColumn *column = &self->depth->columns[x];
  const guint8 priority = fl_rules_get_priority (self->rules, column->row);

  if (column->is_on_ground || is_clear (self, x, priority))
    return priority;
  return is_clear (self, x, priority + 1) ? priority + 1 : priority;
}

/* Walls these rows of column @x, and as much round them as no step can jump. */
static void
add_wall (const Site *self, int x, int top, int bottom)
{
  const int step = self->ego.step;
  const int widening = MAX (step - self->ego.width + 1, 0);

  top = MIN (top, MAX (bottom - step + 1, get_band_top (self, bottom)));
  fl_depth_add_wall (self->depth,
                     (FlRect){ x - widening / 2, top, 1 + widening, MAX (bottom - top + 1, step) });
}

static void
wall_ground (const Site *self, int x)
{
  const FlRect area = self->ground->area;

  for (int y = area.y; y < area.y + area.height; y++)
    {
      const int top = y;

      while (is_ground (self, x, y))
        y++;
      if (y > top)
        add_wall (self, x, top, y - 1);
    }
}

static void
wall_behind (const Site *self, int x)
{
  const int row = self->depth->columns[x].row;
  const int top = get_band_top (self, row);
  const int art = find_art (self, x, top - self->ego.height + 1, row);

  if (art <= row && top <= row)
    add_wall (self, x, MAX (art, top), row);
}

/* Where the ground steps diagonally, one more pixel keeps even the narrowest actor out. */
static void
close_corners (const Site *self, int x)
{
  const FlRect area = self->ground->area;

  for (int y = area.y + 1; y < area.y + area.height; y++)
    for (int beside = x - 1; beside <= x + 1 && is_ground (self, x, y); beside += 2)
      if (is_ground (self, beside, y - 1) &&
          !fl_depth_is_in_footprint (self->depth, (FlPoint){ x, y - 1 }) &&
          !fl_depth_is_in_footprint (self->depth, (FlPoint){ beside, y }))
        fl_depth_add_wall (self->depth, (FlRect){ x, y - 1, 1, 1 });
}

static void
add_footprint (const Site *self)
{
  for (int x = 0; x < FL_ROOM_WIDTH; x++)
    {
      const FlDepthColumn *column = &self->depth->columns[x];

      if (column->is_on_ground)
        wall_ground (self, x);
      if (column->is_on_ground || !is_clear (self, x, column->priority))
        wall_behind (self, x);
    }
  for (int x = 0; x < FL_ROOM_WIDTH; x++)
    if (self->depth->columns[x].is_on_ground)
      close_corners (self, x);
}

void
fl_ground_measure_depth (const FlObject *object,
                         const FlSurface *shapes,
                         const FlRules *rules,
                         FlObjectDepth *depth)
{
  g_return_if_fail (object != NULL && shapes != NULL && rules != NULL && depth != NULL);

  /* The ground of something in the foreground may lie below the room. */
  const FlRect columns = { 0, -FL_MAX_COORDINATE, FL_ROOM_WIDTH, 2 * FL_MAX_COORDINATE + 1 };
  g_autoptr (GPtrArray) ground = fl_object_dup_ground (object, shapes);
  g_autoptr (FlSurface) pixels = fl_ground_draw (ground, columns);
  const FlRect bounds = fl_ground_get_bounds (ground);
  Site site = { shapes, rules, object->ego, .ground = pixels, .depth = depth };

  depth->base = bounds.y + bounds.height - 1;
  depth->priority = fl_rules_get_priority (rules, depth->base);
  find_band_tops (&site);
  find_ground_rows (&site);
  spread_rows (depth->columns, depth->base);
  for (int x = 0; x < FL_ROOM_WIDTH; x++)
    depth->columns[x].priority = choose_priority (&site, x);
  if (object->has_footprint)
    add_footprint (&site);
}
