#pragma once

#include "fl-drawing-editor.h"
#include "fl-edit-site.h"
#include "fl-node-list.h"
#include "fl-program.h"
#include "fl-project-monitor.h"

#define FL_PAGE_ROOM "room"
#define FL_PAGE_WORLD "world"
#define FL_PAGE_SPRITES "sprites"
#define FL_PAGE_SOUNDS "sounds"
#define FL_PAGE_LOGIC "logic"

typedef enum
{
  FL_CHANGE_PROJECT = 1 << 0, /* there is a new version: compare pointers to see what differs */
  FL_CHANGE_PIXELS = 1 << 1,  /* the current room's planes */
  FL_CHANGE_SETTLED = 1 << 2, /* no gesture is under way; lists and slow work wait for this */
  FL_CHANGE_ROOM = 1 << 3,    /* another room is current */
  FL_CHANGE_OPENED = 1 << 4,  /* another project altogether */
} FlChange;

/* Where a project came from. */
typedef struct
{
  char *home; /* where it is saved; NULL if nowhere yet */
  char *etag; /* of its home when it was last read or written */
  char *name; /* to suggest when it is first saved; nullable */
} FlOrigin;

void fl_origin_clear (FlOrigin *self);

/*
 * The open project, its history and the room being edited. It owns all that is worked out
 * from them, and brings that up to date before it emits a signal.
 * Properties: "modified", "path", "page" (the name of the visible page), "status" (what ego is
 * doing).
 *
 * Signals:
 *   changed (FlChange)
 *   revealed (FlEditKind) Undo or Redo has gone to the page and room that show such an edit
 *   compiled ()           there is a new program
 *   notice (text)         something to tell the artist in passing
 */
#define FL_TYPE_SESSION (fl_session_get_type ())
G_DECLARE_FINAL_TYPE (FlSession, fl_session, FL, SESSION, GObject)

typedef struct _FlSpriteEditor FlSpriteEditor;
typedef struct _FlUnderlayLoader FlUnderlayLoader;
typedef struct _FlLinkWatcher FlLinkWatcher;
typedef struct _FlSizeEstimator FlSizeEstimator;
typedef struct _FlCheckRunner FlCheckRunner;
typedef struct _FlGameWatcher FlGameWatcher;
typedef struct _FlLiveGame FlLiveGame;

FlSession *fl_session_new (const FlProject *project);
/* Starts afresh, with no history. */
void fl_session_open (FlSession *self, const FlProject *project);

/* All are lent, and show a gesture that is under way. Take a reference to keep a snapshot. */
const FlProject *fl_session_get_project (FlSession *self);
const FlRoom *fl_session_get_room (FlSession *self);
/* The current room's separate planes. */
const FlPlanes *fl_session_get_planes (FlSession *self);
void fl_session_switch_room (FlSession *self, int number);

/* The parts, which are lent, and of no use once the session has gone. */
FlDrawingEditor *fl_session_get_drawing_editor (FlSession *self);
FlSpriteEditor *fl_session_get_sprite_editor (FlSession *self);
FlUnderlayLoader *fl_session_get_underlay_loader (FlSession *self);
FlLinkWatcher *fl_session_get_link_watcher (FlSession *self);
FlSizeEstimator *fl_session_get_size_estimator (FlSession *self);
FlCheckRunner *fl_session_get_check_runner (FlSession *self);
FlGameWatcher *fl_session_get_game_watcher (FlSession *self);
FlLiveGame *fl_session_get_live_game (FlSession *self);

/* Lists of FlNodeItem, as of the last settled change. The objects are the room's, top first. */
GListModel *fl_session_get_rooms (FlSession *self);
GListModel *fl_session_get_objects (FlSession *self);
GListModel *fl_session_get_sprites (FlSession *self);
GListModel *fl_session_get_sounds (FlSession *self);
GListModel *fl_session_get_items (FlSession *self);
GListModel *fl_session_get_words (FlSession *self);

/* Lends the program that the live game runs. NULL for an imported game, and just after opening. */
const FlProgram *fl_session_get_program (FlSession *self);
/* The same, but also NULL while it lags behind the project. */
const FlProgram *fl_session_get_current_program (FlSession *self);

/* Shows @project during a gesture, which ends with a commit or a cancel. */
void fl_session_show (FlSession *self, const FlProject *project);
void fl_session_show_room (FlSession *self, const FlRoom *room);
void fl_session_cancel (FlSession *self);
/* Whether something has been shown, and neither committed nor cancelled. */
gboolean fl_session_is_in_gesture (FlSession *self);
/* Makes @project one undo step, if it differs. @label is translated, such as "Move Door". */
void fl_session_commit (FlSession *self, const FlProject *project, const char *label);
void fl_session_commit_room (FlSession *self, const FlRoom *room, const char *label);
/* The same, but joins the last step if that had the same @source: for typing, spinning, nudging. */
void fl_session_commit_coalesced (FlSession *self,
                                  const FlProject *project,
                                  const char *label,
                                  gconstpointer source);

const char *fl_session_get_undo_label (FlSession *self);
const char *fl_session_get_redo_label (FlSession *self);
void fl_session_undo (FlSession *self);
void fl_session_redo (FlSession *self);
/* The pixels that the last Undo or Redo changed; empty if it changed none. */
FlRect fl_session_get_revealed_area (FlSession *self);
/* Makes a half-drawn shape, in a room or a cel, an undo step. */
void fl_session_finish_drawing (FlSession *self);

/* The version that is on disk; NULL for work that has never been saved, and is worth saving. */
void fl_session_set_saved (FlSession *self, const FlProject *project);
gboolean fl_session_get_modified (FlSession *self);
/* Where the project is saved (its folder, or a lone room's file); NULL if nowhere yet. */
const char *fl_session_get_path (FlSession *self);
/* Stays at the same address for as long as the session lives. */
const FlOrigin *fl_session_get_origin (FlSession *self);
void fl_session_set_origin (FlSession *self, const char *home, const char *etag, const char *name);
/* Makes a new monitor of the origin, which holds @base (nullable); or none if there is no home. */
void fl_session_watch_origin (FlSession *self, const FlProject *base);
FlProjectMonitor *fl_session_get_monitor (FlSession *self);

void fl_session_notice (FlSession *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void fl_session_set_status (FlSession *self, const char *text);
gboolean fl_session_shows_page (FlSession *self, const char *name);
void fl_session_set_page (FlSession *self, const char *name);
