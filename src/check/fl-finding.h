#pragma once

#include "fl-renderer.h"
#include "fl-room.h"

typedef enum
{
  FL_SEVERITY_ERROR,
  FL_SEVERITY_WARNING,
  FL_SEVERITY_NOTE,
} FlSeverity;

/* In the order in which findings are listed, so the gravest come first. */
typedef enum
{
  FL_FINDING_STUCK_ARRIVAL,
  FL_FINDING_UNREACHABLE,
  FL_FINDING_OVER_BUDGET,
  FL_FINDING_WALL_GAP,
  FL_FINDING_DEPTH_POP,
  FL_FINDING_DEAD_EDGE,
  FL_FINDING_SKIPPABLE_TRIGGER,
  FL_FINDING_HIDDEN_EGO,
  FL_FINDING_AGI_DIFFERENCE,
} FlFindingKind;

/* The edit that removes a finding. */
typedef struct
{
  const char *label; /* translated and static; NULL if no cure is clear */
  FlSurface *paint;  /* nullable */
  FlLayer layer;     /* the paint joins the object that drew the anchor on this layer */
  FlPoint anchor;
  gboolean adds_footprint; /* to that object */
  FlEgoSize ego;
  gboolean moves_start;
  FlPoint start;
} FlCure;

/* Something wrong with a room. */
typedef struct
{
  FlFindingKind kind;
  int room;
  FlPoint position;
  char *message;        /* one translated sentence, with cause and cure */
  GArray *pixels;       /* of FlPoint: those at fault */
  FlRect area;          /* their bounds */
  GArray *route;        /* a walk that shows the fault, as in fl-route.h; nullable */
  gboolean passes_gate; /* the route does, so a player may never get there */
  FlCure cure;
  gboolean dismissed;
} FlFinding;

/* The names are those used in files and on the command line. */
const char *fl_finding_kind_get_name (FlFindingKind kind);
FlSeverity fl_finding_kind_get_severity (FlFindingKind kind);
const char *fl_severity_get_name (FlSeverity severity);

/* Takes @message. */
FlFinding *fl_finding_new (FlFindingKind kind, int room, FlPoint position, char *message);
void fl_finding_free (FlFinding *self);
/* Both ignore what lies outside the room. */
void fl_finding_mark (FlFinding *self, FlRect pixels);
void fl_finding_paint_cure (FlFinding *self, FlRect pixels, FlLayer layer, guint8 value);

/* Whether @self is a later sighting of the fault that was of @kind and covered @area. */
gboolean fl_finding_matches (const FlFinding *self, const char *kind, FlRect area);
gboolean fl_finding_is_dismissed_in (const FlFinding *self, const FlRoom *room);
/* Both return a new version of @room. @renderer has last drawn that room. */
FlRoom *fl_finding_set_dismissed (const FlFinding *self, const FlRoom *room, gboolean dismissed);
FlRoom *fl_finding_cure (const FlFinding *self, const FlRoom *room, const FlRenderer *renderer);
