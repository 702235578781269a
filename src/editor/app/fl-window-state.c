#include "fl-window-state.h"

#define DIVIDERS_KEY "dividers"

typedef void (*DividerFunc) (GtkPaned *paned, const char *name, GVariantDict *positions);

/* A divider is named after the nearest widget of ours round it, and its rank: FlRoomPage-2. */
static void
visit_dividers (
    GtkWidget *widget, const char *owner, int *rank, DividerFunc visit, GVariantDict *positions)
{
  int own_rank = 0;

  if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Fl"))
    {
      owner = G_OBJECT_TYPE_NAME (widget);
      rank = &own_rank;
    }
  if (GTK_IS_PANED (widget))
    {
      g_autofree char *name = g_strdup_printf ("%s-%d", owner, ++*rank);

      visit (GTK_PANED (widget), name, positions);
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    visit_dividers (child, owner, rank, visit, positions);
}

/* Returns the stored positions, as @visit leaves them. */
static GVariantDict *
visit_all (GtkWidget *top, GSettings *settings, DividerFunc visit)
{
  g_autoptr (GVariant) stored = g_settings_get_value (settings, DIVIDERS_KEY);
  GVariantDict *positions = g_variant_dict_new (stored);

  visit_dividers (top, "", &(int){ 0 }, visit, positions);
  return positions;
}

static void
note_divider (GtkPaned *paned, const char *name, GVariantDict *positions)
{
  gboolean dragged;

  g_object_get (paned, "position-set", &dragged, NULL);
  if (dragged && gtk_widget_get_width (GTK_WIDGET (paned)) > 0)
    g_variant_dict_insert (positions, name, "i", gtk_paned_get_position (paned));
}

static void
restore_divider (GtkPaned *paned, const char *name, GVariantDict *positions)
{
  int position;

  if (g_variant_dict_lookup (positions, name, "i", &position))
    gtk_paned_set_position (paned, position);
}

void
fl_window_state_restore_dividers (GtkWidget *top)
{
  g_autoptr (GSettings) settings = g_settings_new (FL_APP_ID);

  g_variant_dict_unref (visit_all (top, settings, restore_divider));
}

static gboolean
note_state (GtkWindow *window)
{
  g_autoptr (GSettings) settings = g_settings_new (FL_APP_ID);
  g_autoptr (GVariantDict) positions = visit_all (GTK_WIDGET (window), settings, note_divider);
  int width, height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_delay (settings);
  g_settings_set_int (settings, "window-width", width);
  g_settings_set_int (settings, "window-height", height);
  g_settings_set_boolean (settings, "window-maximized", gtk_window_is_maximized (window));
  g_settings_set_value (settings, DIVIDERS_KEY, g_variant_dict_end (positions));
  g_settings_apply (settings);
  return GDK_EVENT_PROPAGATE;
}

/* A window that would not fit on any monitor is maximised instead. */
static void
restore_size (GtkWindow *window, GSettings *settings)
{
  GListModel *monitors = gdk_display_get_monitors (gdk_display_get_default ());
  const int width = g_settings_get_int (settings, "window-width");
  const int height = g_settings_get_int (settings, "window-height");
  GdkRectangle most = { 0, 0, width, height };

  for (guint i = 0; i < g_list_model_get_n_items (monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);
      GdkRectangle area;

      gdk_monitor_get_geometry (monitor, &area);
      if (i == 0 || area.width > most.width)
        most = area;
    }
  gtk_window_set_default_size (window, MIN (width, most.width), MIN (height, most.height));
  if (g_settings_get_boolean (settings, "window-maximized") || height > most.height)
    gtk_window_maximize (window);
}

void
fl_window_state_restore (GtkWindow *window)
{
  g_autoptr (GSettings) settings = g_settings_new (FL_APP_ID);

  restore_size (window, settings);
  fl_window_state_restore_dividers (GTK_WIDGET (window));
  g_signal_connect (window, "close-request", G_CALLBACK (note_state), NULL);
}
