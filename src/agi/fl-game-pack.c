#include <glib/gi18n-lib.h>

#include "fl-binary.h"
#include "fl-error.h"
#include "fl-game.h"

#define MAGIC "Footline game"
/*
 * A little-endian GVariant of the rules, interpreter version, v3 prefix, title, room names,
 * resources and records.
 */
#define CONTENT_TYPE "(sumsmsa{ys}a(yyay)a(yyay))"

enum
{
  FORMAT_VERSION = 1,
};

static GVariant *
swap_if_big_endian (GVariant *value)
{
  return G_BYTE_ORDER == G_BIG_ENDIAN ? g_variant_byteswap (value) : g_variant_ref (value);
}

typedef GBytes *(*GetFunc) (const FlGame *self, FlResourceKind kind, guint8 number);
typedef void (*SetFunc) (FlGame *self, FlResourceKind kind, guint8 number, GBytes *bytes);

static void
pack_table (const FlGame *self, GetFunc get, GVariantBuilder *table)
{
  g_variant_builder_init (table, G_VARIANT_TYPE ("a(yyay)"));
  for (int kind = 0; kind < FL_N_RESOURCE_KINDS; kind++)
    for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
      if (get (self, kind, number) != NULL)
        g_variant_builder_add (
            table, "(yy@ay)", kind, number,
            g_variant_new_from_bytes (G_VARIANT_TYPE_BYTESTRING, get (self, kind, number), TRUE));
}

GBytes *
fl_game_pack (const FlGame *self)
{
  GVariantBuilder names, resources, records;
  g_autoptr (GVariant) content = NULL;
  g_autoptr (GVariant) stored = NULL;
  g_autoptr (GBytes) payload = NULL;

  g_variant_builder_init (&names, G_VARIANT_TYPE ("a{ys}"));
  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    if (fl_game_get_room_name (self, number) != NULL)
      g_variant_builder_add (&names, "{ys}", number, fl_game_get_room_name (self, number));
  pack_table (self, fl_game_get_resource, &resources);
  pack_table (self, fl_game_get_record, &records);
  content = g_variant_ref_sink (g_variant_new (
      CONTENT_TYPE, fl_rules_names[fl_game_get_rules (self)->id], fl_game_get_version (self),
      fl_game_get_v3_prefix (self), fl_game_get_title (self), &names, &resources, &records));
  stored = swap_if_big_endian (content);
  payload = g_variant_get_data_as_bytes (stored);
  return fl_wrap_with_checksum (MAGIC, FORMAT_VERSION, payload);
}

static void
unpack_table (FlGame *self, SetFunc set, GVariantIter *table)
{
  guint8 kind, number;
  GVariant *data;

  while (g_variant_iter_loop (table, "(yy@ay)", &kind, &number, &data))
    if (kind < FL_N_RESOURCE_KINDS)
      {
        g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (data);

        set (self, kind, number, bytes);
      }
}

static FlGame *
unpack_content (GVariant *content, GError **error)
{
  g_autoptr (GVariantIter) names = NULL;
  g_autoptr (GVariantIter) resources = NULL;
  g_autoptr (GVariantIter) records = NULL;
  const char *rules, *prefix, *title, *name;
  guint32 version;
  guint8 number;
  FlGame *self;

  g_variant_get (content, "(&sum&sm&sa{ys}a(yyay)a(yyay))", &rules, &version, &prefix, &title,
                 &names, &resources, &records);
  if (fl_rules_find (rules) == NULL)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("It follows unknown rules, “%s”"), rules);
      return NULL;
    }
  /* The prefix becomes part of file names. */
  if (prefix != NULL && !g_regex_match_simple ("^[A-Z0-9_]{0,8}\\z", prefix, 0, 0))
    {
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("It is damaged or incomplete"));
      return NULL;
    }
  self = fl_game_new (fl_rules_find (rules));
  fl_game_set_version (self, version);
  fl_game_set_v3_prefix (self, prefix);
  fl_game_set_title (self, title);
  while (g_variant_iter_next (names, "{y&s}", &number, &name))
    fl_game_set_room_name (self, number, name);
  unpack_table (self, fl_game_set_resource, resources);
  unpack_table (self, fl_game_set_record, records);
  return self;
}

FlGame *
fl_game_unpack (GBytes *container, GError **error)
{
  g_autoptr (GBytes) payload = fl_unwrap_with_checksum (
      MAGIC, FORMAT_VERSION, container, _ ("This is not a game that Footline exported"), error);
  g_autoptr (GVariant) stored = NULL;
  g_autoptr (GVariant) content = NULL;

  if (payload == NULL)
    return NULL;
  stored =
      g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (CONTENT_TYPE), payload, FALSE));
  content = swap_if_big_endian (stored);
  return unpack_content (content, error);
}
