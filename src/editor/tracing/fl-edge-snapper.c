#include "fl-edge-snapper.h"

#include "fl-edge-map.h"
#include "fl-input.h"

struct _FlEdgeSnapper
{
  GObject parent_instance;

  FlUnderlayLoader *underlay_loader;
  GSettings *settings;
  FlEdgeMap *edges; /* of the last stroke */
};

G_DEFINE_FINAL_TYPE (FlEdgeSnapper, fl_edge_snapper, G_TYPE_OBJECT)

static FlDrawingEditor *
get_drawing_editor (FlEdgeSnapper *self)
{
  return fl_session_get_drawing_editor (fl_underlay_loader_get_session (self->underlay_loader));
}

static FlSample
snap (FlEdgeSnapper *self, const FlSample *sample)
{
  const FlPoint at = fl_edge_map_snap (self->edges, fl_sample_get_pixel (sample));
  FlSample snapped = *sample;

  snapped.x = at.x + 0.5;
  snapped.y = at.y + 0.5;
  return snapped;
}

static gboolean
press (const FlSample *sample, FlButton button, gpointer data)
{
  FlEdgeSnapper *self = data;
  const FlUnderlay *underlay = fl_underlay_loader_get_underlay (self->underlay_loader);
  const FlPhoto *photo = fl_underlay_loader_get_photo (self->underlay_loader);
  FlSample snapped;

  if (fl_drawing_editor_get_tool (get_drawing_editor (self)) != FL_TOOL_TRACE || photo == NULL ||
      underlay->done || button > FL_BUTTON_SECONDARY || (sample->modifiers & FL_MODIFIER_ALT) ||
      !g_settings_get_boolean (self->settings, "cling"))
    return FALSE;
  g_clear_pointer (&self->edges, fl_edge_map_free);
  self->edges = fl_edge_map_new (photo, &underlay->room);
  snapped = snap (self, sample);
  fl_drawing_editor_press (get_drawing_editor (self), &snapped, button, 1);
  return TRUE;
}

static void
drag (const FlSample *sample, gpointer self)
{
  const FlSample snapped = snap (self, sample);

  fl_drawing_editor_move (get_drawing_editor (self), &snapped, 1);
}

static void
release (const FlSample *sample, gpointer self)
{
  const FlSample snapped = snap (self, sample);

  fl_drawing_editor_release (get_drawing_editor (self), &snapped);
}

static void
fl_edge_snapper_finalize (GObject *object)
{
  FlEdgeSnapper *self = FL_EDGE_SNAPPER (object);

  g_clear_pointer (&self->edges, fl_edge_map_free);
  g_object_unref (self->settings);
  g_object_unref (self->underlay_loader);
  G_OBJECT_CLASS (fl_edge_snapper_parent_class)->finalize (object);
}

static void
fl_edge_snapper_class_init (FlEdgeSnapperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_edge_snapper_finalize;
}

static void
fl_edge_snapper_init (FlEdgeSnapper *self)
{
}

FlEdgeSnapper *
fl_edge_snapper_new (FlUnderlayLoader *underlay_loader, FlCanvas *canvas, GSettings *settings)
{
  static const FlOverlay overlay = { NULL, press, drag, release };
  FlEdgeSnapper *self;

  g_return_val_if_fail (FL_IS_UNDERLAY_LOADER (underlay_loader), NULL);

  self = g_object_new (FL_TYPE_EDGE_SNAPPER, NULL);
  self->underlay_loader = g_object_ref (underlay_loader);
  self->settings = g_object_ref (settings);
  fl_canvas_add_overlay (canvas, &overlay, self);
  return self;
}
