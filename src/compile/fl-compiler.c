#include "fl-compiler.h"

#include "fl-changes.h"
#include "fl-items.h"
#include "fl-runtime.h"

struct _FlCompiler
{
  FlGame *game;
  const FlProject *project;
  guint8 revision;
};

FlCompiler *
fl_compiler_new (FlGame *game)
{
  FlCompiler *self = g_new0 (FlCompiler, 1);

  self->game = fl_game_ref (game);
  return self;
}

void
fl_compiler_free (FlCompiler *self)
{
  fl_game_unref (self->game);
  fl_node_unref (self->project);
  g_free (self);
}

static gboolean
update_logic (FlCompiler *self, FlEgoSize ego, guint8 number, GArray *changed, GError **error)
{
  const FlRoom *room = fl_project_get_room (self->project, number);
  g_autoptr (FlAssembler) code = fl_assembler_new ();
  FlGenerator generator = { self->project, ego, self->revision, code };
  g_autoptr (GBytes) logic = NULL;

  if (number == FL_MAIN_LOGIC)
    fl_generate_main_logic (&generator);
  else if (room != NULL)
    fl_generate_room_logic (&generator, room);
  else
    return TRUE;
  logic = fl_assembler_finish (code, error);
  if (logic != NULL)
    fl_game_update_resource (self->game, (FlResourceId){ FL_RESOURCE_LOGIC, number }, logic,
                             changed);
  return logic != NULL;
}

gboolean
fl_compiler_update (FlCompiler *self, const FlProject *project, GArray *changed, GError **error)
{
  const FlReach reach = fl_project_compare (self->project, project);
  FlEgoSize ego;

  if (self->project == NULL)
    {
      g_autoptr (GArray) words = fl_words_new ();
      g_autoptr (GBytes) words_resource = fl_words_encode (words, NULL);
      g_autoptr (FlItems) items = fl_items_new (FL_EGO);
      g_autoptr (GBytes) items_resource = fl_items_encode (items, NULL);

      fl_game_set_resource (self->game, FL_RESOURCE_WORDS, 0, words_resource);
      fl_game_set_resource (self->game, FL_RESOURCE_ITEMS, 0, items_resource);
    }
  fl_node_set (&self->project, project);
  if (reach == FL_REACH_NONE)
    return TRUE;
  if (reach == FL_REACH_STAGE)
    self->revision = self->revision % G_MAXUINT8 + 1;
  ego = fl_project_get_ego_size (project);
  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    if (!update_logic (self, ego, number, changed, error))
      return FALSE;
  return TRUE;
}
