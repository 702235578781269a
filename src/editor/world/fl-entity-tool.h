#pragma once

#include "fl-entity.h"
#include "fl-plan-view.h"
#include "fl-session.h"

/*
 * Selects, adds, moves and removes the entities of the current room, by gestures on a plan view.
 *
 * Signals:
 *   selected ()    another entity is selected, or the tool changed
 */
#define FL_TYPE_ENTITY_TOOL (fl_entity_tool_get_type ())
G_DECLARE_FINAL_TYPE (FlEntityTool, fl_entity_tool, FL, ENTITY_TOOL, GObject)

/* How it draws and takes the pointer. The user data is the tool. */
extern const FlOverlay fl_entity_tool_overlay;

/* With no @plan_view it only selects and moves, and its owner calls that overlay. */
FlEntityTool *fl_entity_tool_new (FlSession *session, FlPlanView *plan_view);
FlSession *fl_entity_tool_get_session (FlEntityTool *self);

/* The room itself, if what was selected is gone. */
FlEntityRef fl_entity_tool_get_selected (FlEntityTool *self);
void fl_entity_tool_select (FlEntityTool *self, FlEntityRef entity);
/* What the next drag draws: a door or a region. With FL_ENTITY_ROOM, drags select and move. */
FlEntityKind fl_entity_tool_get_tool (FlEntityTool *self);
void fl_entity_tool_set_tool (FlEntityTool *self, FlEntityKind tool);

/* Adds an actor with the middle of its figure at @at, or at the nearest place to stand. */
void fl_entity_tool_add_actor (FlEntityTool *self, int sprite, FlPoint at);
/* The keyboard's way to use the tool: it draws a small area in the middle of the room. */
void fl_entity_tool_use_tool (FlEntityTool *self);
void fl_entity_tool_remove_selected (FlEntityTool *self);
/* Says so and returns FALSE if @room has as many actors as the project allows. */
gboolean fl_entity_tool_check_limit (FlEntityTool *self, int room);
