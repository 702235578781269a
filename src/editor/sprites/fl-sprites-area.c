#include "fl-areas.h"

#include "fl-cel-grid.h"
#include "fl-cel-panel.h"
#include "fl-loop-preview.h"
#include "fl-sprite-actions.h"
#include "fl-sprite-files.h"
#include "fl-sprite-list.h"
#include "fl-toolbox.h"

#include <glib/gi18n.h>

static void
fill (GtkBuilder *builder, const char *bin, GtkWidget *child)
{
  adw_bin_set_child (ADW_BIN (gtk_builder_get_object (builder, bin)), child);
}

static GtkWidget *
new_page (FlSession *session)
{
  FlSpriteEditor *editor = fl_session_get_sprite_editor (session);
  g_autoptr (FlCanvas) canvas = fl_canvas_new (fl_sprite_editor_get_drawing_editor (editor));
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (FL_RESOURCE_PATH "/ui/sprites/page.ui");
  GtkWidget *page = adw_bin_new ();

  fill (builder, "toolbox", fl_toolbox_new (canvas));
  fill (builder, "sprites", fl_sprite_list_new (editor));
  fill (builder, "cel", fl_cel_panel_new (editor, canvas));
  fill (builder, "cels", fl_cel_grid_new (editor));
  fill (builder, "preview", fl_loop_preview_new (editor));
  adw_bin_set_child (ADW_BIN (page), GTK_WIDGET (gtk_builder_get_object (builder, "page")));
  return page;
}

void
fl_sprites_area_install (FlWindow *window)
{
  FlSpriteEditor *editor = fl_session_get_sprite_editor (fl_window_get_session (window));

  fl_sprite_actions_add (G_ACTION_MAP (window), editor);
  fl_sprite_files_add (window, editor);
  fl_window_add_page (window, FL_PAGE_SPRITES, _ ("Sprites"), "fl-sprites-symbolic", new_page);
}
