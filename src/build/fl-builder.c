#include "fl-builder.h"

#include "fl-change-scope.h"

#include "fl-music.h"
#include "fl-picture-provider.h"
#include "fl-prelude.h"
#include "fl-stand-in.h"
#include "fl-symbols.h"

struct _FlBuilder
{
  gboolean stand_in;
  const FlProject *project; /* as it was last given; NULL when the game must be made anew */
  const FlProject *played;  /* the project with a stand-in ego and legal starts */
  FlEgoSize ego;
  FlGame *game;
  FlGame *imported;            /* nullable; what the game has where the project has nothing */
  FlPictureProvider *provider; /* the game's */

  FlCompiler *compiler;     /* NULL while an imported game runs its own logic */
  const FlProgram *program; /* nullable; the one that the game has */
  gboolean needs_compiling; /* the compiler has not been given what is played */
};

typedef enum
{
  SCOPE_ART,   /* the logic is compiled later */
  SCOPE_GAME,  /* only the first room is drawn to find ego's start */
  SCOPE_ROOMS, /* all rooms are */
} Scope;

FlBuilder *
fl_builder_new (void)
{
  return g_new0 (FlBuilder, 1);
}

static void
forget_game (FlBuilder *self)
{

  g_clear_pointer (&self->program, fl_program_unref);
  fl_node_set (&self->project, NULL);
  fl_node_set (&self->played, NULL);
  g_clear_pointer (&self->compiler, fl_compiler_unref);
  g_clear_pointer (&self->imported, fl_game_unref);
  g_clear_pointer (&self->game, fl_game_unref);
}

void
fl_builder_free (FlBuilder *self)
{
  forget_game (self);
  g_free (self);
}

void
fl_builder_set_stand_in (FlBuilder *self, gboolean stand_in)
{
  g_return_if_fail (self != NULL);

  if (self->stand_in != stand_in && self->project != NULL && self->project->source != NULL)
    fl_node_set (&self->project, NULL);
  self->stand_in = stand_in;
}

FlGame *
fl_builder_get_game (const FlBuilder *self)
{
  g_return_val_if_fail (self != NULL, NULL);
  return self->game;
}

gboolean
fl_builder_runs_imported_logic (const FlBuilder *self)
{
  g_return_val_if_fail (self != NULL, FALSE);
  return self->imported != NULL;
}

const FlProgram *
fl_builder_get_program (const FlBuilder *self)
{
  g_return_val_if_fail (self != NULL, NULL);
  return self->program;
}

GArray *
fl_builder_list_variables (const FlBuilder *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->program != NULL ? g_array_ref (self->program->variables)
                               : g_array_new (FALSE, FALSE, sizeof (FlVariable));
}

static GBytes *
get_imported_bytes (const FlProject *project)
{
  return project->source != NULL ? project->source->game : NULL;
}

/* If the imported game is damaged, this fails but leaves one that can be walked. */
static gboolean
begin_game (FlBuilder *self, const FlProject *project, GError **error)
{
  GBytes *imported = self->stand_in ? NULL : get_imported_bytes (project);

  forget_game (self);
  if (imported != NULL)
    self->imported = fl_game_unpack (imported, error);
  if (self->imported != NULL)
    self->game = fl_game_unpack (imported, NULL);
  else
    {
      self->game = fl_game_new (fl_project_get_rules (project));
      self->compiler = fl_compiler_new ();
    }
  self->provider = fl_picture_provider_attach (self->game);
  return imported == NULL || self->imported != NULL;
}

static gboolean
has_same_sprites (const FlProject *before, const FlProject *after)
{
  if (before == NULL || before->ego_sprite != after->ego_sprite ||
      before->sprites->len != after->sprites->len)
    return FALSE;
  for (guint i = 0; i < after->sprites->len; i++)
    if (fl_sprite_at (before->sprites, i) != fl_sprite_at (after->sprites, i))
      return FALSE;
  return TRUE;
}

