/* hides-in-front and walk-through: scenery whose depth or walls do not match where it stands. */
#include "fl-check-context.h"
#include "fl-mask.h"

#include <glib/gi18n.h>

enum
{
  NO_BASE = -1,
  NEAR_ROWS = 3,     /* in front of a base */
  MIN_WIDTH = 8,     /* of a painted base; a narrower one may be a bough that ends by a wall */
  MIN_HEIGHT = 10,   /* of what is in ego's way; grass and flowers are lower */
  MIN_TRODDEN = 3,   /* columns of a base */
  SCENERY_REACH = 2, /* bridges dithering */
};

/* Some scenery, and the row on which each of its columns stands. */
typedef struct
{
  guint8 pixels[FL_ROOM_PIXELS];
  int bases[FL_ROOM_WIDTH];
} Scenery;

static void
scenery_clear (Scenery *self)
{
  memset (self->pixels, FALSE, sizeof self->pixels);
  for (int x = 0; x < FL_ROOM_WIDTH; x++)
    self->bases[x] = NO_BASE;
}

static guint8
get_priority (const FlCheckContext *self, FlPoint pixel)
{
  return self->terrain->painted->layer[FL_LAYER_PRIORITY][fl_map_index (pixel)];
}

/* Whether ego gets to @position on the floor, and not by a region that raises it. */
static gboolean
is_reached (const FlTerrain *terrain, FlPoint position)
{
  return (fl_terrain_get (terrain, position) & (FL_POSITION_REACHED | FL_POSITION_DOOR)) ==
             FL_POSITION_REACHED &&
         terrain->region_priorities[fl_map_index (position)] == 0;
}

/* Counts the pixels that hide ego from columns that stand behind it. @finding is nullable. */
static int
count_wrong (const FlCheckContext *self, const Scenery *scenery, FlPoint at, FlFinding *finding)
{
  const FlRect ego = fl_rect_intersect (fl_check_context_get_ego_rect (self, at), FL_ROOM_RECT);
  int count = 0;

  FL_FOR_EACH_PIXEL (pixel, ego)
    if (scenery->pixels[fl_map_index (pixel)] && scenery->bases[pixel.x] != NO_BASE &&
        scenery->bases[pixel.x] < at.y && fl_check_context_covers (self, at, pixel) &&
        fl_check_context_hides (self, pixel, at.y))
      {
        count++;
        if (finding != NULL)
          fl_finding_mark (finding, fl_rect_from_corners (pixel, pixel));
      }
  return count;
}

/* Finds where ego, in front of @scenery, is most hidden by it. Returns FALSE if hardly anywhere. */
static gboolean
find_worst_place (const FlCheckContext *self, const Scenery *scenery, FlPoint *worst)
{
  int most = FL_MIN_NOTICED_PIXELS - 1;

  for (int x = 0; x < FL_ROOM_WIDTH; x++)
    for (int rows = 1; scenery->bases[x] != NO_BASE && rows <= NEAR_ROWS; rows++)
      {
        const FlPoint at = { x - self->cel->width / 2, scenery->bases[x] + rows };
        const int count =
            is_reached (self->terrain, at) ? count_wrong (self, scenery, at, NULL) : 0;

        if (count > most)
          {
            most = count;
            *worst = at;
          }
      }
  return most >= FL_MIN_NOTICED_PIXELS;
}

static void
show_wrong (const FlCheckContext *self, const Scenery *scenery, FlFinding *finding)
{
  count_wrong (self, scenery, finding->position, finding);
  finding->route = fl_route_new_arriving (self->terrain, finding->position, (FlPoint){ 0, -1 });
}

static gboolean
has_finding_about (const FlCheckContext *self, const FlObject *object)
{
  for (guint i = 0; i < self->findings->len; i++)
    if (((const FlFinding *) g_ptr_array_index (self->findings, i))->object == object)
      return TRUE;
  return FALSE;
}

static void
offer_ground (const FlCheckContext *self, FlFinding *finding, const FlObject *object)
{
  finding->object = object;
  finding->fix = (FlQuickFix){
    FL_QUICK_FIX_USE_GROUND,
    object->depth == FL_DEPTH_BASE ? _ ("Add Footprint") : _ ("Use Ground"),
    .object = object->id,
    .ego = fl_project_get_ego_size (self->project),
  };
}

