/* The actions that change how the room is shown: zoom, guides, active layer and layout. */

#include "fl-areas.h"

static void
zoom_in (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  fl_canvas_zoom (canvas, 1);
}

static void
zoom_out (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  fl_canvas_zoom (canvas, -1);
}

static void
zoom_to_fit (GSimpleAction *action, GVariant *parameter, gpointer canvas)
{
  fl_canvas_zoom_to_fit (canvas);
}

void
fl_view_area_install (FlWindow *window)
{
  static const GActionEntry entries[] = {
    { .name = "zoom-in", .activate = zoom_in },
    { .name = "zoom-out", .activate = zoom_out },
    { .name = "zoom-to-fit", .activate = zoom_to_fit },
  };
  static const char *const guides[] = { "show-bands", "show-grid", "show-ghost" };
  FlCanvas *canvas = fl_window_get_canvas (window);

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), canvas);
  fl_window_add_property (window, "layer", fl_canvas_get_drawing_editor (canvas), "layer");
  for (guint i = 0; i < G_N_ELEMENTS (guides); i++)
    fl_window_add_setting (window, "view", guides[i], canvas, guides[i]);
  fl_window_add_setting (window, "view", "enlarged", fl_window_get_room_page (window), "enlarged");
}
