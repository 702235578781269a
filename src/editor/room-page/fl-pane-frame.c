#include "fl-pane-frame.h"

#include "fl-ink-names.h"

#include <glib/gi18n.h>

struct _FlPaneFrame
{
  GtkBox parent_instance;

  FlDrawingEditor *drawing_editor; /* kept by the pane */
  FlLayer layer;
  FlPaneSize size;

  /* Owned by the template, or by this box. */
  FlPane *pane;
  GtkLabel *title, *ink_label;
  GtkButton *size_button;
};

G_DEFINE_FINAL_TYPE (FlPaneFrame, fl_pane_frame, GTK_TYPE_BOX)

/* The caption says what a stroke in the active pane would write on this layer. */
static void
update_caption (FlPaneFrame *self)
{
  const FlLayer active = fl_drawing_editor_get_layer (self->drawing_editor);
  g_autofree char *ink = NULL;

  if (self->size != FL_PANE_SMALL &&
      fl_drawing_editor_writes (self->drawing_editor, active, self->layer))
    ink = fl_ink_dup_name (
        self->layer,
        fl_drawing_editor_get_ink (self->drawing_editor, FL_INK_FIRST).layer[self->layer],
        fl_drawing_editor_get_rules (self->drawing_editor));
  gtk_label_set_text (self->ink_label, ink != NULL ? ink : "");
  if (active == self->layer)
    gtk_widget_add_css_class (GTK_WIDGET (self), "active");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "active");
}

static void
on_size_clicked (FlPaneFrame *self)
{
  const gboolean was_small = self->size == FL_PANE_SMALL;

  fl_drawing_editor_set_layer (self->drawing_editor, self->layer);
  if (!was_small)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.enlarged", NULL);
}

static void
on_released (FlPaneFrame *self)
{
  fl_drawing_editor_set_layer (self->drawing_editor, self->layer);
  gtk_widget_grab_focus (GTK_WIDGET (self->pane));
}

FlPane *
fl_pane_frame_get_pane (FlPaneFrame *self)
{
  g_return_val_if_fail (FL_IS_PANE_FRAME (self), NULL);
  return self->pane;
}

void
fl_pane_frame_set_size (FlPaneFrame *self, FlPaneSize size)
{
  g_return_if_fail (FL_IS_PANE_FRAME (self));

  const gboolean is_large = size == FL_PANE_LARGE;
  /* Translators: %s is a layer: Visual, Priority or Control. */
  g_autofree char *label =
      is_large ? g_strdup (_ ("Show Layers Side by Side"))
               : g_strdup_printf (_ ("Enlarge %s"), fl_layer_get_name (self->layer));
  /* Translators: what a button does, and its key. */
  g_autofree char *tooltip = g_strdup_printf (_ ("%s (F)"), label);

  self->size = size;
  fl_pane_set_overview (self->pane, size == FL_PANE_SMALL);
  gtk_widget_set_can_target (GTK_WIDGET (self->pane), size != FL_PANE_SMALL);
  gtk_button_set_icon_name (self->size_button,
                            is_large ? "view-restore-symbolic" : "view-fullscreen-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->size_button),
                               size == FL_PANE_SMALL ? label : tooltip);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->size_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label, -1);
  update_caption (self);
}

static void
fl_pane_frame_class_init (FlPaneFrameClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/room-page/pane-frame.ui");
  gtk_widget_class_bind_template_child (widget_class, FlPaneFrame, title);
  gtk_widget_class_bind_template_child (widget_class, FlPaneFrame, ink_label);
  gtk_widget_class_bind_template_child (widget_class, FlPaneFrame, size_button);
  gtk_widget_class_bind_template_callback (widget_class, on_size_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_released);
}

static void
fl_pane_frame_init (FlPaneFrame *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fl_pane_frame_new (FlCanvas *canvas, FlLayer layer)
{
  FlPaneFrame *self = g_object_new (FL_TYPE_PANE_FRAME, NULL);

  g_return_val_if_fail (FL_IS_CANVAS (canvas), NULL);

  self->drawing_editor = fl_canvas_get_drawing_editor (canvas);
  self->layer = layer;
  self->pane = FL_PANE (fl_pane_new (canvas, layer, fl_layer_get_name (layer)));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->pane));
  gtk_label_set_text (self->title, fl_layer_get_name (layer));
  g_signal_connect_object (self->drawing_editor, "notify", G_CALLBACK (update_caption), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->drawing_editor, "inks-changed", G_CALLBACK (update_caption), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
