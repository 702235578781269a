#include "fl-stored-image.h"

#include "fl-file.h"

#include <glib/gi18n-lib.h>

enum
{
  HASH_LENGTH = 16,
  MAX_SIZE_IN_MEMORY = 64 << 10,
};

struct _FlStoredImage
{
  int ref_count; /* under the lock of the open files */
  char *id;
  GBytes *bytes;            /* NULL if they are in the file */
  GFileInputStream *stream; /* NULL if they are not */
  GMutex *stream_lock;      /* a stream allows one operation at a time */
  gsize max_size;           /* the file may shrink, but what is added to it is never read */
  char *key;                /* in the table of open files; nullable */
};

/* A project that is read again shares its files with the first reading, as descriptors are few. */
static GHashTable *open_files;
G_LOCK_DEFINE_STATIC (open_files);

static const char *
choose_suffix (GBytes *image)
{
  static const struct
  {
    const char *magic, *suffix;
  } formats[] = {
    { "\x89PNG", "png" }, { "\xFF\xD8\xFF", "jpg" }, { "GIF8", "gif" },  { "BM", "bmp" },
    { "II*", "tif" },     { "MM", "tif" },           { "RIFF", "webp" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_bytes_get_size (image) >= strlen (formats[i].magic) &&
        memcmp (g_bytes_get_data (image, NULL), formats[i].magic, strlen (formats[i].magic)) == 0)
      return formats[i].suffix;
  return "dat";
}

char *
fl_stored_image_make_id (GBytes *bytes)
{
  g_autofree char *hash = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);

  return g_strdup_printf ("%.*s.%s", HASH_LENGTH, hash, choose_suffix (bytes));
}

/* In the user's cache, since the folder for temporary files is often in memory itself. */
static GFileInputStream *
write_nameless_file (GBytes *bytes)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "footline", NULL);
  g_autofree char *name = g_uuid_string_random ();
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
  g_autoptr (GFileOutputStream) output = NULL;
  g_autoptr (GFileInputStream) input = NULL;

  g_mkdir_with_parents (folder, FL_PRIVATE_FOLDER_MODE);
  output = g_file_create (file, G_FILE_CREATE_PRIVATE, NULL, NULL);
  if (output == NULL)
    return NULL;
  input = g_file_read (file, NULL, NULL);
  if (!g_file_delete (file, NULL, NULL) ||
      !g_output_stream_write_all (G_OUTPUT_STREAM (output), g_bytes_get_data (bytes, NULL),
                                  g_bytes_get_size (bytes), NULL, NULL, NULL))
    return NULL;
  return g_steal_pointer (&input);
}

/* Takes @stream, which is nullable. */
static FlStoredImage *
create (const char *id, GFileInputStream *stream, gsize size)
{
  FlStoredImage *self = g_new (FlStoredImage, 1);

  *self = (FlStoredImage){ 1, g_strdup (id), NULL, stream, g_new (GMutex, 1), size, NULL };
  g_mutex_init (self->stream_lock);
  return self;
}

FlStoredImage *
fl_stored_image_new (GBytes *bytes)
{
  g_autofree char *id = NULL;
  FlStoredImage *self;
  gsize size;

  g_return_val_if_fail (bytes != NULL, NULL);

  id = fl_stored_image_make_id (bytes);
  size = g_bytes_get_size (bytes);
  self = create (id, size > MAX_SIZE_IN_MEMORY ? write_nameless_file (bytes) : NULL, size);
  self->bytes = self->stream == NULL ? g_bytes_ref (bytes) : NULL;
  return self;
}

/* Returns NULL where files have no identity. */
static char *
make_key (GFileInputStream *stream, gsize size, const char *id)
{
  g_autoptr (GFileInfo) info =
      g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_ID_FILE, NULL, NULL);
  const char *file =
      info != NULL ? g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE) : NULL;

  return file != NULL ? g_strdup_printf ("%s %" G_GSIZE_FORMAT " %s", file, size, id) : NULL;
}

FlStoredImage *
fl_stored_image_open (const char *path, const char *id, GError **error)
{
  g_autoptr (GFileInputStream) stream = NULL;
  g_autofree char *key = NULL;
  FlStoredImage *self;
  gsize size;

  g_return_val_if_fail (path != NULL && id != NULL, NULL);

  stream = fl_file_open (path, FL_MAX_FILE_SIZE, &size, error);
  if (stream == NULL)
    return NULL;
  key = make_key (stream, size, id);
  if (key == NULL)
    return create (id, g_steal_pointer (&stream), size);
  G_LOCK (open_files);
  if (open_files == NULL)
    open_files = g_hash_table_new (g_str_hash, g_str_equal);
  self = g_hash_table_lookup (open_files, key);
  if (self != NULL)
    self->ref_count++;
  else
    {
      self = create (id, g_steal_pointer (&stream), size);
      self->key = g_steal_pointer (&key);
      g_hash_table_insert (open_files, self->key, self);
    }
  G_UNLOCK (open_files);
  return self;
}

FlStoredImage *
fl_stored_image_ref (FlStoredImage *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  G_LOCK (open_files);
  self->ref_count++;
  G_UNLOCK (open_files);
  return self;
}

void
fl_stored_image_unref (FlStoredImage *self)
{
  gboolean is_last;

  G_LOCK (open_files);
  is_last = --self->ref_count == 0;
  if (is_last && self->key != NULL)
    g_hash_table_remove (open_files, self->key);
  G_UNLOCK (open_files);
  if (!is_last)
    return;
  g_clear_object (&self->stream);
  g_mutex_clear (self->stream_lock);
  g_free (self->stream_lock);
  g_bytes_unref (self->bytes);
  g_free (self->key);
  g_free (self->id);
  g_free (self);
}

const char *
fl_stored_image_get_id (const FlStoredImage *self)
{
  g_return_val_if_fail (self != NULL, NULL);
  return self->id;
}

gsize
fl_stored_image_get_size (const FlStoredImage *self)
{
  g_return_val_if_fail (self != NULL, 0);

  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (self->stream_lock);
  g_autoptr (GFileInfo) info = NULL;

  if (self->stream != NULL)
    info =
        g_file_input_stream_query_info (self->stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL);
  return info != NULL ? MIN ((gsize) g_file_info_get_size (info), self->max_size) : self->max_size;
}

gboolean
fl_stored_image_equal (const FlStoredImage *a, const FlStoredImage *b)
{
  g_return_val_if_fail (a != NULL, FALSE);

  return a == b || (g_str_equal (a->id, b->id) &&
                    fl_stored_image_get_size (a) == fl_stored_image_get_size (b));
}

GBytes *
fl_stored_image_read (const FlStoredImage *self, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (self->stream_lock);
  g_autoptr (GError) cause = NULL;
  GBytes *bytes = self->bytes != NULL ? g_bytes_ref (self->bytes)
                                      : fl_file_read_stream (self->stream, self->max_size, &cause);

  if (bytes == NULL)
    g_set_error (error, cause->domain, cause->code, _ ("The image “%s” can no longer be read: %s"),
                 self->id, cause->message);
  return bytes;
}

gboolean
fl_stored_image_link (const FlStoredImage *self, const char *path)
{
  return self->stream != NULL && fl_file_link (self->stream, path);
}
