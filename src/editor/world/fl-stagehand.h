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
#define FL_TYPE_STAGEHAND (fl_stagehand_get_type ())
G_DECLARE_FINAL_TYPE (FlStagehand, fl_stagehand, FL, STAGEHAND, GObject)

FlStagehand *fl_stagehand_new (FlSession *session, FlScene *scene);
FlSession *fl_stagehand_get_session (FlStagehand *self);

/* The room itself, if what was selected is gone. */
FlThing fl_stagehand_get_selected (FlStagehand *self);
void fl_stagehand_select (FlStagehand *self, FlThing thing);
/* What the next drag draws: a door or a region. With FL_THING_ROOM, drags select and move. */
FlThingKind fl_stagehand_get_tool (FlStagehand *self);
void fl_stagehand_set_tool (FlStagehand *self, FlThingKind tool);

/* Adds an actor with the middle of its figure at @at, or at the nearest place to stand. */
void fl_stagehand_add_actor (FlStagehand *self, int sprite, FlPoint at);
/* The keyboard's way to use the tool: it draws a small area in the middle of the room. */
void fl_stagehand_use_tool (FlStagehand *self);
void fl_stagehand_remove_selected (FlStagehand *self);
/* Says so and returns FALSE if @room has as many actors as the project allows. */
gboolean fl_stagehand_check_limit (FlStagehand *self, int room);
