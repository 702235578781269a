#include "fl-sprite-editor.h"

#include "fl-session-private.h"
#include "fl-sprite-edit.h"

#include <glib/gi18n.h>

struct _FlSpriteEditor
{
  GObject parent_instance;

  FlSession *session;
  FlDrawingEditor *drawing_editor;
  const FlProject *project; /* as it last settled */
  const FlSprite *sprite;
  FlView *view;
  GError *damage;
  FlCelIndex place;
  const FlDrawing *drawing; /* the cel between gestures, shapes and all */
};

G_DEFINE_FINAL_TYPE (FlSpriteEditor, fl_sprite_editor, G_TYPE_OBJECT)

static guint changed_signal, switched_signal;

static gboolean
drawing_editor_shows (FlDrawingEditor *drawing_editor, const FlSurface *pixels)
{
  const FlSurface *shown =
      fl_renderer_get_surface (fl_drawing_editor_get_renderer (drawing_editor));

  return fl_rect_equal (shown->area, pixels->area) &&
         memcmp (shown->layer[FL_LAYER_VISUAL], pixels->layer[FL_LAYER_VISUAL],
                 (gsize) pixels->area.width * pixels->area.height) == 0;
}

/* A view holds only pixels, so shapes stay editable just for as long as the drawing editor keeps
 * them. */
static void
show_cel (FlSpriteEditor *self, FlCelIndex place)
{
  FlDrawingEditor *drawing_editor = self->drawing_editor;
  const FlCel *cel;

  self->place = fl_view_clamp (self->view, place);
  cel = fl_sprite_editor_get_cel (self);
  if (cel != NULL)
    {
      g_autoptr (FlSurface) pixels = fl_cel_dup_surface (cel);
      g_autoptr (FlDrawing) drawing = fl_drawing_new_from_surface (pixels);

      if (!drawing_editor_shows (drawing_editor, pixels))
        fl_drawing_editor_set_drawing (drawing_editor, drawing,
                                       fl_drawing_editor_get_rules (drawing_editor));
    }
  fl_node_set (&self->drawing, fl_drawing_editor_get_drawing (drawing_editor));
}

/* If the project has no sprite with @number, the one at the current one's index takes its place. */
static const FlSprite *
find_sprite (FlSpriteEditor *self, const FlProject *project, int number)
{
  const FlSprite *sprite = fl_project_get_sprite (project, number);
  guint index = 0;

  if (sprite != NULL || project->sprites->len == 0)
    return sprite;
  if (self->sprite != NULL)
    index = fl_project_find_sprite (self->project, self->sprite->number);
  return fl_sprite_at (project->sprites, MIN (index, project->sprites->len - 1));
}

/* Takes up @project. With no @place, it goes to whichever cel has changed. */
static void
load (FlSpriteEditor *self, const FlProject *project, int number, const FlCelIndex *place)
{
  const FlSprite *sprite = find_sprite (self, project, number);
  const gboolean is_another =
      sprite == NULL || self->sprite == NULL || sprite->number != self->sprite->number;
  g_autoptr (FlView) before = g_steal_pointer (&self->view);

  fl_node_set (&self->sprite, sprite);
  fl_node_set (&self->project, project);
  g_clear_error (&self->damage);
  if (sprite != NULL)
    self->view = fl_view_decode (sprite->view, &self->damage);
  if (self->view == NULL)
    self->view = fl_view_new ();

  if (is_another)
    {
      g_signal_emit (self, switched_signal, 0);
      show_cel (self, (FlCelIndex){ 0 });
    }
  else
    show_cel (self, place != NULL ? *place : fl_view_find_change (self->view, before, self->place));
}

/* A step that is undone out of sight looks like no step at all, so the page follows it. */
static int
find_changed_sprite (FlSpriteEditor *self, const FlProject *project)
{
  for (guint i = 0; i < project->sprites->len; i++)
    {
      const FlSprite *sprite = fl_sprite_at (project->sprites, i);

      if (sprite != fl_project_get_sprite (self->project, sprite->number))
        return sprite->number;
    }
  return self->sprite != NULL ? self->sprite->number : FL_NO_SPRITE;
}

static gboolean
sprites_differ (const FlProject *a, const FlProject *b)
{
  gboolean differ = a->sprites->len != b->sprites->len;

  for (guint i = 0; !differ && i < a->sprites->len; i++)
    differ = fl_sprite_at (a->sprites, i) != fl_sprite_at (b->sprites, i);
  for (FlSpriteRole role = 0; !differ && role < FL_N_SPRITE_ROLES; role++)
    differ = fl_project_get_role (a, role) != fl_project_get_role (b, role);
  return differ;
}

