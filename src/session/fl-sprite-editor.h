#pragma once

#include "fl-session.h"
#include "fl-view-edit.h"

/*
 * The sprite and the cel that are being edited, and the drawing editor of that cel. The widgets
 * of the Sprites page meet here, and every edit goes from here into the session's history.
 *
 * Signals:
 *   changed ()    the list of sprites, the current one or the place in it
 *   switched ()   another sprite is current; changed follows
 */
#define FL_TYPE_SPRITE_EDITOR (fl_sprite_editor_get_type ())
G_DECLARE_FINAL_TYPE (FlSpriteEditor, fl_sprite_editor, FL, SPRITE_EDITOR, GObject)

FlSession *fl_sprite_editor_get_session (FlSpriteEditor *self);
FlDrawingEditor *fl_sprite_editor_get_drawing_editor (FlSpriteEditor *self);

/* NULL if the project has no sprites. */
const FlSprite *fl_sprite_editor_get_sprite (FlSpriteEditor *self);
/* Has no loops if there is no sprite, or if it is damaged. */
const FlView *fl_sprite_editor_get_view (FlSpriteEditor *self);
/* Why the sprite cannot be read, or NULL. */
const GError *fl_sprite_editor_get_damage (FlSpriteEditor *self);
FlCelIndex fl_sprite_editor_get_cel_index (FlSpriteEditor *self);
/* NULL if there is no cel at the place. */
const FlCel *fl_sprite_editor_get_cel (FlSpriteEditor *self);

void fl_sprite_editor_choose (FlSpriteEditor *self, int number);
void fl_sprite_editor_go_to (FlSpriteEditor *self, FlCelIndex place);

/* Drafts for the two commits below. A shape that is still open is finished first. */
FlProject *fl_sprite_editor_draft_project (FlSpriteEditor *self);
FlView *fl_sprite_editor_draft_view (FlSpriteEditor *self);
/* Makes @project one undo step, and chooses the sprite with @number if there is one. */
void fl_sprite_editor_commit_project (FlSpriteEditor *self,
                                      const FlProject *project,
                                      int number,
                                      const char *label);
/* Makes @view the current sprite's and goes to @place; or says why no game could hold it. */
void fl_sprite_editor_commit_view (FlSpriteEditor *self,
                                   const FlView *view,
                                   FlCelIndex place,
                                   const char *label);
/* Adds a sprite and chooses it, or says why not. */
void fl_sprite_editor_add (FlSpriteEditor *self, const char *name, GBytes *view, const char *label);
/* Adds a sprite, or with @replaces gives @view to the current one if there is one. */
void
fl_sprite_editor_import (FlSpriteEditor *self, const char *name, GBytes *view, gboolean replaces);
