#include "fl-cel-panel.h"

#include "fl-cel-art.h"
#include "fl-pane.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* Merely faded, a neighbour's black would pass for the cel's own grey. */
#define PREVIOUS_TINT 0xFF7800
#define NEXT_TINT 0x0090FF
#define TINT_ALPHA 0.65
#define ONION_ALPHA 0.35

struct _FlCelPanel
{
  GtkBox parent_instance;

  FlSpriteEditor *editor;
  FlCanvas *canvas; /* the pane's */

  /* Owned by the template. */
  GtkLabel *name_label, *place_label;
  GtkWidget *controls;
  GtkToggleButton *onion_button;
  GtkMenuButton *size_button;
  GtkSpinButton *width_spin, *height_spin;
  GtkDropDown *scope_choice;
  AdwBin *pane_bin;
  AdwStatusPage *status;
};

G_DEFINE_FINAL_TYPE (FlCelPanel, fl_cel_panel, GTK_TYPE_BOX)

static void
draw_neighbour (FlCelPanel *self, const FlViewport *viewport, int steps, guint32 tint)
{
  const FlView *view = fl_sprite_editor_get_view (self->editor);
  const FlCelIndex place =
      fl_view_step (view, fl_sprite_editor_get_cel_index (self->editor), steps);

  cairo_push_group (viewport->cr);
  fl_cel_paint (fl_view_get_cel (view, place.loop, place.cel), viewport,
                (FlPoint){ 0, fl_sprite_editor_get_cel (self->editor)->height - 1 });
  cairo_set_operator (viewport->cr, CAIRO_OPERATOR_ATOP);
  fl_cairo_set_colour (viewport->cr, tint, TINT_ALPHA);
  cairo_paint (viewport->cr);
  cairo_pop_group_to_source (viewport->cr);
  cairo_paint_with_alpha (viewport->cr, ONION_ALPHA);
}

static void
draw_onion_skin (const FlViewport *viewport, FlDrawPhase phase, gpointer user_data)
{
  FlCelPanel *self = user_data;
  const int n_cels = fl_view_get_n_cels (fl_sprite_editor_get_view (self->editor),
                                         fl_sprite_editor_get_cel_index (self->editor).loop);

  if (phase != FL_DRAW_UNDER_ART || !gtk_toggle_button_get_active (self->onion_button) ||
      fl_sprite_editor_get_cel (self->editor) == NULL)
    return;
  if (n_cels > 2)
    draw_neighbour (self, viewport, 1, NEXT_TINT);
  if (n_cels > 1)
    draw_neighbour (self, viewport, -1, PREVIOUS_TINT);
}

static void
show_place (FlCelPanel *self, const FlCel *cel)
{
  const FlCelIndex place = fl_sprite_editor_get_cel_index (self->editor);
  g_autofree char *text = g_strdup_printf (_ ("Loop %d, cel %d"), place.loop, place.cel);
  g_autofree char *size = g_strdup_printf ("%d × %d", cel->width, cel->height);

  gtk_label_set_label (self->place_label, text);
  gtk_menu_button_set_label (self->size_button, size);
}

static void
explain_absence (FlCelPanel *self)
{
  const GError *damage = fl_sprite_editor_get_damage (self->editor);
  g_autofree char *markup = NULL;

  if (damage != NULL)
    markup = g_markup_printf_escaped (_ ("%s. It is kept just as it is."), damage->message);
  else if (fl_sprite_editor_get_sprite (self->editor) == NULL)
    markup = g_strdup (_ ("Add or import a sprite to begin."));
  else
    markup = g_strdup (_ ("Add a loop or a cel to begin."));
  adw_status_page_set_title (self->status, damage != NULL ? _ ("Damaged Sprite") : _ ("No Cel"));
  adw_status_page_set_description (self->status, markup);
  gtk_label_set_label (self->place_label, "");
}

static void
on_changed (FlCelPanel *self)
{
  const FlSprite *sprite = fl_sprite_editor_get_sprite (self->editor);
  const FlCel *cel = fl_sprite_editor_get_cel (self->editor);

  gtk_label_set_label (self->name_label, sprite != NULL ? sprite->name : "");
  gtk_widget_set_visible (GTK_WIDGET (self->pane_bin), cel != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->status), cel == NULL);
  gtk_widget_set_visible (self->controls, cel != NULL);
  if (cel != NULL)
    show_place (self, cel);
  else
    explain_absence (self);
}

static void
on_size_shown (FlCelPanel *self)
{
  const FlCel *cel = fl_sprite_editor_get_cel (self->editor);

  gtk_spin_button_set_value (self->width_spin, cel->width);
  gtk_spin_button_set_value (self->height_spin, cel->height);
}

