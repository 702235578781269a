#pragma once

#include "fl-session.h"
#include "fl-sound-edit.h"
#include "fl-sound-effect.h"

/*
 * The sound that is being edited, and the passage that is selected in it. Every edit is one undo
 * step of the session. After Undo, it goes to the sound that changed.
 *
 * Signals:
 *   changed ()    the sound, its notes or the selection
 */
#define FL_TYPE_SOUND_EDITOR (fl_sound_editor_get_type ())
G_DECLARE_FINAL_TYPE (FlSoundEditor, fl_sound_editor, FL, SOUND_EDITOR, GObject)

FlSoundEditor *fl_sound_editor_new (FlSession *session);
FlSession *fl_sound_editor_get_session (FlSoundEditor *self);

/* NULL if the project has no sounds. */
const FlSound *fl_sound_editor_get_sound (FlSoundEditor *self);
void fl_sound_editor_choose (FlSoundEditor *self, int id);
/* Its voice is the one being edited. If it is empty, it is only a cursor, on the step at its start.
 */
FlPassage fl_sound_editor_get_selection (FlSoundEditor *self);
void fl_sound_editor_select (FlSoundEditor *self, FlPassage passage);

/* Adds a copy of @sound under a name that no other has, and chooses it; or says why not. */
void fl_sound_editor_add (FlSoundEditor *self, const FlSound *sound, const char *label);
/* Adds an effect. Asked again before any other edit, it makes that sound afresh. */
void fl_sound_editor_make_effect (FlSoundEditor *self, FlEffect effect);

/* The rest need a sound. @source is as for fl_session_commit_coalesced(). */
void fl_sound_editor_commit (FlSoundEditor *self,
                             const FlSound *draft,
                             const char *label,
                             gconstpointer source);
void fl_sound_editor_rename (FlSoundEditor *self, const char *name);
void fl_sound_editor_remove (FlSoundEditor *self);
void fl_sound_editor_vary (FlSoundEditor *self);
/* Takes out @old and puts in @note, in the selected voice. Either may be NULL. */
void
fl_sound_editor_replace_note (FlSoundEditor *self, const FlSoundNote *old, const FlSoundNote *note);

/* These work on the selection, or else on the note at the cursor. */
void fl_sound_editor_copy (FlSoundEditor *self);
void fl_sound_editor_delete (FlSoundEditor *self);
void fl_sound_editor_transpose (FlSoundEditor *self, int degrees, int octaves);
void fl_sound_editor_change_volume (FlSoundEditor *self, int change);
/* Pastes at the cursor, and moves that to the end, so that pasting again repeats the passage. */
void fl_sound_editor_paste (FlSoundEditor *self);
/* With no selection, the whole sound repeats. */
void fl_sound_editor_loop_selection (FlSoundEditor *self);
