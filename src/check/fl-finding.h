#pragma once

#include "fl-quick-fix.h"

typedef enum
{
  FL_SEVERITY_ERROR,
  FL_SEVERITY_WARNING,
  FL_SEVERITY_NOTE,
} FlSeverity;

/* In the order in which findings are listed, so the most severe come first. */
typedef enum
{
  FL_FINDING_STUCK_ARRIVAL,
  FL_FINDING_UNREACHABLE,
  FL_FINDING_OVER_BUDGET,
  FL_FINDING_WALL_GAP,
  FL_FINDING_HIDES_IN_FRONT,
  FL_FINDING_DEPTH_POP,
  FL_FINDING_WALK_THROUGH,
  FL_FINDING_DEAD_EDGE,
  FL_FINDING_SKIPPABLE_TRIGGER,
  FL_FINDING_HIDDEN_EGO,
  FL_FINDING_AGI_DIFFERENCE,
} FlFindingKind;

/* Something wrong with a room. */
typedef struct
{
  FlFindingKind kind;
  int room;
  FlPoint position;
  char *message;        /* translated, with cause and fix */
  GArray *pixels;       /* of FlPoint: those at fault */
  FlRect area;          /* their bounds */
  GArray *route;        /* a walk that shows the fault, as in fl-route.h; nullable */
  gboolean passes_gate; /* the route to this warning does, so players may never see it */
  FlQuickFix fix;
  gboolean dismissed;
  const FlObject *object; /* nullable; the one that the message names, lent by the checked room */
} FlFinding;

/* The names are those used in files and on the command line. */
const char *fl_finding_kind_get_name (FlFindingKind kind);
FlSeverity fl_finding_kind_get_severity (FlFindingKind kind);
const char *fl_severity_get_name (FlSeverity severity);

/* Takes @message. */
FlFinding *fl_finding_new (FlFindingKind kind, int room, FlPoint position, char *message);
void fl_finding_free (FlFinding *self);
/* Ignores what lies outside the room. */
void fl_finding_mark (FlFinding *self, FlRect pixels);

/* Whether two checks, of versions of one room, found the same fault. */
gboolean fl_finding_matches (const FlFinding *self, const FlFinding *other);
gboolean fl_finding_is_dismissed_in (const FlFinding *self, const FlRoom *room);
/* Returns a new version of @room. */
FlRoom *fl_finding_set_dismissed (const FlFinding *self, const FlRoom *room, gboolean dismissed);
