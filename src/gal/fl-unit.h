#pragma once

#include "fl-program.h"
#include "fl-statements.h"

/* The logic of one room or of the game: as it is written now, and as it last compiled. */
typedef struct _FlUnit FlUnit;

FlUnit *fl_unit_new (void);
void fl_unit_free (FlUnit *self);

/* Reads @source, if it is new, and resolves its names. @room is NULL for the game's logic. */
void fl_unit_update (FlUnit *self,
                     const char *source,
                     const FlRoom *room,
                     const FlNames *names,
                     FlVocabulary *vocabulary);
/* The summary of the version that will run: the latest, or the last good one. NULL if neither. */
const FlSummary *fl_unit_get_summary (const FlUnit *self);
/* Returns NULL if the logic does not fit. The unit then falls back, and its summary changes. */
GBytes *fl_unit_generate (FlUnit *self, FlGenerator *generator, const FlRoom *room);
/* Whether a version did not fit, which it may do once other logic has changed. */
gboolean fl_unit_overflowed (const FlUnit *self);
/* Records that the chosen version now runs. @source is the last given, and outlives the result. */
FlUnitResult fl_unit_commit (FlUnit *self, const char *source);
