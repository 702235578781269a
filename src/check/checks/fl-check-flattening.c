/* agi-difference. The room on its three layers is compared with the room on AGI's two. */
#include "fl-check-context.h"

#include <glib/gi18n.h>

enum
{
  CLUSTER_REACH = 4,
  MIN_PIXELS = 3,
};

typedef enum
{
  LOSS_DEPTH = 1 << 0, /* under a wall, gate, trigger or water */
  LOSS_BAND = 1 << 1,  /* bands 1 to 4 become one */
  LOSS_WATER = 1 << 2, /* under scenery */
} Loss;

typedef struct
{
  FlCheckContext *context;
  FlRules painted_rules;
  FlWalker painted, flat;
} Flattening;

static gboolean
hides (const FlWalker *walker, FlPoint pixel, int row, guint8 raised)
{
  return fl_planes_hide (walker->planes, walker->rules, pixel,
                         raised != 0 ? MAX (raised, walker->rules->blank_priority)
                                     : fl_rules_get_priority (walker->rules, row));
}

/* @raised is the priority that a region gives ego, or 0. */
static gboolean
differs (const Flattening *self, FlPoint pixel, int row, guint8 raised)
{
  return hides (&self->painted, pixel, row, raised) != hides (&self->flat, pixel, row, raised);
}

/* Finds a reached position at which ego shows at @pixel in only one of the two rooms. */
static gboolean
find_visibility_change (const Flattening *self, FlPoint pixel, FlPoint *found)
{
  const FlCheckContext *context = self->context;

  for (int y = pixel.y; y < pixel.y + context->cel->height; y++)
    if (differs (self, pixel, y, 0))
      for (int x = pixel.x; x > pixel.x - context->cel->width; x--)
        {
          *found = (FlPoint){ x, y };
          if (fl_terrain_get (context->terrain, *found) & FL_POSITION_REACHED &&
              fl_check_context_covers (context, *found, pixel) &&
              differs (self, pixel, y, context->terrain->region_priorities[fl_map_index (*found)]))
            return TRUE;
        }
  return FALSE;
}

/* Finds a reached position on @pixel at which ego is on water in only one of them. */
static gboolean
find_water_change (const Flattening *self, FlPoint pixel, FlPoint *found)
{
  const FlRect positions = fl_terrain_get_positions_on (self->context->terrain, pixel);

  for (*found = (FlPoint){ positions.x, pixel.y }; found->x < positions.x + positions.width;
       found->x++)
    if (fl_terrain_get (self->context->terrain, *found) & FL_POSITION_REACHED &&
        fl_walker_stand (&self->painted, *found).on_water !=
            fl_walker_stand (&self->flat, *found).on_water)
      return TRUE;
  return FALSE;
}

/* What is lost at a pixel, if anything, and a position from which a player would notice. */
static Loss
find_loss (const Flattening *self, int index, FlPoint *found)
{
  const FlPoint pixel = fl_map_point (index);
  const guint8 painted = self->painted.planes->layer[FL_LAYER_PRIORITY][index];
  const FlControl control = self->painted.planes->layer[FL_LAYER_CONTROL][index];
  const guint8 flat = self->flat.planes->layer[FL_LAYER_PRIORITY][index];
  const guint8 blank = self->flat.rules->blank_priority;

  if (control == FL_CONTROL_WATER && flat != FL_CONTROL_WATER)
    return find_water_change (self, pixel, found) ? LOSS_WATER : 0;
  if (control == FL_CONTROL_NONE &&
      (painted > blank || painted <= self->painted_rules.blank_priority))
    return 0;
  if (!find_visibility_change (self, pixel, found))
    return 0;
  return control == FL_CONTROL_NONE ? LOSS_BAND : LOSS_DEPTH;
}

static const char *
describe (Loss loss)
{
  if (loss == LOSS_WATER)
    return _ ("AGI cannot hold water under scenery, so ego would walk here instead of swimming; "
              "clear the priority or the water.");
  if (loss == LOSS_BAND)
    return _ ("AGI treats bands 1 to 4 as one, so this scenery would not hide ego; move it down, "
              "or set the horizon below it.");
  return _ ("AGI cannot hold depth under a control line, so ego would show or vanish wrongly here; "
            "move the line off the scenery’s edge.");
}

static void
report_losses (const Flattening *self, const guint8 *losses, Loss loss)
{
  g_autoptr (FlComponents) clusters = fl_components_new (losses, loss, CLUSTER_REACH);

  for (guint label = 1; label <= clusters->list->len; label++)
    {
      const FlComponent *cluster = fl_components_get (clusters, label);
      const FlPoint centre = fl_component_get_centre (cluster);
      FlFinding *finding;
      FlPoint position;

      if (cluster->size < MIN_PIXELS)
        continue;
      finding = fl_check_context_report (self->context, FL_FINDING_AGI_DIFFERENCE, centre, "%s",
                                         describe (loss));
      find_loss (self, fl_map_index (centre), &position);
      finding->route = fl_route_new_arriving (self->context->terrain, position, (FlPoint){ 1, 0 });
      for (int i = 0; i < cluster->size; i++)
        fl_finding_mark (finding, fl_map_pixel (cluster->members[i]));
    }
}

void
fl_check_flattening (FlCheckContext *context)
{
  const FlTerrain *terrain = context->terrain;
  g_autofree FlPlanes *flat = g_memdup2 (terrain->painted, sizeof *flat);
  Flattening self = { context, *terrain->walker.rules, terrain->walker, terrain->walker };
  guint8 losses[FL_ROOM_PIXELS], all = 0;
  FlPoint position;

  self.painted_rules.control_shares_priority = FALSE;
  self.painted.planes = terrain->painted;
  self.painted.rules = &self.painted_rules;
  self.flat.planes = flat;
  self.flat.rules = fl_rules_get (FL_RULES_AGI);
  fl_planes_flatten (flat, self.flat.rules);

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    all |= losses[i] = find_loss (&self, i, &position);
  for (Loss loss = LOSS_DEPTH; loss <= LOSS_WATER; loss <<= 1)
    if (all & loss)
      report_losses (&self, losses, loss);
}
