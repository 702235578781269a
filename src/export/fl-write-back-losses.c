#include "fl-write-back-losses.h"

#include "fl-agi-edits.h"
#include "fl-agi-files.h"
#include "fl-agi-import.h"
#include "fl-notes.h"

#include <glib/gi18n.h>

typedef gboolean (*RoomTest) (const FlRoom *room);

static gboolean
has_doors (const FlRoom *room)
{
  return room->doors->len > 0;
}

static gboolean
has_regions (const FlRoom *room)
{
  return room->regions->len > 0;
}

static gboolean
has_exits (const FlRoom *room)
{
  for (int side = 0; side < FL_N_SIDES; side++)
    if (room->exits[side] != FL_EXIT_BY_MAP)
      return TRUE;
  return room->on_map;
}

static gboolean
has_horizon (const FlRoom *room)
{
  return room->horizon != FL_HORIZON_BY_RULES;
}

static gboolean
has_music (const FlRoom *room)
{
  return room->music != FL_NO_SOUND;
}

static gboolean
has_start (const FlRoom *room)
{
  return room->has_start;
}

static gboolean
has_logic (const FlRoom *room)
{
  return *room->logic != '\0';
}

/* Adds @sentence with the @names, if there are any, and empties those. */
static void
note_names (const char *sentence, GPtrArray *names, GPtrArray *notes)
{
  g_autofree char *listed = fl_agi_list_resources (names);

  /* Translators: a whole sentence, and the names of the things that it is about. */
  if (listed != NULL)
    fl_notes_add (notes, _ ("%s (%s)"), sentence, listed);
  g_ptr_array_set_size (names, 0);
}

static void
note_rooms (const FlProject *project, GPtrArray *notes)
{
  static const struct
  {
    RoomTest test;
    const char *sentence;
  } losses[] = {
    { has_doors, N_ ("The game keeps its own logic, so the doors made here are lost.") },
    { has_regions, N_ ("The game keeps its own logic, so the regions made here are lost.") },
    { has_exits, N_ ("The game keeps its own logic, so the exits and map made here are lost.") },
    { has_horizon, N_ ("The game keeps its own logic, so the horizons set here are lost.") },
    { has_music, N_ ("The game keeps its own logic, so the rooms’ music chosen here is lost.") },
    { has_start, N_ ("The game keeps its own logic, so the start points set here are lost.") },
    { has_logic, N_ ("The game keeps its own logic, so the room logic written here is lost.") },
  };
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint loss = 0; loss < G_N_ELEMENTS (losses); loss++)
    {
      for (guint i = 0; i < project->rooms->len; i++)
        {
          const FlRoom *room = fl_room_at (project->rooms, i);

          if (losses[loss].test (room))
            g_ptr_array_add (names, (char *) room->name);
        }
      note_names (_ (losses[loss].sentence), names, notes);
    }
}

/* @offset is that of the name in each entry of @list. */
static void
note_list (const char *sentence, const GPtrArray *list, glong offset, GPtrArray *notes)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; i < list->len; i++)
    g_ptr_array_add (names, G_STRUCT_MEMBER (char *, fl_list_get (list, i), offset));
  note_names (sentence, names, notes);
}

static void
note_settings (const FlProject *project, const FlProject *imported, GPtrArray *notes)
{
  const struct
  {
    gboolean is_changed;
    const char *name;
  } settings[] = {
    { project->first_room != imported->first_room, _ ("first room") },
    { project->status_line != imported->status_line, _ ("status line") },
    { project->actor_limit != imported->actor_limit, _ ("actor limit") },
    { project->step_size != imported->step_size, _ ("ego’s step") },
    { project->ego_sprite != imported->ego_sprite ||
          project->swim_sprite != imported->swim_sprite ||
          project->jump_sprite != imported->jump_sprite ||
          project->duck_sprite != imported->duck_sprite,
      _ ("ego’s sprites") },
  };
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    if (settings[i].is_changed)
      g_ptr_array_add (names, (char *) settings[i].name);
  note_names (_ ("The game keeps its own logic, so the settings changed here are lost."), names,
              notes);
}

static void
note_new_rooms (const FlProject *project, const FlProject *imported, GPtrArray *notes)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; i < project->rooms->len; i++)
    {
      const FlRoom *room = fl_room_at (project->rooms, i);

      if (fl_project_get_room (imported, room->number) == NULL)
        g_ptr_array_add (names, (char *) room->name);
    }
  note_names (_ ("A new room is added as a picture only: the game’s logic does not lead there."),
              names, notes);
}

static void
note_palettes (const FlAgiSource *source, GPtrArray *notes)
{
  g_autoptr (GHashTable) files = fl_agi_source_dup_files (source);
  g_autoptr (GPtrArray) names = fl_agi_list_palettes (files);

  note_names (_ ("The player has only EGA’s colours, so the game’s own palettes are left out."),
              names, notes);
}

void
fl_write_back_losses_list (const FlProject *project, FlFormat format, GPtrArray *notes)
{
  g_autoptr (FlGame) game = NULL;
  g_autoptr (FlProject) imported = NULL;

  g_return_if_fail (project != NULL && project->source != NULL);

  game = fl_game_unpack (project->source->game, NULL);
  if (game == NULL)
    return;
  imported = fl_agi_project_new (game, NULL);
  note_rooms (project, notes);
  note_new_rooms (project, imported, notes);
  if (*project->logic != '\0')
    fl_notes_add (notes, "%s",
                  _ ("The game keeps its own logic, so the game logic written here is lost."));
  note_list (_ ("The game keeps its own logic, so the actors made here are lost."), project->actors,
             G_STRUCT_OFFSET (FlActor, name), notes);
  note_list (_ ("The game keeps its own items, so those made here are lost."), project->items,
             G_STRUCT_OFFSET (FlItem, name), notes);
  note_list (_ ("The game keeps its own words, so those made here are lost."), project->words,
             G_STRUCT_OFFSET (FlSynonyms, words), notes);
  note_settings (project, imported, notes);
  if (format == FL_FORMAT_GAME)
    note_palettes (project->source, notes);
}
