#include "fl-compiler.h"

#include <glib/gi18n-lib.h>

#include "fl-change-scope.h"
#include "fl-charset.h"
#include "fl-error.h"
#include "fl-items.h"
#include "fl-symbol-table.h"
#include "fl-unit.h"

enum
{
  MAX_WORDS_LEARNT = 256, /* while logic is typed, before those no longer used are forgotten */
};

/* What is kept for one logic resource. */
typedef struct
{
  FlUnit *unit;            /* NULL for logic 0, and where there is no room */
  const FlSummary *merged; /* nullable; its share of the whole game's summary */
  gboolean is_stale;
  GBytes *resource; /* nullable */
  GArray *whens;    /* of FlWhen; nullable */
} Logic;

struct _FlCompiler
{
  const FlProject *project;
  const FlProgram *program;
  guint8 revision;
  const FlNames *names;
  const FlSummary *summary;
  FlRegisterAllocator *variables, *flags;
  GBytes *views[FL_N_RESOURCE_NUMBERS]; /* those that the extents are of */
  FlSpriteExtent extents[FL_N_RESOURCE_NUMBERS];
  FlMaxActorWidth max_widths[FL_N_RESOURCE_NUMBERS];
  Logic logics[FL_N_RESOURCE_NUMBERS];

  FlVocabulary *vocabulary;
  guint n_words_at_first; /* that it had learnt after its first compile */
  gboolean words_are_stale;
  GBytes *words, *items; /* nullable */
  GError *words_error;   /* nullable */
};

FlCompiler *
fl_compiler_new (void)
{
  FlCompiler *self = g_atomic_rc_box_new0 (FlCompiler);

  self->summary = fl_summary_new ();
  self->variables = fl_register_allocator_new (FL_FIRST_FREE_VARIABLE);
  self->flags = fl_register_allocator_new (FL_FIRST_FREE_FLAG);
  memset (self->max_widths, G_MAXUINT8, sizeof self->max_widths);
  return self;
}

