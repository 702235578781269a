#include "fl-studio.h"

static void
on_committed (FlEasel *easel, const char *label, Studio *self)
{
  g_assert_nonnull (label);
  self->n_steps += fl_history_commit (self->history, fl_easel_get_drawing (easel), label);
}

static void
on_refused (FlEasel *easel, const char *reason, Studio *self)
{
  g_free (self->refusal);
  self->refusal = g_strdup (reason);
}

static void
tear_down (Studio *self, gconstpointer data)
{
  if (self->easel != NULL)
    g_assert_finalize_object (self->easel);
  g_clear_pointer (&self->history, fl_history_free);
  g_free (self->refusal);
}

void
studio_open (Studio *self, FlEasel *easel, const FlDrawing *drawing)
{
  tear_down (self, NULL);
  *self =
      (Studio){ .easel = easel, .history = fl_history_new (drawing), .pressure = FL_NO_PRESSURE };
  fl_easel_set_drawing (easel, drawing, fl_easel_get_rules (easel));
  g_signal_connect (easel, "committed", G_CALLBACK (on_committed), self);
  g_signal_connect (easel, "refused", G_CALLBACK (on_refused), self);
}

static void
set_up (Studio *self, gconstpointer data)
{
  g_autoptr (FlDrawing) blank = fl_drawing_new (FL_ROOM_WIDTH, FL_ROOM_HEIGHT);

  studio_open (self, fl_easel_new (), blank);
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
  fl_easel_set_drawing (self->easel, fl_history_get (self->history),
                        fl_easel_get_rules (self->easel));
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

  fl_easel_move (self->easel, &sample, 1);
  fl_easel_press (self->easel, &sample, self->button, 1);
  for (guint i = 1; i < n_points; i++)
    {
      sample = studio_sample (self, points[i]);
      fl_easel_move (self->easel, &sample, 1);
    }
  fl_easel_release (self->easel, &sample);
}

void
studio_use (Studio *self, FlToolId tool, guint8 value)
{
  fl_easel_set_tool (self->easel, tool);
  fl_easel_pick (self->easel, self->pane, value);
}

void
studio_block (Studio *self, FlRect rect, guint8 value)
{
  studio_use (self, FL_TOOL_RECTANGLE, value);
  g_object_set (self->easel, "filled", TRUE, NULL);
  DRAG (self, { rect.x, rect.y }, { rect.x + rect.width - 1, rect.y + rect.height - 1 });
  g_object_set (self->easel, "filled", FALSE, NULL);
}

int
studio_add_object (Studio *self, const char *name)
{
  g_autoptr (FlDrawing) drawing = fl_drawing_copy (fl_easel_get_drawing (self->easel));
  int id = fl_drawing_insert_object (drawing, -1, fl_object_new (name));

  fl_easel_commit (self->easel, drawing, "Add");
  fl_easel_set_object (self->easel, id);
  return id;
}

void
studio_set_field (Studio *self, gsize offset, int value)
{
  g_autoptr (FlDrawing) drawing = fl_drawing_copy (fl_easel_get_drawing (self->easel));

  G_STRUCT_MEMBER (int, fl_drawing_edit_object (drawing, fl_easel_get_object (self->easel)),
                   offset) = value;
  fl_easel_commit (self->easel, drawing, "Set");
}

const FlObject *
studio_get_object (Studio *self)
{
  return fl_drawing_get_object (fl_easel_get_drawing (self->easel),
                                fl_easel_get_object (self->easel));
}

static const FlSurface *
get_surface (Studio *self)
{
  return fl_renderer_get_surface (fl_easel_get_renderer (self->easel));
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
