#include "fl-sound-editor.h"

#include "fl-renaming.h"

#include <glib/gi18n.h>

struct _FlSoundEditor
{
  GObject parent_instance;

  FlSession *session;
  const FlProject *project; /* as it last settled */
  const FlSound *sound;     /* that project's */
  FlPassage selection;

  GRand *random;
  const FlSound *last_effect; /* nullable */
  FlEffect last_effect_kind;

  GArray *copied_notes; /* nullable */
  FlPassage copied;
};

G_DEFINE_FINAL_TYPE (FlSoundEditor, fl_sound_editor, G_TYPE_OBJECT)

static guint changed_signal;

FlSession *
fl_sound_editor_get_session (FlSoundEditor *self)
{
  g_return_val_if_fail (FL_IS_SOUND_EDITOR (self), NULL);

  return self->session;
}

const FlSound *
fl_sound_editor_get_sound (FlSoundEditor *self)
{
  g_return_val_if_fail (FL_IS_SOUND_EDITOR (self), NULL);

  return self->sound;
}

static int
get_id (const FlSoundEditor *self)
{
  return self->sound != NULL ? fl_node_get_id (self->sound) : FL_NO_SOUND;
}

void
fl_sound_editor_choose (FlSoundEditor *self, int id)
{
  g_return_if_fail (FL_IS_SOUND_EDITOR (self));

  const int previous = get_id (self);

  fl_node_set (&self->project, fl_session_get_project (self->session));
  self->sound = fl_project_get_sound (self->project, id);
  if (self->sound == NULL && self->project->sounds->len > 0)
    self->sound = fl_sound_at (self->project->sounds, 0);
  if (get_id (self) != previous)
    self->selection = (FlPassage){ 0 };
  g_signal_emit (self, changed_signal, 0);
}

static void
on_session_changed (FlSoundEditor *self, FlChange change)
{
  const GPtrArray *sounds = fl_session_get_project (self->session)->sounds;
  int id = change & FL_CHANGE_OPENED ? FL_NO_SOUND : get_id (self);

  if (!(change & FL_CHANGE_SETTLED))
    return;
  for (guint i = 0; !(change & FL_CHANGE_OPENED) && i < sounds->len; i++)
    {
      const FlSound *sound = fl_sound_at (sounds, i);

      if (!fl_node_equal (sound, fl_project_get_sound (self->project, fl_node_get_id (sound))))
        id = fl_node_get_id (sound);
    }
  fl_sound_editor_choose (self, id);
}

FlPassage
fl_sound_editor_get_selection (FlSoundEditor *self)
{
  g_return_val_if_fail (FL_IS_SOUND_EDITOR (self), (FlPassage){ 0 });

  return self->selection;
}

void
fl_sound_editor_select (FlSoundEditor *self, FlPassage passage)
{
  g_return_if_fail (FL_IS_SOUND_EDITOR (self));
  g_return_if_fail (passage.voice >= 0 && passage.voice < FL_N_VOICES);

  self->selection = (FlPassage){ passage.voice, MAX (MIN (passage.start, passage.end), 0),
                                 MAX (MAX (passage.start, passage.end), 0) };
  g_signal_emit (self, changed_signal, 0);
}

static FlProject *
copy_project (const FlSoundEditor *self)
{
  return fl_project_copy (fl_session_get_project (self->session));
}

static gboolean
is_name_taken (const FlProject *project, const char *name)
{
  for (guint i = 0; i < project->sounds->len; i++)
    if (g_ascii_strcasecmp (fl_sound_at (project->sounds, i)->name, name) == 0)
      return TRUE;
  return FALSE;
}

/* Says why not, if no game could hold it. */
static gboolean
check_fits (FlSoundEditor *self, const FlSound *sound)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) resource = fl_sound_encode (sound, &error);

  if (resource == NULL)
    fl_session_notice (self->session, "%s", error->message);
  return resource != NULL;
}

void
fl_sound_editor_add (FlSoundEditor *self, const FlSound *sound, const char *label)
{
  g_return_if_fail (FL_IS_SOUND_EDITOR (self));

  g_autoptr (FlProject) draft = copy_project (self);
  g_autofree char *name = g_strdup (sound->name);
  FlSound *added;

  for (int number = 2; is_name_taken (draft, name); number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s %d", sound->name, number);
    }
  added = fl_project_add_sound (draft, sound);
  if (added == NULL)
    fl_session_notice (self->session, _ ("The game has as many sounds as it can hold."));
  else if (check_fits (self, added))
    {
      fl_node_set_string (&added->name, name);
      fl_session_commit (self->session, draft, label);
    }
}

