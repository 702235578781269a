#include "fl-canvas-private.h"

#include "fl-camera.h"
#include "fl-guides.h"
#include "fl-images.h"
#include "fl-input.h"

#include <math.h>

typedef struct
{
  const FlOverlay *overlay;
  gpointer owner;
} Overlay;

typedef enum
{
  PROP_SHOW_BANDS = 1,
  PROP_SHOW_GRID,
  PROP_SHOW_GHOST,
  N_PROPS
} Property;

struct _FlCanvas
{
  GObject parent_instance;

  FlDrawingEditor *drawing_editor;
  gboolean shows[N_PROPS];
  int ego_row;

  FlCamera camera;
  FlPoint surround;
  FlViewport view; /* of the pane whose viewport was last updated */

  GArray *overlays;
  Overlay grab; /* the one that has the gesture, if any */
  FlSample pointer;
  gboolean has_pointer;
  FlTouch touch;

  /* Each is made when its pane is drawn, and dropped when the drawing changes. */
  cairo_surface_t *images[FL_N_LAYERS];
  const FlDrawing *imaged_drawing;
  const FlRules *imaged_rules;
};

G_DEFINE_FINAL_TYPE (FlCanvas, fl_canvas, G_TYPE_OBJECT)

static guint redraw_signal, pointer_signal, drag_cancelled_signal;

/* Has the rest of a gesture whose overlay has lost it. */
static const FlOverlay deaf_overlay;

static FlRect
get_area (FlCanvas *self)
{
  const FlDrawing *drawing = fl_drawing_editor_get_drawing (self->drawing_editor);

  return drawing != NULL ? fl_drawing_get_area (drawing) : (FlRect){ 0 };
}

/* What the camera keeps in sight. */
static FlRect
get_scene (FlCanvas *self)
{
  const FlRect area = get_area (self);

  return (FlRect){ -self->surround.x, -self->surround.y, area.width + 2 * self->surround.x,
                   area.height + 2 * self->surround.y };
}

static void
drop_images (FlCanvas *self)
{
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    g_clear_pointer (&self->images[layer], cairo_surface_destroy);
}

static cairo_surface_t *
get_image (FlCanvas *self, FlLayer layer)
{
  const FlSurface *pixels =
      fl_renderer_get_surface (fl_drawing_editor_get_renderer (self->drawing_editor));

  if (self->imaged_drawing != fl_drawing_editor_get_drawing (self->drawing_editor) ||
      self->imaged_rules != fl_drawing_editor_get_rules (self->drawing_editor))
    {
      drop_images (self);
      fl_node_set (&self->imaged_drawing, fl_drawing_editor_get_drawing (self->drawing_editor));
      self->imaged_rules = fl_drawing_editor_get_rules (self->drawing_editor);
    }
  if (self->images[layer] == NULL)
    self->images[layer] =
        layer == FL_LAYER_VISUAL
            ? fl_image_new_colours (pixels->layer[layer], pixels->area.width, pixels->area.height)
            : fl_image_new_depth (pixels, layer, self->shows[PROP_SHOW_GHOST]);
  return self->images[layer];
}

static void
draw_overlays (FlCanvas *self, const FlViewport *view, FlDrawPhase phase)
{
  for (guint i = 0; i < self->overlays->len; i++)
    {
      const Overlay *entry = &g_array_index (self->overlays, Overlay, i);

      if (entry->overlay->draw == NULL)
        continue;
      cairo_save (view->cr);
      entry->overlay->draw (view, phase, entry->owner);
      cairo_restore (view->cr);
    }
}

static gboolean
is_see_through (FlCanvas *self, FlLayer layer)
{
  const FlSurface *pixels =
      fl_renderer_get_surface (fl_drawing_editor_get_renderer (self->drawing_editor));

  return layer == FL_LAYER_VISUAL &&
         memchr (pixels->layer[layer], FL_CLEAR, pixels->area.width * pixels->area.height) != NULL;
}

