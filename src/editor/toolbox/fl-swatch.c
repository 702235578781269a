#include "fl-swatch.h"

#include "fl-ink-names.h"
#include "fl-styling.h"
#include "fl-viewport.h"

#define NATURAL_WIDTH 22
#define HEIGHT 24
#define CORNER 7 /* of the triangles that mark the two inks */

struct _FlSwatch
{
  GtkToggleButton parent_instance;

  FlDrawingEditor *drawing_editor;
  FlLayer layer;
  guint8 value;
  const FlRules *named_rules; /* those under which it was last named */
};

G_DEFINE_FINAL_TYPE (FlSwatch, fl_swatch, GTK_TYPE_TOGGLE_BUTTON)

static gboolean
is_in_slot (FlSwatch *self, FlInkSlot slot)
{
  return fl_drawing_editor_get_ink (self->drawing_editor, slot).layer[self->layer] == self->value;
}

void
fl_swatch_draw_chip (cairo_t *cr, FlRect box, guint8 value)
{
  cairo_rectangle (cr, box.x, box.y, box.width, box.height);
  fl_cairo_set_colour (cr, fl_palette[value], 1);
  cairo_fill (cr);
  cairo_rectangle (cr, box.x + 0.5, box.y + 0.5, box.width - 1, box.height - 1);
  fl_cairo_set_colour (cr, 0x808080, 0.55);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
add_corner (cairo_t *cr, int x, int y, int size)
{
  cairo_move_to (cr, x, y);
  cairo_rel_line_to (cr, size, 0);
  cairo_rel_line_to (cr, -size, size);
  cairo_close_path (cr);
}

static char *
dup_text (FlSwatch *self)
{
  if (self->layer == FL_LAYER_PRIORITY)
    return g_strdup_printf ("%d", self->value);
  return g_strdup (self->layer == FL_LAYER_CONTROL ? fl_control_get_name (self->value) : "");
}

static void
draw_text (FlSwatch *self, cairo_t *cr, int width, int height)
{
  g_autofree char *text = dup_text (self);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  int text_width, text_height;

  if (self->layer == FL_LAYER_CONTROL)
    {
      pango_layout_set_width (layout, width * PANGO_SCALE);
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
    }
  pango_layout_get_pixel_size (layout, &text_width, &text_height);
  cairo_move_to (cr, floor ((width - text_width) / 2.0), floor ((height - text_height) / 2.0));
  pango_cairo_show_layout (cr, layout);
}

/* The first ink stands taller than the rest. */
static void
fl_swatch_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  FlSwatch *self = FL_SWATCH (widget);
  const int width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  const int inset = is_in_slot (self, FL_INK_FIRST) ? 0 : (height - HEIGHT) / 2;
  g_autoptr (cairo_t) cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  fl_swatch_draw_chip (cr, (FlRect){ 0, inset, width, height - 2 * inset }, self->value);
  fl_cairo_set_colour (cr, fl_colour_get_contrast (fl_palette[self->value]), 1);
  if (is_in_slot (self, FL_INK_FIRST))
    add_corner (cr, 2, inset + 2, CORNER);
  if (is_in_slot (self, FL_INK_SECOND))
    add_corner (cr, width - 2, height - inset - 2, 2 - CORNER);
  cairo_fill (cr);
  draw_text (self, cr, width, height);
}

/* A swatch gives way in a narrow window, down to the width that the style sheet asks for. */
static void
fl_swatch_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  g_autofree char *text = dup_text (FL_SWATCH (widget));
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);

  pango_layout_get_pixel_size (layout, natural, NULL);
  *minimum = 0;
  *natural =
      orientation == GTK_ORIENTATION_HORIZONTAL ? MAX (NATURAL_WIDTH, *natural + CORNER) : HEIGHT;
}

static void
update_name (FlSwatch *self)
{
  g_autofree char *name = NULL;

  if (self->named_rules == fl_drawing_editor_get_rules (self->drawing_editor))
    return;
  self->named_rules = fl_drawing_editor_get_rules (self->drawing_editor);
  name = fl_ink_dup_name (self->layer, self->value, self->named_rules);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
update_state (FlSwatch *self)
{
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self), is_in_slot (self, FL_INK_FIRST));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
fl_swatch_clicked (GtkButton *button)
{
  FlSwatch *self = FL_SWATCH (button);

  fl_drawing_editor_choose_ink (self->drawing_editor, FL_INK_FIRST, self->layer, self->value);
}

static void
on_right_click (FlSwatch *self)
{
  fl_drawing_editor_choose_ink (self->drawing_editor, FL_INK_SECOND, self->layer, self->value);
}

static void
fl_swatch_finalize (GObject *object)
{
  g_object_unref (FL_SWATCH (object)->drawing_editor);
  G_OBJECT_CLASS (fl_swatch_parent_class)->finalize (object);
}

static void
fl_swatch_class_init (FlSwatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_swatch_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = fl_swatch_snapshot;
  GTK_WIDGET_CLASS (klass)->measure = fl_swatch_measure;
  GTK_BUTTON_CLASS (klass)->clicked = fl_swatch_clicked;
}

static void
fl_swatch_init (FlSwatch *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_widget_set_layout_manager (widget, NULL);
  gtk_widget_set_focus_on_click (widget, FALSE);
  gtk_widget_add_css_class (widget, "swatch");
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_right_click), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
}

GtkWidget *
fl_swatch_new (FlDrawingEditor *drawing_editor, FlLayer layer, guint8 value)
{
  FlSwatch *self = g_object_new (FL_TYPE_SWATCH, NULL);

  g_return_val_if_fail (FL_IS_DRAWING_EDITOR (drawing_editor), NULL);

  self->drawing_editor = g_object_ref (drawing_editor);
  self->layer = layer;
  self->value = value;
  g_signal_connect_object (drawing_editor, "inks-changed", G_CALLBACK (update_state), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (drawing_editor, "inks-changed", G_CALLBACK (update_name), self,
                           G_CONNECT_SWAPPED);
  update_state (self);
  update_name (self);
  return GTK_WIDGET (self);
}