static void
on_resize (FlCelPanel *self)
{
  g_autoptr (FlView) draft = fl_sprite_editor_draft_view (self->editor);
  const FlCelIndex place = fl_sprite_editor_get_cel_index (self->editor);
  const FlCelScope scope = gtk_drop_down_get_selected (self->scope_choice);
  g_autoptr (GError) error = NULL;
  FlPoint size;

  gtk_spin_button_update (self->width_spin);
  gtk_spin_button_update (self->height_spin);
  size = (FlPoint){ gtk_spin_button_get_value_as_int (self->width_spin),
                    gtk_spin_button_get_value_as_int (self->height_spin) };
  gtk_menu_button_popdown (self->size_button);
  if (fl_view_resize (draft, place, scope, size, &error))
    fl_sprite_editor_commit_view (self->editor, draft, place, _ ("Resize Cels"));
  else
    fl_session_notice (fl_sprite_editor_get_session (self->editor), "%s", error->message);
}

static void
zoom (GtkWidget *widget, const char *action, GVariant *parameter)
{
  FlCanvas *canvas = FL_CEL_PANEL (widget)->canvas;
  const int steps = g_variant_get_int32 (parameter);

  if (steps != 0)
    fl_canvas_zoom (canvas, steps);
  else
    fl_canvas_zoom_to_fit (canvas);
}

static void
remember_toggles (FlCelPanel *self, FlCanvas *canvas)
{
  g_autoptr (GSettings) settings = g_settings_new (FL_APP_ID ".sprites");
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) onion_skin = g_settings_create_action (settings, "onion-skin");
  g_autoptr (GAction) grid = g_settings_create_action (settings, "show-grid");

  g_action_map_add_action (G_ACTION_MAP (actions), onion_skin);
  g_action_map_add_action (G_ACTION_MAP (actions), grid);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "show", G_ACTION_GROUP (actions));
  g_settings_bind (settings, "show-grid", canvas, "show-grid", G_SETTINGS_BIND_GET);
}

static void
fl_cel_panel_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), FL_TYPE_CEL_PANEL);
  G_OBJECT_CLASS (fl_cel_panel_parent_class)->dispose (object);
}

static void
fl_cel_panel_finalize (GObject *object)
{
  g_object_unref (FL_CEL_PANEL (object)->editor);
  G_OBJECT_CLASS (fl_cel_panel_parent_class)->finalize (object);
}

static void
fl_cel_panel_class_init (FlCelPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_cel_panel_dispose;
  G_OBJECT_CLASS (klass)->finalize = fl_cel_panel_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/sprites/cel-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, FlCelPanel, name_label);
  gtk_widget_class_bind_template_child (widget_class, FlCelPanel, place_label);
  gtk_widget_class_bind_template_child (widget_class, FlCelPanel, controls);
  gtk_widget_class_bind_template_child (widget_class, FlCelPanel, onion_button);
  gtk_widget_class_bind_template_child (widget_class, FlCelPanel, size_button);
  gtk_widget_class_bind_template_child (widget_class, FlCelPanel, width_spin);
  gtk_widget_class_bind_template_child (widget_class, FlCelPanel, height_spin);
  gtk_widget_class_bind_template_child (widget_class, FlCelPanel, scope_choice);
  gtk_widget_class_bind_template_child (widget_class, FlCelPanel, pane_bin);
  gtk_widget_class_bind_template_child (widget_class, FlCelPanel, status);
  gtk_widget_class_bind_template_callback (widget_class, on_size_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_resize);
  gtk_widget_class_install_action (widget_class, "cel.zoom", "i", zoom);
}

static void
fl_cel_panel_init (FlCelPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fl_cel_panel_setup (FlCelPanel *self, FlSpriteEditor *editor, FlCanvas *canvas)
{
  static const FlOverlay onion_skin = { .draw = draw_onion_skin };

  g_return_if_fail (FL_IS_CEL_PANEL (self));

  self->editor = g_object_ref (editor);
  self->canvas = canvas;
  adw_bin_set_child (self->pane_bin, fl_pane_new (canvas, FL_LAYER_VISUAL, _ ("Cel")));
  fl_canvas_add_overlay (canvas, &onion_skin, self);

  remember_toggles (self, canvas);
  g_signal_connect_object (self->onion_button, "toggled", G_CALLBACK (fl_canvas_queue_draw), canvas,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "switched", G_CALLBACK (fl_canvas_zoom_to_fit), canvas,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "changed", G_CALLBACK (fl_canvas_queue_draw), canvas,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  on_changed (self);
}
