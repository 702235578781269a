#pragma once

#include "fl-entity.h"
#include "fl-viewport.h"

/* How the entities of a room are drawn over its art. */

void fl_marks_draw_horizon (const FlViewport *view, int row, gboolean labelled);
/* Doors and regions. */
void fl_marks_draw_areas (const FlViewport *view, const FlProject *project, const FlRoom *room);
/* Where the doors of all rooms put ego in @room. */
void fl_marks_draw_arrivals (const FlViewport *view, const FlProject *project, const FlRoom *room);
/* Sprite @number as it stands at @position. */
void fl_marks_draw_figure (
    const FlViewport *view, const FlProject *project, int number, FlPoint position, double alpha);
/* Each actor's figure, and the way to where it goes. */
void fl_marks_draw_actors (const FlViewport *view, const FlProject *project, const FlRoom *room);
void fl_marks_draw_selection (const FlViewport *view, const FlProject *project, FlEntityRef entity);
