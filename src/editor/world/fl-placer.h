#pragma once

#include "fl-scene.h"
#include "fl-session.h"
#include "fl-thing.h"

/*
 * Selects, adds, moves and removes the things of the current room, by gestures on a scene.
 *
 * Signals:
 *   selected ()    another thing is selected, or the tool changed
 */
#define FL_TYPE_PLACER (fl_placer_get_type ())
G_DECLARE_FINAL_TYPE (FlPlacer, fl_placer, FL, PLACER, GObject)

FlPlacer *fl_placer_new (FlSession *session, FlScene *scene);
FlSession *fl_placer_get_session (FlPlacer *self);

/* The room itself, if what was selected is gone. */
FlThing fl_placer_get_selected (FlPlacer *self);
void fl_placer_select (FlPlacer *self, FlThing thing);
/* What the next drag draws: a door or a region. With FL_THING_ROOM, drags select and move. */
FlThingKind fl_placer_get_tool (FlPlacer *self);
void fl_placer_set_tool (FlPlacer *self, FlThingKind tool);

/* Adds an actor with the middle of its figure at @at, or at the nearest place to stand. */
void fl_placer_add_actor (FlPlacer *self, int sprite, FlPoint at);
/* The keyboard's way to use the tool: it draws a small area in the middle of the room. */
void fl_placer_use_tool (FlPlacer *self);
void fl_placer_remove_selected (FlPlacer *self);
/* Says so and returns FALSE if @room has as many actors as the project allows. */
gboolean fl_placer_check_limit (FlPlacer *self, int room);
