#include "fl-mentions.h"

#include "fl-lexer.h"
#include "fl-references.h"
#include "fl-reserved.h"
#include "fl-resolver.h"
#include "fl-sound.h"
#include "fl-world.h"

typedef struct
{
  int line, offset, target;
} Mention;

typedef struct
{
  const FlProject *project;
  const FlNames *names; /* NULL until a text has to be resolved, as is the vocabulary */
  FlVocabulary *vocabulary;
  GHashTable *earlier, *found; /* arrays of Mention, by a room's number and its logic */
  const FlRoom *room;          /* whose logic this is; NULL for the game's */
  const char *logic;
  GArray *mentions;
} Recorder;

/*
 * What was found in the last project. It holds for any other with the same names, so that a save or
 * a merge resolves only the logic that has changed. It has no nodes, which would keep a project.
 */
static GHashTable *cached_mentions;
static char *cached_names;
G_LOCK_DEFINE_STATIC (cached_mentions);

/* The line that begins at @start, without its indent. */
static FlSpan
measure_line (const char *logic, guint start)
{
  start += strspn (logic + start, " \t");
  return (FlSpan){ start, start + strcspn (logic + start, "\n") };
}

static int
hash_line (const char *logic, FlSpan line)
{
  return (int) (fl_text_hash (logic + line.start, line.end - line.start) % FL_MAX_ID);
}

static void
add_mention (Recorder *self, const FlAstNode *node, gconstpointer target)
{
  guint start = node->span.start;
  Mention mention;
  FlSpan line;

  while (start > 0 && self->logic[start - 1] != '\n')
    start--;
  line = measure_line (self->logic, start);
  mention = (Mention){ hash_line (self->logic, line), (int) (node->span.start - line.start),
                       fl_node_get_id (target) };
  g_array_append_val (self->mentions, mention);
}

static void
collect_places (const GPtrArray *places, const char *word, GPtrArray *found)
{
  for (guint i = 0; i < places->len; i++)
    {
      g_autofree char *other = fl_word_from_name (fl_node_get_name (places->pdata[i]));

      if (g_str_equal (word, other))
        g_ptr_array_add (found, places->pdata[i]);
    }
}

/* Places that share a name count as one, so all of them are meant. */
static void
record_places (Recorder *self, const FlAstNode *node)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();
  gboolean is_needed = FALSE;

  for (guint i = 0; i < self->project->rooms->len; i++)
    {
      const FlRoom *room = fl_room_at (self->project->rooms, i);

      if (self->room != NULL && self->room != room)
        continue;
      collect_places (room->regions, node->text, found);
      collect_places (room->doors, node->text, found);
    }
  for (guint i = 0; i < found->len; i++)
    is_needed |= fl_node_has_random_id (found->pdata[i]);
  for (guint i = 0; is_needed && i < found->len; i++)
    add_mention (self, node, found->pdata[i]);
}

/* Returns NULL if there is none. */
static gconstpointer
get_target (const Recorder *self, const FlAstNode *node, FlMeaning meaning)
{
  if (meaning == FL_MEANING_CONSTANT)
    meaning = fl_names_find (self->names, FL_MEANING_ROOM, node->text) >= 0 ? FL_MEANING_ROOM
                                                                            : FL_MEANING_ACTOR;
  switch (meaning)
    {
    case FL_MEANING_ROOM:
      return fl_project_get_room (self->project, node->number);
    case FL_MEANING_SPRITE:
      return fl_project_get_sprite (self->project, node->number);
    case FL_MEANING_SOUND:
      return fl_project_get_sound_by_number (self->project, node->number);
    case FL_MEANING_ACTOR:
      return fl_world_get_actor (self->project, node->number);
    case FL_MEANING_ITEM:
      return fl_item_at (self->project->items, node->number - 1);
    default:
      return NULL;
    }
}

/* The number in "ROOM = 9" is a room's. */
static FlMeaning
get_compared_meaning (const FlAstNode *parent)
{
  for (int i = 0; parent != NULL && (parent->op == FL_OP_EQUAL || parent->op == FL_OP_UNEQUAL) &&
                  i < parent->n_arguments;
       i++)
    {
      const FlAstNode *side = parent->arguments[i];

      if (side == NULL || side->op != FL_OP_RESERVED)
        continue;
      if (side->number == FL_VAR_ROOM || side->number == FL_VAR_PREVIOUS_ROOM)
        return FL_MEANING_ROOM;
      if (side->number == FL_VAR_EDGE_ACTOR)
        return FL_MEANING_ACTOR;
    }
  return FL_MEANING_NONE;
}

