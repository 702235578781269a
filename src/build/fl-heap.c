#include "fl-heap.h"

#include "fl-dos-view.h"
#include "fl-instruction.h"
#include "fl-items.h"
#include "fl-prelude.h"
#include "fl-restore-logic.h"

enum
{
  STACK_SIZE = 2560,
  TABLES_SIZE = 1024, /* the script table and the menus */
  DIRECTORY_ENTRY_SIZE = 3,
  ACTOR_ENTRY_SIZE = 43,
  MAX_PIXEL_COST = 4, /* bytes for a pixel that is drawn on its own */
};

/* What the logic that runs in a room may load and show. */
typedef struct
{
  const FlGame *game;
  gboolean views[FL_N_RESOURCE_NUMBERS];
  gboolean sounds[FL_N_RESOURCE_NUMBERS];
  gsize cel_areas[FL_N_RESOURCE_NUMBERS];  /* of each view's largest; 0 until it is measured */
  gsize save_areas[FL_N_RESOURCE_NUMBERS]; /* behind each actor, even those that share a view */
} Usage;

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

  return STACK_SIZE + TABLES_SIZE + (items != NULL ? fl_restore_logic_estimate (items) : 0) +
         measure_directories (game) + n_actors * ACTOR_ENTRY_SIZE +
         get_size (game, FL_RESOURCE_WORDS, 0) + get_size (game, FL_RESOURCE_ITEMS, 0) +
         get_size (game, FL_RESOURCE_LOGIC, FL_MAIN_LOGIC);
}

static gsize
measure_view (const FlGame *game, guint8 number)
{
  GBytes *resource = fl_game_get_resource (game, FL_RESOURCE_VIEW, number);
  g_autoptr (GBytes) exported = NULL;

  if (resource == NULL)
    return 0;
  exported = fl_dos_view_unmirror (resource);
  return exported != NULL ? g_bytes_get_size (exported) : FL_MAX_RESOURCE_SIZE;
}

static gsize
measure_largest_cel (const FlGame *game, guint8 number)
{
  GBytes *resource = fl_game_get_resource (game, FL_RESOURCE_VIEW, number);
  g_autoptr (FlView) view = resource != NULL ? fl_view_decode (resource, NULL) : NULL;
  gsize largest = 0;

  for (int loop = 0; view != NULL && loop < (int) view->loops->len; loop++)
    for (int i = 0; i < fl_view_get_n_cels (view, loop); i++)
      largest = MAX (largest, g_bytes_get_size (fl_view_get_cel (view, loop, i)->pixels));
  return largest;
}

static void
add_shown_view (Usage *self, guint8 actor, int view)
{
  if (view == FL_NO_SPRITE)
    return;
  if (self->cel_areas[view] == 0)
    self->cel_areas[view] = measure_largest_cel (self->game, view);
  self->views[view] = TRUE;
  self->save_areas[actor] = MAX (self->save_areas[actor], self->cel_areas[view]);
}

/* Adds what a logic loads and shows, and returns the size of the logics that it loads. */
static gsize
scan_logic (Usage *self, guint8 number)
{
  FlInstructionIter iter = fl_instruction_iter_start (self->game, number);
  gsize size = 0;

  while (fl_instruction_iter_next_action (&iter))
    if (iter.current.code == FL_ACTION_LOAD_VIEW)
      self->views[iter.current.arguments[0]] = TRUE;
    else if (iter.current.code == FL_ACTION_SET_VIEW)
      add_shown_view (self, iter.current.arguments[0], iter.current.arguments[1]);
    /* Logic 0 only plays again what another has played. */
    else if (iter.current.code == FL_ACTION_LOAD_SOUND && number != FL_MAIN_LOGIC)
      self->sounds[iter.current.arguments[0]] = TRUE;
    else if (iter.current.code == FL_ACTION_LOAD_LOGICS)
      size += get_size (self->game, FL_RESOURCE_LOGIC, iter.current.arguments[0]);
  return size;
}

static int
compare_largest_first (const void *a, const void *b)
{
  const gsize first = *(const gsize *) a, second = *(const gsize *) b;

  return (first < second) - (first > second);
}

/* What is loaded once the picture has been drawn and discarded. */
static gsize
measure_usage (const FlProject *project, const FlGame *game, const FlRoom *room)
{
  const int ego_sprites[] = { project->ego_sprite, project->swim_sprite, project->jump_sprite,
                              project->duck_sprite };
  Usage usage = { .game = game };
  gsize size = scan_logic (&usage, room->number);

  size += scan_logic (&usage, FL_MAIN_LOGIC);
  size += scan_logic (&usage, FL_GAME_LOGIC);
  for (guint i = 0; i < G_N_ELEMENTS (ego_sprites); i++)
    add_shown_view (&usage, FL_EGO, ego_sprites[i]);
  for (guint i = 0; i < project->actors->len; i++)
    {
      const FlActor *actor = fl_actor_at (project->actors, i);

      if (actor->room == room->number)
        add_shown_view (&usage, actor->number, actor->sprite);
    }
  qsort (usage.save_areas, FL_N_RESOURCE_NUMBERS, sizeof (gsize), compare_largest_first);
  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    {
      size += usage.views[number] ? measure_view (game, number) : 0;
      size += usage.sounds[number] ? get_size (game, FL_RESOURCE_SOUND, number) : 0;
      size += number < project->actor_limit ? usage.save_areas[number] : 0;
    }
  return size;
}

/* Hand-written logic loads views for all sorts of occasions, so only one is sure to be needed. */
static gsize
measure_imported_usage (const FlGame *game, const FlRoom *room)
{
  Usage usage = { .game = game };
  gsize largest = 0;

  scan_logic (&usage, room->number);
  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    if (usage.views[number])
      {
        const gsize size =
            get_size (game, FL_RESOURCE_VIEW, number) + measure_largest_cel (game, number);

        largest = MAX (largest, size);
      }
  return largest;
}

gsize
fl_estimate_heap (const FlProject *project,
                  const FlGame *game,
                  const FlRoom *room,
                  gsize picture_size)
{
  g_return_val_if_fail (project != NULL, 0);

  const gsize cast_size = project->source != NULL ? measure_imported_usage (game, room)
                                                  : measure_usage (project, game, room);

  return measure_resident (game) + get_size (game, FL_RESOURCE_LOGIC, room->number) +
         MAX (picture_size, cast_size);
}

gsize
fl_estimate_picture_size (const FlPlanes *planes)
{
  gsize n_irregular = 0;

  g_return_val_if_fail (planes != NULL, 0);

  for (int layer = 0; layer < FL_N_LAYERS; layer++)
    for (int i = FL_ROOM_WIDTH; i < FL_ROOM_PIXELS; i++)
      {
        const guint8 *pixel = &planes->layer[layer][i];

        n_irregular += (*pixel != pixel[-1]) & (*pixel != pixel[-2]);
      }
  return n_irregular * MAX_PIXEL_COST;
}
