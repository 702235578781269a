#pragma once

#include "fl-components.h"
#include "fl-finding.h"
#include "fl-game.h"
#include "fl-reachability.h"
#include "fl-route.h"
#include "fl-view.h"

enum
{
  FL_MIN_FLOOR_WIDTH = 72,    /* positions; a closed area this wide is a room, not an enclosure */
  FL_MIN_NOTICED_PIXELS = 10, /* of ego, drawn on the wrong side; fewer go unnoticed */
};

/* One room under examination: what every check is given. */
typedef struct
{
  const FlProject *project;
  const FlGame *game; /* built from it */
  const FlRoom *room;
  FlReachability *reachability;
  const FlTerrain *terrain;
  FlTerrain *own_terrain;    /* nullable; see fl_check_context_edit_terrain() */
  const FlSurface *imported; /* nullable; the imported picture, without what is painted on it */
  const FlCel *cel;          /* ego's shape */
  const guint8 *sprite;      /* its pixels */
  GPtrArray *findings;
} FlCheckContext;

/* Returns the new finding, for the caller to add its pixels, route and fix. */
FlFinding *fl_check_context_report (FlCheckContext *self,
                                    FlFindingKind kind,
                                    FlPoint position,
                                    const char *format,
                                    ...) G_GNUC_PRINTF (4, 5);

/* Returns a terrain, owned by @self, whose changes only the later checks of this room see. */
FlTerrain *fl_check_context_edit_terrain (FlCheckContext *self);

/* The pixels of ego's foot-line at @position. */
FlRect fl_check_context_get_foot_line (const FlCheckContext *self, FlPoint position);
/* The object that drew @pixel on @layer; NULL for the background. */
const FlObject *
fl_check_context_find_object (const FlCheckContext *self, FlLayer layer, FlPoint pixel);
/* The trigger pixels, joined as far as @reach. */
FlComponents *fl_check_context_find_triggers (const FlCheckContext *self, int reach);
/* Ego's route to the nearest it can get to @target; NULL if it can stand nowhere. */
GArray *fl_check_context_approach (const FlCheckContext *self, FlPoint target);

static inline gboolean
fl_check_context_is_imported (const FlCheckContext *self)
{
  return fl_drawing_get_picture (self->room->drawing) != NULL;
}

/* Black is the usual colour of the frame round an imported interior. Paint tells nothing. */
static inline gboolean
fl_check_context_is_black (const FlCheckContext *self, FlPoint pixel)
{
  return self->imported != NULL &&
         self->imported->layer[FL_LAYER_VISUAL][fl_map_index (pixel)] == 0;
}

/* The pixels that ego's cel spans at @position. */
static inline FlRect
fl_check_context_get_ego_rect (const FlCheckContext *self, FlPoint position)
{
  return (FlRect){ position.x, position.y - self->cel->height + 1, self->cel->width,
                   self->cel->height };
}

/* Whether ego at @position is opaque at @pixel. */
static inline gboolean
fl_check_context_covers (const FlCheckContext *self, FlPoint position, FlPoint pixel)
{
  const FlRect rect = fl_check_context_get_ego_rect (self, position);

  return fl_rect_contains (rect, pixel) &&
         self->sprite[(pixel.y - rect.y) * rect.width + pixel.x - rect.x] != FL_CLEAR;
}

/* Whether the scenery at @pixel hides ego when its foot-line is on @row. */
static inline gboolean
fl_check_context_hides (const FlCheckContext *self, FlPoint pixel, int row)
{
  const FlWalker *walker = &self->terrain->walker;

  return fl_planes_hide (walker->planes, walker->rules, pixel,
                         fl_rules_get_priority (walker->rules, row));
}

/* The same for ego at @position, where a region may give it another priority. */
static inline gboolean
fl_check_context_hides_at (const FlCheckContext *self, FlPoint pixel, FlPoint position)
{
  const FlWalker *walker = &self->terrain->walker;

  return fl_planes_hide (walker->planes, walker->rules, pixel,
                         fl_terrain_get_priority (self->terrain, position));
}

/* Returns FALSE if ego is stuck however it comes in, which makes the other checks pointless. */
gboolean fl_check_arrivals (FlCheckContext *self);
void fl_check_goals (FlCheckContext *self);
void fl_check_edges (FlCheckContext *self);
void fl_check_budget (FlCheckContext *self);
/* Later checks count what lies past the exits of an imported picture as not reached. */
void fl_check_context_limit_to_floor (FlCheckContext *self);
/* What lies behind a leak has that leak as its cause, so later checks count it as not reached. */
void fl_check_walls (FlCheckContext *context);
void fl_check_depth (FlCheckContext *self);
void fl_check_regions (FlCheckContext *self);
/* Leaves alone most objects that an earlier check has reported. */
void fl_check_scenery (FlCheckContext *self);
void fl_check_triggers (FlCheckContext *self);
void fl_check_hiding (FlCheckContext *self);
void fl_check_flattening (FlCheckContext *context);
/* Adds the object at fault to each finding that has not named it. */
void fl_check_context_name_objects (FlCheckContext *self);
/* Adds to the message of each warning whose route needs a gate to be open. */
void fl_check_context_mention_gates (FlCheckContext *self);