static void
draw_art (FlCanvas *self, const FlViewport *view, cairo_format_t format)
{
  const FlRect area = get_area (self);
  g_autoptr (cairo_surface_t) tinted = cairo_image_surface_create (format, area.width, area.height);
  g_autoptr (cairo_t) cr = cairo_create (tinted);
  const FlViewport actual_size = { .cr = cr,
                                   .layer = view->layer,
                                   .zoom = 1,
                                   .width = FL_PIXEL_ASPECT * area.width,
                                   .height = area.height };

  cairo_scale (cr, 1.0 / FL_PIXEL_ASPECT, 1);
  fl_viewport_paint (&actual_size, get_image (self, view->layer), (FlPoint){ 0, 0 }, 1);
  draw_overlays (self, &actual_size, FL_DRAW_TINTS);
  fl_viewport_paint (view, tinted, (FlPoint){ 0, 0 }, 1);
}

void
fl_canvas_draw (FlCanvas *self, const FlViewport *view)
{
  g_return_if_fail (FL_IS_CANVAS (self));

  const FlRect area = get_area (self);
  gboolean see_through;

  if (fl_rect_is_empty (area))
    return;
  see_through = is_see_through (self, view->layer);
  if (see_through && fl_drawing_editor_is_for_cel (self->drawing_editor))
    fl_guides_draw_chequers (view, area);
  else if (see_through)
    fl_guides_draw_paper (view, area);
  draw_overlays (self, view, FL_DRAW_UNDER_ART);
  draw_art (self, view, see_through ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24);
  draw_overlays (self, view, FL_DRAW_OVER_ART);

  if (self->shows[PROP_SHOW_GRID])
    fl_guides_draw_grid (view, area);
  if (self->shows[PROP_SHOW_BANDS] && !fl_drawing_editor_is_for_cel (self->drawing_editor))
    fl_guides_draw_bands (view, fl_drawing_editor_get_rules (self->drawing_editor));
  if (self->has_pointer)
    fl_guides_draw_cross_hair (view, area, fl_sample_get_pixel (&self->pointer));
  draw_overlays (self, view, FL_DRAW_MARKS);
}

void
fl_canvas_queue_draw (FlCanvas *self)
{
  g_return_if_fail (FL_IS_CANVAS (self));
  g_signal_emit (self, redraw_signal, 0);
}

static void
on_owner_gone (gpointer data, GObject *owner)
{
  FlCanvas *self = data;

  for (guint i = self->overlays->len; i-- > 0;)
    if (g_array_index (self->overlays, Overlay, i).owner == owner)
      g_array_remove_index (self->overlays, i);
  if (self->grab.owner == owner)
    self->grab = (Overlay){ 0 };
}

void
fl_canvas_add_overlay (FlCanvas *self, const FlOverlay *overlay, gpointer owner)
{
  Overlay entry = { overlay, owner };

  g_return_if_fail (FL_IS_CANVAS (self));

  g_array_append_val (self->overlays, entry);
  g_object_weak_ref (owner, on_owner_gone, self);
  fl_canvas_queue_draw (self);
}

static void
set_pointer (FlCanvas *self, const FlSample *sample)
{
  self->has_pointer = sample != NULL;
  if (sample != NULL)
    self->pointer = *sample;
  g_signal_emit (self, pointer_signal, 0);
  fl_canvas_queue_draw (self);
}

const FlSample *
fl_canvas_get_pointer (FlCanvas *self)
{
  g_return_val_if_fail (FL_IS_CANVAS (self), NULL);
  return self->has_pointer ? &self->pointer : NULL;
}

FlTouch *
fl_canvas_get_touch (FlCanvas *self)
{
  g_return_val_if_fail (FL_IS_CANVAS (self), NULL);
  return &self->touch;
}

void
fl_canvas_press (FlCanvas *self, const FlSample *sample, FlButton button, int n_presses)
{
  g_return_if_fail (FL_IS_CANVAS (self));

  if (fl_rect_is_empty (get_area (self)))
    return;
  for (guint i = self->overlays->len; i-- > 0 && self->grab.overlay == NULL;)
    {
      Overlay entry = g_array_index (self->overlays, Overlay, i);

      if (entry.overlay->press != NULL && entry.overlay->press (sample, button, entry.owner))
        self->grab = entry;
    }
  if (self->grab.overlay == NULL)
    fl_drawing_editor_press (self->drawing_editor, sample, button, n_presses);
  set_pointer (self, sample);
}

