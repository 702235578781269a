#include "fl-sprite-button.h"

#include "fl-project.h"
#include "fl-thumbnail.h"
#include "fl-view.h"

#include <glib/gi18n.h>

#define PROP_SPRITE 1

struct _FlSpriteButton
{
  GtkButton parent_instance;
  int number;
  GtkPicture *picture; /* owned by the template */
};

G_DEFINE_FINAL_TYPE (FlSpriteButton, fl_sprite_button, GTK_TYPE_BUTTON)

static GdkContentProvider *
on_drag_prepare (FlSpriteButton *self, double x, double y, GtkDragSource *source)
{
  GdkPaintable *figure = gtk_picture_get_paintable (self->picture);

  gtk_drag_source_set_icon (source, figure, gdk_paintable_get_intrinsic_width (figure) / 2,
                            gdk_paintable_get_intrinsic_height (figure) / 2);
  return gdk_content_provider_new_typed (G_TYPE_INT, self->number);
}

static void
show_sprite (FlSpriteButton *self, const FlSprite *sprite)
{
  g_autoptr (FlView) view = fl_view_decode (sprite->view, NULL);
  const FlCel *cel = view != NULL ? fl_view_get_cel (view, 0, 0) : NULL;
  g_autoptr (GdkPaintable) figure =
      cel != NULL ? fl_thumbnail_new (g_bytes_get_data (cel->pixels, NULL), cel->width, cel->height)
                  : NULL;
  g_autofree char *label = g_strdup_printf (_ ("Add Actor “%s”"), sprite->name);

  self->number = sprite->number;
  gtk_picture_set_paintable (self->picture, figure);
  g_object_set (self, "visible", cel != NULL, "tooltip-text", label, "action-target",
                g_variant_new_int32 (sprite->number), "action-name", "plan.add-actor", NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static void
fl_sprite_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (g_value_get_pointer (value) != NULL)
    show_sprite (FL_SPRITE_BUTTON (object), g_value_get_pointer (value));
}

static void
fl_sprite_button_class_init (FlSpriteButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = fl_sprite_button_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_SPRITE,
      g_param_spec_pointer ("sprite", NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/world/sprite-button.ui");
  gtk_widget_class_bind_template_child (widget_class, FlSpriteButton, picture);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_prepare);
}

static void
fl_sprite_button_init (FlSpriteButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
