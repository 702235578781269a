#include "fl-compiler.h"

#include <glib/gi18n-lib.h>

#include "fl-changes.h"
#include "fl-charset.h"
#include "fl-error.h"
#include "fl-items.h"
#include "fl-unit.h"

struct _FlCompiler
{
  FlGame *game;
  const FlProject *project;
  guint8 revision;
  FlNames *names;
  FlVocabulary *vocabulary;
  FlFacts *facts;
  FlSlots *variables, *flags;
  GBytes *views[FL_N_RESOURCE_NUMBERS]; /* those that the figures measure */
  FlSpriteExtent figures[FL_N_RESOURCE_NUMBERS];
  FlLeeway leeways[FL_N_RESOURCE_NUMBERS];

  /* By the number of the logic resource */
  FlUnit *units[FL_N_RESOURCE_NUMBERS];
  gboolean is_stale[FL_N_RESOURCE_NUMBERS];

  GError *trouble; /* nullable; an error that is no one logic's */
  GError *first_error;
};

G_DEFINE_QUARK (fl_logic_error, fl_logic_error)

FlCompiler *
fl_compiler_new (FlGame *game)
{
  FlCompiler *self = g_new0 (FlCompiler, 1);

  self->game = fl_game_ref (game);
  self->facts = fl_facts_new ();
  self->variables = fl_slots_new (FL_FIRST_FREE_VARIABLE);
  self->flags = fl_slots_new (FL_FIRST_FREE_FLAG);
  memset (self->leeways, G_MAXUINT8, sizeof self->leeways);
  return self;
}

void
fl_compiler_free (FlCompiler *self)
{
  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    {
      g_clear_pointer (&self->units[number], fl_unit_free);
      g_bytes_unref (self->views[number]);
    }
  g_clear_pointer (&self->names, fl_names_free);
  g_clear_pointer (&self->vocabulary, fl_vocabulary_free);
  g_clear_error (&self->trouble);
  g_clear_error (&self->first_error);
  fl_facts_free (self->facts);
  fl_slots_free (self->variables);
  fl_slots_free (self->flags);
  fl_game_unref (self->game);
  fl_node_unref (self->project);
  g_free (self);
}

void
fl_compiler_set_leeway (FlCompiler *self, guint8 room, FlLeeway leeway)
{
  self->leeways[room] = leeway;
}

/* Where to put an error that is no one logic's: nowhere, if there is one already. */
static GError **
get_trouble_slot (FlCompiler *self)
{
  return self->trouble == NULL ? &self->trouble : NULL;
}

/* Painting a sprite leaves all code alone, unless it changes its size or its number of cels. */
static FlReach
measure_sprites (FlCompiler *self, const FlProject *project)
{
  GBytes *views[FL_N_RESOURCE_NUMBERS] = { NULL };
  FlReach reach = FL_REACH_NONE;

  fl_project_index_views (project, views);
  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    if (views[number] != self->views[number])
      {
        const FlSpriteExtent before = self->figures[number],
                             figure = fl_sprite_extent_measure (views[number]);

        if ((before.n_loops == 0) != (figure.n_loops == 0))
          reach = FL_REACH_STAGE;
        else if (memcmp (&before, &figure, sizeof figure) != 0)
          reach = MAX (reach, FL_REACH_WORLD);
        g_bytes_unref (self->views[number]);
        self->views[number] = views[number] != NULL ? g_bytes_ref (views[number]) : NULL;
        self->figures[number] = figure;
      }
  return reach;
}

/* The game's logic is redone with any room's, because it sees the regions of all. */
static void
update_units (FlCompiler *self, const FlProject *before, FlReach reach)
{
  for (int number = FL_MAIN_LOGIC + 1; number < FL_N_RESOURCE_NUMBERS; number++)
    {
      const FlRoom *room = fl_project_get_room (self->project, number);
      FlUnit **unit = &self->units[number];

      if (room == NULL && number != FL_GAME_LOGIC)
        {
          self->is_stale[number] = *unit != NULL;
          g_clear_pointer (unit, fl_unit_free);
          continue;
        }
      if (*unit == NULL)
        *unit = fl_unit_new ();
      self->is_stale[number] =
          reach >= FL_REACH_WORLD || room == NULL || fl_unit_is_cramped (*unit) ||
          fl_room_compare (fl_project_get_room (before, number), room) != FL_REACH_NONE;
      if (self->is_stale[number])
        fl_unit_update (*unit, room != NULL ? room->logic : self->project->logic, room, self->names,
                        self->vocabulary);
    }
}

static void
gather_facts (FlCompiler *self)
{
  g_autoptr (FlFacts) before = g_steal_pointer (&self->facts);

  self->facts = fl_facts_new ();
  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    if (self->units[number] != NULL && fl_unit_get_facts (self->units[number]) != NULL)
      fl_facts_merge (self->facts, fl_unit_get_facts (self->units[number]));
  if (!fl_facts_agree (self->facts, before))
    for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
      self->is_stale[number] |= self->units[number] != NULL;
}

