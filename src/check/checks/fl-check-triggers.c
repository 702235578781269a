/*
 * skippable-trigger. A trigger line is meant to be crossed, so a way from one side of it to the
 * other that touches no trigger is a fault. A short line in the open is a marker, and is left
 * alone.
 */
#include "fl-check-context.h"

#include <glib/gi18n.h>

enum
{
  MIN_LENGTH = 8,     /* pixels */
  MAX_THICKNESS = 4,  /* on average; anything thicker is an area */
  MAX_OPEN_RATIO = 2, /* of the openings at a line's ends to its length */
  MIN_SIDE_DEPTH = 4, /* positions; a line with less room behind it just fringes a wall */
  HEADING_SPAN = 6,   /* pixels over which a line's direction is taken */
  N_SAMPLES = 7,
};

typedef struct
{
  FlCheckContext *context;
  const FlTerrain *terrain;
  const FlComponent *trigger;
  GArray *spine; /* of FlPoint: the longest way through the trigger's pixels */
} Line;

static gboolean
is_trigger (const Line *line, FlPoint pixel)
{
  return fl_terrain_get_control (line->terrain, pixel) == FL_CONTROL_TRIGGER;
}

/* The way through touching trigger pixels from the one farthest from @start back to it. */
static GArray *
trace_from (const Line *line, FlPoint start)
{
  g_autoptr (GHashTable) parents = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) queue = fl_route_new (start);
  GArray *way;

  for (guint i = 0; i < queue->len; i++)
    for (FlDirection direction = FL_DIRECTION_N; direction <= FL_DIRECTION_NW; direction++)
      {
        const FlPoint next =
            fl_map_advance (fl_route_get (queue, i), fl_direction_get_offset (direction), 1);

        if (is_trigger (line, next) && !fl_point_equal (next, start) &&
            !g_hash_table_contains (parents, GINT_TO_POINTER (fl_map_index (next))))
          {
            g_hash_table_insert (parents, GINT_TO_POINTER (fl_map_index (next)),
                                 GUINT_TO_POINTER (i));
            g_array_append_val (queue, next);
          }
      }

  way = fl_route_new (fl_route_get (queue, queue->len - 1));
  for (FlPoint at = fl_route_get (way, 0); !fl_point_equal (at, start);
       g_array_append_val (way, at))
    at = fl_route_get (queue, GPOINTER_TO_UINT (g_hash_table_lookup (
                                  parents, GINT_TO_POINTER (fl_map_index (at)))));
  return way;
}

/* The line's direction around the spine's pixel at @index, towards the spine's last. */
static FlPoint
get_heading (const Line *line, int index)
{
  const int last = line->spine->len - 1;

  return fl_map_advance (fl_route_get (line->spine, MIN (index + HEADING_SPAN, last)),
                         fl_route_get (line->spine, MAX (index - HEADING_SPAN, 0)), -1);
}

/* Adds the pixels that would carry the line on from one end to a wall, an edge or a trigger. */
static void
extend_line (const Line *line, gboolean from_last, GArray *pixels)
{
  const int index = from_last ? line->spine->len - 1 : 0;
  const FlPoint end = fl_route_get (line->spine, index), heading = get_heading (line, index);
  const FlPoint along =
      ABS (heading.x) > ABS (heading.y) ? (FlPoint){ heading.x, 0 } : (FlPoint){ 0, heading.y };
  const FlPoint unit = fl_direction_get_offset (fl_direction_from_offset (along));

  for (int i = 1; i <= FL_ROOM_HEIGHT; i++)
    {
      const FlPoint at = fl_map_advance (end, unit, from_last ? i : -i);

      if (is_trigger (line, at) ||
          !fl_terrain_find (line->terrain, fl_terrain_get_positions_on (line->terrain, at),
                            FL_POSITION_STANDABLE, NULL))
        return;
      g_array_append_val (pixels, at);
    }
}

