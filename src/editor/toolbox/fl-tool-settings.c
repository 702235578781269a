#include "fl-tool-settings.h"

#include <gio/gio.h>

static void
load_sizes (FlDrawingEditor *drawing_editor, GSettings *settings)
{
  g_autoptr (GVariant) sizes = g_settings_get_value (settings, "sizes");
  int size;

  for (FlToolId tool = 0; tool < (FlToolId) FL_N_TOOLS; tool++)
    if (g_variant_lookup (sizes, fl_tool_id_get_nick (tool), "i", &size))
      fl_drawing_editor_set_tool_size (drawing_editor, tool, size);
}

static void
save_sizes (FlDrawingEditor *drawing_editor, GParamSpec *pspec, GSettings *settings)
{
  GVariantBuilder sizes = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{si}"));

  for (FlToolId tool = 0; tool < (FlToolId) FL_N_TOOLS; tool++)
    if (fl_tool_get_options (tool) & FL_OPTION_BRUSH)
      g_variant_builder_add (&sizes, "{si}", fl_tool_id_get_nick (tool),
                             fl_drawing_editor_get_tool_size (drawing_editor, tool));
  g_settings_set (settings, "sizes", "a{si}", &sizes);
}

void
fl_tool_settings_bind (FlDrawingEditor *drawing_editor)
{
  g_return_if_fail (FL_IS_DRAWING_EDITOR (drawing_editor));

  /* Modes that confine or spread a stroke are for the job in hand, so they are not among these. */
  static const char *const properties[] = {
    "tool",       "square",           "pressure",       "pixel-perfect",
    "stabiliser", "pattern",          "filled",         "snap",
    "gap",        "fill-and-outline", "font",           "scatter",
    "radial",     "snap-to-guides",   "stop-at-colours"
  };
  g_autoptr (GSettings) settings =
      g_settings_new_with_path (FL_APP_ID ".tools", fl_drawing_editor_is_for_cel (drawing_editor)
                                                        ? FL_RESOURCE_PATH "/tools/cel/"
                                                        : FL_RESOURCE_PATH "/tools/room/");

  load_sizes (drawing_editor, settings);
  /* A change of tool in another window must not end a stroke in this one. */
  for (guint i = 0; i < G_N_ELEMENTS (properties); i++)
    g_settings_bind (settings, properties[i], drawing_editor, properties[i],
                     G_SETTINGS_BIND_GET | G_SETTINGS_BIND_SET | G_SETTINGS_BIND_GET_NO_CHANGES);
  g_signal_connect_object (drawing_editor, "notify::size", G_CALLBACK (save_sizes), settings, 0);
}