static void
record_terms (Recorder *self, const FlAstNode *list, const FlAstNode *parent)
{
  for (const FlAstNode *node = list; node != NULL; node = node->next)
    {
      const gboolean is_value =
          node->op == FL_OP_NUMBER && node->meaning == FL_MEANING_NONE && node->phrase == NULL;
      gconstpointer target =
          get_target (self, node, is_value ? get_compared_meaning (parent) : node->meaning);

      if (node->meaning == FL_MEANING_AREA)
        record_places (self, node);
      else if (fl_node_has_random_id (target))
        add_mention (self, node, target);
      for (int i = 0; i < node->n_arguments; i++)
        record_terms (self, node->arguments[i], node);
    }
}

static GArray *
resolve_logic (Recorder *self, const FlRoom *room, const char *logic)
{
  g_autoptr (FlSyntax) syntax = fl_syntax_parse (logic);
  g_autoptr (FlDiagnostics) diagnostics = fl_diagnostics_new (logic);

  if (self->names == NULL)
    {
      self->names = fl_names_new (self->project);
      self->vocabulary = fl_vocabulary_new (self->project);
    }
  fl_summary_unref (fl_syntax_resolve (syntax, room, self->names, self->vocabulary, diagnostics));
  self->room = room;
  self->logic = logic;
  self->mentions = g_array_new (FALSE, FALSE, sizeof (Mention));
  record_terms (self, syntax->statements, NULL);
  return g_steal_pointer (&self->mentions);
}

/* Lends the mentions in @logic. */
static const GArray *
get_mentions (Recorder *self, const FlRoom *room, const char *logic)
{
  char *key = g_strdup_printf ("%d %s", room != NULL ? room->number : -1, logic);
  GArray *mentions = self->earlier != NULL ? g_hash_table_lookup (self->earlier, key) : NULL;

  mentions = mentions != NULL ? g_array_ref (mentions) : resolve_logic (self, room, logic);
  g_hash_table_insert (self->found, key, mentions);
  return mentions;
}

static void
append_nodes (GPtrArray *list, const GArray *mentions)
{
  for (guint i = 0; i < mentions->len; i++)
    {
      const Mention *mention = &g_array_index (mentions, Mention, i);
      FlLogicMention *node = fl_node_new (&fl_logic_mention_type);

      node->line = mention->line;
      node->offset = mention->offset;
      node->target = mention->target;
      g_ptr_array_add (list, node);
    }
}

static void
describe_list (GString *text, const GPtrArray *list)
{
  for (guint i = 0; i < list->len; i++)
    {
      const FlNode *node = list->pdata[i];
      const FlField *number = fl_node_type_find_field (node->type, FL_HOLDS_NUMBER);
      const char *name = fl_node_get_name (node);

      g_string_append_printf (text, "%d %d %zu:%s", fl_node_get_id (node),
                              number != NULL ? G_STRUCT_MEMBER (int, node, number->offset) : 0,
                              strlen (name), name);
    }
  g_string_append_c (text, '\n');
}

/* All that decides which thing a name or a number in logic stands for. */
static char *
describe_names (const FlProject *project)
{
  GString *text = g_string_new (NULL);

  describe_list (text, project->rooms);
  describe_list (text, project->sprites);
  describe_list (text, project->sounds);
  describe_list (text, project->actors);
  describe_list (text, project->items);
  for (guint i = 0; i < project->rooms->len; i++)
    {
      describe_list (text, fl_room_at (project->rooms, i)->regions);
      describe_list (text, fl_room_at (project->rooms, i)->doors);
    }
  return g_string_free (text, FALSE);
}

/* Returns NULL if the last project had other @names. */
static GHashTable *
ref_cached_mentions (const char *names)
{
  GHashTable *mentions;

  G_LOCK (cached_mentions);
  mentions = g_strcmp0 (names, cached_names) == 0 ? g_hash_table_ref (cached_mentions) : NULL;
  G_UNLOCK (cached_mentions);
  return mentions;
}

/* Takes both. */
static void
cache_mentions (char *names, GHashTable *mentions)
{
  G_LOCK (cached_mentions);
  g_free (cached_names);
  g_clear_pointer (&cached_mentions, g_hash_table_unref);
  cached_names = names;
  cached_mentions = mentions;
  G_UNLOCK (cached_mentions);
}

static gboolean
lists_random_id (const GPtrArray *list)
{
  for (guint i = 0; i < list->len; i++)
    if (fl_node_has_random_id (list->pdata[i]))
      return TRUE;
  return FALSE;
}

