#include "fl-project-monitor.h"

#include "fl-document.h"
#include "fl-error.h"
#include "fl-project-file.h"
#include "fl-stored-form.h"

#include <glib/gi18n.h>

/* A checkout writes many files, and they fit together only once it has written the last. */
#define QUIET_TIMEOUT_MS 200

/* A deleted file's id may be given to a new one. */
#define IDENTITY_ATTRIBUTES                                                                        \
  G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_ID_FILE "," G_FILE_ATTRIBUTE_TIME_CREATED    \
                                 "," G_FILE_ATTRIBUTE_TIME_CREATED_USEC

/* The project as it was on disk at one time. */
typedef struct
{
  char *etag;
  const FlProject *project; /* nullable */
} Snapshot;

struct _FlProjectMonitor
{
  GObject parent_instance;

  char *path;
  char *identity; /* of what was last seen at the path, which a rename keeps; nullable */
  Snapshot base;
  Snapshot latest; /* the last that was read */
  GPtrArray *file_monitors;
  guint quiet_source;
};

G_DEFINE_FINAL_TYPE (FlProjectMonitor, fl_project_monitor, G_TYPE_OBJECT)

static guint changed_signal;

static void watch (FlProjectMonitor *self);

static void
snapshot_set (Snapshot *self, const char *etag, const FlProject *project)
{
  G_GNUC_UNUSED g_autofree char *previous = self->etag;

  self->etag = g_strdup (etag);
  fl_node_set (&self->project, project);
}

static void
on_quiet (gpointer monitor)
{
  FlProjectMonitor *self = monitor;

  self->quiet_source = 0;
  watch (self); /* a folder may have been replaced */
  g_signal_emit (self, changed_signal, 0);
}

static void
on_file_changed (FlProjectMonitor *self)
{
  g_clear_handle_id (&self->quiet_source, g_source_remove);
  self->quiet_source = g_timeout_add_once (QUIET_TIMEOUT_MS, on_quiet, self);
}

static void
stop_file_monitor (gpointer monitor)
{
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

/* Where files cannot be watched, changes are still found by the next merge. */
static void
watch_file (FlProjectMonitor *self, const char *subfolder)
{
  g_autoptr (GFile) file = g_file_new_build_filename (self->path, subfolder, NULL);
  GFileMonitor *monitor = g_file_monitor (file, G_FILE_MONITOR_NONE, NULL, NULL);

  if (monitor == NULL)
    return;
  g_signal_connect_object (monitor, "changed", G_CALLBACK (on_file_changed), self,
                           G_CONNECT_SWAPPED);
  g_ptr_array_add (self->file_monitors, monitor);
}

static void
watch (FlProjectMonitor *self)
{
  G_GNUC_UNUSED g_autoptr (GPtrArray) previous = self->file_monitors;

  self->file_monitors = g_ptr_array_new_with_free_func (stop_file_monitor);
  watch_file (self, NULL);
  if (!g_file_test (self->path, G_FILE_TEST_IS_DIR))
    return;
  watch_file (self, fl_document_kind_find (&fl_room_type)->folder);
  watch_file (self, fl_document_kind_find (&fl_sprite_type)->folder);
}

static char *
dup_identity (GFileInfo *info)
{
  const char *id = g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE);

  if (id == NULL)
    return NULL;
  return g_strdup_printf (
      "%s %" G_GUINT64_FORMAT ".%u", id,
      g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_TIME_CREATED),
      g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_TIME_CREATED_USEC));
}

