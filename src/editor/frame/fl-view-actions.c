#include "fl-view-actions.h"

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

/* The property is remembered under the same name, and its action has that name too. */
static void
add_setting (GActionMap *actions, GSettings *settings, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (property, object, property);

  g_settings_bind (settings, property, object, property, G_SETTINGS_BIND_DEFAULT);
  g_action_map_add_action (actions, G_ACTION (action));
}

void
fl_view_actions_add (GActionMap *actions, FlSession *session, FlRoomPage *page)
{
  static const GActionEntry entries[] = {
    { .name = "zoom-in", .activate = zoom_in },
    { .name = "zoom-out", .activate = zoom_out },
    { .name = "zoom-to-fit", .activate = zoom_to_fit },
  };
  g_autoptr (GSettings) settings = g_settings_new (FL_APP_ID ".view");
  g_autoptr (GPropertyAction) layer =
      g_property_action_new ("layer", fl_session_get_easel (session), "layer");
  FlCanvas *canvas = fl_session_get_canvas (session);

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), canvas);
  g_action_map_add_action (actions, G_ACTION (layer));
  add_setting (actions, settings, canvas, "show-bands");
  add_setting (actions, settings, canvas, "show-grid");
  add_setting (actions, settings, canvas, "show-ghost");
  add_setting (actions, settings, page, "enlarged");
}
