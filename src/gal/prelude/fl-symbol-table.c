#include "fl-symbol-table.h"

#include "fl-world.h"

/* The 32-bit FNV-1a hash. */
#define HASH_BASIS 2166136261U
#define HASH_PRIME 16777619U

static void
add_thing (FlSymbols *self, FlSymbolKind kind, int number, gconstpointer node)
{
  char id[sizeof "-2147483648"];

  g_snprintf (id, sizeof id, "%d", fl_node_get_id (node));
  fl_symbols_add (
      self,
      (FlSymbol){ .kind = kind, .number = number, .id = id, .name = fl_node_get_name (node) });
}

static void
add_things (FlSymbols *self, const FlProject *project)
{
  const FlRoom *room;
  const FlActor *actor;
  const FlSprite *sprite;

  for (guint i = 0; i < project->items->len; i++)
    add_thing (self, FL_SYMBOL_ITEM, i + 1, fl_item_at (project->items, i));
  for (guint i = 0; i < project->rooms->len; i++)
    {
      room = fl_room_at (project->rooms, i);
      add_thing (self, FL_SYMBOL_ROOM, room->number, room);
    }
  for (guint i = 0; i < project->actors->len; i++)
    {
      actor = fl_actor_at (project->actors, i);
      add_thing (self, FL_SYMBOL_ACTOR, actor->number, actor);
    }
  for (guint i = 0; i < project->sprites->len; i++)
    {
      sprite = fl_sprite_at (project->sprites, i);
      add_thing (self, FL_SYMBOL_SPRITE, sprite->number, sprite);
    }
}

static void
add_register (
    FlSymbols *self, const FlSummary *summary, FlSymbolKind kind, guint8 number, const char *key)
{
  g_autofree char *id = g_strndup (key, strcspn (key, FL_KEY_UNSAVED));
  const char *joint = strstr (id, " of ");
  const char *name = joint != NULL ? joint + strlen (" of ") : id;
  FlSymbol symbol = { kind, FL_PURPOSE_PRELUDE, number, .id = id, .name = "" };

  if (g_str_has_prefix (id, FL_KEY_SIGNAL))
    symbol.purpose = FL_PURPOSE_SIGNAL;
  else if (g_str_has_prefix (id, FL_KEY_ROOM_OF_ACTOR))
    symbol.purpose = FL_PURPOSE_ROOM;
  else if (fl_summary_get_uses (summary, name) != 0)
    {
      symbol.purpose = FL_PURPOSE_NAMED;
      symbol.name = name;
    }
  if (*id != '\0')
    fl_symbols_add (self, symbol);
}

FlSymbols *
fl_symbol_table_new (const FlProject *project,
                     const FlSummary *summary,
                     const FlRegisterAllocator *flags,
                     const FlRegisterAllocator *variables)
{
  FlSymbols *self = fl_symbols_new ();

  self->project_id = fl_project_get_id (project);
  self->first_flag = FL_FIRST_FREE_FLAG;
  self->first_variable = FL_FIRST_FREE_VARIABLE;
  self->unread_flag = FL_FLAG_DISCARD;
  add_things (self, project);
  for (int number = 0; number <= G_MAXUINT8; number++)
    {
      const char *flag = fl_register_allocator_get_key (flags, number);
      const char *variable = fl_register_allocator_get_key (variables, number);

      if (flag != NULL)
        add_register (self, summary, FL_SYMBOL_FLAG, number, flag);
      if (variable != NULL)
        add_register (self, summary, FL_SYMBOL_VARIABLE, number, variable);
    }
  return self;
}

void
fl_symbol_table_add_whens (FlSymbols *self, const GArray *whens, guint8 room)
{
  for (guint i = 0; i < whens->len; i++)
    {
      const FlWhen *when = &g_array_index (whens, FlWhen, i);
      char id[sizeof "when 255 ffffffff"];

      g_snprintf (id, sizeof id, "when %u %x", room, when->condition);
      fl_symbols_add (self,
                      (FlSymbol){ FL_SYMBOL_FLAG, FL_PURPOSE_WHEN, when->flag, room, id, "" });
    }
}

static guint32
mix (guint32 hash, guint32 value)
{
  for (int shift = 0; shift < 32; shift += 8)
    hash = (hash ^ (value >> shift & G_MAXUINT8)) * HASH_PRIME;
  return hash;
}

static guint32
mix_text (guint32 hash, const char *text)
{
  for (; *text != '\0'; text++)
    hash = (hash ^ (guint8) *text) * HASH_PRIME;
  return hash;
}

static guint32
mix_area (guint32 hash, const GArray *places, const FlRoom *room)
{
  for (guint i = 0; places != NULL && i < places->len; i++)
    {
      const FlNamedArea *place = &g_array_index (places, FlNamedArea, i);

      if (room == NULL || place->room == room->number)
        return mix (mix (hash, place->room), place->id);
    }
  return hash;
}

static guint32
mix_nodes (guint32 hash, const FlAstNode *node, const FlRoom *room, const FlNames *names)
{
  for (; node != NULL; node = node->next)
    {
      /* A rename may put a number in place of a name. */
      hash = mix (hash, node->op == FL_OP_NAME ? FL_OP_NUMBER : node->op);
      if (node->meaning == FL_MEANING_VARIABLE || node->op == FL_OP_LITERAL)
        hash = mix_text (hash, node->text);
      else if (node->meaning == FL_MEANING_AREA)
        hash = mix_area (hash, fl_names_get_areas (names, node->text), room);
      else if (node->meaning == FL_MEANING_ITEM)
        hash = mix (hash, fl_node_get_id (fl_item_at (names->project->items, node->number - 1)));
      else
        hash = mix (hash, node->number);
      for (guint i = 0; i < node->n_arguments; i++)
        hash = mix_nodes (hash, node->arguments[i], room, names);
    }
  return mix (hash, FL_N_OPS);
}

guint32
fl_condition_hash (const FlAstNode *condition, const FlRoom *room, const FlNames *names)
{
  return mix_nodes (HASH_BASIS, condition, room, names);
}
