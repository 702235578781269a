/* depth-pop. Ego's priority changes, outside regions, only in a step across the top of a band. */
#include "fl-check-context.h"

#include <glib/gi18n.h>

enum
{
  SCENERY_REACH = 2, /* bridges dithering */
};

typedef struct
{
  FlPoint from, to;
} Crossing;

/* The steps that ego can take down into one band. */
typedef struct
{
  FlCheckContext *context;
  guint8 priority;
  FlRect band;
  GArray *crossings;
} Edge;

/* The worst crossing behind one piece of scenery. */
typedef struct
{
  Crossing crossing;
  int n_flipped;
  FlPoint pixel; /* one of them */
} Pop;

static Edge
edge_init (FlCheckContext *context, guint8 priority)
{
  static const FlDirection downwards[] = { FL_DIRECTION_S, FL_DIRECTION_SE, FL_DIRECTION_SW };
  const FlTerrain *terrain = context->terrain;
  const Edge edge = { context, priority, fl_rules_get_band (terrain->walker.rules, priority),
                      g_array_new (FALSE, FALSE, sizeof (Crossing)) };

  for (guint i = 0; i < G_N_ELEMENTS (downwards); i++)
    for (int y = MAX (edge.band.y - terrain->step, 0); y < edge.band.y; y++)
      for (int x = 0; x < FL_ROOM_WIDTH; x++)
        {
          const Crossing crossing = { { x, y },
                                      fl_terrain_step (terrain, (FlPoint){ x, y }, downwards[i]) };

          if ((fl_terrain_get (terrain, crossing.from) &
               (FL_POSITION_REACHED | FL_POSITION_DOOR)) == FL_POSITION_REACHED &&
              crossing.to.y >= edge.band.y &&
              terrain->region_priorities[fl_map_index (crossing.from)] == 0 &&
              terrain->region_priorities[fl_map_index (crossing.to)] == 0)
            g_array_append_val (edge.crossings, crossing);
        }
  return edge;
}

static void
edge_clear (Edge *edge)
{
  g_array_unref (edge->crossings);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Edge, edge_clear)

/* Counts, and sets in @flipped, the pixels of @scenery that ego covers at both ends of a step. */
static Pop
measure_pop (const Edge *edge, Crossing crossing, const guint8 *scenery, guint8 *flipped)
{
  const FlRect common =
      fl_rect_intersect (fl_check_context_get_ego_rect (edge->context, crossing.from),
                         fl_check_context_get_ego_rect (edge->context, crossing.to));
  Pop pop = { .crossing = crossing };

  for (int y = common.y; y < common.y + common.height; y++)
    for (int x = common.x; x < common.x + common.width; x++)
      {
        const FlPoint pixel = { x, y };

        if (scenery[fl_map_index (pixel)] &&
            fl_check_context_covers (edge->context, crossing.from, pixel) &&
            fl_check_context_covers (edge->context, crossing.to, pixel))
          {
            flipped[fl_map_index (pixel)] = TRUE;
            pop.pixel = pixel;
            pop.n_flipped++;
          }
      }
  return pop;
}

/* Maps what on these rows hides ego above the band but not in it. Returns whether any does. */
static gboolean
map_scenery (const Edge *edge, int top, int bottom, guint8 *scenery)
{
  gboolean any = FALSE;

  for (int i = MAX (top, 0) * FL_ROOM_WIDTH; i < bottom * FL_ROOM_WIDTH; i++)
    {
      scenery[i] = fl_check_context_hides (edge->context, fl_map_point (i), edge->band.y - 1) &&
                   !fl_check_context_hides (edge->context, fl_map_point (i), edge->band.y);
      any |= scenery[i];
    }
  return any;
}

/* Paints a wall from the top of the band of @priority to @base, wherever @piece would pop. */
static void
paint_footprint (FlCheckContext *context,
                 FlFinding *finding,
                 const FlComponent *piece,
                 guint8 priority,
                 int base)
{
  g_auto (Edge) edge = edge_init (context, priority);
  const int height = fl_depth_get_footprint_height (edge.band, base, context->terrain->step);
  guint8 scenery[FL_ROOM_PIXELS] = { 0 }, flipped[FL_ROOM_PIXELS] = { 0 };

  for (int i = 0; i < piece->size; i++)
    scenery[piece->members[i]] = TRUE;
  for (guint i = 0; i < edge.crossings->len; i++)
    measure_pop (&edge, g_array_index (edge.crossings, Crossing, i), scenery, flipped);
  for (int i = 0; i < piece->size; i++)
    if (flipped[piece->members[i]])
      fl_quick_fix_paint (&finding->fix,
                          (FlRect){ fl_map_point (piece->members[i]).x, edge.band.y, 1, height },
                          FL_LAYER_CONTROL, FL_CONTROL_WALL);
}

