#include "fl-ruler.h"

#include <glib/gi18n.h>
#include <math.h>

/* Ego's mark has a strip of its own, to the left of the colours. */
#define MARK_WIDTH 7
#define BAND_WIDTH 23

struct _FlRuler
{
  GtkWidget parent_instance;
  FlCanvas *canvas;
  FlPane *pane;
};

G_DEFINE_FINAL_TYPE (FlRuler, fl_ruler, GTK_TYPE_WIDGET)

static const FlRules *
get_rules (FlRuler *self)
{
  return fl_drawing_editor_get_rules (fl_canvas_get_drawing_editor (self->canvas));
}

/* The pane's rows in the ruler's coordinates, and in @top the pane's own top. */
static FlViewport
get_viewport (FlRuler *self, double *top)
{
  FlViewport view = fl_pane_get_viewport (self->pane);
  double left;

  gtk_widget_translate_coordinates (GTK_WIDGET (self->pane), GTK_WIDGET (self), 0, 0, &left, top);
  view.y += *top;
  return view;
}

/* A priority that stands for several bands is numbered with all of them. */
static char *
name_band (FlRect band, guint8 priority)
{
  int n_bands = band.height / FL_BAND_HEIGHT;

  return n_bands > 1 ? g_strdup_printf ("%d–%d", priority - n_bands + 1, priority)
                     : g_strdup_printf ("%d", priority);
}

static void
draw_number (FlRuler *self, cairo_t *cr, const char *text, double top, double bottom)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  PangoRectangle ink;

  pango_layout_get_pixel_extents (layout, &ink, NULL);
  if (ink.height > bottom - top)
    return;
  cairo_move_to (cr, MARK_WIDTH + floor ((BAND_WIDTH - ink.width) / 2.0) - ink.x,
                 floor ((top + bottom - ink.height) / 2) - ink.y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
draw_band (FlRuler *self, const FlViewport *view, guint8 priority, double pane_top)
{
  const FlRect band = fl_rules_get_band (get_rules (self), priority);
  const FlSample *pointer = fl_canvas_get_pointer (self->canvas);
  const double top = MAX (fl_viewport_map_y (view, band.y), pane_top);
  const double bottom =
      MIN (fl_viewport_map_y (view, band.y + band.height), pane_top + view->height);
  g_autofree char *name = name_band (band, priority);

  if (bottom <= top)
    return;
  cairo_rectangle (view->cr, MARK_WIDTH, top, BAND_WIDTH, bottom - top);
  fl_cairo_set_colour (view->cr, fl_palette[priority], 1);
  cairo_fill (view->cr);

  fl_cairo_set_colour (view->cr, fl_colour_get_contrast (fl_palette[priority]), 1);
  draw_number (self, view->cr, name, top, bottom);
  if (pointer != NULL && fl_rect_contains (band, (FlPoint){ 0, fl_sample_get_pixel (pointer).y }))
    {
      cairo_rectangle (view->cr, MARK_WIDTH + 1, top + 1, BAND_WIDTH - 2, bottom - top - 2);
      cairo_set_line_width (view->cr, 2);
      cairo_stroke (view->cr);
    }
}

/* A bar along ego's band, and an arrow at its foot-line. */
static void
draw_ego_mark (FlRuler *self, const FlViewport *view, int row)
{
  const FlRect band =
      fl_rules_get_band (get_rules (self), fl_rules_get_priority (get_rules (self), row));
  const double top = fl_viewport_map_y (view, band.y), y = view->y + (row + 0.5) * view->zoom;

  fl_cairo_set_colour (view->cr, FL_EGO_COLOUR, 1);
  cairo_rectangle (view->cr, 0, top, 2, fl_viewport_map_y (view, band.y + band.height) - top);
  cairo_fill (view->cr);
  cairo_move_to (view->cr, MARK_WIDTH + 1, y);
  cairo_rel_line_to (view->cr, -MARK_WIDTH - 1, -5);
  cairo_rel_line_to (view->cr, 0, 10);
  cairo_fill (view->cr);
}

static void
fl_ruler_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  FlRuler *self = FL_RULER (widget);
  double top;
  FlViewport view = get_viewport (self, &top);
  g_autoptr (cairo_t) cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, top, gtk_widget_get_width (widget), view.height));

  view.cr = cr;
  for (int priority = 1; priority <= FL_N_BANDS; priority++)
    draw_band (self, &view, priority, top);
  if (fl_canvas_get_ego_row (self->canvas) != FL_NO_ROW)
    draw_ego_mark (self, &view, fl_canvas_get_ego_row (self->canvas));
}

static void
on_pressed (FlRuler *self, int n_presses, double x, double y)
{
  FlDrawingEditor *drawing_editor = fl_canvas_get_drawing_editor (self->canvas);
  double top;
  const FlViewport view = get_viewport (self, &top);
  const int row = floor ((y + 0.5 - view.y) / view.zoom);

  if (row < 0 || row >= FL_ROOM_HEIGHT)
    return;
  fl_drawing_editor_pick (drawing_editor, FL_LAYER_PRIORITY,
                          fl_rules_get_priority (get_rules (self), row));
  fl_drawing_editor_set_layer (drawing_editor, FL_LAYER_PRIORITY);
}

static void
fl_ruler_finalize (GObject *object)
{
  g_object_unref (FL_RULER (object)->canvas);
  G_OBJECT_CLASS (fl_ruler_parent_class)->finalize (object);
}

static void
fl_ruler_class_init (FlRulerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_ruler_finalize;
  widget_class->snapshot = fl_ruler_snapshot;
  gtk_widget_class_set_css_name (widget_class, "ruler");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
fl_ruler_init (FlRuler *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_size_request (widget, MARK_WIDTH + BAND_WIDTH, -1);
  gtk_widget_set_cursor_from_name (widget, "pointer");
  gtk_widget_set_tooltip_text (
      widget, _ ("Click a band to paint with its priority. The arrow is ego’s foot-line."));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Band Ruler"), -1);
}

GtkWidget *
fl_ruler_new (FlCanvas *canvas)
{
  FlRuler *self = g_object_new (FL_TYPE_RULER, NULL);

  g_return_val_if_fail (FL_IS_CANVAS (canvas), NULL);

  self->canvas = g_object_ref (canvas);
  g_signal_connect_object (canvas, "redraw", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
fl_ruler_set_pane (FlRuler *self, FlPane *pane)
{
  g_return_if_fail (FL_IS_RULER (self));

  self->pane = pane;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
