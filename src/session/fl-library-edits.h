#pragma once

#include "fl-session.h"

/* Puts scenery into a session's current room. @foot is where the middle of its lowest row goes. */

/* Shows @room, as it was before the gesture, with @piece in it, until fl_session_cancel(). */
void fl_library_preview_piece (FlSession *session,
                               const FlRoom *room,
                               const FlObject *piece,
                               FlPoint foot);
/* Adds @piece as one undo step and selects it. One of the project's own is linked. */
void fl_library_place_piece (FlSession *session, const FlObject *piece, FlPoint foot);
/* A place for @piece in the middle of the room, or beside it if another object is there. */
FlPoint fl_library_suggest_place (FlSession *session, const FlObject *piece);

/* Gives the current room the art of @starter if it has none. Returns whether it did. */
gboolean fl_library_fill_blank_room (FlSession *session, const FlRoom *starter);

/* These act on the selected object, as one undo step each. */
void fl_library_add_selected (FlSession *session);
void fl_library_unlink_selected (FlSession *session);
void fl_library_remove_selected (FlSession *session);