/* Decodes ego's sprite only when it may have changed. */
static void
provide_ego (FlBuilder *self, FlProject *played)
{
  if (has_same_sprites (self->project, played))
    {
      g_ptr_array_unref (played->sprites);
      played->sprites = g_ptr_array_ref (self->played->sprites);
      return;
    }
  fl_stand_in_provide (played);
  self->ego = fl_project_get_ego_size (played);
}

/* Drawing a room that the preview does not show would cost it its quick redraws. */
static void
make_first_start_legal (FlBuilder *self, FlProject *played, gboolean ego_changed)
{
  const FlRoom *before =
      self->project != NULL ? fl_project_get_room (self->project, played->first_room) : NULL;
  const FlRoom *given = fl_project_get_room (played, played->first_room);
  FlRoom *room;

  if (given == before && !ego_changed && self->project->first_room == played->first_room)
    {
      fl_project_put_room (played, fl_project_get_room (self->played, played->first_room));
      return;
    }
  room = fl_project_edit_room (played, played->first_room);
  fl_room_make_start_legal (room, fl_picture_provider_draw (self->provider, room),
                            fl_project_get_rules (played), self->ego);
}

static int
find_tallest_actor (const FlProject *project)
{
  int height = 1;

  for (guint i = 0; i < project->actors->len; i++)
    {
      const FlSprite *sprite =
          fl_project_get_sprite (project, fl_actor_at (project->actors, i)->sprite);
      const FlSpriteExtent extent = fl_sprite_extent_measure (sprite != NULL ? sprite->view : NULL);

      height = MAX (height, extent.height);
    }
  return height;
}

/* AGI would search for ever in a room with no place to stand. */
static void
make_all_starts_legal (FlBuilder *self, FlProject *played)
{
  const FlRules *rules = fl_project_get_rules (played);
  const int tallest = find_tallest_actor (played);

  for (guint i = 0; i < played->rooms->len; i++)
    {
      FlRoom *room = fl_room_edit_at (played->rooms, i);
      const FlPlanes *planes = fl_picture_provider_draw (self->provider, room);

      fl_compiler_set_max_width (self->compiler, room->number,
                                 fl_room_measure_max_width (room, planes, rules, tallest));
      if (!fl_room_make_start_legal (room, planes, rules, self->ego))
        {
          room->has_start = TRUE;
          room->start.x = FL_NO_LEGAL_START;
        }
    }
}

static FlProject *
prepare_for_play (FlBuilder *self, const FlProject *project, Scope scope)
{
  FlProject *played = fl_project_copy (project);

  if (self->compiler == NULL)
    return played;
  provide_ego (self, played);
  if (scope == SCOPE_ROOMS)
    make_all_starts_legal (self, played);
  else
    make_first_start_legal (self, played, !has_same_sprites (self->project, project));
  return played;
}

static void
set_resource (FlBuilder *self, FlResourceId id, GBytes *bytes, GArray *changed)
{
  GBytes *previous = fl_game_get_resource (self->game, id.kind, id.number);

  if (previous == bytes || (previous != NULL && bytes != NULL && g_bytes_equal (previous, bytes)))
    return;
  fl_game_set_resource (self->game, id.kind, id.number, bytes);
  if (changed != NULL)
    g_array_append_val (changed, id);
}

/* What has been deleted stays in a game whose old logic runs on, since that may still load it. */
static void
set_art (FlBuilder *self, Scope scope, FlResourceId id, GBytes *bytes, GArray *changed)
{
  if (bytes == NULL && self->imported != NULL)
    bytes = fl_game_get_resource (self->imported, id.kind, id.number);
  if (bytes != NULL || scope != SCOPE_ART)
    set_resource (self, id, bytes, changed);
}

static void
update_views (FlBuilder *self, Scope scope, const FlProject *played, GArray *changed)
{
  GBytes *views[FL_N_RESOURCE_NUMBERS] = { NULL };

  fl_project_index_views (played, views);
  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    set_art (self, scope, (FlResourceId){ FL_RESOURCE_VIEW, number }, views[number], changed);
}

