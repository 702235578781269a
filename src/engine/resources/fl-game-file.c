#include <glib/gi18n-lib.h>

#include "fl-binary.h"
#include "fl-error.h"
#include "fl-game.h"

#define MAGIC "Footline game"
/* Rules, interpreter version, title, room names and resources, as a little-endian GVariant. */
#define CONTENT_TYPE "(sumsa{ys}a(yyay))"

enum
{
  FORMAT_VERSION = 1,
};

static GVariant *
swap_if_big_endian (GVariant *value)
{
  return G_BYTE_ORDER == G_BIG_ENDIAN ? g_variant_byteswap (value) : g_variant_ref (value);
}

GBytes *
fl_game_pack (const FlGame *self)
{
  GVariantBuilder names, resources;
  g_autoptr (GVariant) content = NULL;
  g_autoptr (GVariant) stored = NULL;
  g_autoptr (GBytes) payload = NULL;

  g_variant_builder_init (&names, G_VARIANT_TYPE ("a{ys}"));
  g_variant_builder_init (&resources, G_VARIANT_TYPE ("a(yyay)"));
  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    {
      if (fl_game_get_room_name (self, number) != NULL)
        g_variant_builder_add (&names, "{ys}", number, fl_game_get_room_name (self, number));
      for (int kind = 0; kind < FL_N_RESOURCE_KINDS; kind++)
        {
          GBytes *bytes = fl_game_get_resource (self, kind, number);

          if (bytes != NULL)
            g_variant_builder_add (
                &resources, "(yy@ay)", kind, number,
                g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, bytes, TRUE));
        }
    }
  content = g_variant_ref_sink (
      g_variant_new (CONTENT_TYPE, fl_rules_names[fl_game_get_rules (self)->id],
                     fl_game_get_version (self), fl_game_get_title (self), &names, &resources));
  stored = swap_if_big_endian (content);
  payload = g_variant_get_data_as_bytes (stored);
  return fl_seal (MAGIC, FORMAT_VERSION, payload);
}

static void
add_content (FlGame *self, GVariantIter *names, GVariantIter *resources)
{
  guint8 kind, number;
  const char *name;
  GVariant *data;

  while (g_variant_iter_next (names, "{y&s}", &number, &name))
    fl_game_set_room_name (self, number, name);
  while (g_variant_iter_loop (resources, "(yy@ay)", &kind, &number, &data))
    if (kind < FL_N_RESOURCE_KINDS)
      {
        g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (data);

        fl_game_set_resource (self, kind, number, bytes);
      }
}

FlGame *
fl_game_unpack (GBytes *container, GError **error)
{
  g_autoptr (GBytes) payload = fl_unseal (MAGIC, FORMAT_VERSION, container, error);
  g_autoptr (GVariant) stored = NULL;
  g_autoptr (GVariant) content = NULL;
  g_autoptr (GVariantIter) names = NULL;
  g_autoptr (GVariantIter) resources = NULL;
  const char *rules, *title;
  guint32 version;
  FlGame *self;

  if (payload == NULL)
    return NULL;
  stored =
      g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (CONTENT_TYPE), payload, FALSE));
  content = swap_if_big_endian (stored);
  g_variant_get (content, "(&sum&sa{ys}a(yyay))", &rules, &version, &title, &names, &resources);
  if (fl_rules_find (rules) == NULL)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("It follows unknown rules, “%s”"), rules);
      return NULL;
    }
  self = fl_game_new (fl_rules_find (rules));
  fl_game_set_version (self, version);
  fl_game_set_title (self, title);
  add_content (self, names, resources);
  return self;
}

FlGame *
fl_game_open (const char *path, GError **error)
{
  g_autoptr (GBytes) container = NULL;
  FlGame *self;
  char *data;
  gsize size;

  if (!g_file_get_contents (path, &data, &size, error))
    return NULL;
  container = g_bytes_new_take (data, size);
  self = fl_game_unpack (container, error);
  if (self == NULL)
    g_prefix_error (error, "%s: ", path);
  return self;
}
