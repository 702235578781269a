#include "fl-binary.h"

#include <glib/gi18n-lib.h>

#include "fl-error.h"
#include "fl-game.h"

enum
{
  DIGEST_SIZE = 16,
};

gboolean
fl_check_resource_size (GBytes *resource, GError **error)
{
  if (g_bytes_get_size (resource) <= FL_MAX_RESOURCE_SIZE)
    return TRUE;
  g_set_error (error, FL_ERROR, FL_ERROR_LIMIT, _ ("It takes %u bytes, and the limit is %d"),
               (guint) g_bytes_get_size (resource), FL_MAX_RESOURCE_SIZE);
  return FALSE;
}

GBytes *
fl_finish_resource (GByteArray *array, GError **error)
{
  g_autoptr (GBytes) bytes = g_byte_array_free_to_bytes (array);

  return fl_check_resource_size (bytes, error) ? g_steal_pointer (&bytes) : NULL;
}

GBytes *
fl_apply_cipher (GBytes *bytes, gsize start)
{
  static const char key[] = "Avis Durgan";
  GByteArray *copy = g_bytes_unref_to_array (g_bytes_ref (bytes));

  for (gsize i = start; i < copy->len; i++)
    copy->data[i] ^= key[(i - start) % strlen (key)];
  return g_byte_array_free_to_bytes (copy);
}

static void
compute_digest (GBytes *payload, guint8 digest[DIGEST_SIZE])
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  gsize size = DIGEST_SIZE;

  g_checksum_update (checksum, g_bytes_get_data (payload, NULL),
                     (gssize) g_bytes_get_size (payload));
  g_checksum_get_digest (checksum, digest, &size);
}

GBytes *
fl_wrap_with_checksum (const char *magic, guint8 version, GBytes *payload)
{
  GByteArray *wrapped = g_byte_array_new ();
  guint8 digest[DIGEST_SIZE];

  compute_digest (payload, digest);
  fl_append_text (wrapped, magic);
  fl_append_u8 (wrapped, version);
  g_byte_array_append (wrapped, digest, sizeof digest);
  fl_append_bytes (wrapped, payload);
  return g_byte_array_free_to_bytes (wrapped);
}

GBytes *
fl_unwrap_with_checksum (
    const char *magic, guint8 version, GBytes *wrapped, const char *refusal, GError **error)
{
  const gsize version_at = strlen (magic) + 1, payload_at = version_at + 1 + DIGEST_SIZE;
  gsize size;
  const guint8 *data = g_bytes_get_data (wrapped, &size);
  g_autoptr (GBytes) payload = NULL;
  guint8 digest[DIGEST_SIZE];

  if (size < payload_at || memcmp (data, magic, version_at) != 0)
    {
      g_set_error_literal (error, FL_ERROR, FL_ERROR_INVALID, refusal);
      return NULL;
    }
  if (data[version_at] > version)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_NEWER, _ ("It was written by a newer Footline"));
      return NULL;
    }
  payload = g_bytes_new (data + payload_at, size - payload_at);
  compute_digest (payload, digest);
  if (memcmp (digest, data + version_at + 1, sizeof digest) != 0)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("It is damaged or incomplete"));
      return NULL;
    }
  return g_steal_pointer (&payload);
}