/* The object that drew the priority at @pixel; the background if none did. */
static const FlObject *
find_object (FlCheckContext *context, FlPoint pixel)
{
  const FlObject *owner = fl_check_context_find_object (context, FL_LAYER_PRIORITY, pixel);

  return owner != NULL ? owner : fl_drawing_get_background (context->room->drawing);
}

/* Whether @piece plainly stands in another band. A wall or nearer scenery may hide its base. */
static gboolean
stands_elsewhere (const Edge *edge, const FlComponent *piece, int base)
{
  const FlTerrain *terrain = edge->context->terrain;

  if (fl_rules_get_priority (terrain->walker.rules, base) == edge->priority)
    return FALSE;
  for (int i = 0; base < edge->band.y && i < piece->size; i++)
    {
      const FlPoint below = fl_map_point (piece->members[i] + FL_ROOM_WIDTH);

      if (below.y == base + 1 &&
          (fl_check_context_hides (edge->context, below, edge->band.y) ||
           (below.y == edge->band.y && fl_terrain_get_control (terrain, below) == FL_CONTROL_WALL)))
        return FALSE;
    }
  return TRUE;
}

static FlFinding *
report_wrong_band (
    const Edge *edge, const FlComponent *piece, FlPoint position, const char *name, int base)
{
  const guint8 priority = fl_rules_get_priority (edge->context->terrain->walker.rules, base);
  FlFinding *finding;

  if (name == NULL)
    finding = fl_check_context_report (
        edge->context, FL_FINDING_DEPTH_POP, position,
        _ ("Ego pops through this scenery, which has priority %d but its base "
           "in band %d; give it that band, and a wall at its base."),
        edge->priority, priority);
  else
    finding =
        fl_check_context_report (edge->context, FL_FINDING_DEPTH_POP, position,
                                 _ ("Ego pops through “%s”, which has priority %d but its base "
                                    "in band %d; give it that band, and a wall at its base."),
                                 name, edge->priority, priority);

  finding->fix = (FlQuickFix){ FL_QUICK_FIX_PAINT, .label = _ ("Set Band") };
  for (int i = 0; i < piece->size; i++)
    fl_quick_fix_paint (&finding->fix, fl_map_pixel (piece->members[i]), FL_LAYER_PRIORITY,
                        priority);
  paint_footprint (edge->context, finding, piece, priority, base);
  return finding;
}

static FlFinding *
report_short_wall (
    const Edge *edge, const FlComponent *piece, FlPoint position, const char *name, int base)
{
  FlFinding *finding;

  if (name == NULL)
    finding =
        fl_check_context_report (edge->context, FL_FINDING_DEPTH_POP, position,
                                 _ ("Ego pops through this scenery, as no wall stops it at row %d, "
                                    "where band %d begins; extend the wall."),
                                 edge->band.y, edge->priority);
  else
    finding = fl_check_context_report (edge->context, FL_FINDING_DEPTH_POP, position,
                                       _ ("Ego pops through “%s”, as no wall stops it at row %d, "
                                          "where band %d begins; extend the wall."),
                                       name, edge->band.y, edge->priority);

  finding->fix = (FlQuickFix){ FL_QUICK_FIX_PAINT, .label = _ ("Extend Wall") };
  paint_footprint (edge->context, finding, piece, edge->priority, base);
  return finding;
}

/* An awning or a bough is meant to end above its band, so neither of the other fixes is clear. */
static FlFinding *
report_overhang (const Edge *edge, FlPoint position, const char *name)
{
  if (name == NULL)
    return fl_check_context_report (
        edge->context, FL_FINDING_DEPTH_POP, position,
        _ ("Ego pops through this scenery, which ends far above its band; put "
           "a wall at row %d if it overhangs, or else lower its priority."),
        edge->band.y);
  return fl_check_context_report (
      edge->context, FL_FINDING_DEPTH_POP, position,
      _ ("Ego pops through “%s”, which ends far above its band; put a wall "
         "at row %d if it overhangs, or else lower its priority."),
      name, edge->band.y);
}

