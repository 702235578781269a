/*
 * wall-gap. With every break closed, the positions fall into zones. A wall leaks where a break, or
 * one long step, takes ego from one zone to another.
 */
#include "fl-breaks.h"
#include "fl-check-context.h"

#include <glib/gi18n.h>

enum
{
  MIN_ZONE = 16, /* positions; anything smaller is a nook in a passage */
};

typedef enum
{
  CELL_OPEN = 1 << 0,
  CELL_PASSAGE = 1 << 1,
} Cell;

typedef struct
{
  FlCheckContext *context;
  const FlTerrain *terrain;
  FlComponents *zones, *passages;
  guint8 *zone_bits;  /* by label: the FL_POSITION bits of all its positions together */
  GHashTable *joined; /* the pairs of zones that have a finding */
} Walls;

static void
divide (Walls *self, const GArray *breaks)
{
  guint8 cells[FL_ROOM_PIXELS];

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    cells[i] = self->terrain->positions[i] & FL_POSITION_STANDABLE ? CELL_OPEN : 0;
  for (guint i = 0; i < breaks->len; i++)
    {
      const FlRect cut = g_array_index (breaks, FlBreak, i).positions;

      for (int j = 0; j < cut.width * cut.height; j++)
        cells[fl_map_index ((FlPoint){ cut.x + j % cut.width, cut.y + j / cut.width })] =
            CELL_PASSAGE;
    }

  self->zones = fl_components_new (cells, CELL_OPEN, FL_JOIN_SIDES);
  self->zone_bits = g_new0 (guint8, self->zones->list->len + 1);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (cells[i] == CELL_OPEN &&
        fl_components_get (self->zones, self->zones->label[i])->size < MIN_ZONE)
      {
        cells[i] = CELL_PASSAGE;
        self->zones->label[i] = FL_NO_COMPONENT;
      }
    else if (cells[i] == CELL_OPEN)
      self->zone_bits[self->zones->label[i]] |= self->terrain->positions[i];
  self->passages = fl_components_new (cells, CELL_PASSAGE, 1);
}

static guint
get_zone (const Walls *self, FlPoint position)
{
  return self->zones->label[fl_map_index (position)];
}

/* Whether ego comes from zone @a rather than from @b: it enters there, or else @a is the larger. */
static gboolean
is_outer (const Walls *self, guint a, guint b)
{
  const int entered =
      (self->zone_bits[a] & FL_POSITION_ENTRANCE) - (self->zone_bits[b] & FL_POSITION_ENTRANCE);
  const int larger =
      fl_components_get (self->zones, a)->size - fl_components_get (self->zones, b)->size;

  return entered != 0 ? entered > 0 : larger != 0 ? larger > 0 : a < b;
}

static gpointer
get_pair (const Walls *self, FlPoint outer, FlPoint inner)
{
  return GUINT_TO_POINTER (get_zone (self, outer) << 16 | get_zone (self, inner));
}

/* Finds a position in each of two zones to which ego can step from @passage, the outer first. */
static gboolean
find_passage_ends (const Walls *self, const FlComponent *passage, FlPoint mouths[2])
{
  int n_found = 0;

  for (int i = 0; i < passage->size; i++)
    for (FlDirection direction = FL_DIRECTION_N; direction <= FL_DIRECTION_NW; direction++)
      {
        const FlPoint to =
            fl_terrain_step (self->terrain, fl_map_point (passage->members[i]), direction);

        if (n_found < 2 && self->terrain->positions[passage->members[i]] & FL_POSITION_REACHED &&
            get_zone (self, to) != FL_NO_COMPONENT &&
            (n_found == 0 || get_zone (self, to) != get_zone (self, mouths[0])))
          mouths[n_found++] = to;
      }
  if (n_found == 2 && !is_outer (self, get_zone (self, mouths[0]), get_zone (self, mouths[1])))
    {
      const FlPoint inner = mouths[0];

      mouths[0] = mouths[1];
      mouths[1] = inner;
    }
  return n_found == 2;
}