void
fl_sound_editor_commit (FlSoundEditor *self,
                        const FlSound *draft,
                        const char *label,
                        gconstpointer source)
{
  g_return_if_fail (FL_IS_SOUND_EDITOR (self) && self->sound != NULL);

  g_autoptr (FlProject) project = copy_project (self);
  guint index;

  if (check_fits (self, draft) && g_ptr_array_find (project->sounds, self->sound, &index))
    fl_node_set (&g_ptr_array_index (project->sounds, index), draft);
  fl_session_commit_coalesced (self->session, project, label, source);
}

void
fl_sound_editor_make_effect (FlSoundEditor *self, FlEffect effect)
{
  static const char *const names[] = {
    [FL_EFFECT_PICK_UP] = N_ ("Pick Up"), [FL_EFFECT_DOOR] = N_ ("Door"),
    [FL_EFFECT_SPLASH] = N_ ("Splash"),   [FL_EFFECT_FALL] = N_ ("Fall"),
    [FL_EFFECT_FANFARE] = N_ ("Fanfare"),
  };

  g_return_if_fail (FL_IS_SOUND_EDITOR (self) && effect < G_N_ELEMENTS (names));

  const gboolean again =
      self->sound != NULL && self->sound == self->last_effect && effect == self->last_effect_kind;
  const int previous = get_id (self);
  g_autoptr (FlSound) draft =
      again ? fl_sound_copy (self->sound) : fl_sound_new (_ (names[effect]));

  fl_sound_make_effect (draft, effect, self->random);
  if (again)
    fl_sound_editor_commit (self, draft, _ ("Make Effect"), NULL);
  else
    fl_sound_editor_add (self, draft, _ ("Make Effect"));
  fl_node_set (&self->last_effect, again || get_id (self) != previous ? self->sound : NULL);
  self->last_effect_kind = effect;
}

void
fl_sound_editor_vary (FlSoundEditor *self)
{
  g_return_if_fail (FL_IS_SOUND_EDITOR (self) && self->sound != NULL);

  g_autoptr (FlSound) draft = fl_sound_copy (self->sound);

  fl_sound_vary (draft, self->random);
  fl_sound_editor_commit (self, draft, _ ("Vary Sound"), NULL);
}

void
fl_sound_editor_rename (FlSoundEditor *self, const char *name)
{
  g_return_if_fail (FL_IS_SOUND_EDITOR (self) && self->sound != NULL);

  g_autoptr (FlProject) draft = copy_project (self);
  g_autoptr (GError) error = NULL;

  fl_node_set_string (&fl_project_edit_sound (draft, get_id (self))->name, name);
  if (fl_rename_in_logic (draft, fl_session_get_project (self->session),
                          fl_session_get_program (self->session), self->sound->name, name, &error))
    fl_session_commit (self->session, draft, _ ("Rename Sound"));
  else
    fl_session_notice (self->session, "%s", error->message);
}

void
fl_sound_editor_remove (FlSoundEditor *self)
{
  g_return_if_fail (FL_IS_SOUND_EDITOR (self) && self->sound != NULL);

  g_autoptr (FlProject) draft = copy_project (self);

  if (fl_agi_source_list (draft->source, FL_RESOURCE_SOUND).has[self->sound->number])
    {
      fl_session_notice (self->session,
                         _ ("The game’s own logic may play this sound, so it stays."));
      return;
    }
  fl_project_remove_sound (draft, get_id (self));
  fl_session_commit (self->session, draft, _ ("Delete Sound"));
}

void
fl_sound_editor_replace_note (FlSoundEditor *self, const FlSoundNote *old, const FlSoundNote *note)
{
  g_return_if_fail (FL_IS_SOUND_EDITOR (self) && self->sound != NULL);

  g_autoptr (FlSound) draft = fl_sound_copy (self->sound);
  const int voice = self->selection.voice;

  if (old != NULL)
    fl_sound_set_passage (draft, (FlPassage){ voice, old->start, old->start + old->length }, NULL);
  if (note != NULL)
    fl_sound_put_note (draft, voice, *note);
  fl_sound_editor_commit (self, draft,
                          old == NULL    ? _ ("Add Note")
                          : note == NULL ? _ ("Remove Note")
                                         : _ ("Change Note"),
                          NULL);
}

static FlPassage
get_target (const FlSoundEditor *self)
{
  const FlPassage passage = self->selection;
  FlSoundNote note;

  if (passage.start == passage.end &&
      fl_sound_find_note (self->sound, passage.voice, passage.start, &note))
    return (FlPassage){ passage.voice, note.start, note.start + note.length };
  return passage;
}

