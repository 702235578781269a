#include "fl-ground-editor.h"

#include "fl-ground-guess.h"
#include "fl-object-edits.h"

#include <glib/gi18n.h>

enum
{
  NEW_POINT_DISTANCE = 6, /* columns beyond the end of a line */
};

struct _FlGroundEditor
{
  FlSession *session;
  FlGroundHandle handle;
  const FlObject *pressed; /* during a drag: the object with its ground, and any added point */
  FlPoint origin;
  gboolean is_changed; /* by the drag so far */
};

FlGroundEditor *
fl_ground_editor_new (FlSession *session)
{
  g_return_val_if_fail (FL_IS_SESSION (session), NULL);

  FlGroundEditor *self = g_new0 (FlGroundEditor, 1);

  self->session = session;
  self->handle = FL_GROUND_DEPTH_HANDLE;
  return self;
}

void
fl_ground_editor_free (FlGroundEditor *self)
{
  fl_node_unref (self->pressed);
  g_free (self);
}

GPtrArray *
fl_ground_editor_dup_ground (FlGroundEditor *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  const FlObject *object = fl_object_get_selected (self->session);
  const FlRenderer *renderer =
      fl_drawing_editor_get_renderer (fl_session_get_drawing_editor (self->session));

  if (object->depth != FL_DEPTH_BASE || object->hidden || object->locked ||
      !fl_object_measure_selected (self->session).applies)
    return NULL;
  return fl_object_dup_ground (object, fl_renderer_get_object (renderer, object->id));
}

FlGroundHandle
fl_ground_editor_get_handle (const FlGroundEditor *self, const GPtrArray *ground)
{
  g_return_val_if_fail (self != NULL, FL_GROUND_DEPTH_HANDLE);

  return fl_ground_has_handle (ground, self->handle) ? self->handle : FL_GROUND_DEPTH_HANDLE;
}

/* Returns a draft of the selected object that has its ground as its own, or NULL. */
static FlObject *
begin_edit (FlGroundEditor *self)
{
  g_autoptr (GPtrArray) ground = fl_ground_editor_dup_ground (self);
  FlObject *draft;

  if (ground == NULL)
    return NULL;
  self->handle = fl_ground_editor_get_handle (self, ground);
  draft = fl_object_copy (fl_object_get_selected (self->session));
  g_ptr_array_set_size (draft->ground, 0);
  g_ptr_array_extend_and_steal (draft->ground, g_steal_pointer (&ground));
  return draft;
}

static gboolean
find_handle (const GPtrArray *ground, const FlSample *sample, FlGroundHandle *nearest)
{
  FlGroundHandle handle = FL_GROUND_DEPTH_HANDLE;
  double least = G_MAXDOUBLE;

  do
    {
      const FlPoint point = fl_ground_locate (ground, handle);

      if (fl_sample_reaches (sample, point) && fl_sample_get_distance (sample, point) < least)
        {
          least = fl_sample_get_distance (sample, point);
          *nearest = handle;
        }
      handle = fl_ground_get_next (ground, handle, 1);
    }
  while (!fl_ground_handle_is_depth (handle));
  return least < G_MAXDOUBLE;
}

static gboolean
reaches_edge (const FlSample *sample, FlPoint from, FlPoint to)
{
  FlLine line = fl_line_start (from, to);

  while (fl_line_next (&line))
    if (fl_sample_reaches (sample, line.at))
      return TRUE;
  return FALSE;
}

/* Sets @place to where a point on the edge under @sample would be inserted. */
static gboolean
find_edge (const GPtrArray *ground, const FlSample *sample, FlGroundHandle *place)
{
  for (int i = 0; i < (int) ground->len; i++)
    {
      const FlGroundPiece *piece = fl_ground_piece_at (ground, i);
      const int n = (int) piece->points->len;

      for (int j = 1; j < n + (piece->kind == FL_GROUND_POLYGON); j++)
        if (reaches_edge (sample, fl_ground_piece_get_point (piece, j - 1),
                          fl_ground_piece_get_point (piece, j % n)))
          {
            *place = (FlGroundHandle){ i, j };
            return TRUE;
          }
    }
  return FALSE;
}

/* Where a point goes that continues from the current one: before a line's first, else after. */
static FlGroundHandle
get_next_place (const FlGroundEditor *self, const GPtrArray *ground)
{
  const FlGroundPiece *piece = fl_ground_piece_at (ground, self->handle.piece);
  const gboolean is_start =
      piece->kind == FL_GROUND_LINE && self->handle.point == 0 && piece->points->len > 1;

  return (FlGroundHandle){ self->handle.piece, is_start ? 0 : self->handle.point + 1 };
}

