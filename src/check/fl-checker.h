#pragma once

#include "fl-finding.h"
#include "fl-project.h"
#include "fl-terrain.h"

/* Finds what is broken in rooms. It may be used from any thread, but from one at a time. */
typedef struct _FlChecker FlChecker;

typedef struct
{
  const FlRoom *room;               /* the version that was checked */
  GPtrArray *findings;              /* of FlFinding, most severe first, dismissed ones included */
  guint8 positions[FL_ROOM_PIXELS]; /* the FL_POSITION bits of each of ego's positions */
  int ego_width;
} FlReport;

FlChecker *fl_checker_new (void);
void fl_checker_free (FlChecker *self);

/* Explores @project, redrawing only the rooms that differ from the last one's. */
void fl_checker_set_project (FlChecker *self, const FlProject *project);
/* @room is one of that project's. */
FlReport *fl_checker_check (FlChecker *self, const FlRoom *room);
/*
 * Whether the fix of @finding, which is in a @report on that project, removes it and makes no new
 * error. This takes as long as setting the project and checking the room again.
 */
gboolean fl_checker_try_fix (FlChecker *self, const FlReport *report, const FlFinding *finding);

static inline const FlFinding *
fl_report_get_finding (const FlReport *self, guint index)
{
  return g_ptr_array_index (self->findings, index);
}

/* Of the findings that are not dismissed: how many there are, and the first or NULL. */
guint fl_report_count_open (const FlReport *self);
const FlFinding *fl_report_get_most_severe (const FlReport *self);

FlReport *fl_report_ref (FlReport *self);
void fl_report_unref (FlReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlChecker, fl_checker_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlReport, fl_report_unref)