static int
measure_break (const FlBreak *gap)
{
  return fl_line_start (gap->ends[0], gap->ends[1]).length - 1;
}

static void
report_break (Walls *self, const FlBreak *gap, GArray *route)
{
  const int length = measure_break (gap);
  const FlPoint middle = { (gap->ends[0].x + gap->ends[1].x) / 2,
                           (gap->ends[0].y + gap->ends[1].y) / 2 };
  FlFinding *finding = fl_check_context_report (
      self->context, FL_FINDING_WALL_GAP, middle,
      ngettext ("Ego slips through a break of %d pixel in this wall; close the gap.",
                "Ego slips through a break of %d pixels in this wall; close the gap.", length),
      length);

  fl_route_pad (route, self->terrain, 0);
  finding->route = route;
  finding->fix =
      (FlQuickFix){ FL_QUICK_FIX_PAINT, _ ("Close Gap"), FL_LAYER_CONTROL, .point = gap->ends[0] };
  for (FlLine line = fl_line_start (gap->ends[0], gap->ends[1]);
       fl_line_next (&line) && line.remaining > 0;)
    {
      const FlRect pixel = fl_rect_from_corners (line.at, line.at);

      fl_finding_mark (finding, pixel);
      fl_quick_fix_paint (&finding->fix, pixel, FL_LAYER_CONTROL, FL_CONTROL_WALL);
    }
}

static void
check_breaks (Walls *self, const GArray *breaks)
{
  g_autofree const FlBreak **narrowest = g_new0 (const FlBreak *, self->passages->list->len + 1);

  for (guint i = 0; i < breaks->len; i++)
    {
      const FlBreak *gap = &g_array_index (breaks, FlBreak, i);
      const guint label =
          self->passages->label[fl_map_index ((FlPoint){ gap->positions.x, gap->positions.y })];

      if (narrowest[label] == NULL || measure_break (gap) < measure_break (narrowest[label]))
        narrowest[label] = gap;
    }

  for (guint label = 1; label <= self->passages->list->len; label++)
    {
      FlPoint mouths[2];
      GArray *route;

      if (narrowest[label] == NULL ||
          !find_passage_ends (self, fl_components_get (self->passages, label), mouths))
        continue;
      route =
          fl_route_find (self->terrain, mouths[0], fl_rect_from_corners (mouths[1], mouths[1]), 0);
      if (route != NULL)
        {
          g_hash_table_add (self->joined, get_pair (self, mouths[0], mouths[1]));
          report_break (self, narrowest[label], route);
        }
    }
}

/* A wall pixel that the step from @from to @to passes over, or squeezes past. */
static FlPoint
find_wall_between (const Walls *self, FlPoint from, FlPoint to)
{
  const FlRect swept = fl_rect_union (fl_check_context_get_foot_line (self->context, from),
                                      fl_check_context_get_foot_line (self->context, to));

  for (int i = 0; i < swept.width * swept.height; i++)
    {
      const FlPoint pixel = { swept.x + i % swept.width, swept.y + i / swept.width };

      if (fl_terrain_get_control (self->terrain, pixel) == FL_CONTROL_WALL)
        return pixel;
    }
  return to;
}

static FlFinding *
report_step_over (Walls *self, FlPoint from, FlPoint to)
{
  const FlPoint wall = find_wall_between (self, from, to);
  FlFinding *finding =
      self->terrain->step > 1
          ? fl_check_context_report (
                self->context, FL_FINDING_WALL_GAP, wall,
                _ ("Ego steps over this wall, which is thinner than its step of %d "
                   "pixels; thicken the wall."),
                self->terrain->step)
          : fl_check_context_report (
                self->context, FL_FINDING_WALL_GAP, wall,
                _ ("Ego slips through this wall by a diagonal step; thicken the wall."));

  finding->route = fl_route_new_step (self->terrain, from, to, 0);
  finding->fix =
      (FlQuickFix){ FL_QUICK_FIX_PAINT, _ ("Thicken Wall"), FL_LAYER_CONTROL, .point = wall };
  return finding;
}

