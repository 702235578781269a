#include "fl-floor-tool.h"

#include "fl-floor-edit.h"
#include "fl-images.h"
#include "fl-raster.h"

#include <glib/gi18n.h>

/* The scribble's colour from the palette, and the undo step's label. */
static const struct
{
  guint8 colour;
  const char *label;
} kinds[] = {
  [FL_FLOOR_KIND_FLOOR] = { 14, N_ ("Mark Floor") },
  [FL_FLOOR_KIND_WATER] = { 11, N_ ("Mark Water") },
  [FL_FLOOR_KIND_NONE] = { 12, N_ ("Remove Floor") },
};

struct _FlFloorTool
{
  GObject parent_instance;

  FlSession *session;
  FlCanvas *canvas;
  GSimpleAction *kind_action;

  /* The gesture under way. */
  FlFloorKind kind;
  FlSurface *scribble; /* on its visual layer; NULL between gestures */
  FlPoint last;
};

G_DEFINE_FINAL_TYPE (FlFloorTool, fl_floor_tool, G_TYPE_OBJECT)

static void
draw (const FlViewport *view, FlDrawPhase phase, gpointer floor_tool)
{
  FlFloorTool *self = floor_tool;
  g_autoptr (cairo_surface_t) image = NULL;

  if (phase != FL_DRAW_OVER_ART || self->scribble == NULL)
    return;
  image =
      fl_image_new_colours (self->scribble->layer[FL_LAYER_VISUAL], FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
  fl_viewport_paint (view, image, (FlPoint){ 0, 0 }, 1);
}

static void
forget_scribble (FlFloorTool *self)
{
  g_clear_pointer (&self->scribble, fl_surface_free);
  fl_canvas_queue_draw (self->canvas);
}

static void
drag (const FlSample *sample, gpointer floor_tool)
{
  FlFloorTool *self = floor_tool;
  const FlPoint line[] = { self->last, fl_sample_get_pixel (sample) };

  if (self->scribble == NULL)
    return;
  fl_raster_lines (self->scribble, line, G_N_ELEMENTS (line),
                   (FlInk){ { kinds[self->kind].colour, FL_CLEAR, FL_CLEAR } });
  self->last = line[1];
  fl_canvas_queue_draw (self->canvas);
}

static FlFloorKind
get_kind (FlFloorTool *self, FlButton button)
{
  g_autoptr (GVariant) state = g_action_get_state (G_ACTION (self->kind_action));

  if (button != FL_BUTTON_PRIMARY)
    return FL_FLOOR_KIND_NONE;
  return g_str_equal (g_variant_get_string (state, NULL), "water") ? FL_FLOOR_KIND_WATER
                                                                   : FL_FLOOR_KIND_FLOOR;
}

/* Says why not, if the floor cannot be marked. */
static gboolean
check_markable (FlFloorTool *self)
{
  FlDrawingEditor *editor = fl_session_get_drawing_editor (self->session);
  const FlRoom *room = fl_session_get_room (self->session);
  const FlObject *floor = fl_room_get_floor (room);

  if (floor != NULL)
    return fl_drawing_editor_check_editable (editor, floor->id);
  if (self->kind == FL_FLOOR_KIND_NONE)
    fl_drawing_editor_refuse (editor, _ ("No floor has been marked in this room."));
  else if (room->drawing->objects->len >= FL_MAX_OBJECTS)
    fl_drawing_editor_refuse (editor, _ ("A room can hold at most %d objects."), FL_MAX_OBJECTS);
  else
    return TRUE;
  return FALSE;
}

static gboolean
press (const FlSample *sample, FlButton button, gpointer floor_tool)
{
  FlFloorTool *self = floor_tool;

  if (fl_drawing_editor_get_tool (fl_session_get_drawing_editor (self->session)) != FL_TOOL_FLOOR)
    return FALSE;
  forget_scribble (self);
  self->kind = get_kind (self, button);
  if (check_markable (self))
    self->scribble = fl_surface_new (FL_ROOM_RECT);
  self->last = fl_sample_get_pixel (sample);
  drag (sample, self);
  return TRUE;
}

static void
release (const FlSample *sample, gpointer floor_tool)
{
  FlFloorTool *self = floor_tool;
  g_autoptr (FlProject) draft = NULL;
  g_autoptr (FlMask) seeds = NULL;

  if (self->scribble == NULL)
    return;
  seeds = fl_mask_new_from_layer (self->scribble, FL_LAYER_VISUAL);
  forget_scribble (self);
  if (fl_rect_is_empty (fl_mask_get_bounds (seeds)))
    return;
  draft = fl_project_copy (fl_session_get_project (self->session));
  fl_project_mark_floor (draft, fl_session_get_room (self->session)->number, seeds, self->kind);
  fl_session_commit (self->session, draft, _ (kinds[self->kind].label));
}

/* The canvas ends a drag whenever the project settles, as after Undo. */
static void
on_changed (FlFloorTool *self, FlChange change)
{
  if (change & FL_CHANGE_SETTLED && self->scribble != NULL)
    forget_scribble (self);
}

static void
fl_floor_tool_finalize (GObject *object)
{
  FlFloorTool *self = FL_FLOOR_TOOL (object);

  g_clear_pointer (&self->scribble, fl_surface_free);
  g_object_unref (self->kind_action);
  g_object_unref (self->canvas);
  g_object_unref (self->session);
  G_OBJECT_CLASS (fl_floor_tool_parent_class)->finalize (object);
}

static void
fl_floor_tool_class_init (FlFloorToolClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_floor_tool_finalize;
}

static void
fl_floor_tool_init (FlFloorTool *self)
{
  self->kind_action = g_simple_action_new_stateful ("floor-kind", G_VARIANT_TYPE_STRING,
                                                    g_variant_new_string ("floor"));
}

FlFloorTool *
fl_floor_tool_new (FlShell *shell, FlCanvas *canvas)
{
  g_return_val_if_fail (FL_IS_SHELL (shell) && FL_IS_CANVAS (canvas), NULL);

  static const FlOverlay overlay = { draw, press, drag, release };
  FlFloorTool *self = g_object_new (FL_TYPE_FLOOR_TOOL, NULL);

  self->session = g_object_ref (fl_shell_get_session (shell));
  self->canvas = g_object_ref (canvas);
  fl_canvas_add_overlay (canvas, &overlay, self);
  g_action_map_add_action (G_ACTION_MAP (shell), G_ACTION (self->kind_action));
  g_signal_connect_object (self->session, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (canvas, "drag-cancelled", G_CALLBACK (forget_scribble), self,
                           G_CONNECT_SWAPPED);
  return self;
}