static void
check_hiding_object (FlCheckContext *self, const FlObject *object, const Scenery *scenery)
{
  FlFinding *finding;
  FlPoint at;

  if (!find_worst_place (self, scenery, &at))
    return;
  finding = fl_check_context_report (
      self, FL_FINDING_HIDES_IN_FRONT, at,
      _ ("“%s” hides ego while ego stands in front of its base; take its depth from its ground."),
      object->name);
  show_wrong (self, scenery, finding);
  offer_ground (self, finding, object);
}

/* Whether ego's feet get on to the base of column @x, where the scenery rises well above it. */
static gboolean
is_trodden (const FlCheckContext *self, const Scenery *scenery, int x)
{
  const int base = scenery->bases[x];
  int height = 0;

  if (base == NO_BASE || !is_reached (self->terrain, (FlPoint){ x - self->cel->width / 2, base }))
    return FALSE;
  for (int y = MAX (base - self->cel->height, 0); y <= base; y++)
    height += scenery->pixels[fl_map_index ((FlPoint){ x, y })];
  return height >= MIN_HEIGHT;
}

static void
check_solid_object (FlCheckContext *self, const FlObject *object, const Scenery *scenery)
{
  int columns[FL_ROOM_WIDTH], n = 0;
  FlFinding *finding;
  FlPoint at;

  for (int x = 0; x < FL_ROOM_WIDTH; x++)
    if (is_trodden (self, scenery, x))
      columns[n++] = x;
  if (n < MIN_TRODDEN)
    return;
  at = (FlPoint){ columns[n / 2] - self->cel->width / 2, scenery->bases[columns[n / 2]] };
  finding = fl_check_context_report (
      self, FL_FINDING_WALK_THROUGH, at,
      _ ("Ego walks through “%s”; give it a footprint on its ground, or no depth if it lies flat."),
      object->name);
  for (int i = 0; i < n; i++)
    fl_finding_mark (finding, (FlRect){ columns[i], scenery->bases[columns[i]], 1, 1 });
  finding->route = fl_route_new_arriving (self->terrain, at, (FlPoint){ 0, -1 });
  offer_ground (self, finding, object);
}

/* Objects with a footprint on their ground are right already, and a base row is the artist's. */
static gboolean
is_in_doubt (const FlObject *object)
{
  if (object->left_out || object->is_floor || object->depth == FL_DEPTH_NONE)
    return FALSE;
  return object->depth == FL_DEPTH_BASE ? !object->has_footprint : !object->has_baseline;
}

/* Takes the pixels of an object that can hide ego, and returns the highest of their priorities. */
static guint8
take_pixels (const FlCheckContext *self, const FlSurface *object, Scenery *scenery)
{
  guint8 highest = 0;

  FL_FOR_EACH_PIXEL (pixel, object->area)
    {
      const guint8 priority = *fl_surface_at (object, FL_LAYER_PRIORITY, pixel);

      if (priority == get_priority (self, pixel) &&
          priority > self->terrain->walker.rules->blank_priority &&
          *fl_surface_at (object, FL_LAYER_VISUAL, pixel) != FL_CLEAR)
        {
          scenery->pixels[fl_map_index (pixel)] = TRUE;
          highest = MAX (highest, priority);
        }
    }
  return highest;
}

static void
check_object (FlCheckContext *self, const FlObject *object, const FlSurface *pixels)
{
  g_autoptr (FlObject) grounded = NULL;
  gboolean slopes = FALSE;
  FlObjectDepth depth;
  Scenery scenery;
  guint8 priority;

  scenery_clear (&scenery);
  priority = take_pixels (self, pixels, &scenery);
  if (priority == 0 || priority == FL_MAX_PRIORITY)
    return;
  grounded = fl_object_copy (object);
  grounded->depth = FL_DEPTH_BASE;
  grounded->has_footprint = FALSE;
  depth = fl_depth_measure (grounded, pixels, self->terrain->walker.rules);
  /* An awning or a bough is meant to end far above its band. */
  if (priority > depth.priority + 1)
    return;
  for (int x = 0; x < FL_ROOM_WIDTH; x++)
    if (depth.columns[x].is_on_ground && depth.columns[x].row >= 0)
      {
        scenery.bases[x] = depth.columns[x].row;
        slopes |= depth.columns[x].priority != depth.priority;
      }
  if (slopes || !has_finding_about (self, object))
    check_hiding_object (self, object, &scenery);
  if (!has_finding_about (self, object))
    check_solid_object (self, object, &scenery);
}