/* Unlike a painted wall, a footprint still fits when the object has been moved or repainted. */
static FlFinding *
report_no_footprint (const Edge *edge, FlPoint position, const FlObject *object)
{
  FlFinding *finding = fl_check_context_report (
      edge->context, FL_FINDING_DEPTH_POP, position,
      _ ("Ego pops through “%s”, as no wall closes off its base; give it a footprint."),
      object->name);

  finding->fix =
      (FlQuickFix){ object->has_baseline ? FL_QUICK_FIX_ADD_FOOTPRINT : FL_QUICK_FIX_USE_GROUND,
                    _ ("Add Footprint"), .object = object->id,
                    .ego = fl_project_get_ego_size (edge->context->project) };
  return finding;
}

static void
report_pop (const Edge *edge, const Pop *pop, const FlComponent *piece, const guint8 *flipped)
{
  FlCheckContext *context = edge->context;
  const FlObject *object = find_object (context, pop->pixel);
  const FlPoint position = { pop->pixel.x, edge->band.y };
  const int base = piece->bounds.y + piece->bounds.height - 1;
  const gboolean is_background = object == fl_drawing_get_background (context->room->drawing);
  const char *name = is_background ? NULL : object->name;
  const gboolean is_automatic = object->depth == FL_DEPTH_BASE || object->depth == FL_DEPTH_ROW;
  FlFinding *finding;

  if (is_automatic && !object->has_footprint)
    finding = report_no_footprint (edge, position, object);
  else if (is_automatic || !stands_elsewhere (edge, piece, base))
    finding = report_short_wall (edge, piece, position, name, base);
  else if (base < edge->band.y - FL_BAND_HEIGHT)
    finding = report_overhang (edge, position, name);
  else
    finding = report_wrong_band (edge, piece, position, name, base);
  finding->object = is_background ? NULL : object;
  finding->fix.layer = FL_LAYER_PRIORITY;
  finding->fix.point = pop->pixel;
  finding->route = fl_route_new_step (context->terrain, pop->crossing.from, pop->crossing.to, 0);
  for (int i = 0; i < piece->size; i++)
    if (flipped[piece->members[i]])
      fl_finding_mark (finding, fl_map_pixel (piece->members[i]));
}

/* Each piece of scenery gets one finding, for the worst of its @pops. */
static void
report_pops (const Edge *edge, const GArray *pops, guint8 *scenery, const guint8 *flipped)
{
  g_autoptr (FlComponents) pieces = NULL;
  g_autofree Pop *worst = NULL;

  map_scenery (edge, 0, FL_ROOM_HEIGHT, scenery);
  pieces = fl_components_new (scenery, TRUE, SCENERY_REACH);
  worst = g_new0 (Pop, pieces->list->len + 1);
  for (guint i = 0; i < pops->len; i++)
    {
      const Pop *pop = &g_array_index (pops, Pop, i);
      const guint label = pieces->label[fl_map_index (pop->pixel)];

      if (pop->n_flipped > worst[label].n_flipped)
        worst[label] = *pop;
    }
  for (guint label = 1; label <= pieces->list->len; label++)
    if (worst[label].n_flipped > 0)
      report_pop (edge, &worst[label], fl_components_get (pieces, label), flipped);
}

static void
check_band (FlCheckContext *context, guint8 priority)
{
  g_auto (Edge) edge = edge_init (context, priority);
  g_autoptr (GArray) pops = g_array_new (FALSE, FALSE, sizeof (Pop));
  guint8 scenery[FL_ROOM_PIXELS] = { 0 }, flipped[FL_ROOM_PIXELS] = { 0 };

  if (edge.crossings->len == 0 ||
      !map_scenery (&edge, edge.band.y - context->cel->height, edge.band.y, scenery))
    return;

  for (guint i = 0; i < edge.crossings->len; i++)
    {
      const Pop pop =
          measure_pop (&edge, g_array_index (edge.crossings, Crossing, i), scenery, flipped);

      if (pop.n_flipped >= FL_MIN_NOTICED_PIXELS)
        g_array_append_val (pops, pop);
    }
  if (pops->len > 0)
    report_pops (&edge, pops, scenery, flipped);
}

void
fl_check_depth (FlCheckContext *self)
{
  for (int priority = 1; priority <= FL_N_BANDS; priority++)
    check_band (self, priority);
}
