#include "fl-link-watcher.h"

#include "fl-layer-import.h"
#include "fl-link-consent.h"
#include "fl-notes.h"
#include "fl-session-private.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* A program may save in several writes. In milliseconds. */
#define QUIET_TIME 200
/* As many symbolic links as Linux follows in one path. */
#define MAX_SYMLINKS 40

/* One linked image. */
#define FL_TYPE_WATCHED_IMAGE (fl_watched_image_get_type ())
G_DECLARE_FINAL_TYPE (FlWatchedImage, fl_watched_image, FL, WATCHED_IMAGE, GObject)

struct _FlWatchedImage
{
  GObject parent_instance;

  FlSession *session;
  int room;
  FlLayer layer;
  char *path;
  GPtrArray *monitors; /* of the file, and of each symbolic link on the way to it */
  guint timeout;
  FlJob *reading;
};

struct _FlLinkWatcher
{
  GObject parent_instance;

  FlSession *session;

  GHashTable *watches; /* from a text that identifies a link to its FlWatchedImage */
};

G_DEFINE_FINAL_TYPE (FlWatchedImage, fl_watched_image, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE (FlLinkWatcher, fl_link_watcher, G_TYPE_OBJECT)

static void
apply (FlWatchedImage *self, GBytes *values, const GPtrArray *notes)
{
  FlSession *session = self->session;
  g_autoptr (FlProject) draft = fl_project_copy (fl_session_get_project (session));
  FlRoom *room = fl_project_edit_room (draft, self->room);
  FlLink *link = fl_link_edit_at (room->links, fl_room_find_link (room, self->layer));
  g_autofree char *name = g_filename_display_basename (self->path);
  g_autofree char *changes = fl_notes_join_sentences (notes);

  if (link->imported != NULL && g_bytes_equal (link->imported, values))
    return;
  fl_layer_import_apply (fl_node_edit (&room->drawing), self->layer, values, link->imported);
  g_clear_pointer (&link->imported, g_bytes_unref);
  link->imported = g_bytes_ref (values);
  fl_session_commit (session, draft, _ ("Reload Linked Image"));
  if (notes->len > 0)
    fl_session_notice (session, _ ("Reloaded “%s”. %s"), name, changes);
  else
    fl_session_notice (session, _ ("Reloaded “%s”."), name);
}

static void read_soon (FlWatchedImage *self);
static void monitor_path (FlWatchedImage *self);

static void
on_read (gpointer data, GBytes *values, const GPtrArray *notes, const GError *error)
{
  FlWatchedImage *self = data;

  if (self->timeout != 0)
    return;
  /* The stroke that is under way is not cut short. */
  if (fl_session_is_in_gesture (self->session))
    read_soon (self);
  else if (values != NULL)
    apply (self, values, notes);
  else
    fl_session_notice (self->session, _ ("A linked image was not reloaded. %s"), error->message);
}

static gboolean
on_quiet (gpointer data)
{
  FlWatchedImage *self = data;

  if (self->reading != NULL || fl_session_is_in_gesture (self->session))
    return G_SOURCE_CONTINUE;
  self->timeout = 0;
  monitor_path (self); /* the change may have been to where a symbolic link leads */
  fl_layer_import_read (&self->reading, self, self->path, self->layer, on_read);
  return G_SOURCE_REMOVE;
}

static void
read_soon (FlWatchedImage *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  self->timeout = g_timeout_add (QUIET_TIME, on_quiet, self);
}

static void
on_file_changed (FlWatchedImage *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event != G_FILE_MONITOR_EVENT_DELETED)
    read_soon (self);
}

static void
add_monitor (FlWatchedImage *self, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GFileMonitor *monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);

  if (monitor == NULL)
    return;
  g_signal_connect_object (monitor, "changed", G_CALLBACK (on_file_changed), self,
                           G_CONNECT_SWAPPED);
  g_ptr_array_add (self->monitors, monitor);
}

/* Where the symbolic link at @path leads, in a folder's real path. NULL if it is no link. */
static char *
dup_link_target (const char *path)
{
  g_autofree char *target = g_file_read_link (path, NULL), *folder = g_path_get_dirname (path);
  g_autofree char *real_folder = target != NULL ? realpath (folder, NULL) : NULL;

  return real_folder != NULL ? g_canonicalize_filename (target, real_folder) : NULL;
}

