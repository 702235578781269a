#include "fl-recent.h"

#define KEY "recent"
#define ROOMS_KEY "last-rooms"
#define MAX_RECENT 8

static void
rewrite (const char *path, gboolean add)
{
  g_autoptr (GSettings) settings = g_settings_new (FL_APP_ID);
  g_autoptr (GVariant) stored = g_settings_get_value (settings, KEY);
  g_autofree const char **old = g_variant_get_bytestring_array (stored, NULL);
  const char *paths[MAX_RECENT];
  int n_paths = 0;

  if (add)
    paths[n_paths++] = path;
  for (int i = 0; old[i] != NULL && n_paths < MAX_RECENT; i++)
    if (!g_str_equal (old[i], path))
      paths[n_paths++] = old[i];
  g_settings_set_value (settings, KEY, g_variant_new_bytestring_array (paths, n_paths));
}

void
fl_recent_add (const char *path)
{
  rewrite (path, TRUE);
}

void
fl_recent_remove (const char *path)
{
  rewrite (path, FALSE);
}

void
fl_recent_remember_room (FlSession *session)
{
  g_autoptr (GSettings) settings = g_settings_new (FL_APP_ID);
  g_autoptr (GVariant) stored = g_settings_get_value (settings, ROOMS_KEY);
  const char *path = fl_session_get_path (session);
  GVariantBuilder rooms;

  if (path == NULL)
    return;
  g_variant_builder_init (&rooms, g_variant_get_type (stored));
  g_variant_builder_add (&rooms, "(^ayi)", path, fl_node_get_id (fl_session_get_room (session)));
  for (gsize i = 0; i < MIN (g_variant_n_children (stored), MAX_RECENT); i++)
    {
      const char *other;
      int id;

      g_variant_get_child (stored, i, "(^&ayi)", &other, &id);
      if (!g_str_equal (other, path))
        g_variant_builder_add (&rooms, "(^ayi)", other, id);
    }
  g_settings_set_value (settings, ROOMS_KEY, g_variant_builder_end (&rooms));
}

int
fl_recent_get_room_id (const char *path)
{
  g_autoptr (GSettings) settings = g_settings_new (FL_APP_ID);
  g_autoptr (GVariant) stored = g_settings_get_value (settings, ROOMS_KEY);

  for (gsize i = 0; i < g_variant_n_children (stored); i++)
    {
      const char *other;
      int id;

      g_variant_get_child (stored, i, "(^&ayi)", &other, &id);
      if (g_strcmp0 (other, path) == 0)
        return id;
    }
  return FL_NO_ID;
}

static void
append_item (GMenu *menu, const char *path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *folder = g_filename_display_name (parent);
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GString) label = g_string_new (name);
  g_autoptr (GMenuItem) item = NULL;

  if (uri == NULL)
    return;
  g_string_replace (label, "_", "__", 0); /* or it would be a mnemonic */
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_attribute (item, "name", "s", name);
  g_menu_item_set_attribute (item, "folder", "s", folder);
  g_menu_item_set_action_and_target (item, "win.open-path", "s", uri);
  g_menu_append_item (menu, item);
}

static void
fill (GSettings *settings, const char *key, GMenu *menu)
{
  g_autoptr (GVariant) stored = g_settings_get_value (settings, KEY);
  g_autofree const char **paths = g_variant_get_bytestring_array (stored, NULL);

  g_menu_remove_all (menu);
  for (int i = 0; paths[i] != NULL; i++)
    append_item (menu, paths[i]);
}

static void
release_settings (gpointer settings, GObject *menu)
{
  g_object_unref (settings);
}

GMenuModel *
fl_recent_menu_new (void)
{
  GSettings *settings = g_settings_new (FL_APP_ID);
  GMenu *menu = g_menu_new ();

  g_object_weak_ref (G_OBJECT (menu), release_settings, settings);
  g_signal_connect_object (settings, "changed::" KEY, G_CALLBACK (fill), menu, 0);
  fill (settings, KEY, menu);
  return G_MENU_MODEL (menu);
}
