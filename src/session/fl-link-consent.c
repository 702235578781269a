#include "fl-link-consent.h"

#include <gio/gio.h>

#define SETTING "linked-images"

static GStrv
dup_allowed (void)
{
  g_autoptr (GSettings) settings = g_settings_new (FL_APP_ID);

  return g_settings_get_strv (settings, SETTING);
}

gboolean
fl_link_consent_is_given (const char *path)
{
  g_auto (GStrv) allowed = dup_allowed ();

  return g_strv_contains ((const char *const *) allowed, path);
}

void
fl_link_consent_give (const char *path)
{
  g_autoptr (GSettings) settings = g_settings_new (FL_APP_ID);
  g_auto (GStrv) before = g_settings_get_strv (settings, SETTING);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) after = NULL;

  if (g_strv_contains ((const char *const *) before, path))
    return;
  g_strv_builder_addv (builder, (const char **) before);
  g_strv_builder_add (builder, path);
  after = g_strv_builder_end (builder);
  g_settings_set_strv (settings, SETTING, (const char *const *) after);
}

GPtrArray *
fl_link_consent_list_wanted (const FlProject *project, guint most)
{
  GPtrArray *paths = g_ptr_array_new_null_terminated (most, g_free, TRUE);
  g_auto (GStrv) allowed = NULL; /* read when first needed, for most projects have no links */

  g_return_val_if_fail (project != NULL, NULL);

  for (guint i = 0; i < project->rooms->len; i++)
    {
      const FlRoom *room = fl_room_at (project->rooms, i);

      for (guint j = 0; j < room->links->len && paths->len < most; j++)
        {
          const char *path = fl_link_at (room->links, j)->path;

          if (allowed == NULL)
            allowed = dup_allowed ();
          if (!g_ptr_array_find_with_equal_func (paths, path, g_str_equal, NULL) &&
              !g_strv_contains ((const char *const *) allowed, path))
            g_ptr_array_add (paths, g_strdup (path));
        }
    }
  return paths;
}

gboolean
fl_link_consent_is_wanted (const FlProject *project)
{
  g_autoptr (GPtrArray) paths = fl_link_consent_list_wanted (project, 1);

  return paths->len > 0;
}