/* For a press that is on no handle. A new line counts only once it has been dragged out. */
static gboolean
add_pressed_point (FlGroundEditor *self, GPtrArray *ground, const FlSample *sample)
{
  const FlPoint ends[] = { self->origin, self->origin };
  const gboolean continues =
      (sample->modifiers & FL_MODIFIER_CONTROL) && !fl_ground_handle_is_depth (self->handle);

  if (continues)
    self->handle = get_next_place (self, ground);
  if (continues || find_edge (ground, sample, &self->handle))
    {
      fl_ground_insert (ground, self->handle, self->origin);
      self->is_changed = TRUE;
      return TRUE;
    }
  if (ground->len >= FL_MAX_GROUND_PIECES)
    return FALSE;
  self->handle = (FlGroundHandle){ (int) ground->len, 1 };
  g_ptr_array_add (ground, fl_ground_piece_new (FL_GROUND_LINE, ends, G_N_ELEMENTS (ends)));
  return TRUE;
}

gboolean
fl_ground_editor_press (FlGroundEditor *self, const FlSample *sample, FlButton button)
{
  g_return_val_if_fail (self != NULL && sample != NULL, FALSE);

  g_autoptr (FlObject) draft = begin_edit (self);
  const gboolean is_on_handle = draft != NULL && find_handle (draft->ground, sample, &self->handle);

  fl_node_set (&self->pressed, NULL);
  self->origin = fl_sample_get_pixel (sample);
  self->is_changed = FALSE;
  if (button != FL_BUTTON_PRIMARY || (sample->modifiers & FL_MODIFIER_ALT))
    {
      if (is_on_handle)
        fl_ground_editor_remove_point (self);
      return FALSE;
    }
  if (draft == NULL || (!is_on_handle && !add_pressed_point (self, draft->ground, sample)))
    return FALSE;
  fl_node_set (&self->pressed, draft);
  fl_ground_editor_drag (self, sample);
  return TRUE;
}

void
fl_ground_editor_drag (FlGroundEditor *self, const FlSample *sample)
{
  g_return_if_fail (self != NULL && sample != NULL);

  const FlPoint pixel = fl_sample_get_pixel (sample);
  g_autoptr (FlObject) draft = NULL;

  self->is_changed |= !fl_point_equal (pixel, self->origin);
  if (self->pressed == NULL || !self->is_changed)
    return;
  draft = fl_object_copy (self->pressed);
  fl_ground_move_handle (draft->ground, self->handle,
                         (FlPoint){ pixel.x - self->origin.x, pixel.y - self->origin.y });
  fl_ground_close_loops (draft->ground);
  fl_object_show (self->session, draft);
}

void
fl_ground_editor_release (FlGroundEditor *self, const FlSample *sample)
{
  g_return_if_fail (self != NULL);

  fl_ground_editor_drag (self, sample);
  if (self->pressed != NULL && self->is_changed)
    fl_session_commit (self->session, fl_session_get_project (self->session), _ ("Edit Ground"));
  fl_node_set (&self->pressed, NULL);
}

void
fl_ground_editor_select_next (FlGroundEditor *self, int direction)
{
  g_autoptr (GPtrArray) ground = fl_ground_editor_dup_ground (self);

  if (ground != NULL)
    self->handle =
        fl_ground_get_next (ground, fl_ground_editor_get_handle (self, ground), direction);
}

void
fl_ground_editor_nudge (FlGroundEditor *self, FlPoint offset)
{
  g_autoptr (FlObject) draft = begin_edit (self);

  if (draft == NULL)
    return;
  fl_ground_move_handle (draft->ground, self->handle, offset);
  fl_ground_close_loops (draft->ground);
  fl_object_commit (self->session, draft, _ ("Edit Ground"), self);
}

/* Halfway along the edge that @place is on, or a little beyond the end of a line. */
static FlPoint
suggest_point (const GPtrArray *ground, FlGroundHandle place)
{
  const FlGroundPiece *piece = fl_ground_piece_at (ground, place.piece);
  const int n = (int) piece->points->len;
  const FlPoint before = fl_ground_piece_get_point (piece, (place.point + n - 1) % n);
  const FlPoint after = fl_ground_piece_get_point (piece, place.point % n);

  if (piece->kind == FL_GROUND_LINE && place.point == n)
    return (FlPoint){ before.x + NEW_POINT_DISTANCE, before.y };
  return (FlPoint){ (before.x + after.x) / 2, (before.y + after.y) / 2 };
}

void
fl_ground_editor_add_point (FlGroundEditor *self)
{
  g_autoptr (FlObject) draft = begin_edit (self);

  if (draft == NULL || fl_ground_handle_is_depth (self->handle))
    return;
  self->handle.point++;
  fl_ground_insert (draft->ground, self->handle, suggest_point (draft->ground, self->handle));
  fl_object_commit (self->session, draft, _ ("Add Ground Point"), NULL);
}

void
fl_ground_editor_remove_point (FlGroundEditor *self)
{
  g_autoptr (FlObject) draft = begin_edit (self);

  if (draft == NULL || fl_ground_handle_is_depth (self->handle))
    return;
  fl_ground_remove (draft->ground, self->handle);
  self->handle.point = MAX (self->handle.point - 1, 0);
  fl_object_commit (self->session, draft, _ ("Remove Ground Point"), NULL);
}