/* Steps that go straight from one zone to another. All those between one pair are one finding. */
static void
check_steps_over_from (Walls *self, FlPoint from, GHashTable *leaps)
{
  for (FlDirection direction = FL_DIRECTION_N; direction <= FL_DIRECTION_NW; direction++)
    {
      const FlPoint to = fl_terrain_step (self->terrain, from, direction);
      FlFinding *finding;
      FlPoint wall;

      if (get_zone (self, to) == FL_NO_COMPONENT || get_zone (self, to) == get_zone (self, from) ||
          !is_outer (self, get_zone (self, from), get_zone (self, to)) ||
          g_hash_table_contains (self->joined, get_pair (self, from, to)))
        continue;

      finding = g_hash_table_lookup (leaps, get_pair (self, from, to));
      if (finding == NULL)
        g_hash_table_insert (leaps, get_pair (self, from, to),
                             finding = report_step_over (self, from, to));
      wall = find_wall_between (self, from, to);
      fl_finding_mark (finding, fl_rect_from_corners (wall, wall));
      fl_quick_fix_paint (&finding->fix, fl_check_context_get_foot_line (self->context, to),
                          FL_LAYER_CONTROL, FL_CONTROL_WALL);
    }
}

static void
check_steps_over (Walls *self)
{
  g_autoptr (GHashTable) leaps = g_hash_table_new (NULL, NULL);
  int n_reached = 0;

  for (guint label = 1; label <= self->zones->list->len; label++)
    n_reached += (self->zone_bits[label] & FL_POSITION_REACHED) != 0;
  for (int i = 0; n_reached > 1 && i < FL_ROOM_PIXELS; i++)
    if (self->zones->label[i] != FL_NO_COMPONENT &&
        (self->terrain->positions[i] & (FL_POSITION_REACHED | FL_POSITION_DOOR)) ==
            FL_POSITION_REACHED)
      check_steps_over_from (self, fl_map_point (i), leaps);
}

/* Whether the findings from @first on are leaks, none of which the artist has accepted. */
static gboolean
has_only_faults (const FlCheckContext *context, guint first)
{
  for (guint i = first; i < context->findings->len; i++)
    if (fl_finding_is_dismissed_in (g_ptr_array_index (context->findings, i), context->room))
      return FALSE;
  return context->findings->len > first;
}

/* Every way from one zone to another is a leak, so ego belongs in the zones that it enters by. */
static void
exclude_leaked_zones (const Walls *self)
{
  FlTerrain *terrain;
  guint8 all_bits = 0;

  for (guint label = 1; label <= self->zones->list->len; label++)
    all_bits |= self->zone_bits[label];
  if (!(all_bits & FL_POSITION_ENTRANCE))
    return;
  terrain = fl_check_context_edit_terrain (self->context);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (!(self->zone_bits[self->zones->label[i]] & FL_POSITION_ENTRANCE))
      terrain->positions[i] &= ~FL_POSITION_REACHED;
}

void
fl_check_walls (FlCheckContext *context)
{
  g_autoptr (GArray) breaks = fl_terrain_find_breaks (context->terrain);
  Walls self = { context, context->terrain, .joined = g_hash_table_new (NULL, NULL) };
  const guint n_earlier = context->findings->len;

  divide (&self, breaks);
  check_breaks (&self, breaks);
  check_steps_over (&self);
  if (has_only_faults (context, n_earlier))
    exclude_leaked_zones (&self);

  fl_components_free (self.zones);
  fl_components_free (self.passages);
  g_free (self.zone_bits);
  g_hash_table_unref (self.joined);
}
