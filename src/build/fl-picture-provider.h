#pragma once

#include "fl-generator.h"

/* Gives a game its pictures as rendered planes, drawn on demand from a project's rooms. */
typedef struct _FlPictureProvider FlPictureProvider;

/* The result belongs to @game. */
FlPictureProvider *fl_picture_provider_attach (FlGame *game);
void fl_picture_provider_set_project (FlPictureProvider *self, const FlProject *project);
/* Flat planes, borrowed until the next call. Cheap when little has changed since the last. */
const FlPlanes *fl_picture_provider_draw (FlPictureProvider *self, const FlRoom *room);

/*
 * Moves the start of the draft @room to the nearest place on the flat @planes where @ego can stand.
 * Returns FALSE, and leaves it alone, if there is none.
 */
gboolean fl_room_make_start_legal (FlRoom *room,
                                   const FlPlanes *planes,
                                   const FlRules *rules,
                                   FlEgoSize ego);
/* For actors of up to @height rows. */
FlMaxActorWidth fl_room_measure_max_width (const FlRoom *room,
                                           const FlPlanes *planes,
                                           const FlRules *rules,
                                           int height);
