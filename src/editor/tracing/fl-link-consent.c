#include "fl-link-consent.h"

#include "fl-dialogs.h"

#include <glib/gi18n.h>

#define SETTING "linked-images"
#define REQUEST_KEY "fl-link-request"

enum
{
  MAX_AT_ONCE = 10, /* so that every path that is agreed to fits in the dialog */
};

typedef struct
{
  GPtrArray *paths;
  void (*given) (FlWindow *window);
} Request;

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

static GPtrArray *
list_wanted (const FlProject *project, guint most)
{
  GPtrArray *paths = g_ptr_array_new_null_terminated (most, g_free, TRUE);
  g_auto (GStrv) allowed = NULL; /* read when first needed, for most projects have no links */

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
  g_autoptr (GPtrArray) paths = list_wanted (project, 1);

  return paths->len > 0;
}

static void
request_free (gpointer request)
{
  g_ptr_array_unref (((Request *) request)->paths);
  g_free (request);
}

static void
on_answered (const char *answer, gpointer window)
{
  const Request *request = g_object_get_data (window, REQUEST_KEY);
  void (*given) (FlWindow *) = request->given;

  if (!g_str_equal (answer, "allow"))
    return;
  for (guint i = 0; i < request->paths->len; i++)
    fl_link_consent_give (request->paths->pdata[i]);
  given (window);
  fl_link_consent_ask (window, given); /* for those that did not fit */
}

void
fl_link_consent_ask (FlWindow *window, void (*given) (FlWindow *window))
{
  g_autoptr (GPtrArray) paths =
      list_wanted (fl_session_get_project (fl_window_get_session (window)), MAX_AT_ONCE);
  g_autofree char *list = g_strjoinv ("\n", (char **) paths->pdata);
  g_autofree char *body = g_strjoin ("\n\n",
                                     _ ("If you allow it, these files are copied into the "
                                        "project’s rooms, now and whenever they change."),
                                     list, NULL);
  const FlQuestion question = {
    .heading = _ ("Allow Linked Images?"),
    .body = body,
    .answers = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                 { "allow", _ ("_Allow"), ADW_RESPONSE_DEFAULT } },
  };
  Request *request;

  if (paths->len == 0)
    return;
  request = g_new (Request, 1);
  *request = (Request){ g_steal_pointer (&paths), given };
  g_object_set_data_full (G_OBJECT (window), REQUEST_KEY, request, request_free);
  fl_ask (GTK_WIDGET (window), &question, on_answered, window);
}