/* A monitor hears only of the name that it is given, not of what that is a link to. */
static void
monitor_path (FlWatchedImage *self)
{
  GPtrArray *previous = self->monitors; /* kept meanwhile, so that no change goes unheard */
  g_autofree char *path = g_strdup (self->path);

  self->monitors = g_ptr_array_new_with_free_func (g_object_unref);
  for (int i = 0; path != NULL && i <= MAX_SYMLINKS; i++)
    {
      g_autofree char *link = path;

      add_monitor (self, link);
      path = dup_link_target (link);
    }
  g_clear_pointer (&previous, g_ptr_array_unref);
}

/* It reads at once too, for the image may have been saved while the project was closed. */
static FlWatchedImage *
watch_start (FlLinkWatcher *watcher, int room, const FlLink *link)
{
  FlWatchedImage *self = g_object_new (FL_TYPE_WATCHED_IMAGE, NULL);

  self->session = watcher->session;
  self->room = room;
  self->layer = link->layer;
  self->path = g_strdup (link->path);
  monitor_path (self);
  read_soon (self);
  return self;
}

static void
fl_watched_image_finalize (GObject *object)
{
  FlWatchedImage *self = FL_WATCHED_IMAGE (object);

  g_ptr_array_unref (self->monitors);
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_free (self->path);
  G_OBJECT_CLASS (fl_watched_image_parent_class)->finalize (object);
}

static void
fl_watched_image_class_init (FlWatchedImageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_watched_image_finalize;
}

static void
fl_watched_image_init (FlWatchedImage *self)
{
}

static GHashTable *
create_watches (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
}

static void
keep_watching (FlLinkWatcher *self, GHashTable *previous, int room, const FlLink *link)
{
  g_autofree char *key = g_strdup_printf ("%d %d %s", room, link->layer, link->path);
  g_autofree gpointer previous_key = NULL;
  gpointer watch;

  if (!g_hash_table_steal_extended (previous, key, &previous_key, &watch))
    watch = fl_link_consent_is_given (link->path) ? watch_start (self, room, link) : NULL;
  if (watch != NULL)
    g_hash_table_insert (self->watches, g_steal_pointer (&key), watch);
}

void
fl_link_watcher_update (FlLinkWatcher *self, FlChange change)
{
  g_return_if_fail (FL_IS_LINK_WATCHER (self));

  const GPtrArray *rooms = fl_session_get_project (self->session)->rooms;
  g_autoptr (GHashTable) previous = NULL;

  if (!(change & FL_CHANGE_SETTLED))
    return;
  if (change & FL_CHANGE_OPENED)
    g_hash_table_remove_all (self->watches);
  previous = self->watches;
  self->watches = create_watches ();
  for (guint i = 0; i < rooms->len; i++)
    {
      const FlRoom *room = fl_room_at (rooms, i);

      for (int layer = 0; layer < FL_N_LAYERS; layer++)
        if (fl_room_find_link (room, layer) >= 0)
          keep_watching (self, previous, room->number,
                         fl_link_at (room->links, fl_room_find_link (room, layer)));
    }
}

void
fl_link_watcher_refresh (FlLinkWatcher *self)
{
  g_return_if_fail (FL_IS_LINK_WATCHER (self));

  if (!fl_session_is_in_gesture (self->session))
    fl_link_watcher_update (self, FL_CHANGE_SETTLED);
}

static void
fl_link_watcher_finalize (GObject *object)
{
  FlLinkWatcher *self = FL_LINK_WATCHER (object);

  g_hash_table_unref (self->watches);
  G_OBJECT_CLASS (fl_link_watcher_parent_class)->finalize (object);
}

static void
fl_link_watcher_class_init (FlLinkWatcherClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_link_watcher_finalize;
}

static void
fl_link_watcher_init (FlLinkWatcher *self)
{
  self->watches = create_watches ();
}

FlLinkWatcher *
fl_link_watcher_new (FlSession *session)
{
  FlLinkWatcher *self = g_object_new (FL_TYPE_LINK_WATCHER, NULL);

  g_return_val_if_fail (FL_IS_SESSION (session), NULL);

  self->session = session;
  return self;
}
