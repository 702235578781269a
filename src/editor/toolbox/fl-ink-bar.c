#include "fl-ink-bar.h"

#include "fl-ink-names.h"
#include "fl-swatch.h"

struct _FlInkBar
{
  GtkBox parent_instance;

  FlDrawingEditor *drawing_editor;

  /* Owned by the template. */
  GtkStack *strips;
  GtkWidget *strip[FL_N_LAYERS];
  GtkWidget *writes;
  GtkDrawingArea *pair, *visual_ink, *priority_ink, *control_ink;
};

G_DEFINE_FINAL_TYPE (FlInkBar, fl_ink_bar, GTK_TYPE_BOX)

static void
draw_pair (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  FlInkBar *self = data;
  const FlLayer layer = fl_drawing_editor_get_layer (self->drawing_editor);
  const int size = height * 2 / 3;

  fl_swatch_draw_chip (
      cr, (FlRect){ width - size, height - size, size, size },
      fl_drawing_editor_get_ink (self->drawing_editor, FL_INK_SECOND).layer[layer]);
  fl_swatch_draw_chip (cr, (FlRect){ 0, 0, size, size },
                       fl_drawing_editor_get_ink (self->drawing_editor, FL_INK_FIRST).layer[layer]);
}

static void
draw_layer_ink (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  FlInkBar *self = data;
  const FlLayer layer = area == self->visual_ink     ? FL_LAYER_VISUAL
                        : area == self->priority_ink ? FL_LAYER_PRIORITY
                                                     : FL_LAYER_CONTROL;

  fl_swatch_draw_chip (cr, (FlRect){ 0, 0, width, height },
                       fl_drawing_editor_get_ink (self->drawing_editor, FL_INK_FIRST).layer[layer]);
}

static void
update (FlInkBar *self)
{
  gtk_stack_set_visible_child (self->strips,
                               self->strip[fl_drawing_editor_get_layer (self->drawing_editor)]);
  gtk_widget_queue_draw (GTK_WIDGET (self->pair));
  gtk_widget_queue_draw (GTK_WIDGET (self->visual_ink));
  gtk_widget_queue_draw (GTK_WIDGET (self->priority_ink));
  gtk_widget_queue_draw (GTK_WIDGET (self->control_ink));
}

static void
add_strip (FlInkBar *self, FlLayer layer)
{
  GtkWidget *strip = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  for (int value = 0; value < FL_N_COLOURS; value++)
    if (fl_layer_has_ink (layer, value))
      {
        GtkWidget *swatch = fl_swatch_new (self->drawing_editor, layer, value);

        gtk_widget_set_hexpand (swatch, TRUE);
        gtk_box_append (GTK_BOX (strip), swatch);
      }
  gtk_stack_add_child (self->strips, strip);
  self->strip[layer] = strip;
}

static void
fl_ink_bar_finalize (GObject *object)
{
  g_object_unref (FL_INK_BAR (object)->drawing_editor);
  G_OBJECT_CLASS (fl_ink_bar_parent_class)->finalize (object);
}

static void
fl_ink_bar_class_init (FlInkBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_ink_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/toolbox/ink-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, FlInkBar, strips);
  gtk_widget_class_bind_template_child (widget_class, FlInkBar, writes);
  gtk_widget_class_bind_template_child (widget_class, FlInkBar, pair);
  gtk_widget_class_bind_template_child (widget_class, FlInkBar, visual_ink);
  gtk_widget_class_bind_template_child (widget_class, FlInkBar, priority_ink);
  gtk_widget_class_bind_template_child (widget_class, FlInkBar, control_ink);
}

static void
fl_ink_bar_init (FlInkBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->pair, draw_pair, self, NULL);
  gtk_drawing_area_set_draw_func (self->visual_ink, draw_layer_ink, self, NULL);
  gtk_drawing_area_set_draw_func (self->priority_ink, draw_layer_ink, self, NULL);
  gtk_drawing_area_set_draw_func (self->control_ink, draw_layer_ink, self, NULL);
}

GtkWidget *
fl_ink_bar_new (FlDrawingEditor *drawing_editor)
{
  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (drawing_editor), NULL);

  FlInkBar *self = g_object_new (FL_TYPE_INK_BAR, "hexpand", FALSE, NULL);
  const int n_layers = fl_drawing_editor_is_for_cel (drawing_editor) ? 1 : FL_N_LAYERS;

  self->drawing_editor = g_object_ref (drawing_editor);
  for (int layer = 0; layer < n_layers; layer++)
    add_strip (self, layer);
  gtk_widget_set_visible (self->writes, n_layers > 1);
  g_signal_connect_object (drawing_editor, "inks-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (drawing_editor, "notify::layer", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
