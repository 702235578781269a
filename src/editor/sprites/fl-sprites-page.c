#include "fl-sprites-page.h"

#include "fl-cel-grid.h"
#include "fl-cel-panel.h"
#include "fl-loop-preview.h"
#include "fl-sprite-list.h"
#include "fl-toolbox.h"

struct _FlSpritesPage
{
  GtkBox parent_instance;

  /* Owned by the template. */
  FlToolbox *toolbox;
  FlSpriteList *sprite_list;
  FlCelPanel *cel_panel;
  FlCelGrid *cel_grid;
  FlLoopPreview *loop_preview;
};

G_DEFINE_FINAL_TYPE (FlSpritesPage, fl_sprites_page, GTK_TYPE_BOX)

static void
fl_sprites_page_class_init (FlSpritesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (FL_TYPE_TOOLBOX);
  g_type_ensure (FL_TYPE_SPRITE_LIST);
  g_type_ensure (FL_TYPE_CEL_PANEL);
  g_type_ensure (FL_TYPE_CEL_GRID);
  g_type_ensure (FL_TYPE_LOOP_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/sprites/sprites-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FlSpritesPage, toolbox);
  gtk_widget_class_bind_template_child (widget_class, FlSpritesPage, sprite_list);
  gtk_widget_class_bind_template_child (widget_class, FlSpritesPage, cel_panel);
  gtk_widget_class_bind_template_child (widget_class, FlSpritesPage, cel_grid);
  gtk_widget_class_bind_template_child (widget_class, FlSpritesPage, loop_preview);
}

static void
fl_sprites_page_init (FlSpritesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fl_sprites_page_new (FlSession *session)
{
  g_return_val_if_fail (FL_IS_SESSION (session), NULL);

  FlSpritesPage *self = g_object_new (FL_TYPE_SPRITES_PAGE, NULL);
  FlSpriteEditor *editor = fl_session_get_sprite_editor (session);
  g_autoptr (FlCanvas) canvas = fl_canvas_new (fl_sprite_editor_get_drawing_editor (editor));

  fl_toolbox_setup (self->toolbox, canvas);
  fl_sprite_list_setup (self->sprite_list, editor);
  fl_cel_panel_setup (self->cel_panel, editor, canvas);
  fl_cel_grid_setup (self->cel_grid, editor);
  fl_loop_preview_setup (self->loop_preview, editor);
  return GTK_WIDGET (self);
}
