#include "fl-sprite-list.h"

#include "fl-list-selection.h"
#include "fl-name-popover.h"
#include "fl-sprite-row.h"

struct _FlSpriteList
{
  GtkBox parent_instance;

  FlSpriteEditor *editor;

  /* Owned by the template. */
  GtkListView *list;
  GtkSingleSelection *selection;
  GtkMenuButton *rename_button;
};

G_DEFINE_FINAL_TYPE (FlSpriteList, fl_sprite_list, GTK_TYPE_BOX)

static void
follow_editor (FlSpriteList *self)
{
  const FlSprite *sprite = fl_sprite_editor_get_sprite (self->editor);

  fl_list_view_select_node (self->list, sprite);
  gtk_widget_set_sensitive (GTK_WIDGET (self->rename_button), sprite != NULL);
}

static void
on_map (FlSpriteList *self)
{
  gtk_single_selection_set_model (
      self->selection, fl_session_get_sprites (fl_sprite_editor_get_session (self->editor)));
  follow_editor (self);
}

static void
on_selection_changed (FlSpriteList *self)
{
  const FlSprite *sprite = fl_list_view_get_selected_node (self->list);
  const FlSprite *current = fl_sprite_editor_get_sprite (self->editor);

  if (sprite != NULL && (current == NULL || sprite->number != current->number))
    fl_sprite_editor_choose (self->editor, sprite->number);
}

static void
on_setup_row (FlSpriteList *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, fl_sprite_row_new (self->editor, item));
}

static void
begin_rename (GtkWidget *widget, const char *action, GVariant *parameter)
{
  FlSpriteList *self = FL_SPRITE_LIST (widget);

  if (fl_sprite_editor_get_sprite (self->editor) != NULL)
    gtk_menu_button_popup (self->rename_button);
}

static void
on_rename_shown (FlSpriteList *self, FlNamePopover *popover)
{
  fl_name_popover_offer (popover, fl_sprite_editor_get_sprite (self->editor)->name);
}

static void
on_name_entered (FlSpriteList *self, const char *name)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.rename-sprite", "s", name);
}

static void
fl_sprite_list_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), FL_TYPE_SPRITE_LIST);
  G_OBJECT_CLASS (fl_sprite_list_parent_class)->dispose (object);
}

static void
fl_sprite_list_finalize (GObject *object)
{
  g_object_unref (FL_SPRITE_LIST (object)->editor);
  G_OBJECT_CLASS (fl_sprite_list_parent_class)->finalize (object);
}

static void
fl_sprite_list_class_init (FlSpriteListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fl_sprite_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = fl_sprite_list_finalize;
  g_type_ensure (FL_TYPE_NAME_POPOVER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/sprites/sprite-list.ui");
  gtk_widget_class_bind_template_child (widget_class, FlSpriteList, list);
  gtk_widget_class_bind_template_child (widget_class, FlSpriteList, selection);
  gtk_widget_class_bind_template_child (widget_class, FlSpriteList, rename_button);
  gtk_widget_class_bind_template_callback (widget_class, on_setup_row);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_map);
  gtk_widget_class_bind_template_callback (widget_class, on_rename_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_name_entered);
  gtk_widget_class_bind_template_callback (widget_class, gtk_menu_button_popup);
  gtk_widget_class_install_action (widget_class, "sprites.rename", NULL, begin_rename);
}

static void
fl_sprite_list_init (FlSpriteList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fl_list_view_follow_selection (self->list);
}

void
fl_sprite_list_setup (FlSpriteList *self, FlSpriteEditor *editor)
{
  g_return_if_fail (FL_IS_SPRITE_LIST (self));

  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (follow_editor), self, G_CONNECT_SWAPPED);
}
