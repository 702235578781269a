#include "fl-tool-fixture.h"

static void
on_committed (FlDrawingEditor *drawing_editor, const char *label, Studio *self)
{
  g_assert_nonnull (label);
  self->n_steps +=
      fl_history_commit (self->history, fl_drawing_editor_get_drawing (drawing_editor), label);
}

static void
on_refused (FlDrawingEditor *drawing_editor, const char *reason, Studio *self)
{
  g_free (self->refusal);
  self->refusal = g_strdup (reason);
}

static void
tear_down (Studio *self, gconstpointer data)
{
  if (self->drawing_editor != NULL)
    g_assert_finalize_object (self->drawing_editor);
  g_clear_pointer (&self->history, fl_history_free);
  g_free (self->refusal);
}

void
studio_open (Studio *self, FlDrawingEditor *drawing_editor, const FlDrawing *drawing)
{
  tear_down (self, NULL);
  *self = (Studio){ .drawing_editor = drawing_editor,
                    .history = fl_history_new (drawing),
                    .pressure = FL_NO_PRESSURE };
  fl_drawing_editor_set_drawing (drawing_editor, drawing,
                                 fl_drawing_editor_get_rules (drawing_editor));
  g_signal_connect (drawing_editor, "committed", G_CALLBACK (on_committed), self);
  g_signal_connect (drawing_editor, "refused", G_CALLBACK (on_refused), self);
}

static void
set_up (Studio *self, gconstpointer data)
{
  g_autoptr (FlDrawing) blank = fl_drawing_new (FL_ROOM_WIDTH, FL_ROOM_HEIGHT);

  studio_open (self, fl_drawing_editor_new (), blank);
}

void
studio_add_test (const char *path, StudioTest test)
{
  g_test_add (path, Studio, NULL, set_up, test, tear_down);
}

void
studio_undo (Studio *self)
{
  fl_history_undo (self->history);
  fl_drawing_editor_set_drawing (self->drawing_editor, fl_history_get (self->history),
                                 fl_drawing_editor_get_rules (self->drawing_editor));
}

FlSample
studio_sample (const Studio *self, FlPoint pixel)
{
  return (FlSample){ pixel.x + 0.5, pixel.y + 0.5, self->pressure, 2, self->pane, self->modifiers };
}

void
studio_stroke (Studio *self, const FlPoint *points, guint n_points)
{
  FlSample sample = studio_sample (self, points[0]);

  fl_drawing_editor_move (self->drawing_editor, &sample, 1);
  fl_drawing_editor_press (self->drawing_editor, &sample, self->button, 1);
  for (guint i = 1; i < n_points; i++)
    {
      sample = studio_sample (self, points[i]);
      fl_drawing_editor_move (self->drawing_editor, &sample, 1);
    }
  fl_drawing_editor_release (self->drawing_editor, &sample);
}

void
studio_use (Studio *self, FlToolId tool, guint8 value)
{
  fl_drawing_editor_set_tool (self->drawing_editor, tool);
  fl_drawing_editor_pick (self->drawing_editor, self->pane, value);
}

void
studio_block (Studio *self, FlRect rect, guint8 value)
{
  studio_use (self, FL_TOOL_RECTANGLE, value);
  g_object_set (self->drawing_editor, "filled", TRUE, NULL);
  DRAG (self, { rect.x, rect.y }, { rect.x + rect.width - 1, rect.y + rect.height - 1 });
  g_object_set (self->drawing_editor, "filled", FALSE, NULL);
}

int
studio_add_object (Studio *self, const char *name)
{
  g_autoptr (FlDrawing) drawing =
      fl_drawing_copy (fl_drawing_editor_get_drawing (self->drawing_editor));
  int id = fl_drawing_insert_object (drawing, -1, fl_object_new (name));

  fl_drawing_editor_commit (self->drawing_editor, drawing, "Add");
  fl_drawing_editor_set_object (self->drawing_editor, id);
  return id;
}

void
studio_set_field (Studio *self, gsize offset, int value)
{
  g_autoptr (FlDrawing) drawing =
      fl_drawing_copy (fl_drawing_editor_get_drawing (self->drawing_editor));

  G_STRUCT_MEMBER (
      int, fl_drawing_edit_object (drawing, fl_drawing_editor_get_object (self->drawing_editor)),
      offset) = value;
  fl_drawing_editor_commit (self->drawing_editor, drawing, "Set");
}

const FlObject *
studio_get_object (Studio *self)
{
  return fl_drawing_get_object (fl_drawing_editor_get_drawing (self->drawing_editor),
                                fl_drawing_editor_get_object (self->drawing_editor));
}

static const FlSurface *
get_surface (Studio *self)
{
  return fl_renderer_get_surface (fl_drawing_editor_get_renderer (self->drawing_editor));
}

guint8
studio_get (Studio *self, FlLayer layer, int x, int y)
{
  return fl_surface_get (get_surface (self), (FlPoint){ x, y }).layer[layer];
}

int
studio_count (Studio *self, FlLayer layer, guint8 value)
{
  const FlSurface *surface = get_surface (self);
  int count = 0;

  FL_FOR_EACH_PIXEL (point, surface->area)
    count += *fl_surface_at (surface, layer, point) == value;
  return count;
}

FlRect
studio_get_bounds (Studio *self, FlLayer layer, guint8 value)
{
  g_autoptr (FlMask) mask = fl_mask_new_from_value (get_surface (self), layer, value);

  return fl_mask_get_bounds (mask);
}
