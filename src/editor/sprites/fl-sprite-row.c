#include "fl-sprite-row.h"

#include "fl-cel-art.h"
#include "fl-node-list.h"
#include "fl-sprite-edit.h"

#include <glib/gi18n.h>

struct _FlSpriteRow
{
  GtkBox parent_instance;

  FlSpriteEditor *editor;
  FlNodeItem *item;       /* NULL while the row is out of use */
  const FlSprite *sprite; /* nullable */

  /* Owned by the template. */
  GtkDrawingArea *thumbnail;
  GtkLabel *name_label, *use_label;
};

G_DEFINE_FINAL_TYPE (FlSpriteRow, fl_sprite_row, GTK_TYPE_BOX)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer row)
{
  const FlSprite *sprite = FL_SPRITE_ROW (row)->sprite;
  g_autoptr (FlView) view = sprite != NULL ? fl_view_decode (sprite->view, NULL) : NULL;
  const FlCel *cel = view != NULL ? fl_view_get_cel (view, 0, 0) : NULL;

  if (cel != NULL)
    fl_cel_paint_tile (cel, cr, (FlRect){ 0, 0, width, height },
                       (FlPoint){ MAX (cel->width, 1), MAX (cel->height, 1) });
}

static char *
describe_use (const FlProject *project, const FlSprite *sprite)
{
  static const char *const roles[FL_N_SPRITE_ROLES] = {
    [FL_SPRITE_ROLE_WALK] = N_ ("Ego walking"),
    [FL_SPRITE_ROLE_SWIM] = N_ ("Ego swimming"),
    [FL_SPRITE_ROLE_JUMP] = N_ ("Ego jumping"),
    [FL_SPRITE_ROLE_DUCK] = N_ ("Ego ducking"),
  };
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("View %d"), sprite->number);
  if (g_str_equal (text->str, sprite->name))
    g_string_truncate (text, 0);
  for (FlSpriteRole role = 0; role < FL_N_SPRITE_ROLES; role++)
    if (fl_project_get_role (project, role) == sprite->number)
      g_string_append_printf (text, text->len > 0 ? " · %s" : "%s", _ (roles[role]));
  return g_string_free (text, FALSE);
}

static void
update (FlSpriteRow *self)
{
  const FlProject *project = fl_session_get_project (fl_sprite_editor_get_session (self->editor));
  g_autofree char *use = NULL;
  const FlSprite *sprite;

  if (self->item == NULL)
    return;
  sprite = fl_node_item_get_node (self->item);
  if (sprite != self->sprite)
    gtk_widget_queue_draw (GTK_WIDGET (self->thumbnail));
  fl_node_set (&self->sprite, sprite);
  use = describe_use (project, sprite);
  gtk_label_set_label (self->name_label, sprite->name);
  gtk_label_set_label (self->use_label, use);
  gtk_widget_set_visible (GTK_WIDGET (self->use_label), *use != '\0');
}

static void
on_item_changed (FlSpriteRow *self, GParamSpec *pspec, GtkListItem *item)
{
  g_set_object (&self->item, gtk_list_item_get_item (item));
  update (self);
}

static void
fl_sprite_row_dispose (GObject *object)
{
  g_clear_object (&FL_SPRITE_ROW (object)->item);
  gtk_widget_dispose_template (GTK_WIDGET (object), FL_TYPE_SPRITE_ROW);
  G_OBJECT_CLASS (fl_sprite_row_parent_class)->dispose (object);
}

static void
fl_sprite_row_finalize (GObject *object)
{
  g_object_unref (FL_SPRITE_ROW (object)->editor);
  fl_node_unref (FL_SPRITE_ROW (object)->sprite);
  G_OBJECT_CLASS (fl_sprite_row_parent_class)->finalize (object);
}

static void
fl_sprite_row_class_init (FlSpriteRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_sprite_row_dispose;
  G_OBJECT_CLASS (klass)->finalize = fl_sprite_row_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/sprites/sprite-row.ui");
  gtk_widget_class_bind_template_child (widget_class, FlSpriteRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, FlSpriteRow, name_label);
  gtk_widget_class_bind_template_child (widget_class, FlSpriteRow, use_label);
}

static void
fl_sprite_row_init (FlSpriteRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fl_sprite_row_new (FlSpriteEditor *editor, GtkListItem *item)
{
  FlSpriteRow *self = g_object_new (FL_TYPE_SPRITE_ROW, NULL);

  g_return_val_if_fail (FL_IS_SPRITE_EDITOR (editor), NULL);

  self->editor = g_object_ref (editor);
  gtk_drawing_area_set_draw_func (self->thumbnail, draw, self, NULL);
  g_signal_connect_object (fl_sprite_editor_get_session (editor), "changed", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (item, "notify::item", G_CALLBACK (on_item_changed), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