static FlGenerator
begin_logic (FlCompiler *self, guint8 number, FlAssembler *code)
{
  fl_slots_release (self->variables, number);
  fl_slots_release (self->flags, number);
  return (FlGenerator){
    .project = self->project,
    .names = self->names,
    .facts = self->facts,
    .figures = self->figures,
    .leeways = self->leeways,
    .vocabulary = self->vocabulary,
    .variables = self->variables,
    .flags = self->flags,
    .revision = self->revision,
    .logic = number,
    .code = code,
  };
}

/* Returns FALSE if the unit has fallen back on another version, and must be tried again. */
static gboolean
generate_unit (FlCompiler *self, guint8 number, GArray *changed)
{
  g_autoptr (FlAssembler) code = fl_assembler_new ();
  FlGenerator generator = begin_logic (self, number, code);
  FlUnit *unit = self->units[number];
  g_autoptr (GBytes) logic = NULL;

  if (unit != NULL)
    {
      const gboolean has_rules = fl_unit_get_facts (unit) != NULL;

      logic = fl_unit_generate (unit, &generator, fl_project_get_room (self->project, number));
      if (logic == NULL)
        return !has_rules;
    }
  fl_game_update_resource (self->game, (FlResourceId){ FL_RESOURCE_LOGIC, number }, logic, changed);
  return TRUE;
}

static gboolean
generate_stale_units (FlCompiler *self, GArray *changed)
{
  gather_facts (self);
  for (int number = FL_MAIN_LOGIC + 1; number < FL_N_RESOURCE_NUMBERS; number++)
    {
      if (self->is_stale[number] && !generate_unit (self, number, changed))
        return FALSE;
      self->is_stale[number] = FALSE;
    }
  return TRUE;
}

/* Takes @bytes. Where they are NULL, the game keeps what it has. */
static void
offer_resource (FlCompiler *self, FlResourceKind kind, GBytes *bytes, GArray *changed)
{
  if (bytes != NULL)
    fl_game_update_resource (self->game, (FlResourceId){ kind, 0 }, bytes, changed);
  g_bytes_unref (bytes);
}

static GBytes *
generate_main_logic (FlCompiler *self, GError **error)
{
  g_autoptr (FlAssembler) code = fl_assembler_new ();
  FlGenerator generator = begin_logic (self, FL_MAIN_LOGIC, code);
  GBytes *logic;

  fl_generate_main_logic (&generator);
  logic = generator.shortage == NULL ? fl_assembler_finish (code, NULL) : NULL;
  if (logic == NULL)
    g_set_error_literal (error, FL_ERROR, FL_ERROR_LIMIT,
                         generator.shortage != NULL
                             ? generator.shortage
                             : _ ("Too many actors change rooms for AGI. Let fewer of them roam, "
                                  "be items, or be put, drawn and erased."));
  return logic;
}

static GBytes *
encode_items (const FlCompiler *self, GError **error)
{
  const FlProject *project = self->project;
  g_autoptr (FlItems) items = fl_items_new (FL_EGO);

  for (guint i = 0; i < project->actors->len; i++)
    items->last_actor =
        MAX (items->last_actor, ((const FlActor *) fl_list_get (project->actors, i))->number);
  fl_items_add (items, "?", FL_ITEM_NOWHERE);
  for (guint i = 0; i < project->items->len; i++)
    {
      g_autofree char *name =
          fl_charset_encode_lossy (((const FlItem *) fl_list_get (project->items, i))->name);

      fl_items_add (items, name, fl_names_get_item_home (self->names, i + 1));
    }
  return fl_items_encode (items, error);
}

static void
check_whole_game (FlCompiler *self)
{
  const guint sum = fl_facts_sum_awards (self->facts);

  if (sum > G_MAXUINT8 && !self->facts->assigns_max_score)
    g_set_error (get_trouble_slot (self), FL_ERROR, FL_ERROR_LIMIT,
                 _ ("The awards add up to %u, but the score stops at 255. Make some smaller."),
                 sum);
  if (fl_project_get_room (self->project, FL_GAME_LOGIC) != NULL && *self->project->logic != '\0')
    g_set_error (get_trouble_slot (self), FL_ERROR, FL_ERROR_LIMIT,
                 _ ("The game’s logic cannot run while there is a room 255. Remove that room."));
}

static void
find_error_in (FlCompiler *self, const FlRoom *room)
{
  g_autoptr (FlDiagnostics) diagnostics = NULL;
  const FlDiagnostic *first;

  if (self->first_error != NULL || !fl_compiler_has_errors (self, room))
    return;
  diagnostics = fl_compiler_diagnose (self, room);
  for (first = fl_diagnostics_get (diagnostics, 0); !first->is_error; first++)
    continue;
  if (room != NULL)
    g_set_error (&self->first_error, FL_LOGIC_ERROR, room->number,
                 _ ("Logic of room “%s”: line %d, column %d: %s"), room->name, first->line,
                 first->column, first->message);
  else
    g_set_error (&self->first_error, FL_LOGIC_ERROR, 0,
                 _ ("Logic of the game: line %d, column %d: %s"), first->line, first->column,
                 first->message);
}