gboolean
fl_sprite_editor_update (FlSpriteEditor *self, FlChange change)
{
  g_return_val_if_fail (FL_IS_SPRITE_EDITOR (self), FALSE);

  const FlProject *project = fl_session_get_project (self->session);

  if (!(change & FL_CHANGE_SETTLED))
    return FALSE;
  if (change & FL_CHANGE_OPENED)
    {
      fl_node_set (&self->sprite, NULL);
      load (self, project, project->ego_sprite, NULL);
      return TRUE;
    }
  /* Whatever gesture there was has ended. */
  fl_drawing_editor_set_drawing (self->drawing_editor, self->drawing,
                                 fl_drawing_editor_get_rules (self->drawing_editor));
  if (!sprites_differ (project, self->project))
    return FALSE;
  load (self, project, find_changed_sprite (self, project), NULL);
  return TRUE;
}

/* The project has no part in a gesture on a cel, but Undo must know that one is under way. */
static void
on_drawn (FlSpriteEditor *self)
{
  if (fl_drawing_editor_get_drawing (self->drawing_editor) == self->drawing)
    fl_session_cancel (self->session);
  else
    fl_session_show (self->session, fl_session_get_project (self->session));
}

static void
on_committed (FlSpriteEditor *self, const char *label)
{
  g_autoptr (FlSurface) pixels = NULL;
  g_autoptr (FlView) draft = NULL;

  if (fl_sprite_editor_get_cel (self) == NULL)
    return;
  /* Encoding could change an imported view's bytes, which a stroke that did nothing must not. */
  pixels = fl_cel_dup_surface (fl_sprite_editor_get_cel (self));
  if (drawing_editor_shows (self->drawing_editor, pixels))
    {
      fl_node_set (&self->drawing, fl_drawing_editor_get_drawing (self->drawing_editor));
      fl_session_cancel (self->session);
      return;
    }
  draft = fl_view_decode (self->sprite->view, NULL);
  fl_view_paint (draft, self->place,
                 fl_renderer_get_surface (fl_drawing_editor_get_renderer (self->drawing_editor)));
  fl_sprite_editor_commit_view (self, draft, self->place, label);
}

static void
on_refused (FlSpriteEditor *self, const char *reason)
{
  fl_session_notice (self->session, "%s", reason);
}

FlSession *
fl_sprite_editor_get_session (FlSpriteEditor *self)
{
  g_return_val_if_fail (FL_IS_SPRITE_EDITOR (self), NULL);
  return self->session;
}

FlDrawingEditor *
fl_sprite_editor_get_drawing_editor (FlSpriteEditor *self)
{
  g_return_val_if_fail (FL_IS_SPRITE_EDITOR (self), NULL);
  return self->drawing_editor;
}

const FlSprite *
fl_sprite_editor_get_sprite (FlSpriteEditor *self)
{
  g_return_val_if_fail (FL_IS_SPRITE_EDITOR (self), NULL);
  return self->sprite;
}

const FlView *
fl_sprite_editor_get_view (FlSpriteEditor *self)
{
  g_return_val_if_fail (FL_IS_SPRITE_EDITOR (self), NULL);
  return self->view;
}

const GError *
fl_sprite_editor_get_damage (FlSpriteEditor *self)
{
  g_return_val_if_fail (FL_IS_SPRITE_EDITOR (self), NULL);
  return self->damage;
}

FlCelIndex
fl_sprite_editor_get_cel_index (FlSpriteEditor *self)
{
  g_return_val_if_fail (FL_IS_SPRITE_EDITOR (self), (FlCelIndex){ 0 });
  return self->place;
}

const FlCel *
fl_sprite_editor_get_cel (FlSpriteEditor *self)
{
  g_return_val_if_fail (FL_IS_SPRITE_EDITOR (self), NULL);

  const FlCel *cel = fl_view_get_cel (self->view, self->place.loop, self->place.cel);

  return cel != NULL && cel->width > 0 && cel->height > 0 ? cel : NULL;
}

void
fl_sprite_editor_choose (FlSpriteEditor *self, int number)
{
  g_return_if_fail (FL_IS_SPRITE_EDITOR (self));

  fl_drawing_editor_finish (self->drawing_editor);
  load (self, fl_session_get_project (self->session), number, NULL);
  g_signal_emit (self, changed_signal, 0);
}

void
fl_sprite_editor_go_to (FlSpriteEditor *self, FlCelIndex place)
{
  g_return_if_fail (FL_IS_SPRITE_EDITOR (self));

  fl_drawing_editor_finish (self->drawing_editor);
  show_cel (self, place);
  g_signal_emit (self, changed_signal, 0);
}

