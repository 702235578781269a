#include "fl-agi-source.h"

#include "fl-error.h"

#include <glib/gi18n.h>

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
