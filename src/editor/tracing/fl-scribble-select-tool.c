#include "fl-scribble-select-tool.h"

#include "fl-images.h"
#include "fl-scribble-selection.h"

enum
{
  OVER_COLOUR = 13,
  BESIDE_COLOUR = 12,
};

struct _FlScribbleSelectTool
{
  GObject parent_instance;

  FlCanvas *canvas;
  FlScribbleSelection *scribbles; /* nullable */
  const FlDrawing *drawing;       /* that they were made on */
  gboolean is_applying;
  FlScribbleSide side;
  FlPoint last;
  guint apply_idle;
};

G_DEFINE_FINAL_TYPE (FlScribbleSelectTool, fl_scribble_select_tool, G_TYPE_OBJECT)

static FlDrawingEditor *
get_drawing_editor (FlScribbleSelectTool *self)
{
  return fl_canvas_get_drawing_editor (self->canvas);
}

static void
forget (FlScribbleSelectTool *self)
{
  g_clear_handle_id (&self->apply_idle, g_source_remove);
  g_clear_pointer (&self->scribbles, fl_scribble_selection_free);
  fl_node_set (&self->drawing, NULL);
}

static gboolean
has_scribbles (FlScribbleSelectTool *self)
{
  return self->drawing == fl_drawing_editor_get_drawing (get_drawing_editor (self));
}

static void
draw (const FlViewport *view, FlDrawPhase phase, gpointer data)
{
  FlScribbleSelectTool *self = data;
  g_autoptr (cairo_surface_t) image = NULL;
  g_autofree guint8 *colours = NULL;

  if (phase != FL_DRAW_MARKS || view->layer != FL_LAYER_VISUAL || !has_scribbles (self))
    return;
  colours = g_memdup2 (fl_scribble_selection_get_seeds (self->scribbles), FL_ROOM_PIXELS);
  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    if (colours[i] != FL_CLEAR)
      colours[i] = colours[i] == FL_SCRIBBLE_OVER ? OVER_COLOUR : BESIDE_COLOUR;
  image = fl_image_new_colours (colours, FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
  fl_viewport_paint (view, image, (FlPoint){ 0, 0 }, 0.8);
}

static gboolean
apply (gpointer data)
{
  FlScribbleSelectTool *self = data;

  self->apply_idle = 0;
  self->is_applying = TRUE;
  fl_scribble_selection_apply (self->scribbles);
  self->is_applying = FALSE;
  fl_canvas_queue_draw (self->canvas);
  return G_SOURCE_REMOVE;
}

static void
drag (const FlSample *sample, gpointer data)
{
  FlScribbleSelectTool *self = data;

  if (!has_scribbles (self))
    return;
  fl_scribble_selection_add (self->scribbles, self->last, fl_sample_get_pixel (sample), self->side);
  self->last = fl_sample_get_pixel (sample);
  if (self->apply_idle == 0)
    self->apply_idle = g_idle_add_full (G_PRIORITY_HIGH_IDLE, apply, self, NULL);
}

static gboolean
press (const FlSample *sample, FlButton button, gpointer data)
{
  FlScribbleSelectTool *self = data;
  FlDrawingEditor *drawing_editor = get_drawing_editor (self);

  if (fl_drawing_editor_get_tool (drawing_editor) != FL_TOOL_SCRIBBLE_SELECT)
    return FALSE;
  if (!has_scribbles (self))
    {
      forget (self);
      self->scribbles = fl_scribble_selection_new (drawing_editor);
      fl_node_set (&self->drawing, fl_drawing_editor_get_drawing (drawing_editor));
    }
  self->side = button == FL_BUTTON_PRIMARY && !(sample->modifiers & FL_MODIFIER_ALT)
                   ? FL_SCRIBBLE_OVER
                   : FL_SCRIBBLE_BESIDE;
  self->last = fl_sample_get_pixel (sample);
  drag (sample, self);
  return TRUE;
}

/* The scribbles last until something else changes the selection. */
static void
on_marks_changed (FlScribbleSelectTool *self)
{
  if (!self->is_applying)
    forget (self);
}

static void
fl_scribble_select_tool_finalize (GObject *object)
{
  FlScribbleSelectTool *self = FL_SCRIBBLE_SELECT_TOOL (object);

  forget (self);
  g_object_unref (self->canvas);
  G_OBJECT_CLASS (fl_scribble_select_tool_parent_class)->finalize (object);
}

static void
fl_scribble_select_tool_class_init (FlScribbleSelectToolClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_scribble_select_tool_finalize;
}

static void
fl_scribble_select_tool_init (FlScribbleSelectTool *self)
{
}

FlScribbleSelectTool *
fl_scribble_select_tool_new (FlCanvas *canvas)
{
  static const FlOverlay overlay = { draw, press, drag, drag };
  FlScribbleSelectTool *self;

  g_return_val_if_fail (FL_IS_CANVAS (canvas), NULL);

  self = g_object_new (FL_TYPE_SCRIBBLE_SELECT_TOOL, NULL);
  self->canvas = g_object_ref (canvas);
  fl_canvas_add_overlay (canvas, &overlay, self);
  g_signal_connect_object (get_drawing_editor (self), "marks-changed",
                           G_CALLBACK (on_marks_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_drawing_editor (self), "notify::tool", G_CALLBACK (forget), self,
                           G_CONNECT_SWAPPED);
  return self;
}