FlProject *
fl_sprite_editor_draft_project (FlSpriteEditor *self)
{
  g_return_val_if_fail (FL_IS_SPRITE_EDITOR (self), NULL);

  fl_drawing_editor_finish (self->drawing_editor);
  return fl_project_copy (fl_session_get_project (self->session));
}

FlView *
fl_sprite_editor_draft_view (FlSpriteEditor *self)
{
  g_return_val_if_fail (self->sprite != NULL && self->damage == NULL, NULL);

  fl_drawing_editor_finish (self->drawing_editor);
  return fl_view_decode (self->sprite->view, NULL);
}

/* It goes to the edit first, or the change in the session would lead it to a guess at the place. */
static void
commit (
    FlSpriteEditor *self, const FlProject *project, int number, FlCelIndex place, const char *label)
{
  load (self, project, number, &place);
  fl_session_commit (self->session, project, label);
  g_signal_emit (self, changed_signal, 0);
}

void
fl_sprite_editor_commit_project (FlSpriteEditor *self,
                                 const FlProject *project,
                                 int number,
                                 const char *label)
{
  g_return_if_fail (FL_IS_SPRITE_EDITOR (self));
  commit (self, project, number, self->place, label);
}

void
fl_sprite_editor_commit_view (FlSpriteEditor *self,
                              const FlView *view,
                              FlCelIndex place,
                              const char *label)
{
  g_return_if_fail (FL_IS_SPRITE_EDITOR (self));

  g_autoptr (FlProject) draft = fl_project_copy (fl_session_get_project (self->session));
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) resource = fl_view_encode (view, &error);

  if (resource != NULL)
    fl_project_set_view (draft, self->sprite->number, resource);
  else
    fl_session_notice (self->session, "%s", error->message);
  commit (self, draft, self->sprite->number, resource != NULL ? place : self->place, label);
}

void
fl_sprite_editor_add (FlSpriteEditor *self, const char *name, GBytes *view, const char *label)
{
  g_return_if_fail (FL_IS_SPRITE_EDITOR (self));

  g_autoptr (FlProject) draft = fl_sprite_editor_draft_project (self);
  g_autoptr (GError) error = NULL;
  const int number = fl_project_add_sprite (draft, name, view, &error);

  if (number != FL_NO_SPRITE)
    fl_sprite_editor_commit_project (self, draft, number, label);
  else
    fl_session_notice (self->session, "%s", error->message);
}

void
fl_sprite_editor_import (FlSpriteEditor *self, const char *name, GBytes *view, gboolean replaces)
{
  g_autoptr (FlProject) draft = NULL;

  g_return_if_fail (FL_IS_SPRITE_EDITOR (self));

  if (!replaces || self->sprite == NULL)
    {
      fl_sprite_editor_add (self, name, view, _ ("Import Sprite"));
      return;
    }
  draft = fl_sprite_editor_draft_project (self);
  fl_project_set_view (draft, self->sprite->number, view);
  fl_sprite_editor_commit_project (self, draft, self->sprite->number, _ ("Import Sprite"));
}

static void
fl_sprite_editor_finalize (GObject *object)
{
  FlSpriteEditor *self = FL_SPRITE_EDITOR (object);

  g_object_unref (self->drawing_editor);
  fl_node_unref (self->project);
  fl_node_unref (self->sprite);
  fl_node_unref (self->drawing);
  fl_view_free (self->view);
  g_clear_error (&self->damage);
  G_OBJECT_CLASS (fl_sprite_editor_parent_class)->finalize (object);
}

static void
fl_sprite_editor_class_init (FlSpriteEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_sprite_editor_finalize;
  switched_signal = g_signal_new ("switched", FL_TYPE_SPRITE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  changed_signal = g_signal_new ("changed", FL_TYPE_SPRITE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
fl_sprite_editor_init (FlSpriteEditor *self)
{
  FlDrawingEditor *drawing_editor = fl_drawing_editor_new_for_cel ();

  self->drawing_editor = drawing_editor;
  g_signal_connect_object (drawing_editor, "drawn", G_CALLBACK (on_drawn), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (drawing_editor, "committed", G_CALLBACK (on_committed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (drawing_editor, "refused", G_CALLBACK (on_refused), self,
                           G_CONNECT_SWAPPED);
}

FlSpriteEditor *
fl_sprite_editor_new (FlSession *session)
{
  FlSpriteEditor *self = g_object_new (FL_TYPE_SPRITE_EDITOR, NULL);

  g_return_val_if_fail (FL_IS_SESSION (session), NULL);

  self->session = session;

  return self;
}
