#include "fl-remap.h"

#include "fl-object-edits.h"
#include "fl-object-selection.h"
#include "fl-sprite-editor.h"

#include <glib/gi18n.h>

static FlDrawing *
remap_drawing (FlSession *self, FlRemapScope scope, const FlColourMap *map)
{
  FlDrawingEditor *editor = fl_session_get_drawing_editor (self);
  FlDrawing *draft = fl_drawing_copy (fl_drawing_editor_get_drawing (editor));
  g_autoptr (GPtrArray) objects = fl_drawing_editor_dup_objects (editor);

  if (scope == FL_REMAP_ROOM)
    fl_drawing_remap_colours (draft, map);
  else
    for (guint i = 0; i < objects->len; i++)
      fl_object_remap_colours (fl_drawing_edit_object (draft, fl_object_at (objects, i)->id), map);
  return draft;
}

static FlSurface *
preview_room (FlSession *self, FlRemapScope scope, const FlColourMap *map)
{
  g_autoptr (FlDrawing) drawing = remap_drawing (self, scope, map);
  g_autofree FlPlanes *planes = g_new (FlPlanes, 1);
  FlSurface *pixels = fl_surface_new (FL_ROOM_RECT);

  fl_drawing_render (drawing, fl_project_get_rules (fl_session_get_project (self)), planes);
  memcpy (pixels->layer[FL_LAYER_VISUAL], planes->layer[FL_LAYER_VISUAL], FL_ROOM_PIXELS);
  return pixels;
}

FlSurface *
fl_session_preview_remap (FlSession *self, FlRemapScope scope, const FlColourMap *map)
{
  const FlCel *cel;
  FlSurface *pixels;

  g_return_val_if_fail (FL_IS_SESSION (self) && map != NULL, NULL);

  if (scope != FL_REMAP_SPRITE)
    return preview_room (self, scope, map);
  cel = fl_sprite_editor_get_cel (fl_session_get_sprite_editor (self));
  pixels = cel != NULL ? fl_cel_dup_surface (cel) : fl_surface_new ((FlRect){ 0, 0, 1, 1 });
  fl_colour_map_apply (map, pixels->layer[FL_LAYER_VISUAL],
                       (gsize) pixels->area.width * pixels->area.height);
  return pixels;
}

/* Returns whether any colour changed. */
static gboolean
remap_cel (FlCel *cel, const FlColourMap *map)
{
  gsize size = 0;
  guint8 *colours = g_bytes_unref_to_data (cel->pixels, &size);
  const gboolean changed = fl_colour_map_apply (map, colours, size);

  cel->pixels = g_bytes_new_take (colours, size);
  return changed;
}

static void
remap_sprite (FlSpriteEditor *editor, const FlColourMap *map)
{
  g_autoptr (FlView) draft =
      fl_sprite_editor_get_cel (editor) != NULL ? fl_sprite_editor_draft_view (editor) : NULL;
  gboolean changed = FALSE;

  for (guint loop = 0; draft != NULL && loop < draft->loops->len; loop++)
    {
      GArray *cels = g_array_index (draft->loops, FlLoop, loop).cels;

      for (guint i = 0; i < cels->len; i++)
        changed |= remap_cel (&g_array_index (cels, FlCel, i), map);
    }
  if (changed)
    fl_sprite_editor_commit_view (editor, draft, fl_sprite_editor_get_cel_index (editor),
                                  _ ("Remap Colours"));
}

void
fl_session_remap (FlSession *self, FlRemapScope scope, const FlColourMap *map)
{
  g_autoptr (FlDrawing) draft = NULL;

  g_return_if_fail (FL_IS_SESSION (self) && map != NULL);

  fl_session_finish_drawing (self);
  if (scope == FL_REMAP_SPRITE)
    remap_sprite (fl_session_get_sprite_editor (self), map);
  else if (scope == FL_REMAP_ROOM ||
           fl_drawing_editor_check_objects_editable (fl_session_get_drawing_editor (self)))
    {
      draft = remap_drawing (self, scope, map);
      fl_object_commit_drawing (self, draft, _ ("Remap Colours"));
    }
}