void
fl_sound_editor_copy (FlSoundEditor *self)
{
  g_return_if_fail (FL_IS_SOUND_EDITOR (self) && self->sound != NULL);

  const FlPassage target = get_target (self);

  if (target.start == target.end)
    return;
  g_clear_pointer (&self->copied_notes, g_array_unref);
  self->copied = target;
  self->copied_notes = fl_sound_copy_passage (self->sound, target);
}

void
fl_sound_editor_paste (FlSoundEditor *self)
{
  g_return_if_fail (FL_IS_SOUND_EDITOR (self) && self->sound != NULL);

  g_autoptr (FlSound) draft = fl_sound_copy (self->sound);
  FlPassage target = self->selection;

  if (self->copied_notes == NULL)
    fl_session_notice (self->session, _ ("No notes have been copied."));
  else if ((self->copied.voice == FL_NOISE_VOICE) != (target.voice == FL_NOISE_VOICE))
    fl_session_notice (self->session, _ ("Tones and noise cannot take each other’s notes."));
  else
    {
      target.end = target.start + self->copied.end - self->copied.start;
      fl_sound_set_passage (draft, target, self->copied_notes);
      self->selection = (FlPassage){ target.voice, target.end, target.end };
      fl_sound_editor_commit (self, draft, _ ("Paste Notes"), NULL);
    }
}

void
fl_sound_editor_delete (FlSoundEditor *self)
{
  g_return_if_fail (FL_IS_SOUND_EDITOR (self) && self->sound != NULL);

  g_autoptr (FlSound) draft = fl_sound_copy (self->sound);

  fl_sound_set_passage (draft, get_target (self), NULL);
  fl_sound_editor_commit (self, draft, _ ("Delete Notes"), NULL);
}

void
fl_sound_editor_transpose (FlSoundEditor *self, int degrees, int octaves)
{
  g_return_if_fail (FL_IS_SOUND_EDITOR (self) && self->sound != NULL);

  g_autoptr (FlSound) draft = fl_sound_copy (self->sound);

  if (fl_sound_transpose (draft, get_target (self), degrees, octaves))
    fl_sound_editor_commit (self, draft, _ ("Transpose Notes"), NULL);
  else
    fl_session_notice (self->session, _ ("That is beyond what the sound chip can play."));
}

void
fl_sound_editor_change_volume (FlSoundEditor *self, int change)
{
  g_return_if_fail (FL_IS_SOUND_EDITOR (self) && self->sound != NULL);

  g_autoptr (FlSound) draft = fl_sound_copy (self->sound);

  fl_sound_change_volume (draft, get_target (self), change);
  fl_sound_editor_commit (self, draft, _ ("Change Volume"), NULL);
}

void
fl_sound_editor_loop_selection (FlSoundEditor *self)
{
  g_return_if_fail (FL_IS_SOUND_EDITOR (self) && self->sound != NULL);

  g_autoptr (FlSound) draft = fl_sound_copy (self->sound);
  const gboolean is_whole = self->selection.start >= MIN (self->selection.end, draft->length);

  draft->loop_start = is_whole ? 0 : self->selection.start;
  draft->loop_end = is_whole ? 0 : MIN (self->selection.end, draft->length);
  fl_sound_editor_commit (self, draft, _ ("Set Loop"), NULL);
}

static void
fl_sound_editor_finalize (GObject *object)
{
  FlSoundEditor *self = FL_SOUND_EDITOR (object);

  g_object_unref (self->session);
  fl_node_unref (self->project);
  fl_node_unref (self->last_effect);
  g_rand_free (self->random);
  g_clear_pointer (&self->copied_notes, g_array_unref);
  G_OBJECT_CLASS (fl_sound_editor_parent_class)->finalize (object);
}

static void
fl_sound_editor_class_init (FlSoundEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_sound_editor_finalize;
  changed_signal = g_signal_new ("changed", FL_TYPE_SOUND_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
fl_sound_editor_init (FlSoundEditor *self)
{
  self->random = g_rand_new ();
}

FlSoundEditor *
fl_sound_editor_new (FlSession *session)
{
  FlSoundEditor *self;

  g_return_val_if_fail (FL_IS_SESSION (session), NULL);

  self = g_object_new (FL_TYPE_SOUND_EDITOR, NULL);
  self->session = g_object_ref (session);
  fl_sound_editor_choose (self, FL_NO_SOUND);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