static gboolean
can_have_mentions (const FlProject *project)
{
  for (guint i = 0; i < project->rooms->len; i++)
    {
      const FlRoom *room = fl_room_at (project->rooms, i);

      if (fl_node_has_random_id (room) || lists_random_id (room->doors) ||
          lists_random_id (room->regions))
        return TRUE;
    }
  return lists_random_id (project->sprites) || lists_random_id (project->actors) ||
         lists_random_id (project->items) || lists_random_id (project->sounds);
}

void
fl_mentions_record (FlProject *draft)
{
  g_autoptr (FlProject) project = NULL;
  g_autoptr (GHashTable) earlier = NULL;
  Recorder self;
  char *names;

  g_return_if_fail (draft != NULL);

  if (!can_have_mentions (draft))
    return;
  project = fl_project_copy (draft);
  names = describe_names (project);
  earlier = ref_cached_mentions (names);
  self = (Recorder){ project, .earlier = earlier,
                     .found = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                                     (GDestroyNotify) g_array_unref) };
  append_nodes (draft->mentions, get_mentions (&self, NULL, project->logic));
  for (guint i = 0; i < project->rooms->len; i++)
    {
      const FlRoom *room = fl_room_at (project->rooms, i);
      const GArray *mentions = get_mentions (&self, room, room->logic);

      if (mentions->len > 0)
        append_nodes (fl_room_edit_at (draft->rooms, i)->mentions, mentions);
    }
  cache_mentions (names, self.found);
  g_clear_pointer (&self.names, fl_names_unref);
  g_clear_pointer (&self.vocabulary, fl_vocabulary_free);
}

static int
compare_mentions (gconstpointer a, gconstpointer b)
{
  const FlLogicMention *first = *(FlLogicMention *const *) a,
                       *second = *(FlLogicMention *const *) b;

  return first->offset != second->offset ? first->offset - second->offset
                                         : first->target - second->target;
}

/* From the hash of each line to its mentions, from left to right. */
static GHashTable *
index_by_line (const GPtrArray *mentions)
{
  GHashTable *lines = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GPtrArray) sorted = g_ptr_array_new ();

  g_ptr_array_extend (sorted, (GPtrArray *) mentions, NULL, NULL);
  g_ptr_array_sort (sorted, compare_mentions);
  for (guint i = 0; i < sorted->len; i++)
    {
      gpointer key = GINT_TO_POINTER (((const FlLogicMention *) sorted->pdata[i])->line);
      GPtrArray *line = g_hash_table_lookup (lines, key);

      if (line == NULL)
        g_hash_table_insert (lines, key, line = g_ptr_array_new ());
      if (line->len == 0 || !fl_node_equal (line->pdata[line->len - 1], sorted->pdata[i]))
        g_ptr_array_add (line, sorted->pdata[i]);
    }
  return lines;
}

static void
find_in_line (const char *logic, FlSpan line, const FlLogicMention *mention, GArray *found)
{
  const guint start = line.start + mention->offset;
  FlFoundMention *last =
      found->len > 0 ? &g_array_index (found, FlFoundMention, found->len - 1) : NULL;
  FlFoundMention entry = { .target = mention->target };
  FlToken token;

  if (start >= line.end || (gint32) g_utf8_get_char_validated (logic + start, -1) < 0)
    return;
  token = fl_lexer_next (&(FlLexer){ logic, { start, line.end } });
  entry.span = token.span;
  entry.is_number = token.kind == FL_TOKEN_NUMBER;
  entry.is_shared = last != NULL && last->span.end > token.span.start;
  if (entry.is_shared)
    last->is_shared = TRUE;
  if (entry.is_number || token.kind == FL_TOKEN_WORD)
    g_array_append_val (found, entry);
}

GArray *
fl_mentions_find (const char *logic, const GPtrArray *mentions)
{
  g_autoptr (GHashTable) lines = NULL;
  GArray *found;

  g_return_val_if_fail (logic != NULL && mentions != NULL, NULL);

  lines = index_by_line (mentions);
  found = g_array_new (FALSE, FALSE, sizeof (FlFoundMention));
  for (guint start = 0; mentions->len > 0 && logic[start] != '\0';)
    {
      const FlSpan line = measure_line (logic, start);
      const GPtrArray *in_line =
          g_hash_table_lookup (lines, GINT_TO_POINTER (hash_line (logic, line)));

      for (guint i = 0; in_line != NULL && i < in_line->len; i++)
        find_in_line (logic, line, in_line->pdata[i], found);
      start = line.end + (logic[line.end] == '\n');
    }
  return found;
}