/* Walks off the line from @start. Finds where ego first stands clear of it, with room behind. */
static gboolean
find_side (const Line *line, FlPoint start, FlPoint offset, FlPoint *side)
{
  const FlTerrain *terrain = line->terrain;
  FlPoint at = start;

  while (fl_terrain_get (terrain, at) & FL_POSITION_TRIGGER)
    at = fl_map_advance (at, offset, 1);
  for (int i = 0; i < MIN_SIDE_DEPTH; i++)
    {
      const FlPoint behind = fl_map_advance (at, offset, i);

      if (i > 0 && !fl_rect_contains (terrain->bounds, behind))
        break;
      if ((fl_terrain_get (terrain, behind) & (FL_POSITION_STANDABLE | FL_POSITION_TRIGGER)) !=
          FL_POSITION_STANDABLE)
        return FALSE;
    }
  *side = at;
  return TRUE;
}

/* The positions just beyond @side, towards @offset, on one of which ego's steps can land. */
static FlRect
get_landing (const Line *line, FlPoint side, FlPoint offset)
{
  const int slack = line->terrain->step - 1;
  const FlPoint sideways = { ABS (offset.y), ABS (offset.x) };

  return fl_rect_from_corners (
      side, fl_map_advance (fl_map_advance (side, offset, slack), sideways, slack));
}

/* Finds a reached position on one side of the line, and where ego would land on the other. */
static gboolean
find_sides (const Line *line, FlPoint *near, FlRect *far)
{
  for (int sample = 0; sample < N_SAMPLES; sample++)
    {
      /* From the middle outwards. */
      const int slot = (N_SAMPLES + 1) / 2 + (sample + 1) / 2 * (sample % 2 == 0 ? 1 : -1);
      const int index = slot * line->spine->len / (N_SAMPLES + 1);
      const FlPoint heading = get_heading (line, index), pixel = fl_route_get (line->spine, index);
      const FlPoint forth =
          ABS (heading.x) > ABS (heading.y) ? (FlPoint){ 0, 1 } : (FlPoint){ 1, 0 };
      const FlPoint back = { -forth.x, -forth.y };
      const FlPoint start = { pixel.x - line->terrain->walker.width / 2, pixel.y };
      FlPoint first, second;

      if (fl_terrain_get (line->terrain, start) & FL_POSITION_TRIGGER &&
          find_side (line, start, forth, &first) && find_side (line, start, back, &second) &&
          fl_terrain_find (line->terrain, get_landing (line, first, forth), FL_POSITION_REACHED,
                           near) &&
          !(fl_terrain_get (line->terrain, *near) & FL_POSITION_TRIGGER))
        {
          *far = get_landing (line, second, back);
          return TRUE;
        }
    }
  return FALSE;
}

/* Whether a step of @route passes over a trigger. A diagonal one may only be cutting a corner. */
static gboolean
steps_over (const Line *line, const GArray *route)
{
  for (guint i = 0; i + 1 < route->len; i++)
    {
      FlLine step = fl_line_start (fl_route_get (route, i), fl_route_get (route, i + 1));

      while ((step.size.x == 0 || step.size.y == 0) && fl_line_next (&step))
        if (fl_terrain_get (line->terrain, step.at) & FL_POSITION_TRIGGER)
          return TRUE;
    }
  return FALSE;
}

static FlQuickFix
start_fix (const Line *line, const char *label)
{
  return (FlQuickFix){ FL_QUICK_FIX_PAINT, label, FL_LAYER_CONTROL,
                       .point = fl_route_get (line->spine, 0) };
}

/* Paints a trigger at @corner that is too thick to step over. */
static void
paint_thick_trigger (const Line *line, FlFinding *finding, FlPoint corner)
{
  const int step = line->terrain->step;

  for (int i = 0; i < step * step; i++)
    {
      const FlPoint pixel = fl_map_advance (corner, (FlPoint){ i % step, i / step }, 1);

      if (fl_terrain_get_control (line->terrain, pixel) != FL_CONTROL_WALL)
        fl_quick_fix_paint (&finding->fix, fl_rect_from_corners (pixel, pixel), FL_LAYER_CONTROL,
                            FL_CONTROL_TRIGGER);
    }
}