static gboolean
has_same_sounds (const FlProject *before, const FlProject *after)
{
  gboolean is_same = before != NULL && before->sounds->len == after->sounds->len &&
                     before->rooms->len == after->rooms->len;

  for (guint i = 0; is_same && i < after->sounds->len; i++)
    is_same = fl_sound_at (before->sounds, i) == fl_sound_at (after->sounds, i);
  for (guint i = 0; is_same && i < after->rooms->len; i++)
    is_same = fl_room_at (before->rooms, i)->music == fl_room_at (after->rooms, i)->music;
  return is_same;
}

/* Returns NULL for a sound that is too long. Only the first such sets @error. */
static GBytes *
encode_sound (const FlBuilder *self, const FlSound *sound, GError **error)
{
  GBytes *present = fl_game_get_resource (self->game, FL_RESOURCE_SOUND, sound->number);

  if (present != NULL && self->project != NULL &&
      g_ptr_array_find (self->project->sounds, sound, NULL))
    return g_bytes_ref (present);
  return fl_sound_encode (sound, *error == NULL ? error : NULL);
}

/* A sound that is too long is left out, and named in @error, which must not be NULL. */
static void
update_sounds (FlBuilder *self, const FlProject *project, GError **error)
{
  GBytes *sounds[FL_N_RESOURCE_NUMBERS] = { NULL };
  g_autoptr (GArray) cues = self->compiler != NULL ? fl_music_list_cues (project) : NULL;

  for (guint i = 0; i < project->sounds->len; i++)
    {
      const FlSound *sound = fl_sound_at (project->sounds, i);

      sounds[sound->number] = encode_sound (self, sound, error);
    }
  for (guint i = 0; cues != NULL && i < cues->len; i++)
    {
      const FlMusicCue *cue = &g_array_index (cues, FlMusicCue, i);

      if (cue->mark != 0)
        sounds[cue->number] = fl_music_cue_encode (cue, *error == NULL ? error : NULL);
    }
  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    {
      if (sounds[number] != NULL || !fl_game_sound_carries_symbols (self->game, number))
        set_art (self, SCOPE_GAME, (FlResourceId){ FL_RESOURCE_SOUND, number }, sounds[number],
                 NULL);
      g_bytes_unref (sounds[number]);
    }
}

/* The resource is there to be loaded, and to be overlaid while it has no paint on it. */
static void
update_picture (
    FlBuilder *self, Scope scope, const FlProject *project, guint8 number, GArray *changed)
{
  const FlRoom *room = fl_project_get_room (project, number);
  static const guint8 empty_picture[] = { 0xFF };
  const FlResourceId id = { FL_RESOURCE_PICTURE, number };
  const FlShape *shape = room != NULL ? fl_drawing_get_picture (room->drawing) : NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (shape != NULL)
    bytes = g_bytes_ref (shape->picture);
  else if (room != NULL)
    bytes = g_bytes_new_static (empty_picture, sizeof empty_picture);
  set_art (self, scope, id, bytes, NULL);
  if (changed != NULL)
    g_array_append_val (changed, id);
}

static void
index_rooms (const FlProject *project, const FlRoom **rooms)
{
  for (guint i = 0; project != NULL && i < project->rooms->len; i++)
    {
      const FlRoom *room = fl_room_at (project->rooms, i);

      rooms[room->number] = room;
    }
}

static void
update_rooms (FlBuilder *self, Scope scope, const FlProject *project, GArray *changed)
{
  const FlRoom *before[FL_N_RESOURCE_NUMBERS] = { NULL }, *after[FL_N_RESOURCE_NUMBERS] = { NULL };

  index_rooms (self->project, before);
  index_rooms (project, after);
  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    {
      const FlRoom *room = after[number];

      if (before[number] == room)
        continue;
      fl_game_set_room_name (self->game, number, room != NULL ? room->name : NULL);
      if (before[number] == NULL || room == NULL || before[number]->drawing != room->drawing)
        update_picture (self, scope, project, number, changed);
    }
}

