#pragma once

#include "fl-generator.h"

/* Gives a game its pictures as ready planes, drawn on demand from a project's rooms. */
typedef struct _FlScenery FlScenery;

/* The result belongs to @game. */
FlScenery *fl_scenery_attach (FlGame *game);
void fl_scenery_set_project (FlScenery *self, const FlProject *project);
/* Flat planes, lent until the next call. Cheap when little has changed since the last. */
const FlPlanes *fl_scenery_draw (FlScenery *self, const FlRoom *room);

/*
 * Moves the start of the draft @room to the nearest place on the flat @planes where @ego can stand.
 * Returns FALSE, and leaves it alone, if there is none.
 */
gboolean
fl_room_settle_start (FlRoom *room, const FlPlanes *planes, const FlRules *rules, FlEgoSize ego);
/* For actors of up to @height rows. */
FlLeeway fl_room_measure_leeway (const FlRoom *room,
                                 const FlPlanes *planes,
                                 const FlRules *rules,
                                 int height);
