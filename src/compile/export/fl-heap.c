#include "fl-heap.h"

#include "fl-disassembler.h"
#include "fl-items.h"
#include "fl-runtime.h"

enum
{
  STACK_SIZE = 2560,
  TABLES_SIZE = 1024, /* the script table and the menus */
  DIRECTORY_ENTRY_SIZE = 3,
  ACTOR_ENTRY_SIZE = 43,
};

static gsize
get_size (const FlGame *game, FlResourceKind kind, guint8 number)
{
  GBytes *resource = fl_game_get_resource (game, kind, number);

  return resource != NULL ? g_bytes_get_size (resource) : 0;
}

static gsize
measure_directories (const FlGame *game)
{
  gsize size = 0;

  for (FlResourceKind kind = FL_RESOURCE_LOGIC; kind <= FL_RESOURCE_SOUND; kind++)
    {
      int n_entries = FL_N_RESOURCE_NUMBERS;

      while (n_entries > 0 && get_size (game, kind, n_entries - 1) == 0)
        n_entries--;
      size += n_entries * DIRECTORY_ENTRY_SIZE;
    }
  return size;
}

/* What stays loaded from the start of the game to its end. */
static gsize
measure_resident (const FlGame *game)
{
  GBytes *resource = fl_game_get_resource (game, FL_RESOURCE_ITEMS, 0);
  g_autoptr (FlItems) items = resource != NULL ? fl_items_decode (resource, NULL) : NULL;
  const guint n_actors = 1 + (items != NULL ? items->last_actor : 0);

  return STACK_SIZE + TABLES_SIZE + measure_directories (game) + n_actors * ACTOR_ENTRY_SIZE +
         get_size (game, FL_RESOURCE_WORDS, 0) + get_size (game, FL_RESOURCE_ITEMS, 0) +
         get_size (game, FL_RESOURCE_LOGIC, FL_MAIN_LOGIC);
}

/* A view, and the save area behind its first cel. */
static gsize
measure_view (const FlGame *game, guint8 number)
{
  GBytes *resource = fl_game_get_resource (game, FL_RESOURCE_VIEW, number);
  g_autoptr (FlView) view = resource != NULL ? fl_view_decode (resource, NULL) : NULL;
  const FlCel *cel = view != NULL ? fl_view_get_cel (view, 0, 0) : NULL;

  return get_size (game, FL_RESOURCE_VIEW, number) + (cel != NULL ? cel->width * cel->height : 0);
}

/* Marks the views that a logic loads, and returns the size of the logics that it loads. */
static gsize
scan_logic (const FlGame *game, guint8 number, gboolean *views)
{
  GBytes *logic = fl_game_get_resource (game, FL_RESOURCE_LOGIC, number);
  FlDisassembler walk;
  gsize size = 0;

  if (logic == NULL)
    return 0;
  for (walk = fl_disassembler_start (logic); fl_disassembler_next (&walk);)
    if (walk.action == FL_ACTION_LOAD_VIEW)
      views[walk.arguments[0]] = TRUE;
    else if (walk.action == FL_ACTION_LOAD_LOGICS)
      size += get_size (game, FL_RESOURCE_LOGIC, walk.arguments[0]);
  return size;
}

/* What is loaded once the picture has been drawn and discarded. */
static gsize
measure_cast (const FlProject *project, const FlGame *game, const FlRoom *room)
{
  gboolean views[FL_N_RESOURCE_NUMBERS] = { FALSE };
  gsize size = scan_logic (game, room->number, views) + scan_logic (game, FL_MAIN_LOGIC, views) +
               scan_logic (game, FL_GAME_LOGIC, views);

  views[project->ego_sprite] = TRUE;
  for (guint i = 0; i < project->actors->len; i++)
    {
      const FlActor *actor = fl_list_get (project->actors, i);

      views[actor->sprite] |= actor->room == room->number;
    }
  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    if (views[number])
      size += measure_view (game, number);
  return size;
}

/* Hand-written logic loads views for all sorts of occasions, so only one is sure to be needed. */
static gsize
measure_imported_cast (const FlGame *game, const FlRoom *room)
{
  gboolean views[FL_N_RESOURCE_NUMBERS] = { FALSE };
  gsize largest = 0;

  scan_logic (game, room->number, views);
  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    if (views[number])
      largest = MAX (largest, measure_view (game, number));
  return largest;
}

gsize
fl_estimate_heap (const FlProject *project,
                  const FlGame *game,
                  const FlRoom *room,
                  gsize picture_size)
{
  const gsize cast_size = project->source != NULL ? measure_imported_cast (game, room)
                                                  : measure_cast (project, game, room);

  return measure_resident (game) + get_size (game, FL_RESOURCE_LOGIC, room->number) +
         MAX (picture_size, cast_size);
}