/* Looks in the folder that held the project. */
static char *
find_new_path (FlProjectMonitor *self, GFile *old)
{
  g_autoptr (GFile) parent = g_file_get_parent (old);
  g_autoptr (GFileEnumerator) listing =
      g_file_enumerate_children (parent, IDENTITY_ATTRIBUTES, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  GFileInfo *info;
  GFile *file;

  while (listing != NULL && g_file_enumerator_iterate (listing, &info, &file, NULL, NULL) &&
         info != NULL)
    {
      g_autofree char *identity = dup_identity (info);
      const char *name = g_file_info_get_name (info);

      /* A text editor that saves a room file first renames it, to keep it as a backup. */
      if (g_strcmp0 (identity, self->identity) == 0 &&
          (g_str_has_suffix (name, FL_ROOM_SUFFIX) ||
           g_file_test (g_file_peek_path (file), G_FILE_TEST_IS_DIR)))
        return g_file_get_path (file);
    }
  return NULL;
}

gboolean
fl_project_monitor_locate (FlProjectMonitor *self)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (GFileInfo) info = NULL;
  char *path;

  g_return_val_if_fail (FL_IS_PROJECT_MONITOR (self), FALSE);

  file = g_file_new_for_path (self->path);
  info = g_file_query_info (file, IDENTITY_ATTRIBUTES, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  if (info != NULL)
    {
      g_free (self->identity);
      self->identity = dup_identity (info);
      return TRUE;
    }
  path = self->identity != NULL ? find_new_path (self, file) : NULL;
  if (path == NULL)
    return FALSE;
  g_free (self->path);
  self->path = path;
  watch (self);
  return TRUE;
}

static char *
dup_file_name (const FlNode *node, const char *suffix)
{
  g_autofree char *stem = fl_document_dup_file_stem (node);

  return g_strconcat (fl_document_kind_find (node->type)->folder, "/", stem, suffix, NULL);
}

/* Adds the @entries that have not changed to @known. The files of the others leave @changes. */
static void
list_unchanged (const GPtrArray *entries, GHashTable *changes, GHashTable *known)
{
  for (guint i = 0; i < entries->len; i++)
    {
      FlNode *node = entries->pdata[i];
      g_autofree char *name = dup_file_name (node, fl_document_kind_find (node->type)->suffix);
      g_autofree char *logic = dup_file_name (node, FL_LOGIC_SUFFIX);
      const gboolean has_new_logic = g_hash_table_remove (changes, logic);

      if (!g_hash_table_remove (changes, name) && !has_new_logic)
        g_hash_table_insert (known, g_steal_pointer (&name), node);
    }
}

/* A room may name logic that is not called after it, so such a file may be any room's. */
static gboolean
is_stray_logic (gpointer name, gpointer unused, gpointer changes)
{
  g_autofree char *stem = NULL, *room = NULL;

  if (!g_str_has_suffix (name, FL_LOGIC_SUFFIX) || strchr (name, '/') == NULL)
    return FALSE;
  stem = g_strndup (name, strlen (name) - strlen (FL_LOGIC_SUFFIX));
  room = g_strconcat (stem, FL_ROOM_SUFFIX, NULL);
  return !g_hash_table_contains (changes, room);
}

static FlProject *
load_folder (const char *path,
             const FlProject *previous,
             GHashTable *changes,
             GPtrArray *notes,
             GError **error)
{
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (FlProject) stored = previous != NULL ? fl_project_to_stored (previous) : NULL;

  if (stored != NULL)
    {
      list_unchanged (stored->rooms, changes, known);
      list_unchanged (stored->sprites, changes, known);
    }
  if (g_hash_table_find (changes, is_stray_logic, changes) != NULL)
    g_hash_table_remove_all (known);
  return fl_project_load_changed (path, known, notes, error);
}

static FlProject *
load_room_file (const char *path, const FlProject *previous, GPtrArray *notes, GError **error)
{
  FlProject *project = fl_room_file_load_with_notes (
      path, previous != NULL ? fl_project_get_rules (previous) : NULL, notes, error);

  /* The file has no title, so that cannot have changed. */
  if (project != NULL && previous != NULL)
    fl_node_set_string (&project->title, previous->title);
  return project;
}

/* @etag is taken before the reading, so that a change during it shows as one. */
static gboolean
read_latest (FlProjectMonitor *self, const char *etag, GPtrArray *notes, GError **error)
{
  const FlProject *previous = self->latest.project;
  g_autoptr (GHashTable) changes = fl_project_etag_list_changes (self->latest.etag, etag);
  g_autoptr (FlProject) loaded = NULL;
  g_autoptr (FlProject) shared = NULL;

  if (previous != NULL && g_hash_table_size (changes) == 0)
    return TRUE;
  loaded = g_file_test (self->path, G_FILE_TEST_IS_DIR)
               ? load_folder (self->path, previous, changes, notes, error)
               : load_room_file (self->path, previous, notes, error);
  if (loaded == NULL)
    return FALSE;
  shared = fl_node_share (loaded, previous);
  snapshot_set (&self->latest, etag, shared);
  return TRUE;
}

FlProject *
fl_project_monitor_merge (FlProjectMonitor *self,
                          const FlProject *work,
                          FlPrefer prefer,
                          GPtrArray *conflicts,
                          GPtrArray *notes,
                          GError **error)
{
  g_autofree char *etag = NULL;

  g_return_val_if_fail (FL_IS_PROJECT_MONITOR (self) && work != NULL, NULL);

  etag = fl_project_dup_etag (self->path);
  if (g_str_equal (etag, self->base.etag))
    {
      snapshot_set (&self->latest, etag, self->base.project);
      return fl_node_ref (work);
    }
  if (self->base.project == NULL)
    {
      g_set_error_literal (error, FL_ERROR, FL_ERROR_CHANGED,
                           _ ("The files are no longer those that this work began from"));
      return NULL;
    }
  if (!read_latest (self, etag, notes, error))
    return NULL;
  return fl_project_merge_full (self->base.project, work, self->latest.project, prefer, conflicts,
                                notes);
}

void
fl_project_monitor_accept (FlProjectMonitor *self)
{
  g_return_if_fail (FL_IS_PROJECT_MONITOR (self));

  snapshot_set (&self->base, self->latest.etag, self->latest.project);
}

const char *
fl_project_monitor_get_path (FlProjectMonitor *self)
{
  g_return_val_if_fail (FL_IS_PROJECT_MONITOR (self), NULL);

  return self->path;
}

const char *
fl_project_monitor_get_etag (FlProjectMonitor *self)
{
  g_return_val_if_fail (FL_IS_PROJECT_MONITOR (self), NULL);

  return self->base.etag;
}

const FlProject *
fl_project_monitor_get_base (FlProjectMonitor *self)
{
  g_return_val_if_fail (FL_IS_PROJECT_MONITOR (self), NULL);

  return self->base.project;
}

static void
fl_project_monitor_finalize (GObject *object)
{
  FlProjectMonitor *self = FL_PROJECT_MONITOR (object);

  g_clear_handle_id (&self->quiet_source, g_source_remove);
  g_ptr_array_unref (self->file_monitors);
  snapshot_set (&self->base, NULL, NULL);
  snapshot_set (&self->latest, NULL, NULL);
  g_free (self->identity);
  g_free (self->path);
  G_OBJECT_CLASS (fl_project_monitor_parent_class)->finalize (object);
}

static void
fl_project_monitor_class_init (FlProjectMonitorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_project_monitor_finalize;
  changed_signal = g_signal_new ("changed", FL_TYPE_PROJECT_MONITOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
fl_project_monitor_init (FlProjectMonitor *self)
{
}

FlProjectMonitor *
fl_project_monitor_new (const char *path, const char *etag, const FlProject *base)
{
  g_autofree char *now = NULL;
  FlProjectMonitor *self;

  g_return_val_if_fail (path != NULL && etag != NULL, NULL);

  self = g_object_new (FL_TYPE_PROJECT_MONITOR, NULL);
  self->path = g_strdup (path);
  snapshot_set (&self->latest, etag, base);
  watch (self);
  fl_project_monitor_locate (self);
  now = base == NULL ? fl_project_dup_etag (path) : NULL;
  if (g_strcmp0 (now, etag) == 0)
    read_latest (self, etag, NULL, NULL);
  fl_project_monitor_accept (self);
  return self;
}
