#include "fl-sprite-palette.h"

#include "fl-entity.h"
#include "fl-thumbnail.h"
#include "fl-tooltip.h"

#include <glib/gi18n.h>

#define SPRITE_KEY "sprite"
/* So many are made in one go, and the window is free between. */
#define BUTTONS_AT_ONCE 20

struct _FlSpritePalette
{
  GtkBox parent_instance;
  const FlProject *project;
  guint filler;
};

G_DEFINE_FINAL_TYPE (FlSpritePalette, fl_sprite_palette, GTK_TYPE_BOX)

static const FlSprite *
get_sprite (gpointer button)
{
  return g_object_get_data (button, SPRITE_KEY);
}

static GdkContentProvider *
on_drag_prepare (GtkDragSource *source, double x, double y, GtkButton *button)
{
  GdkPaintable *figure = gtk_picture_get_paintable (GTK_PICTURE (gtk_button_get_child (button)));

  gtk_drag_source_set_icon (source, figure, gdk_paintable_get_intrinsic_width (figure) / 2,
                            gdk_paintable_get_intrinsic_height (figure) / 2);
  return gdk_content_provider_new_typed (G_TYPE_INT, get_sprite (button)->number);
}

static void
show_figure (GtkWidget *button, const FlCel *cel)
{
  g_autoptr (GdkPaintable) figure =
      fl_thumbnail_new (g_bytes_get_data (cel->pixels, NULL), cel->width, cel->height);
  GtkDragSource *source = gtk_drag_source_new ();

  gtk_button_set_child (GTK_BUTTON (button),
                        g_object_new (GTK_TYPE_PICTURE, "paintable", figure, "content-fit",
                                      GTK_CONTENT_FIT_SCALE_DOWN, NULL));
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (source), GTK_PHASE_CAPTURE);
  g_signal_connect (source, "prepare", G_CALLBACK (on_drag_prepare), button);
  gtk_widget_add_controller (button, GTK_EVENT_CONTROLLER (source));
}

/* A sprite with no cel has a hidden button, so that buttons and sprites stay in step. */
static GtkWidget *
new_button (FlSpritePalette *self, const FlSprite *sprite)
{
  const FlCel *cel;
  g_autoptr (FlView) view = fl_entity_decode_sprite (self->project, sprite->number, &cel);
  g_autofree char *label = g_strdup_printf (_ ("Add Actor “%s”"), sprite->name);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "visible", view != NULL, "has-frame", FALSE, "action-target",
                    g_variant_new_int32 (sprite->number), "action-name", "plan.add-actor", NULL);

  g_object_set_data_full (G_OBJECT (button), SPRITE_KEY, fl_node_ref (sprite),
                          (GDestroyNotify) fl_node_unref);
  fl_set_tooltip (button, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  if (view != NULL)
    show_figure (button, cel);
  return button;
}

static void
remove_stale_buttons (FlSpritePalette *self)
{
  GtkWidget *next = gtk_widget_get_first_child (GTK_WIDGET (self));

  for (GtkWidget *button = next; button != NULL; button = next)
    {
      next = gtk_widget_get_next_sibling (button);
      if (fl_project_get_sprite (self->project, get_sprite (button)->number) != get_sprite (button))
        gtk_box_remove (GTK_BOX (self), button);
    }
}

static gboolean
add_missing_buttons (gpointer sprite_palette)
{
  FlSpritePalette *self = sprite_palette;
  GtkWidget *previous = NULL, *next = gtk_widget_get_first_child (sprite_palette);
  int n_added = 0;

  for (guint i = 0; i < self->project->sprites->len; i++)
    {
      const FlSprite *sprite = fl_sprite_at (self->project->sprites, i);

      if (next == NULL || get_sprite (next) != sprite)
        {
          if (n_added++ == BUTTONS_AT_ONCE)
            return G_SOURCE_CONTINUE;
          next = new_button (self, sprite);
          gtk_box_insert_child_after (sprite_palette, next, previous);
        }
      previous = next;
      next = gtk_widget_get_next_sibling (next);
    }
  self->filler = 0;
  return G_SOURCE_REMOVE;
}

void
fl_sprite_palette_show (FlSpritePalette *self, const FlProject *project)
{
  g_clear_handle_id (&self->filler, g_source_remove);
  fl_node_set (&self->project, project);
  remove_stale_buttons (self);
  if (add_missing_buttons (self) == G_SOURCE_CONTINUE)
    self->filler = g_idle_add (add_missing_buttons, self);
}

static void
fl_sprite_palette_dispose (GObject *object)
{
  FlSpritePalette *self = FL_SPRITE_PALETTE (object);

  g_clear_handle_id (&self->filler, g_source_remove);
  g_clear_pointer (&self->project, fl_node_unref);
  G_OBJECT_CLASS (fl_sprite_palette_parent_class)->dispose (object);
}

static void
fl_sprite_palette_class_init (FlSpritePaletteClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = fl_sprite_palette_dispose;
}

static void
fl_sprite_palette_init (FlSpritePalette *self)
{
}
