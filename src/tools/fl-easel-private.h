#pragma once

#include "fl-easel.h"

typedef struct _FlStroke FlStroke;
typedef struct _FlFloating FlFloating;

enum
{
  FL_NO_PART = -1,
};

/* What was last clicked within the selected object. Each is an index, or FL_NO_PART. */
typedef struct
{
  int shape;
  int command; /* of a shape that is an imported picture */
  int point;
} FlObjectPart;

#define FL_WHOLE_OBJECT ((FlObjectPart){ FL_NO_PART, FL_NO_PART, FL_NO_PART })

struct _FlEasel
{
  GObject parent_instance;

  const FlDrawing *drawing;
  const FlRules *rules;
  FlRenderer *renderer;
  gboolean is_for_cel;

  FlLayer layer;
  int object;
  FlObjectPart part;
  FlMask *selection;    /* nullable */
  FlFloating *floating; /* nullable */

  FlToolId tool;
  FlToolOptions options;
  int sizes[FL_N_TOOLS];
  FlInk inks[2];
  gboolean writes[FL_N_LAYERS];

  FlStroke *stroke; /* the gesture under way, or NULL */
  gboolean has_last_pixel;
  FlPoint last_pixel; /* where the last freehand stroke ended */
};

void fl_easel_install_properties (GObjectClass *object_class);

/* Makes @drawing current in the middle of a gesture. */
void fl_easel_show (FlEasel *self, const FlDrawing *drawing);
void fl_easel_set_part (FlEasel *self, FlObjectPart part);
void fl_easel_emit_marks_changed (FlEasel *self);
void fl_easel_emit_zoom (FlEasel *self, int steps);
/* The drawing as the panes show it: in a room, blank values stand where nothing is drawn. */
FlSurface *fl_easel_dup_seen (FlEasel *self);
