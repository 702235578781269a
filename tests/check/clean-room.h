#pragma once

#include "fl-checker.h"
#include "fl-project.h"

/*
 * A random room with nothing wrong in it. Its scenery stands on three of four plots, and the last
 * is left bare for a test to plant a fault on. The floor round the plots is clear.
 */
typedef struct
{
  FlRoom *room;
  FlRect plot;
  FlEgoSize ego;
} CleanRoom;

/* For the rules and the ego of @project. */
CleanRoom *clean_room_new (GRand *random, const FlProject *project);
void clean_room_free (CleanRoom *self);

/* Adds an object that fills @area with @value on @layer, and lends it as a draft. */
FlObject *clean_room_paint (CleanRoom *self, FlRect area, FlLayer layer, guint8 value);
/* The same for a wall round the inside of @area, as thick as ego's step. */
void clean_room_fence (CleanRoom *self, FlRect area);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CleanRoom, clean_room_free)

FlReport *check_first_room (const FlProject *project);
