#include "fl-tooltip.h"

#define TEXT_KEY "fl-tooltip"

static gboolean
on_query (GObject *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const char *text = g_object_get_data (widget, TEXT_KEY);

  gtk_tooltip_set_text (tooltip, text);
  return *text != '\0';
}

void
fl_set_tooltip (gpointer widget, const char *text)
{
  const char *before = g_object_get_data (widget, TEXT_KEY);

  text = text != NULL ? text : "";
  if (g_strcmp0 (before, text) == 0)
    return;
  if (before == NULL)
    {
      gtk_widget_set_has_tooltip (widget, TRUE);
      g_signal_connect (widget, "query-tooltip", G_CALLBACK (on_query), NULL);
    }
  g_object_set_data_full (widget, TEXT_KEY, g_strdup (text), g_free);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}
