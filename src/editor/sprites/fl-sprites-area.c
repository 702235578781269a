#include "fl-areas.h"

#include "fl-cel-grid.h"
#include "fl-cel-panel.h"
#include "fl-loop-preview.h"
#include "fl-sprite-actions.h"
#include "fl-sprite-files.h"
#include "fl-sprite-list.h"
#include "fl-toolbox.h"

#include <glib/gi18n.h>

/* The window owns the editor; the session only points to it, for the page to find. */
#define EDITOR_KEY "fl-sprite-editor"

static void
fill (GtkBuilder *builder, const char *bin, GtkWidget *child)
{
  adw_bin_set_child (ADW_BIN (gtk_builder_get_object (builder, bin)), child);
}

static GtkWidget *
new_page (FlSession *session)
{
  FlSpriteEditor *editor = g_object_get_data (G_OBJECT (session), EDITOR_KEY);
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (FL_RESOURCE_PATH "/ui/sprites/page.ui");
  GtkWidget *page = adw_bin_new ();

  fill (builder, "toolbox", fl_toolbox_new (fl_sprite_editor_get_canvas (editor)));
  fill (builder, "sprites", fl_sprite_list_new (editor));
  fill (builder, "cel", fl_cel_panel_new (editor));
  fill (builder, "cels", fl_cel_grid_new (editor));
  fill (builder, "preview", fl_loop_preview_new (editor));
  adw_bin_set_child (ADW_BIN (page), GTK_WIDGET (gtk_builder_get_object (builder, "page")));
  return page;
}

static void
finish_drawing (FlSpriteEditor *editor)
{
  fl_drawing_editor_finish (fl_canvas_get_drawing_editor (fl_sprite_editor_get_canvas (editor)));
}

void
fl_sprites_area_install (FlWindow *window)
{
  FlSession *session = fl_window_get_session (window);
  FlSpriteEditor *editor = fl_sprite_editor_new (session);

  g_object_set_data_full (G_OBJECT (window), EDITOR_KEY, editor, g_object_unref);
  g_object_set_data (G_OBJECT (session), EDITOR_KEY, editor);
  g_signal_connect_object (session, "notify::page", G_CALLBACK (finish_drawing), editor,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "finish-edits", G_CALLBACK (finish_drawing), editor,
                           G_CONNECT_SWAPPED);
  fl_sprite_actions_add (G_ACTION_MAP (window), editor);
  fl_sprite_files_add (window, editor);
  fl_window_add_page (window, FL_PAGE_SPRITES, _ ("Sprites"), "fl-sprites-symbolic", new_page);
}
