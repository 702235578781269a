#pragma once

#include "fl-ground-edits.h"
#include "fl-session.h"

/* Edits the ground of a session's selected object. The first edit makes a guess the object's own.
 */
typedef struct _FlGroundEditor FlGroundEditor;

/* @session must outlive it. */
FlGroundEditor *fl_ground_editor_new (FlSession *session);
void fl_ground_editor_free (FlGroundEditor *self);

/* The selected object's ground, its own or guessed; NULL if it has none or may not be changed. */
GPtrArray *fl_ground_editor_dup_ground (FlGroundEditor *self);
/* The handle of @ground that was used last, which the keys act on. */
FlGroundHandle fl_ground_editor_get_handle (const FlGroundEditor *self, const GPtrArray *ground);

/*
 * A press takes a handle, adds a point on an edge, or elsewhere begins a new line; with Ctrl it
 * continues the last one used. The secondary button or Alt removes a point. Returns whether a drag
 * follows, which is one undo step.
 */
gboolean fl_ground_editor_press (FlGroundEditor *self, const FlSample *sample, FlButton button);
void fl_ground_editor_drag (FlGroundEditor *self, const FlSample *sample);
void fl_ground_editor_release (FlGroundEditor *self, const FlSample *sample);

/* For the keys. */
void fl_ground_editor_select_next (FlGroundEditor *self, int direction);
void fl_ground_editor_nudge (FlGroundEditor *self, FlPoint offset);
void fl_ground_editor_add_point (FlGroundEditor *self);
void fl_ground_editor_remove_point (FlGroundEditor *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FlGroundEditor, fl_ground_editor_free)
