#include "fl-layer-tints.h"

/* Out of 255. */
#define PRIORITY_ALPHA 120
#define WATER_ALPHA 110

struct _FlLayerTints
{
  GObject parent_instance;

  FlCanvas *canvas;
  GSettings *settings;
  gboolean shows[FL_N_LAYERS];
  const FlDrawing *drawing;             /* that the images show */
  const FlRules *rules;                 /* likewise */
  cairo_surface_t *images[FL_N_LAYERS]; /* each is drawn when it is first needed */
};

G_DEFINE_FINAL_TYPE (FlLayerTints, fl_layer_tints, G_TYPE_OBJECT)

static const char *const keys[FL_N_LAYERS] = { "full-colour", "tint-priority", "tint-control" };

static guint32
premultiply (guint32 colour, guint32 alpha)
{
  guint32 result = alpha << 24;

  for (int shift = 0; shift < 24; shift += 8)
    result |= (colour >> shift & 0xFF) * alpha / 255 << shift;
  return result;
}

static gboolean
is_on_outline (const guint8 *values, FlRect area, int i)
{
  const int x = i % area.width, y = i / area.width;

  return values[i - (x > 0)] != values[i] || values[i + (x < area.width - 1)] != values[i] ||
         values[i - (y > 0) * area.width] != values[i] ||
         values[i + (y < area.height - 1) * area.width] != values[i];
}

/* A solid outline tells the tint from the art's own colours. */
static guint32
tint_priority (const FlSurface *pixels, const FlRules *rules, int i)
{
  const guint8 *values = pixels->layer[FL_LAYER_PRIORITY];

  if (values[i] == FL_CLEAR || values[i] <= rules->blank_priority)
    return 0;
  return premultiply (fl_palette[values[i]],
                      is_on_outline (values, pixels->area, i) ? 255 : PRIORITY_ALPHA);
}

/* The control pane's own colours are the art's too, so these lie outside the palette. */
static guint32
tint_control (guint8 value)
{
  static const guint32 colours[] = { [FL_CONTROL_WALL] = 0xFF0066,
                                     [FL_CONTROL_GATE] = 0xFF9500,
                                     [FL_CONTROL_TRIGGER] = 0xCCFF00,
                                     [FL_CONTROL_WATER] = 0x00E5FF };

  if (value >= G_N_ELEMENTS (colours))
    return 0;
  return premultiply (colours[value], value == FL_CONTROL_WATER ? WATER_ALPHA : 255);
}

static cairo_surface_t *
draw_layer (const FlSurface *pixels, const FlRules *rules, FlLayer layer)
{
  const FlRect area = pixels->area;
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);
  guint32 *out = (guint32 *) cairo_image_surface_get_data (image);
  const guint8 *values = pixels->layer[layer];

  for (int i = 0; i < area.width * area.height; i++)
    if (layer == FL_LAYER_VISUAL)
      out[i] = premultiply (fl_palette[MIN (values[i], FL_BLANK_COLOUR)], 255);
    else
      out[i] =
          layer == FL_LAYER_CONTROL ? tint_control (values[i]) : tint_priority (pixels, rules, i);
  cairo_surface_mark_dirty (image);
  return image;
}

static void
forget_images (FlLayerTints *self)
{
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    g_clear_pointer (&self->images[layer], cairo_surface_destroy);
}

static void
paint_layer (FlLayerTints *self, const FlViewport *view, FlLayer layer)
{
  FlDrawingEditor *editor = fl_canvas_get_drawing_editor (self->canvas);

  if (self->drawing != fl_drawing_editor_get_drawing (editor) ||
      self->rules != fl_drawing_editor_get_rules (editor))
    forget_images (self);
  fl_node_set (&self->drawing, fl_drawing_editor_get_drawing (editor));
  self->rules = fl_drawing_editor_get_rules (editor);
  if (self->images[layer] == NULL)
    self->images[layer] = draw_layer (
        fl_renderer_get_surface (fl_drawing_editor_get_renderer (editor)), self->rules, layer);
  fl_viewport_paint (view, self->images[layer], (FlPoint){ 0, 0 }, 1);
}

/* A pane that shows the art also shows its own layer. The Floor tool is blind without the walls. */
static void
draw (const FlViewport *view, FlDrawPhase phase, gpointer layer_tints)
{
  FlLayerTints *self = layer_tints;
  const FlToolId tool = fl_drawing_editor_get_tool (fl_canvas_get_drawing_editor (self->canvas));

  if (phase != FL_DRAW_TINTS || (view->layer != FL_LAYER_VISUAL && !self->shows[FL_LAYER_VISUAL]))
    return;
  if (view->layer != FL_LAYER_VISUAL)
    paint_layer (self, view, FL_LAYER_VISUAL);
  if (self->shows[FL_LAYER_PRIORITY] || view->layer == FL_LAYER_PRIORITY)
    paint_layer (self, view, FL_LAYER_PRIORITY);
  if (self->shows[FL_LAYER_CONTROL] || view->layer == FL_LAYER_CONTROL || tool == FL_TOOL_FLOOR)
    paint_layer (self, view, FL_LAYER_CONTROL);
}

static void
on_settings_changed (FlLayerTints *self)
{
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    self->shows[layer] = g_settings_get_boolean (self->settings, keys[layer]);
  fl_canvas_queue_draw (self->canvas);
}

static void
fl_layer_tints_finalize (GObject *object)
{
  FlLayerTints *self = FL_LAYER_TINTS (object);

  forget_images (self);
  fl_node_unref (self->drawing);
  g_object_unref (self->settings);
  g_object_unref (self->canvas);
  G_OBJECT_CLASS (fl_layer_tints_parent_class)->finalize (object);
}

static void
fl_layer_tints_class_init (FlLayerTintsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_layer_tints_finalize;
}

static void
fl_layer_tints_init (FlLayerTints *self)
{
  self->settings = g_settings_new (FL_APP_ID ".view");
  g_signal_connect_object (self->settings, "changed", G_CALLBACK (on_settings_changed), self,
                           G_CONNECT_SWAPPED);
}

FlLayerTints *
fl_layer_tints_new (FlShell *shell, FlCanvas *canvas)
{
  g_return_val_if_fail (FL_IS_SHELL (shell) && FL_IS_CANVAS (canvas), NULL);

  static const FlOverlay overlay = { .draw = draw };
  FlLayerTints *self = g_object_new (FL_TYPE_LAYER_TINTS, NULL);

  self->canvas = g_object_ref (canvas);
  fl_canvas_add_overlay (canvas, &overlay, self);
  on_settings_changed (self);
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    {
      g_autoptr (GAction) action = g_settings_create_action (self->settings, keys[layer]);

      g_action_map_add_action (G_ACTION_MAP (shell), action);
    }
  return self;
}
