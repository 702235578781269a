#include "fl-scribble-tool.h"

#include <glib/gi18n.h>

#define LINE_WIDTH 3 /* in rows */
#define EDGE_WIDTH 2 /* in a pane's pixels */
#define MIN_REACH 3  /* of the eraser, in rows */

struct _FlScribbleTool
{
  GObject parent_instance;

  FlTraceEditor *trace_editor;
  FlCanvas *canvas;

  FlUnderlay *held; /* without the stroke, and less what it erased; NULL between strokes */
  GArray *path;     /* of FlPoint; empty while erasing */
  gboolean is_erasing;
  guint show_idle;
};

G_DEFINE_FINAL_TYPE (FlScribbleTool, fl_scribble_tool, G_TYPE_OBJECT)

static FlDrawingEditor *
get_drawing_editor (FlScribbleTool *self)
{
  return fl_canvas_get_drawing_editor (self->canvas);
}

static gboolean
is_in_hand (FlScribbleTool *self)
{
  return fl_drawing_editor_get_tool (get_drawing_editor (self)) == FL_TOOL_SCRIBBLE;
}

/* Edged, since a scribble mostly lies on its own ink. */
static void
draw_scribble (const FlViewport *view, const GArray *path, guint32 colour)
{
  for (guint i = 0; i <= path->len; i++)
    {
      const FlPoint at = g_array_index (path, FlPoint, MIN (i, path->len - 1));

      cairo_line_to (view->cr, fl_viewport_map_x (view, at.x + 0.5),
                     fl_viewport_map_y (view, at.y + 0.5));
    }
  cairo_set_line_cap (view->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (view->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (view->cr, LINE_WIDTH * view->zoom + EDGE_WIDTH);
  fl_cairo_set_colour (view->cr, fl_colour_get_contrast (colour), 0.8);
  cairo_stroke_preserve (view->cr);
  cairo_set_line_width (view->cr, LINE_WIDTH * view->zoom);
  fl_cairo_set_colour (view->cr, colour, 1);
  cairo_stroke (view->cr);
}

static void
draw (const FlViewport *view, FlDrawPhase phase, gpointer data)
{
  FlScribbleTool *self = data;
  const FlUnderlay *underlay = fl_trace_editor_get_underlay (self->trace_editor);

  if (phase != FL_DRAW_MARKS || view->layer != FL_LAYER_VISUAL || !is_in_hand (self) ||
      underlay == NULL || underlay->trace == NULL)
    return;
  for (guint i = 0; i < underlay->trace->scribbles->len; i++)
    {
      g_autoptr (GArray) path = fl_underlay_dup_scribble_path (underlay, i);

      draw_scribble (view, path, fl_palette[fl_scribble_at (underlay->trace->scribbles, i)->ink]);
    }
}

static FlUnderlay *
copy_with_stroke (FlScribbleTool *self)
{
  FlUnderlay *draft = fl_underlay_copy (self->held);
  const FlInk ink = fl_drawing_editor_get_ink (get_drawing_editor (self), FL_INK_FIRST);

  if (!self->is_erasing)
    fl_underlay_add_scribble (draft, ink.layer[FL_LAYER_VISUAL], self->path);
  return draft;
}

static gboolean
on_show_idle (gpointer data)
{
  FlScribbleTool *self = data;
  g_autoptr (FlUnderlay) draft = copy_with_stroke (self);

  self->show_idle = 0;
  fl_trace_editor_show (self->trace_editor, draft);
  return G_SOURCE_REMOVE;
}

/* A pen sends many samples for each frame, and the regions need grow only once for them all. */
static void
drag (const FlSample *sample, gpointer data)
{
  FlScribbleTool *self = data;
  const FlPoint at = fl_sample_get_pixel (sample);

  if (self->held == NULL)
    return;
  if (self->is_erasing)
    fl_underlay_remove_scribbles (self->held, at, MAX (sample->reach, MIN_REACH));
  else
    g_array_append_val (self->path, at);
  if (self->show_idle == 0)
    self->show_idle = g_idle_add_full (G_PRIORITY_HIGH_IDLE, on_show_idle, self, NULL);
}

static void
end_stroke (FlScribbleTool *self)
{
  g_clear_handle_id (&self->show_idle, g_source_remove);
  g_clear_pointer (&self->held, fl_node_unref);
  g_array_set_size (self->path, 0);
}

static void
pick (FlScribbleTool *self, FlPoint at)
{
  FlDrawingEditor *drawing_editor = get_drawing_editor (self);
  const FlInk seen = fl_surface_get (
      fl_renderer_get_surface (fl_drawing_editor_get_renderer (drawing_editor)), at);

  fl_drawing_editor_pick (drawing_editor, FL_LAYER_VISUAL,
                          MIN (seen.layer[FL_LAYER_VISUAL], FL_BLANK_COLOUR));
}

static gboolean
press (const FlSample *sample, FlButton button, gpointer data)
{
  FlScribbleTool *self = data;
  const FlUnderlay *underlay = fl_trace_editor_get_underlay (self->trace_editor);

  if (!is_in_hand (self) || underlay == NULL || underlay->trace == NULL)
    return FALSE;
  end_stroke (self);
  fl_drawing_editor_set_layer (get_drawing_editor (self), FL_LAYER_VISUAL);
  self->is_erasing = button != FL_BUTTON_PRIMARY;
  if (button == FL_BUTTON_BARREL || (sample->modifiers & FL_MODIFIER_ALT))
    pick (self, fl_sample_get_pixel (sample));
  else if (!self->is_erasing && underlay->trace->scribbles->len >= FL_MAX_SCRIBBLES)
    fl_drawing_editor_refuse (get_drawing_editor (self),
                              _ ("A room can hold at most %d scribbles."), FL_MAX_SCRIBBLES);
  else if (fl_trace_editor_check_editable (self->trace_editor))
    self->held = fl_underlay_copy (underlay);
  drag (sample, self);
  return TRUE;
}

static void
release (const FlSample *sample, gpointer data)
{
  FlScribbleTool *self = data;
  g_autoptr (FlUnderlay) draft = NULL;

  if (self->held == NULL)
    return;
  drag (sample, self);
  draft = copy_with_stroke (self);
  end_stroke (self);
  fl_trace_editor_commit (self->trace_editor, draft,
                          self->is_erasing ? _ ("Erase Scribbles") : _ ("Scribble"), NULL);
}

/* Whatever settles the session ends the stroke, be it Escape, Undo or another room. */
static void
on_session_changed (FlScribbleTool *self, FlChange change)
{
  if (change & FL_CHANGE_SETTLED)
    end_stroke (self);
}

static void
put_down_if_useless (FlScribbleTool *self)
{
  const FlUnderlay *underlay = fl_trace_editor_get_underlay (self->trace_editor);

  if (is_in_hand (self) && (underlay == NULL || underlay->trace == NULL || underlay->done))
    fl_drawing_editor_set_tool (get_drawing_editor (self), FL_TOOL_PENCIL);
}

static void
fl_scribble_tool_finalize (GObject *object)
{
  FlScribbleTool *self = FL_SCRIBBLE_TOOL (object);

  end_stroke (self);
  g_array_unref (self->path);
  g_object_unref (self->trace_editor);
  g_object_unref (self->canvas);
  G_OBJECT_CLASS (fl_scribble_tool_parent_class)->finalize (object);
}

static void
fl_scribble_tool_class_init (FlScribbleToolClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_scribble_tool_finalize;
}

static void
fl_scribble_tool_init (FlScribbleTool *self)
{
}

FlScribbleTool *
fl_scribble_tool_new (FlTraceEditor *trace_editor, FlCanvas *canvas)
{
  static const FlOverlay overlay = { draw, press, drag, release };
  FlScribbleTool *self;

  g_return_val_if_fail (FL_IS_TRACE_EDITOR (trace_editor), NULL);

  self = g_object_new (FL_TYPE_SCRIBBLE_TOOL, NULL);
  self->trace_editor = g_object_ref (trace_editor);
  self->canvas = g_object_ref (canvas);
  self->path = g_array_new (FALSE, FALSE, sizeof (FlPoint));
  fl_canvas_add_overlay (canvas, &overlay, self);
  g_signal_connect_object (
      fl_underlay_loader_get_session (fl_trace_editor_get_underlay_loader (trace_editor)),
      "changed", G_CALLBACK (on_session_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (trace_editor, "changed", G_CALLBACK (put_down_if_useless), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_drawing_editor (self), "notify::tool",
                           G_CALLBACK (put_down_if_useless), self, G_CONNECT_SWAPPED);
  put_down_if_useless (self);
  return self;
}