static void
compile (FlCompiler *self, const FlProject *before, FlReach reach, GArray *changed)
{
  g_clear_error (&self->trouble);
  g_clear_error (&self->first_error);
  g_clear_pointer (&self->names, fl_names_free);
  self->names = fl_names_new (self->project);
  if (reach >= FL_REACH_WORLD)
    {
      g_clear_pointer (&self->vocabulary, fl_vocabulary_free);
      self->vocabulary = fl_vocabulary_new (self->project);
    }
  if (reach == FL_REACH_STAGE)
    self->revision = self->revision % G_MAXUINT8 + 1;

  update_units (self, before, reach);
  while (!generate_stale_units (self, changed))
    continue;
  fl_slots_retire (self->variables);
  fl_slots_retire (self->flags);
  offer_resource (self, FL_RESOURCE_LOGIC, generate_main_logic (self, &self->trouble), changed);
  offer_resource (
      self, FL_RESOURCE_WORDS,
      fl_vocabulary_encode (self->vocabulary, self->facts->words, get_trouble_slot (self)),
      changed);
  offer_resource (self, FL_RESOURCE_ITEMS, encode_items (self, get_trouble_slot (self)), changed);
  check_whole_game (self);

  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    if (self->units[number] != NULL)
      fl_unit_commit (self->units[number]);
  for (guint i = 0; i < self->project->rooms->len; i++)
    find_error_in (self, fl_list_get (self->project->rooms, i));
  find_error_in (self, NULL);
}

gboolean
fl_compiler_update (FlCompiler *self, const FlProject *project, GArray *changed, GError **error)
{
  g_autoptr (FlProject) before = fl_node_ref (self->project);
  const FlReach by_sprites = measure_sprites (self, project);
  const FlReach by_the_rest = fl_project_compare (before, project);

  fl_node_set (&self->project, project);
  if (by_sprites != FL_REACH_NONE || by_the_rest != FL_REACH_NONE)
    compile (self, before, MAX (by_sprites, by_the_rest), changed);
  if (self->first_error != NULL)
    g_propagate_error (error, g_error_copy (self->first_error));
  return self->first_error == NULL;
}

/* An imported game's room 0 has none, and its room 255 takes the place of the game's. */
static const FlUnit *
get_unit (const FlCompiler *self, const FlRoom *room)
{
  if (room == NULL && fl_project_get_room (self->project, FL_GAME_LOGIC) != NULL)
    return NULL;
  return self->units[room != NULL ? room->number : FL_GAME_LOGIC];
}

gboolean
fl_compiler_has_errors (const FlCompiler *self, const FlRoom *room)
{
  const FlUnit *unit = get_unit (self, room);

  return (unit != NULL && fl_unit_has_errors (unit)) || (room == NULL && self->trouble != NULL);
}

FlDiagnostics *
fl_compiler_diagnose (const FlCompiler *self, const FlRoom *room)
{
  const FlUnit *unit = get_unit (self, room);
  FlDiagnostics *diagnostics =
      unit != NULL ? fl_unit_diagnose (unit, self->facts) : fl_diagnostics_new ("");

  if (room == NULL && self->trouble != NULL)
    fl_diagnostics_error (diagnostics, (FlSpan){ 0 }, "%s", self->trouble->message);
  return diagnostics;
}

GArray *
fl_compiler_propose (const FlCompiler *self, const FlRoom *room, const char *source, guint start)
{
  return fl_propose (source, start, room, self->names, self->facts);
}

const FlNames *
fl_compiler_get_names (const FlCompiler *self)
{
  return self->names;
}

const FlVocabulary *
fl_compiler_get_vocabulary (const FlCompiler *self)
{
  return self->vocabulary;
}

GArray *
fl_compiler_list_variables (const FlCompiler *self)
{
  g_autoptr (GPtrArray) names =
      fl_facts_list (self->facts, FL_USE_READ | FL_USE_SET | FL_USE_COUNTED);
  GArray *variables = g_array_new (FALSE, FALSE, sizeof (FlVariable));

  for (guint i = 0; i < names->len; i++)
    {
      const gboolean is_flag = !(fl_facts_get_uses (self->facts, names->pdata[i]) & FL_USE_COUNTED);
      const int number = fl_slots_find (is_flag ? self->flags : self->variables, names->pdata[i]);
      const FlVariable variable = { names->pdata[i], is_flag, number };

      if (number != FL_NO_SLOT)
        g_array_append_val (variables, variable);
    }
  return variables;
}
