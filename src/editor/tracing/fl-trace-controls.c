#include "fl-trace-controls.h"

#include "fl-ink-names.h"
#include "fl-swatch.h"

#include <glib/gi18n.h>

enum
{
  CHIP_SIZE = 20,
  CHIPS_PER_ROW = 8,
};

struct _FlTraceControls
{
  GtkBox parent_instance;

  FlTraceEditor *trace_editor;
  GSettings *settings;
  gboolean is_updating;
  GtkToggleButton *inks[FL_N_COLOURS];

  /* Owned by the template. */
  GtkToggleButton *lines, *colour;
  GtkAdjustment *detail, *solids, *close_gaps, *simplify;
  GtkCheckButton *outlines, *small_things;
  GtkGrid *ink_grid;
};

G_DEFINE_FINAL_TYPE (FlTraceControls, fl_trace_controls, GTK_TYPE_BOX)

static gboolean
is_setting (const FlField *field)
{
  return field->kind == FL_FIELD_INT || field->kind == FL_FIELD_BOOLEAN;
}

static void
remember (FlTraceControls *self, const FlLiveTrace *trace)
{
  GVariantBuilder values = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{si}"));

  for (const FlField *field = fl_live_trace_type.fields; field->name != NULL; field++)
    if (is_setting (field))
      g_variant_builder_add (&values, "{si}", field->name,
                             G_STRUCT_MEMBER (int, trace, field->offset));
  g_settings_set (self->settings, "conversion", "a{si}", &values);
}

FlTraceSettings
fl_trace_controls_get_remembered (FlTraceControls *self)
{
  const FlTraceSettings usual = fl_trace_settings_get_default (FL_TRACE_LINES);
  g_autoptr (GVariant) values = g_settings_get_value (self->settings, "conversion");
  g_autoptr (FlLiveTrace) trace = fl_node_new (&fl_live_trace_type);
  int value;

  fl_live_trace_set_settings (trace, &usual);
  for (const FlField *field = fl_live_trace_type.fields; field->name != NULL; field++)
    if (is_setting (field) && g_variant_lookup (values, field->name, "i", &value))
      G_STRUCT_MEMBER (int, trace, field->offset) = CLAMP (value, 0, MAX (field->max, TRUE));
  return fl_live_trace_get_settings (trace);
}

static void
update (FlTraceControls *self)
{
  const FlUnderlay *underlay = fl_trace_editor_get_underlay (self->trace_editor);
  const FlLiveTrace *trace = underlay != NULL ? underlay->trace : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), trace != NULL);
  if (trace == NULL)
    return;
  self->is_updating = TRUE;
  gtk_toggle_button_set_active (trace->colour ? self->colour : self->lines, TRUE);
  gtk_adjustment_set_value (self->detail, trace->detail);
  gtk_adjustment_set_value (self->solids, trace->solids);
  gtk_adjustment_set_value (self->close_gaps, trace->close_gaps);
  gtk_adjustment_set_value (self->simplify, trace->simplify);
  gtk_check_button_set_active (self->outlines, trace->outlines);
  gtk_check_button_set_active (self->small_things, !trace->flat);
  for (int ink = 0; ink < FL_N_COLOURS; ink++)
    gtk_toggle_button_set_active (self->inks[ink], trace->inks >> ink & 1);
  self->is_updating = FALSE;
}

static int
get_allowed_inks (FlTraceControls *self)
{
  int inks = 0;

  for (int ink = 0; ink < FL_N_COLOURS; ink++)
    inks |= gtk_toggle_button_get_active (self->inks[ink]) << ink;
  return inks != 0 ? inks : FL_TRACE_ALL_INKS;
}

static void
on_control_changed (FlTraceControls *self, GObject *control)
{
  g_autoptr (FlUnderlay) draft = NULL;
  FlLiveTrace *trace;

  if (self->is_updating || self->trace_editor == NULL)
    return;
  draft = fl_underlay_copy (fl_trace_editor_get_underlay (self->trace_editor));
  trace = fl_node_edit (&draft->trace);
  trace->colour = gtk_toggle_button_get_active (self->colour);
  trace->detail = (int) gtk_adjustment_get_value (self->detail);
  trace->solids = (int) gtk_adjustment_get_value (self->solids);
  trace->close_gaps = (int) gtk_adjustment_get_value (self->close_gaps);
  trace->simplify = (int) gtk_adjustment_get_value (self->simplify);
  trace->outlines = gtk_check_button_get_active (self->outlines);
  trace->flat = !gtk_check_button_get_active (self->small_things);
  trace->inks = get_allowed_inks (self);
  remember (self, trace);
  fl_trace_editor_commit (self->trace_editor, draft, _ ("Change Conversion"), control);
}

/* A group's buttons change one after the other, and only the one that comes on has the last word.
 */
static void
on_mode_toggled (FlTraceControls *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active (button))
    on_control_changed (self, NULL);
}

static void
draw_chip (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer ink)
{
  fl_swatch_draw_chip (cr, (FlRect){ 0, 0, width, height }, GPOINTER_TO_INT (ink));
}

static GtkToggleButton *
add_ink_button (FlTraceControls *self, int ink)
{
  GtkWidget *chip =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", CHIP_SIZE, "content-height", CHIP_SIZE,
                    "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", chip, "tooltip-text",
                                    fl_colour_get_name (ink), NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (chip), draw_chip, GINT_TO_POINTER (ink), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  fl_colour_get_name (ink), -1);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_control_changed), self);
  gtk_grid_attach (self->ink_grid, button, ink % CHIPS_PER_ROW, ink / CHIPS_PER_ROW, 1, 1);
  return GTK_TOGGLE_BUTTON (button);
}

static void
fl_trace_controls_finalize (GObject *object)
{
  g_clear_object (&FL_TRACE_CONTROLS (object)->trace_editor);
  g_clear_object (&FL_TRACE_CONTROLS (object)->settings);
  G_OBJECT_CLASS (fl_trace_controls_parent_class)->finalize (object);
}

static void
fl_trace_controls_class_init (FlTraceControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_trace_controls_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/tracing/trace-controls.ui");
  gtk_widget_class_bind_template_child (widget_class, FlTraceControls, lines);
  gtk_widget_class_bind_template_child (widget_class, FlTraceControls, colour);
  gtk_widget_class_bind_template_child (widget_class, FlTraceControls, detail);
  gtk_widget_class_bind_template_child (widget_class, FlTraceControls, solids);
  gtk_widget_class_bind_template_child (widget_class, FlTraceControls, close_gaps);
  gtk_widget_class_bind_template_child (widget_class, FlTraceControls, simplify);
  gtk_widget_class_bind_template_child (widget_class, FlTraceControls, outlines);
  gtk_widget_class_bind_template_child (widget_class, FlTraceControls, small_things);
  gtk_widget_class_bind_template_child (widget_class, FlTraceControls, ink_grid);
  gtk_widget_class_bind_template_callback (widget_class, on_control_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_mode_toggled);
}

static void
fl_trace_controls_init (FlTraceControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int ink = 0; ink < FL_N_COLOURS; ink++)
    self->inks[ink] = add_ink_button (self, ink);
}

void
fl_trace_controls_setup (FlTraceControls *self, FlTraceEditor *trace_editor, GSettings *settings)
{
  g_return_if_fail (FL_IS_TRACE_CONTROLS (self));

  self->trace_editor = g_object_ref (trace_editor);
  self->settings = g_object_ref (settings);
  g_signal_connect_object (trace_editor, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}
