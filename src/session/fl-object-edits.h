#pragma once

#include "fl-session.h"

/* The objects of a session's current room, as the panel and its parts reach them. */

const FlObject *fl_object_get_selected (FlSession *session);
FlObjectDepth fl_object_measure_selected (FlSession *session);

/* These put @draft in place of the object that has its id. For @source, see
 * fl_session_commit_coalesced(). */
void fl_object_show (FlSession *session, const FlObject *draft);
void fl_object_commit (FlSession *session,
                       const FlObject *draft,
                       const char *label,
                       gconstpointer source);
/* Makes @draft the room's drawing, as one undo step. */
void fl_object_commit_drawing (FlSession *session, const FlDrawing *draft, const char *label);
/* Gives an object another index, above the background. */
void fl_object_reorder (FlSession *session, int id, int index);