/* Other overlays care only where the pointer is now, and would waste work on the way there. */
static gboolean
follows_path (FlCanvas *self)
{
  const FlToolId tool = fl_drawing_editor_get_tool (self->drawing_editor);

  return tool == FL_TOOL_SCRIBBLE || tool == FL_TOOL_SCRIBBLE_SELECT || tool == FL_TOOL_TRACE ||
         tool == FL_TOOL_FLOOR;
}

void
fl_canvas_move (FlCanvas *self, const FlSample *samples, guint n_samples)
{
  g_return_if_fail (FL_IS_CANVAS (self));

  if (fl_rect_is_empty (get_area (self)))
    return;
  if (self->grab.overlay == NULL)
    fl_drawing_editor_move (self->drawing_editor, samples, n_samples);
  else if (self->grab.overlay->drag != NULL)
    for (guint i = follows_path (self) ? 0 : n_samples - 1; i < n_samples; i++)
      self->grab.overlay->drag (&samples[i], self->grab.owner);
  set_pointer (self, &samples[n_samples - 1]);
}

void
fl_canvas_release (FlCanvas *self, const FlSample *sample)
{
  g_return_if_fail (FL_IS_CANVAS (self));

  const Overlay grab = self->grab;

  if (fl_rect_is_empty (get_area (self)))
    return;
  self->grab = (Overlay){ 0 };
  if (grab.overlay == NULL)
    fl_drawing_editor_release (self->drawing_editor, sample);
  else if (grab.overlay->release != NULL)
    grab.overlay->release (sample, grab.owner);
  set_pointer (self, sample);
}

void
fl_canvas_end_drag (FlCanvas *self)
{
  g_return_if_fail (FL_IS_CANVAS (self));

  if (self->grab.overlay != NULL)
    self->grab = (Overlay){ &deaf_overlay, NULL };
}

gboolean
fl_canvas_cancel (FlCanvas *self)
{
  g_return_val_if_fail (FL_IS_CANVAS (self), FALSE);

  if (self->grab.owner == NULL)
    return fl_drawing_editor_cancel (self->drawing_editor);
  fl_canvas_end_drag (self);
  g_signal_emit (self, drag_cancelled_signal, 0);
  return TRUE;
}

void
fl_canvas_leave (FlCanvas *self)
{
  g_return_if_fail (FL_IS_CANVAS (self));
  set_pointer (self, NULL);
}

void
fl_canvas_update_viewport (FlCanvas *self, gboolean overview, int density, FlViewport *view)
{
  g_return_if_fail (FL_IS_CANVAS (self));

  fl_camera_update_viewport (overview ? &(FlCamera){ 0 } : &self->camera,
                             overview ? get_area (self) : get_scene (self), density, view);
  if (!overview)
    self->view = *view;
}

static void
camera_moved (FlCanvas *self)
{
  fl_camera_update_viewport (&self->camera, get_scene (self), MAX (self->view.density, 1),
                             &self->view);
  fl_canvas_queue_draw (self);
}

void
fl_canvas_zoom (FlCanvas *self, int steps)
{
  g_return_if_fail (FL_IS_CANVAS (self));

  const FlViewport *view = &self->view;
  FlSample *pointer = &self->pointer;
  double x, y;

  if (view->zoom <= 0)
    return;
  x = self->has_pointer ? view->x + FL_PIXEL_ASPECT * view->zoom * pointer->x : view->width / 2.0;
  y = self->has_pointer ? view->y + view->zoom * pointer->y : view->height / 2.0;
  fl_camera_zoom (&self->camera, get_scene (self), view, steps,
                  (x - view->x) / (FL_PIXEL_ASPECT * view->zoom), (y - view->y) / view->zoom);
  camera_moved (self);

  /* The pointer has not moved, but the drawing beneath it has. */
  pointer->x = (x - view->x) / (FL_PIXEL_ASPECT * view->zoom);
  pointer->y = (y - view->y) / view->zoom;
  g_signal_emit (self, pointer_signal, 0);
}

void
fl_canvas_zoom_to_fit (FlCanvas *self)
{
  g_return_if_fail (FL_IS_CANVAS (self));

  self->camera = (FlCamera){ 0 };
  camera_moved (self);
}

void
fl_canvas_set_surround (FlCanvas *self, FlPoint surround)
{
  g_return_if_fail (FL_IS_CANVAS (self));

  self->surround = surround;
  camera_moved (self);
}

