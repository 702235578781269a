#include "fl-agi-source.h"

#include "fl-agi-files.h"
#include "fl-error.h"

#include <glib/gi18n.h>

/* Names and contents. It has no numbers, so it is the same in either byte order. */
#define FILES_TYPE G_VARIANT_TYPE ("a{smay}")

static const FlField fields[] = {
  FL_FIELD (FlAgiSource, id, "id", STRING),
  FL_FIELD (FlAgiSource, folder, "folder", STRING),
  FL_FIELD (FlAgiSource, game, "game", IMAGE),
  FL_FIELD (FlAgiSource, files, "files", IMAGE),
  { 0 },
};

static gboolean
validate (gconstpointer node, GError **error)
{
  const FlAgiSource *self = node;

  if (self->game != NULL && g_uuid_string_is_valid (self->id))
    return TRUE;
  g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("it needs a “game”, and a UUID as its “id”"));
  return FALSE;
}

const FlNodeType fl_agi_source_type = { sizeof (FlAgiSource), fields, validate };

FlAgiSource *
fl_agi_source_new (const FlGame *game, const char *folder)
{
  FlAgiSource *self = fl_node_new (&fl_agi_source_type);
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *absolute = g_canonicalize_filename (folder, NULL);

  fl_node_set_string (&self->id, id);
  if (g_utf8_validate (absolute, -1, NULL))
    fl_node_set_string (&self->folder, absolute);
  self->game = fl_game_pack (game);
  return self;
}

void
fl_agi_source_set_files (FlAgiSource *self, const FlFoundGame *found)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (FILES_TYPE);
  g_autoptr (GPtrArray) names = NULL;
  g_autoptr (GVariant) files = NULL;

  g_return_if_fail (self != NULL && found != NULL);

  names = fl_files_list (found->support_files);
  for (guint i = 0; i < names->len; i++)
    g_variant_builder_add (&builder, "{sm@ay}", names->pdata[i],
                           g_variant_new_from_bytes (
                               G_VARIANT_TYPE_BYTESTRING,
                               g_hash_table_lookup (found->support_files, names->pdata[i]), TRUE));
  for (guint i = 0; i < found->other_names->len; i++)
    g_variant_builder_add (&builder, "{sm@ay}", found->other_names->pdata[i], NULL);
  files = g_variant_ref_sink (g_variant_builder_end (&builder));
  g_bytes_unref (self->files);
  self->files = g_variant_n_children (files) > 0 ? g_variant_get_data_as_bytes (files) : NULL;
}

GHashTable *
fl_agi_source_dup_files (const FlAgiSource *self)
{
  g_autoptr (GVariant) stored = NULL;
  GHashTable *files;
  GVariantIter iter;
  GVariant *contents;
  const char *name;

  g_return_val_if_fail (self != NULL, NULL);

  files = fl_files_new ();
  if (self->files == NULL)
    return files;
  stored = g_variant_ref_sink (g_variant_new_from_bytes (FILES_TYPE, self->files, FALSE));
  g_variant_iter_init (&iter, stored);
  /* Files are written under these names, which a project from elsewhere could have forged. */
  while (g_variant_iter_loop (&iter, "{&sm@ay}", &name, &contents))
    g_hash_table_insert (files, g_strdup (name),
                         contents != NULL && fl_agi_is_support_file (name)
                             ? g_variant_get_data_as_bytes (contents)
                             : NULL);
  return files;
}

FlResourceNumbers
fl_agi_source_list (const FlAgiSource *self, FlResourceKind kind)
{
  g_autoptr (FlGame) game = self != NULL ? fl_game_unpack (self->game, NULL) : NULL;
  FlResourceNumbers numbers = { { FALSE } };

  for (int number = 0; game != NULL && number < FL_N_RESOURCE_NUMBERS; number++)
    numbers.has[number] = fl_game_get_resource (game, kind, number) != NULL ||
                          fl_game_get_record (game, kind, number) != NULL;
  return numbers;
}