FlCompiler *
fl_compiler_ref (FlCompiler *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_compiler (gpointer data)
{
  FlCompiler *self = data;

  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    {
      g_clear_pointer (&self->logics[number].unit, fl_unit_free);
      g_clear_pointer (&self->logics[number].merged, fl_summary_unref);
      g_clear_pointer (&self->logics[number].whens, g_array_unref);
      g_bytes_unref (self->logics[number].resource);
      g_bytes_unref (self->views[number]);
    }
  g_clear_pointer (&self->program, fl_program_unref);
  g_clear_pointer (&self->names, fl_names_unref);
  g_clear_pointer (&self->vocabulary, fl_vocabulary_free);
  g_clear_error (&self->words_error);
  g_bytes_unref (self->words);
  g_bytes_unref (self->items);
  fl_summary_unref (self->summary);
  fl_register_allocator_free (self->variables);
  fl_register_allocator_free (self->flags);
  fl_node_unref (self->project);
}

void
fl_compiler_unref (FlCompiler *self)
{
  g_atomic_rc_box_release_full (self, clear_compiler);
}

void
fl_compiler_set_max_width (FlCompiler *self, guint8 room, FlMaxActorWidth max_width)
{
  g_return_if_fail (self != NULL);
  self->max_widths[room] = max_width;
}

static GBytes *
share (GBytes *bytes)
{
  return bytes != NULL ? g_bytes_ref (bytes) : NULL;
}

/* Takes @bytes, unless they are NULL. Equal bytes keep their pointer, and so cost no reload. */
static void
replace_if_changed (GBytes **resource, GBytes *bytes)
{
  g_autoptr (GBytes) spare = bytes;

  if (bytes != NULL && (*resource == NULL || !g_bytes_equal (*resource, bytes)))
    {
      spare = *resource;
      *resource = bytes;
    }
}

/* Painting a sprite leaves all code alone, unless it changes its size or its number of cels. */
static FlChangeScope
measure_sprites (FlCompiler *self, const FlProject *project)
{
  GBytes *views[FL_N_RESOURCE_NUMBERS] = { NULL };
  FlChangeScope scope = FL_CHANGE_SCOPE_NONE;

  fl_project_index_views (project, views);
  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    if (views[number] != self->views[number])
      {
        const FlSpriteExtent before = self->extents[number],
                             extent = fl_sprite_extent_measure (views[number]);

        if ((before.n_loops == 0) != (extent.n_loops == 0))
          scope = FL_CHANGE_SCOPE_ROOM_SETUP;
        else if (memcmp (&before, &extent, sizeof extent) != 0)
          scope = MAX (scope, FL_CHANGE_SCOPE_WORLD);
        g_bytes_unref (self->views[number]);
        self->views[number] = share (views[number]);
        self->extents[number] = extent;
      }
  return scope;
}

/* The game's logic sees the regions and doors of every room. */
static gboolean
has_changed (const FlProject *before,
             const FlProject *after,
             const FlRoom *room,
             FlChangeScope scope)
{
  if (scope >= FL_CHANGE_SCOPE_WORLD)
    return TRUE;
  if (room == NULL)
    return scope == FL_CHANGE_SCOPE_AREAS || before->logic != after->logic;
  return fl_room_compare (fl_project_get_room (before, room->number), room) != FL_CHANGE_SCOPE_NONE;
}

static void
update_units (FlCompiler *self, const FlProject *before, FlChangeScope scope)
{
  for (int number = FL_MAIN_LOGIC + 1; number < FL_N_RESOURCE_NUMBERS; number++)
    {
      const FlRoom *room = fl_project_get_room (self->project, number);
      Logic *logic = &self->logics[number];

      if (room == NULL && number != FL_GAME_LOGIC)
        {
          logic->is_stale = logic->unit != NULL;
          g_clear_pointer (&logic->unit, fl_unit_free);
          continue;
        }
      if (logic->unit == NULL)
        logic->unit = fl_unit_new ();
      logic->is_stale =
          has_changed (before, self->project, room, scope) || fl_unit_overflowed (logic->unit);
      if (logic->is_stale)
        fl_unit_update (logic->unit, room != NULL ? room->logic : self->project->logic, room,
                        self->names, self->vocabulary);
    }
}

/* Returns whether the summary tells the other logics anything new. */
static gboolean
apply_summary (Logic *logic)
{
  const FlSummary *summary = logic->unit != NULL ? fl_unit_get_summary (logic->unit) : NULL;
  g_autoptr (FlSummary) before = (FlSummary *) logic->merged;

  logic->merged = summary != NULL ? fl_summary_ref (summary) : NULL;
  return summary != before &&
         (summary == NULL || before == NULL || !fl_summary_equal (summary, before));
}

/* Most edits bring no new name or word, and then the other logics are not looked at. */
static void
merge_summaries (FlCompiler *self)
{
  gboolean is_news = FALSE;
  FlSummary *summary;

  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    is_news |= apply_summary (&self->logics[number]);
  if (!is_news)
    return;

  summary = fl_summary_new ();
  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    if (self->logics[number].merged != NULL)
      fl_summary_merge (summary, self->logics[number].merged);
  if (!fl_summary_agree (summary, self->summary))
    for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
      self->logics[number].is_stale |= self->logics[number].unit != NULL;
  fl_summary_unref (self->summary);
  self->summary = summary;
  self->words_are_stale = TRUE;
}

static FlGenerator
begin_logic (FlCompiler *self, guint8 number, FlAssembler *code)
{
  fl_register_allocator_release (self->variables, number);
  fl_register_allocator_release (self->flags, number);
  g_clear_pointer (&self->logics[number].whens, g_array_unref);
  self->logics[number].whens = g_array_new (FALSE, FALSE, sizeof (FlWhen));
  return (FlGenerator){
    .project = self->project,
    .names = self->names,
    .summary = self->summary,
    .extents = self->extents,
    .max_widths = self->max_widths,
    .vocabulary = self->vocabulary,
    .variables = self->variables,
    .flags = self->flags,
    .revision = self->revision,
    .logic = number,
    .code = code,
    .whens = self->logics[number].whens,
  };
}

/* Returns FALSE if the unit has fallen back on another version, and must be tried again. */
static gboolean
generate_unit (FlCompiler *self, guint8 number)
{
  g_autoptr (FlAssembler) code = fl_assembler_new ();
  FlGenerator generator = begin_logic (self, number, code);
  Logic *logic = &self->logics[number];
  GBytes *resource;

  if (logic->unit == NULL)
    {
      g_clear_pointer (&logic->resource, g_bytes_unref);
      return TRUE;
    }
  resource =
      fl_unit_generate (logic->unit, &generator, fl_project_get_room (self->project, number));
  if (resource == NULL)
    return logic->merged == NULL; /* with no version left to try, it keeps the code that it has */
  replace_if_changed (&logic->resource, resource);
  return TRUE;
}

static gboolean
generate_stale_units (FlCompiler *self)
{
  merge_summaries (self);
  for (int number = FL_MAIN_LOGIC + 1; number < FL_N_RESOURCE_NUMBERS; number++)
    {
      if (self->logics[number].is_stale && !generate_unit (self, number))
        return FALSE;
      self->logics[number].is_stale = FALSE;
    }
  return TRUE;
}

static GBytes *
generate_main_logic (FlCompiler *self, GError **error)
{
  g_autoptr (FlAssembler) code = fl_assembler_new ();
  FlGenerator generator = begin_logic (self, FL_MAIN_LOGIC, code);
  GBytes *logic;

  fl_generate_main_logic (&generator);
  logic = generator.limit_error == NULL ? fl_assembler_finish (code, NULL) : NULL;
  if (logic == NULL)
    g_set_error_literal (error, FL_ERROR, FL_ERROR_LIMIT,
                         generator.limit_error != NULL
                             ? generator.limit_error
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
    items->last_actor = MAX (items->last_actor, fl_actor_at (project->actors, i)->number);
  fl_items_add (items, "?", FL_ITEM_NOWHERE);
  for (guint i = 0; i < project->items->len; i++)
    {
      g_autofree char *encoded = fl_charset_encode_lossy (fl_item_at (project->items, i)->name);
      g_autoptr (GString) name = g_string_new (encoded);

      fl_charset_break_printf_codes (name);
      fl_items_add (items, name->str, fl_names_get_item_home (self->names, i + 1));
    }
  return fl_items_encode (items, error);
}

/* An error that is no one logic's counts against the game's. */
static void
report_game_error (FlProgram *program, const GError *error)
{
  if (error != NULL)
    fl_diagnostics_error (program->game.diagnostics, (FlSpan){ 0 }, "%s", error->message);
}

static void
generate_shared_resources (FlCompiler *self, FlProgram *program)
{
  g_autoptr (GError) main_error = NULL, items_error = NULL;

  replace_if_changed (&self->logics[FL_MAIN_LOGIC].resource,
                      generate_main_logic (self, &main_error));
  replace_if_changed (&self->items, encode_items (self, &items_error));
  if (self->words_are_stale)
    {
      g_clear_error (&self->words_error);
      replace_if_changed (
          &self->words,
          fl_vocabulary_encode (self->vocabulary, self->summary->words, &self->words_error));
      self->words_are_stale = FALSE;
    }
  report_game_error (program, main_error);
  report_game_error (program, self->words_error);
  report_game_error (program, items_error);
}

/* An imported game's room 0 has no source, and its room 255 takes the place of the game's. */
static void
collect_unit_results (FlCompiler *self, FlProgram *program)
{
  const FlProject *project = self->project;

  for (guint i = 0; i < project->rooms->len; i++)
    {
      const FlRoom *room = fl_room_at (project->rooms, i);

      if (self->logics[room->number].unit != NULL)
        program->rooms[room->number] =
            fl_unit_commit (self->logics[room->number].unit, room->logic);
    }
  if (fl_project_get_room (project, FL_GAME_LOGIC) == NULL)
    program->game = fl_unit_commit (self->logics[FL_GAME_LOGIC].unit, project->logic);
  else
    program->game.diagnostics = fl_diagnostics_new (project->logic);
}

static void
check_whole_game (const FlCompiler *self, FlDiagnostics *diagnostics)
{
  const guint sum = fl_summary_sum_awards (self->summary);

  if (sum > G_MAXUINT8 && !self->summary->assigns_max_score)
    fl_diagnostics_error (
        diagnostics, (FlSpan){ 0 },
        _ ("The awards add up to %u, but the score stops at 255. Make some smaller."), sum);
  if (fl_project_get_room (self->project, FL_GAME_LOGIC) != NULL && *self->project->logic != '\0')
    fl_diagnostics_error (
        diagnostics, (FlSpan){ 0 },
        _ ("The game’s logic cannot run while there is a room 255. Remove that room."));
}

static GArray *
list_variables (const FlCompiler *self)
{
  g_autoptr (GPtrArray) names =
      fl_summary_list (self->summary, FL_USE_READ | FL_USE_SET | FL_USE_COUNTED);
  GArray *variables = g_array_new (FALSE, FALSE, sizeof (FlVariable));

  for (guint i = 0; i < names->len; i++)
    {
      const gboolean is_flag =
          !(fl_summary_get_uses (self->summary, names->pdata[i]) & FL_USE_COUNTED);
      const int number =
          fl_register_allocator_find (is_flag ? self->flags : self->variables, names->pdata[i]);
      const FlVariable variable = { names->pdata[i], is_flag, number };

      if (number != FL_NO_REGISTER)
        g_array_append_val (variables, variable);
    }
  return variables;
}

static GBytes *
encode_symbols (const FlCompiler *self)
{
  g_autoptr (FlSymbols) symbols =
      fl_symbol_table_new (self->project, self->summary, self->flags, self->variables);

  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    if (self->logics[number].whens != NULL)
      fl_symbol_table_add_whens (symbols, self->logics[number].whens,
                                 number != FL_GAME_LOGIC ? number : 0);
  return fl_symbols_encode (symbols);
}

static FlProgram *
finish_program (FlCompiler *self)
{
  FlProgram *program = fl_program_new (self->project);

  collect_unit_results (self, program);
  generate_shared_resources (self, program);
  check_whole_game (self, program->game.diagnostics);
  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    program->logics[number] = share (self->logics[number].resource);
  program->words = share (self->words);
  program->items = share (self->items);
  program->symbols = encode_symbols (self);
  program->names = fl_names_ref (self->names);
  program->summary = fl_summary_ref (self->summary);
  program->variables = list_variables (self);
  program->word_problems = g_hash_table_ref (fl_vocabulary_get_problems (self->vocabulary));
  return program;
}

static void
compile (FlCompiler *self, const FlProject *before, FlChangeScope scope)
{
  if (scope >= FL_CHANGE_SCOPE_AREAS)
    {
      g_clear_pointer (&self->names, fl_names_unref);
      self->names = fl_names_new (self->project);
    }
  if (scope >= FL_CHANGE_SCOPE_WORLD)
    {
      g_clear_pointer (&self->vocabulary, fl_vocabulary_free);
      self->vocabulary = fl_vocabulary_new (self->project);
      self->words_are_stale = TRUE;
    }
  if (scope == FL_CHANGE_SCOPE_ROOM_SETUP)
    self->revision = self->revision % G_MAXUINT8 + 1;

  update_units (self, before, scope);
  if (scope >= FL_CHANGE_SCOPE_WORLD)
    self->n_words_at_first = fl_vocabulary_count_learnt (self->vocabulary);
  while (!generate_stale_units (self))
    continue;
  fl_register_allocator_retire (self->variables);
  fl_register_allocator_retire (self->flags);
  g_clear_pointer (&self->program, fl_program_unref);
  self->program = finish_program (self);
}

/* Each half-typed word takes one of AGI's groups, which would run out. */
static gboolean
has_too_many_new_words (const FlCompiler *self)
{
  return fl_vocabulary_count_learnt (self->vocabulary) > self->n_words_at_first + MAX_WORDS_LEARNT;
}

const FlProgram *
fl_compiler_compile (FlCompiler *self, const FlProject *project)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (FlProject) before = fl_node_ref (self->project);
  const FlChangeScope by_sprites = measure_sprites (self, project);
  const FlChangeScope by_the_rest = fl_project_compare (before, project);
  FlChangeScope scope = MAX (by_sprites, by_the_rest);

  if (scope < FL_CHANGE_SCOPE_WORLD && has_too_many_new_words (self))
    scope = FL_CHANGE_SCOPE_WORLD;
  fl_node_set (&self->project, project);
  if (scope != FL_CHANGE_SCOPE_NONE)
    compile (self, before, scope);
  return fl_program_ref (self->program);
}
