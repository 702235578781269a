#include "fl-stored-image.h"

#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>

enum
{
  HASH_LENGTH = 16,
  CHUNK_SIZE = 64 << 10, /* less than this is not worth a file */
  PRIVATE_FOLDER = 0700,
  PRIVATE_FILE = 0600,
};

struct _FlStoredImage
{
  int ref_count; /* under the lock */
  char *id;
  GBytes *bytes;   /* NULL if they are in the file */
  FlDescriptor fd; /* -1 if they are not */
  gsize max_size;  /* the file may shrink, but what is added to it is never read */
  char *key;       /* in the table of open files; nullable */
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

/* The folder for temporary files is often in memory itself. */
static FlDescriptor
write_nameless_file (GBytes *bytes)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "footline", NULL);
  g_autofree char *path = g_build_filename (folder, "image-XXXXXX", NULL);
  g_auto (FlDescriptor) fd = -1;

  g_mkdir_with_parents (folder, PRIVATE_FOLDER);
  fd = g_mkstemp_full (path, O_RDWR | O_CLOEXEC, PRIVATE_FILE);
  if (fd < 0 || unlink (path) != 0 ||
      !fl_descriptor_write (fd, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)))
    return -1;
  return g_steal_fd (&fd);
}

FlStoredImage *
fl_stored_image_new (GBytes *bytes)
{
  FlStoredImage *self;

  g_return_val_if_fail (bytes != NULL, NULL);

  self = g_new0 (FlStoredImage, 1);
  self->ref_count = 1;
  self->id = fl_stored_image_make_id (bytes);
  self->max_size = g_bytes_get_size (bytes);
  self->fd = self->max_size > CHUNK_SIZE ? write_nameless_file (bytes) : -1;
  self->bytes = self->fd < 0 ? g_bytes_ref (bytes) : NULL;
  return self;
}

/* Call with the lock held. */
static FlStoredImage *
add_open_file (FlDescriptor fd, const char *id, gsize size, const char *key)
{
  const FlDescriptor own = fcntl (fd, F_DUPFD_CLOEXEC, 0);
  FlStoredImage *self;

  if (own < 0)
    return NULL;
  self = g_new (FlStoredImage, 1);
  *self = (FlStoredImage){ 1, g_strdup (id), NULL, own, size, g_strdup (key) };
  g_hash_table_insert (open_files, self->key, self);
  return self;
}

FlStoredImage *
fl_stored_image_new_for_file (FlDescriptor fd, const char *id)
{
  g_autofree char *key = NULL;
  struct stat status;
  FlStoredImage *self;

  g_return_val_if_fail (id != NULL, NULL);

  if (fstat (fd, &status) != 0)
    return NULL;
  key = g_strdup_printf ("%ju %ju %jd %s", (uintmax_t) status.st_dev, (uintmax_t) status.st_ino,
                         (intmax_t) status.st_size, id);
  G_LOCK (open_files);
  if (open_files == NULL)
    open_files = g_hash_table_new (g_str_hash, g_str_equal);
  self = g_hash_table_lookup (open_files, key);
  if (self != NULL)
    self->ref_count++;
  else
    self = add_open_file (fd, id, status.st_size, key);
  G_UNLOCK (open_files);
  return self;
}

FlStoredImage *
fl_stored_image_ref (FlStoredImage *self)
{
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
  if (self->fd >= 0)
    close (self->fd);
  g_bytes_unref (self->bytes);
  g_free (self->key);
  g_free (self->id);
  g_free (self);
}

const char *
fl_stored_image_get_id (const FlStoredImage *self)
{
  return self->id;
}

gsize
fl_stored_image_get_size (const FlStoredImage *self)
{
  struct stat status;

  return self->fd >= 0 && fstat (self->fd, &status) == 0
             ? MIN ((gsize) status.st_size, self->max_size)
             : self->max_size;
}

gboolean
fl_stored_image_equal (const FlStoredImage *a, const FlStoredImage *b)
{
  return a == b || (g_str_equal (a->id, b->id) &&
                    fl_stored_image_get_size (a) == fl_stored_image_get_size (b));
}

/* Returns fewer than @size bytes only at the end of the file, and -1 on failure. */
static gssize
read_at (const FlStoredImage *self, gsize offset, char *buffer, gsize size)
{
  gsize done = 0;
  gssize count;

  while (done < size &&
         (count = pread (self->fd, buffer + done, size - done, (off_t) (offset + done))) != 0)
    {
      if (count < 0 && errno != EINTR)
        return -1;
      done += MAX (count, 0);
    }
  return (gssize) done;
}

GBytes *
fl_stored_image_read (const FlStoredImage *self, GError **error)
{
  g_autofree char *data = NULL;
  gssize size;
  int code;

  if (self->bytes != NULL)
    return g_bytes_ref (self->bytes);
  data = g_malloc (self->max_size + 1);
  size = read_at (self, 0, data, self->max_size);
  if (size >= 0)
    return g_bytes_new_take (g_steal_pointer (&data), size);
  code = errno;
  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code),
               _ ("The image “%s” can no longer be read: %s"), self->id, g_strerror (code));
  return NULL;
}

gboolean
fl_stored_image_write (const FlStoredImage *self, FlDescriptor fd)
{
  char chunk[CHUNK_SIZE];
  gssize count = CHUNK_SIZE;

  if (self->bytes != NULL)
    return fl_descriptor_write (fd, g_bytes_get_data (self->bytes, NULL), self->max_size);
  for (gsize done = 0; count == CHUNK_SIZE; done += count)
    {
      count = read_at (self, done, chunk, MIN (sizeof chunk, self->max_size - done));
      if (count < 0 || !fl_descriptor_write (fd, chunk, count))
        return FALSE;
    }
  return TRUE;
}

gboolean
fl_stored_image_link (const FlStoredImage *self, FlDescriptor folder, const char *name)
{
  g_autofree char *path = g_strdup_printf ("/proc/self/fd/%d", self->fd);

  /* A read-only file would be refused when the link came to be removed. */
  return self->fd >= 0 && access (path, W_OK) == 0 &&
         linkat (AT_FDCWD, path, folder, name, AT_SYMLINK_FOLLOW) == 0;
}