void
fl_canvas_pan (FlCanvas *self, double dx, double dy)
{
  g_return_if_fail (FL_IS_CANVAS (self));

  fl_camera_pan (&self->camera, get_scene (self), &self->view, dx, dy);
  camera_moved (self);
}

void
fl_canvas_reveal (FlCanvas *self, FlRect area)
{
  g_return_if_fail (FL_IS_CANVAS (self));

  self->camera.centre_x = area.x + area.width / 2.0;
  self->camera.centre_y = area.y + area.height / 2.0;
  camera_moved (self);
}

gboolean
fl_canvas_is_in_sight (FlCanvas *self, FlRect area)
{
  g_return_val_if_fail (FL_IS_CANVAS (self), FALSE);

  return !fl_rect_is_empty (
      fl_rect_intersect (fl_viewport_map_rect (&self->view, area),
                         (FlRect){ 0, 0, self->view.width, self->view.height }));
}

int
fl_canvas_get_ego_row (FlCanvas *self)
{
  g_return_val_if_fail (FL_IS_CANVAS (self), 0);
  return self->ego_row;
}

void
fl_canvas_set_ego_row (FlCanvas *self, int row)
{
  g_return_if_fail (FL_IS_CANVAS (self));

  if (self->ego_row == row)
    return;
  self->ego_row = row;
  fl_canvas_queue_draw (self);
}

FlDrawingEditor *
fl_canvas_get_drawing_editor (FlCanvas *self)
{
  g_return_val_if_fail (FL_IS_CANVAS (self), NULL);
  return self->drawing_editor;
}

static void
fl_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, FL_CANVAS (object)->shows[id]);
}

static void
fl_canvas_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FlCanvas *self = FL_CANVAS (object);

  self->shows[id] = g_value_get_boolean (value);
  drop_images (self);
  fl_canvas_queue_draw (self);
}

static void
fl_canvas_finalize (GObject *object)
{
  FlCanvas *self = FL_CANVAS (object);

  for (guint i = 0; i < self->overlays->len; i++)
    g_object_weak_unref (g_array_index (self->overlays, Overlay, i).owner, on_owner_gone, self);
  g_array_unref (self->overlays);
  drop_images (self);
  fl_node_unref (self->imaged_drawing);
  g_object_unref (self->drawing_editor);
  G_OBJECT_CLASS (fl_canvas_parent_class)->finalize (object);
}

static void
fl_canvas_class_init (FlCanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;
  GParamSpec *properties[N_PROPS] = {
    [PROP_SHOW_BANDS] = g_param_spec_boolean ("show-bands", NULL, NULL, TRUE, flags),
    [PROP_SHOW_GRID] = g_param_spec_boolean ("show-grid", NULL, NULL, FALSE, flags),
    [PROP_SHOW_GHOST] = g_param_spec_boolean ("show-ghost", NULL, NULL, TRUE, flags),
  };

  object_class->get_property = fl_canvas_get_property;
  object_class->set_property = fl_canvas_set_property;
  object_class->finalize = fl_canvas_finalize;
  for (guint id = 1; id < N_PROPS; id++)
    g_object_class_install_property (object_class, id, properties[id]);

  redraw_signal = g_signal_new ("redraw", FL_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  pointer_signal = g_signal_new ("pointer", FL_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  drag_cancelled_signal = g_signal_new ("drag-cancelled", FL_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
fl_canvas_init (FlCanvas *self)
{
  self->overlays = g_array_new (FALSE, FALSE, sizeof (Overlay));
  self->ego_row = FL_NO_ROW;
}

FlCanvas *
fl_canvas_new (FlDrawingEditor *drawing_editor)
{
  static const char *const drawing_editor_signals[] = { "drawn", "committed", "notify" };
  FlCanvas *self = g_object_new (FL_TYPE_CANVAS, NULL);

  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (drawing_editor), NULL);

  self->drawing_editor = g_object_ref (drawing_editor);
  for (guint i = 0; i < G_N_ELEMENTS (drawing_editor_signals); i++)
    g_signal_connect_object (drawing_editor, drawing_editor_signals[i],
                             G_CALLBACK (fl_canvas_queue_draw), self, G_CONNECT_SWAPPED);
  return self;
}
