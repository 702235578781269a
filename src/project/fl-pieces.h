#pragma once

#include "fl-project.h"

/*
 * A project's library of scenery. A piece is an object that is in no room. A linked copy is an
 * object in a room that has the piece's id and all its content, moved and perhaps mirrored. So a
 * drawing never depends on anything outside it, and a room that is saved alone is whole.
 */

enum
{
  FL_MAX_PIECES = 1000,
};

/* Returns NULL if there is none. */
const FlObject *fl_project_get_piece (const FlProject *self, int id);
/* Whether @object is a linked copy of one of the project's pieces. */
gboolean fl_project_is_linked (const FlProject *self, const FlObject *object);

/* These change a draft. The first makes a piece of an object in a room, and links the object. */
void fl_project_add_piece (FlProject *self, int room, int object_id);
/* Its copies stay, unlinked. */
void fl_project_remove_piece (FlProject *self, int id);

/*
 * Returns a reference to @project, or to a copy in which each piece and its other copies have the
 * change that was made to one copy since @before. Moving and mirroring are no such change. A copy
 * that changed along with its room's background, as when a room is recoloured, is unlinked instead.
 */
const FlProject *fl_project_follow_pieces (const FlProject *project, const FlProject *before);