static FlFinding *
report_stepped_over (const Line *line)
{
  const int step = line->terrain->step;
  FlFinding *finding = fl_check_context_report (
      line->context, FL_FINDING_SKIPPABLE_TRIGGER, fl_component_get_centre (line->trigger),
      _ ("Ego steps over this trigger, which is thinner than "
         "its step of %d pixels; thicken the line."),
      step);

  finding->fix = start_fix (line, _ ("Thicken Trigger"));
  for (int i = 0; i < line->trigger->size; i++)
    paint_thick_trigger (line, finding, fl_map_point (line->trigger->members[i]));
  return finding;
}

/* The pixel of @opening that ego's foot-line passes over on @route; -1 if it goes another way. */
static int
find_crossing (const Line *line, const GArray *opening, const GArray *route)
{
  for (guint i = 0; i + 1 < route->len; i++)
    {
      const FlRect swept = fl_rect_union (
          fl_check_context_get_foot_line (line->context, fl_route_get (route, i)),
          fl_check_context_get_foot_line (line->context, fl_route_get (route, i + 1)));

      for (guint j = 0; j < opening->len; j++)
        if (fl_rect_contains (swept, fl_route_get (opening, j)))
          return j;
    }
  return -1;
}

static FlFinding *
report_walked_round (const Line *line, const GArray *opening, const GArray *route)
{
  const int crossing = find_crossing (line, opening, route);
  FlFinding *finding;

  if (crossing < 0)
    return fl_check_context_report (
        line->context, FL_FINDING_SKIPPABLE_TRIGGER, fl_component_get_centre (line->trigger),
        _ ("Ego can get behind this trigger by another way; close that way, "
           "or give it a trigger too."));

  finding = fl_check_context_report (
      line->context, FL_FINDING_SKIPPABLE_TRIGGER, fl_route_get (opening, crossing),
      _ ("Ego can walk round the end of this trigger without touching it; extend the line."));
  finding->fix = start_fix (line, _ ("Extend Trigger"));
  for (guint i = 0; i < opening->len; i++)
    paint_thick_trigger (line, finding, fl_route_get (opening, i));
  return finding;
}

/* Returns NULL if the line cannot be skipped. */
static FlFinding *
check_line (const Line *line)
{
  g_autoptr (GArray) opening = g_array_new (FALSE, FALSE, sizeof (FlPoint));
  g_autoptr (GArray) route = NULL;
  FlFinding *finding;
  FlPoint near;
  FlRect far;

  extend_line (line, FALSE, opening);
  extend_line (line, TRUE, opening);
  if ((opening->len > MAX_OPEN_RATIO * line->spine->len && line->terrain->step == 1) ||
      !find_sides (line, &near, &far))
    return NULL;
  route = fl_route_find (line->terrain, near, far, FL_POSITION_TRIGGER);
  if (route == NULL)
    return NULL;

  if (steps_over (line, route))
    finding = report_stepped_over (line);
  else if (opening->len <= MAX_OPEN_RATIO * line->spine->len)
    finding = report_walked_round (line, opening, route);
  else
    return NULL;
  fl_route_pad (route, line->terrain, FL_POSITION_TRIGGER);
  finding->route = g_steal_pointer (&route);
  return finding;
}

void
fl_check_triggers (FlCheckContext *self)
{
  g_autoptr (FlComponents) triggers = fl_check_context_find_triggers (self, 1);

  for (guint label = 1; label <= triggers->list->len; label++)
    {
      const FlComponent *trigger = fl_components_get (triggers, label);
      const int extent = trigger->bounds.width + trigger->bounds.height;
      Line line = { self, self->terrain, trigger, NULL };
      g_autoptr (GArray) spine = NULL;
      FlFinding *finding;

      if (trigger->size < MIN_LENGTH || trigger->size > 2 * MAX_THICKNESS * extent)
        continue;
      /* The last member is as far as can be from the first, which makes it an end. */
      line.spine = spine = trace_from (&line, fl_map_point (trigger->members[trigger->size - 1]));
      if (spine->len < MIN_LENGTH || trigger->size > MAX_THICKNESS * (int) spine->len ||
          (finding = check_line (&line)) == NULL)
        continue;

      for (int i = 0; i < trigger->size; i++)
        fl_finding_mark (finding, fl_map_pixel (trigger->members[i]));
    }
}