/*
 * Painted scenery has no ground, but it surely stands where it ends on a wall. If @wall is such a
 * place, with a priority too high for its row, this returns that priority; otherwise 0.
 */
static guint8
get_wrong_priority (const FlCheckContext *self, FlPoint wall)
{
  const FlTerrain *terrain = self->terrain;
  const guint8 priority = get_priority (self, (FlPoint){ wall.x, wall.y - 2 });

  if (priority == FL_MAX_PRIORITY ||
      priority <= fl_rules_get_priority (terrain->walker.rules, wall.y + 1) ||
      fl_terrain_get_control (terrain, (FlPoint){ wall.x, wall.y + 1 }) == FL_CONTROL_WALL)
    return 0;
  for (int rows = 2; rows <= NEAR_ROWS + 1; rows++)
    if (get_priority (self, (FlPoint){ wall.x, wall.y + rows }) >
        fl_rules_get_priority (terrain->walker.rules, wall.y + rows))
      return 0;
  return priority;
}

static gboolean
is_in_background (const FlCheckContext *self, FlPoint pixel)
{
  return fl_check_context_find_object (self, FL_LAYER_PRIORITY, pixel) == NULL;
}

static void
take_painted_base (const FlCheckContext *self, const FlComponent *base, Scenery *scenery)
{
  scenery_clear (scenery);
  for (int i = 0; i < base->size; i++)
    {
      const FlPoint wall = fl_map_point (base->members[i]);
      const guint8 priority = get_wrong_priority (self, wall);

      scenery->bases[wall.x] = MAX (scenery->bases[wall.x], wall.y);
      for (FlPoint at = { wall.x, wall.y + 1 }; at.y >= 0; at.y--)
        if (get_priority (self, at) == priority)
          scenery->pixels[fl_map_index (at)] = TRUE;
        else if (at.y < wall.y - 2)
          break;
    }
}

static void
check_painted_base (FlCheckContext *self, const FlComponent *base)
{
  const FlPoint middle = fl_component_get_centre (base);
  FlFinding *finding;
  Scenery scenery;
  FlPoint at;

  if (base->bounds.width < MIN_WIDTH ||
      !is_in_background (self, (FlPoint){ middle.x, middle.y - 2 }))
    return;
  take_painted_base (self, base, &scenery);
  if (!find_worst_place (self, &scenery, &at))
    return;
  finding = fl_check_context_report (
      self, FL_FINDING_HIDES_IN_FRONT, at, "%s",
      _ ("This scenery hides ego while ego stands in front of its base; give each column the band "
         "in which it stands."));
  show_wrong (self, &scenery, finding);
  finding->fix = (FlQuickFix){ FL_QUICK_FIX_PAINT, .label = _ ("Set Band") };
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (scenery.pixels[i])
      fl_quick_fix_paint (
          &finding->fix, fl_map_pixel (i), FL_LAYER_PRIORITY,
          fl_rules_get_priority (self->terrain->walker.rules, scenery.bases[i % FL_ROOM_WIDTH]));
}

static void
check_background (FlCheckContext *self)
{
  const guint8 *control = self->terrain->painted->layer[FL_LAYER_CONTROL];
  const int end = (FL_ROOM_HEIGHT - NEAR_ROWS - 1) * FL_ROOM_WIDTH;
  g_autoptr (FlComponents) bases = NULL;
  guint8 map[FL_ROOM_PIXELS] = { 0 };
  int count = 0;

  for (int i = 2 * FL_ROOM_WIDTH; i < end; i++)
    if (control[i] == FL_CONTROL_WALL && get_wrong_priority (self, fl_map_point (i)) != 0)
      count += map[i] = TRUE;
  if (count < MIN_WIDTH / SCENERY_REACH)
    return;
  bases = fl_components_new (map, TRUE, SCENERY_REACH);
  for (guint label = 1; label <= bases->list->len; label++)
    check_painted_base (self, fl_components_get (bases, label));
}

void
fl_check_scenery (FlCheckContext *self)
{
  const GPtrArray *objects = self->room->drawing->objects;

  for (guint i = 1; i < objects->len; i++)
    {
      const FlObject *object = fl_object_at (objects, i);

      if (is_in_doubt (object))
        check_object (self, object,
                      fl_renderer_get_object (
                          fl_reachability_render (self->reachability, self->room), object->id));
    }
  check_background (self);
}