void
fl_builder_finish_compilation (FlBuilder *self, const FlCompilation *compilation, GArray *changed)
{
  const FlProgram *program = compilation->program;

  g_return_if_fail (compilation->compiler == self->compiler && program != NULL);

  g_clear_pointer (&self->program, fl_program_unref);
  self->program = fl_program_ref (program);
  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    set_resource (self, (FlResourceId){ FL_RESOURCE_LOGIC, number }, program->logics[number],
                  changed);
  set_resource (self, (FlResourceId){ FL_RESOURCE_WORDS, 0 }, program->words, changed);
  set_resource (self, (FlResourceId){ FL_RESOURCE_ITEMS, 0 }, program->items, changed);
  fl_game_set_symbols (self->game, program->symbols);
}

gboolean
fl_builder_begin_compilation (FlBuilder *self, FlCompilation *compilation)
{
  g_return_val_if_fail (self != NULL && compilation != NULL, FALSE);

  if (self->compiler == NULL || !self->needs_compiling)
    return FALSE;
  self->needs_compiling = FALSE;
  *compilation =
      (FlCompilation){ fl_compiler_ref (self->compiler), fl_node_ref (self->played), NULL };
  return TRUE;
}

void
fl_compilation_run (FlCompilation *self)
{
  g_return_if_fail (self != NULL);
  self->program = fl_compiler_compile (self->compiler, self->project);
}

void
fl_compilation_clear (FlCompilation *self)
{
  g_clear_pointer (&self->program, fl_program_unref);
  g_clear_pointer (&self->compiler, fl_compiler_unref);
  fl_node_set (&self->project, NULL);
}

static gboolean
update (FlBuilder *self, const FlProject *project, Scope scope, GArray *changed, GError **error)
{
  g_autoptr (FlProject) played = NULL;
  g_autoptr (GError) sound_error = NULL;
  FlCompilation compilation;
  gboolean intact = TRUE;

  if (self->project == NULL || self->project->rules != project->rules ||
      get_imported_bytes (self->project) != get_imported_bytes (project))
    intact = begin_game (self, project, error);

  fl_picture_provider_set_project (self->provider, project);
  played = prepare_for_play (self, project, scope);
  fl_game_set_title (self->game, project->title);
  update_views (self, scope, played, changed);
  if (!has_same_sounds (self->project, project))
    update_sounds (self, project, &sound_error);
  if (intact && sound_error != NULL && scope == SCOPE_ROOMS)
    {
      g_propagate_error (error, g_steal_pointer (&sound_error));
      intact = FALSE;
    }
  update_rooms (self, scope, project, changed);
  self->needs_compiling |= !has_same_sprites (self->played, played) ||
                           fl_project_compare (self->played, played) != FL_CHANGE_SCOPE_NONE;
  fl_node_set (&self->project, project);
  fl_node_set (&self->played, played);
  if (self->compiler == NULL || scope == SCOPE_ART)
    return intact;
  if (fl_builder_begin_compilation (self, &compilation))
    {
      fl_compilation_run (&compilation);
      fl_builder_finish_compilation (self, &compilation, changed);
      fl_compilation_clear (&compilation);
    }
  return intact && fl_program_check (self->program, error);
}

gboolean
fl_builder_update (FlBuilder *self, const FlProject *project, GArray *changed, GError **error)
{
  return update (self, project, SCOPE_GAME, changed, error);
}

void
fl_builder_update_art (FlBuilder *self, const FlProject *project, GArray *changed)
{
  update (self, project, SCOPE_ART, changed, NULL);
}

FlGame *
fl_builder_build (FlBuilder *self, const FlProject *project, GError **error)
{
  g_return_val_if_fail (self != NULL && self->project == NULL && project != NULL, NULL);

  return update (self, project, SCOPE_ROOMS, NULL, error) ? fl_game_ref (self->game) : NULL;
}

FlGame *
fl_build_game (const FlProject *project, GError **error)
{
  g_autoptr (FlBuilder) builder = fl_builder_new ();

  return fl_builder_build (builder, project, error);
}
