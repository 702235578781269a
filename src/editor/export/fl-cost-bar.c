#include "fl-cost-bar.h"

#include "fl-byte-meter.h"

#include <glib/gi18n.h>
#include <math.h>

/* Bytes a pixel. A wide fill costs less than the first, and a lone dot about the second. */
#define CHEAP 0.02
#define DEAR 2.5

struct _FlCostBar
{
  GtkBox parent_instance;

  FlSizeEstimator *estimator;
  FlCanvas *canvas;
  cairo_surface_t *images[FL_N_LAYERS]; /* NULL while there is nothing to show */

  GtkLabel *totals_label; /* owned by the template */
};

G_DEFINE_FINAL_TYPE (FlCostBar, fl_cost_bar, GTK_TYPE_BOX)

/* Premultiplied ARGB, from a veil through which the art shows to white heat. The legend in
 * export.css has the same colours. */
static guint32
get_heat (float bytes)
{
  static const guint32 ramp[] = { 0xC8080820, 0xE0381070, 0xFFD02848, 0xFFFF9820, 0xFFFFFFC8 };
  const int last = G_N_ELEMENTS (ramp) - 1;
  const double position =
      bytes > CHEAP ? last * MIN (log (bytes / CHEAP) / log (DEAR / CHEAP), 1) : 0;
  const int below = MIN ((int) position, last - 1);
  guint32 heat = 0;

  for (int shift = 0; shift < 32; shift += 8)
    {
      const int from = (int) (ramp[below] >> shift & 0xFF),
                to = (int) (ramp[below + 1] >> shift & 0xFF);

      heat |= (guint32) (from + (to - from) * (position - below)) << shift;
    }
  return heat;
}

static cairo_surface_t *
draw_heat (const float *bytes)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, FL_ROOM_WIDTH, FL_ROOM_HEIGHT);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    pixels[i] = i > 0 && bytes[i] == bytes[i - 1] ? pixels[i - 1] : get_heat (bytes[i]);
  cairo_surface_mark_dirty (image);
  return image;
}

static char *
describe_total (const FlCostMap *costs, FlLayer layer)
{
  double total = 0;

  for (int i = 0; i < FL_ROOM_PIXELS; i++)
    total += costs->bytes[layer][i];
  return fl_bytes_describe (lround (total));
}

static void
show_totals (FlCostBar *self, const FlCostMap *costs)
{
  g_autofree char *visual = describe_total (costs, FL_LAYER_VISUAL);
  g_autofree char *priority = describe_total (costs, FL_LAYER_PRIORITY);
  g_autofree char *control = describe_total (costs, FL_LAYER_CONTROL);
  g_autofree char *text =
      g_strdup_printf (_ ("Visual %s · priority %s · control %s"), visual, priority, control);

  gtk_label_set_text (self->totals_label, text);
}

static void
clear_images (FlCostBar *self)
{
  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    g_clear_pointer (&self->images[layer], cairo_surface_destroy);
}

static void
update (FlCostBar *self)
{
  const FlSizeEstimate *result = fl_size_estimator_get (self->estimator);

  clear_images (self);
  gtk_label_set_text (self->totals_label, "");
  if (gtk_widget_get_visible (GTK_WIDGET (self)) && result != NULL && result->costs != NULL)
    {
      for (int layer = 0; layer < FL_N_LAYERS; layer++)
        self->images[layer] = draw_heat (result->costs->bytes[layer]);
      show_totals (self, result->costs);
    }
  fl_canvas_queue_draw (self->canvas);
}

static void
on_estimator_changed (FlCostBar *self)
{
  const gboolean is_old = !fl_size_estimator_is_current (self->estimator);

  if (gtk_widget_get_visible (GTK_WIDGET (self)) &&
      (!is_old || fl_size_estimator_get (self->estimator) == NULL))
    update (self);
}

static void
draw (const FlViewport *view, FlDrawPhase phase, gpointer user_data)
{
  FlCostBar *self = user_data;
  /* The veil lifts while the artist paints, so that the stroke can be seen. */
  const double alpha = fl_size_estimator_is_current (self->estimator) ? 1 : 0.3;

  if (phase == FL_DRAW_TINTS && self->images[view->layer] != NULL)
    fl_viewport_paint (view, self->images[view->layer], (FlPoint){ 0, 0 }, alpha);
}

static void
fl_cost_bar_finalize (GObject *object)
{
  FlCostBar *self = FL_COST_BAR (object);

  clear_images (self);
  g_object_unref (self->estimator);
  g_object_unref (self->canvas);
  G_OBJECT_CLASS (fl_cost_bar_parent_class)->finalize (object);
}

static void
fl_cost_bar_class_init (FlCostBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_cost_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/export/cost-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, FlCostBar, totals_label);
}

static void
fl_cost_bar_init (FlCostBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fl_cost_bar_setup (FlCostBar *self, FlSizeEstimator *estimator, FlCanvas *canvas)
{
  static const FlOverlay overlay = { .draw = draw };

  g_return_if_fail (FL_IS_COST_BAR (self));

  self->estimator = g_object_ref (estimator);
  self->canvas = g_object_ref (canvas);
  fl_canvas_add_overlay (canvas, &overlay, self);
  g_signal_connect (self, "notify::visible", G_CALLBACK (update), NULL);
  g_signal_connect_object (estimator, "changed", G_CALLBACK (on_estimator_changed), self,
                           G_CONNECT_SWAPPED);
}
