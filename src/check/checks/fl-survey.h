#pragma once

#include "fl-explorer.h"
#include "fl-finding.h"
#include "fl-game.h"
#include "fl-islands.h"
#include "fl-route.h"
#include "fl-view.h"

enum
{
  FL_MIN_FLOOR_WIDTH = 72, /* positions; a closed area this wide is a room, and not a pen */
};

/* One room under examination: what every check is given. */
typedef struct
{
  const FlProject *project;
  const FlGame *game; /* built from it */
  const FlRoom *room;
  FlExplorer *explorer;
  const FlTerrain *terrain;
  FlTerrain *own_terrain;    /* nullable; see fl_survey_edit_terrain() */
  const FlSurface *imported; /* nullable; the imported picture, without what is painted on it */
  const FlCel *cel;          /* ego's shape */
  const guint8 *sprite;      /* its pixels */
  GPtrArray *findings;
} FlSurvey;

/* Returns the new finding, for the caller to add its pixels, route and cure. */
FlFinding *
fl_survey_report (FlSurvey *self, FlFindingKind kind, FlPoint position, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* Lends the terrain for a change that only the later checks of this room see. */
FlTerrain *fl_survey_edit_terrain (FlSurvey *self);

/* The pixels of ego's foot-line at @position. */
FlRect fl_survey_get_foot_line (const FlSurvey *self, FlPoint position);
/* The trigger pixels, joined as far as @reach. */
FlIslands *fl_survey_find_triggers (const FlSurvey *self, int reach);
/* Ego's route to the nearest it can get to @target; NULL if it can stand nowhere. */
GArray *fl_survey_approach (const FlSurvey *self, FlPoint target);

static inline gboolean
fl_survey_is_imported (const FlSurvey *self)
{
  return fl_drawing_get_picture (self->room->drawing) != NULL;
}

/* Black is the usual colour of the frame round an imported interior. Paint tells nothing. */
static inline gboolean
fl_survey_is_black (const FlSurvey *self, FlPoint pixel)
{
  return self->imported != NULL &&
         self->imported->layer[FL_LAYER_VISUAL][fl_map_index (pixel)] == 0;
}

/* The pixels that ego's cel spans at @position. */
static inline FlRect
fl_survey_get_figure (const FlSurvey *self, FlPoint position)
{
  return (FlRect){ position.x, position.y - self->cel->height + 1, self->cel->width,
                   self->cel->height };
}

/* Whether ego at @position is opaque at @pixel. */
static inline gboolean
fl_survey_covers (const FlSurvey *self, FlPoint position, FlPoint pixel)
{
  const FlRect figure = fl_survey_get_figure (self, position);

  return fl_rect_contains (figure, pixel) &&
         self->sprite[(pixel.y - figure.y) * figure.width + pixel.x - figure.x] != FL_CLEAR;
}

/* Whether the scenery at @pixel hides ego when its foot-line is on @row. */
static inline gboolean
fl_survey_hides (const FlSurvey *self, FlPoint pixel, int row)
{
  const FlWalker *walker = &self->terrain->walker;

  return fl_planes_hide (walker->planes, walker->rules, pixel,
                         fl_rules_get_priority (walker->rules, row));
}

/* Returns FALSE if ego is stuck however it comes in, which makes the other checks pointless. */
gboolean fl_survey_check_arrivals (FlSurvey *self);
void fl_survey_check_goals (FlSurvey *self);
void fl_survey_check_edges (FlSurvey *self);
void fl_survey_check_budget (FlSurvey *self);
/* Later checks count what lies past the exits of an imported picture as not reached. */
void fl_survey_keep_to_stage (FlSurvey *self);
/* What lies behind a leak has that leak as its cause, so later checks count it as not reached. */
void fl_survey_check_walls (FlSurvey *survey);
void fl_survey_check_depth (FlSurvey *self);
void fl_survey_check_triggers (FlSurvey *self);
void fl_survey_check_hiding (FlSurvey *self);
void fl_survey_check_flattening (FlSurvey *survey);
/* Adds to the message of each warning whose route needs a gate to be open. */
void fl_survey_note_gates (FlSurvey *self);
