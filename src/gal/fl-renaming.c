#include "fl-renaming.h"

#include <glib/gi18n-lib.h>

#include "fl-charset.h"
#include "fl-error.h"
#include "fl-item-words.h"
#include "fl-lexer.h"
#include "fl-name-search.h"
#include "fl-resolver.h"
#include "fl-sound.h"
#include "fl-start-state.h"
#include "fl-world.h"

/* What has been renamed. */
typedef struct
{
  FlMeaning meaning;
  int number;  /* its own, or that of a region's or door's room */
  int partner; /* the item that an actor is, or the actor that an item is; else 0 */
} Subject;

/* What a word in logic stands for. */
typedef struct
{
  FlMeaning meaning;
  guint8 number;
} Referent;

/* The logic of one room, or of the game. */
typedef struct
{
  const FlRoom *room; /* NULL for the game's */
  const char *source;
  GArray *mentions; /* of FlMention; has at least all those of the two words */
} Logic;

typedef struct
{
  FlProject *draft;
  const char *new_name;
  char *old_word, *new_word;
  guint old_hash, new_hash;
  FlNames *before, *after;
  Subject subject;
  GArray *logics;                  /* of Logic, the game's first */
  gboolean old_is_own, new_is_own; /* logic sets a flag or variable of that name */
} Renaming;

static void
renaming_clear (Renaming *self)
{
  for (guint i = 0; i < self->logics->len; i++)
    g_array_unref (g_array_index (self->logics, Logic, i).mentions);
  g_array_unref (self->logics);
  g_clear_pointer (&self->after, fl_names_unref);
  fl_names_unref (self->before);
  g_free (self->old_word);
  g_free (self->new_word);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Renaming, renaming_clear)

/* The index of the entry that has been renamed, or -1. */
static int
find_renamed (const GPtrArray *before, const GPtrArray *after)
{
  for (guint i = 0; i < MIN (before->len, after->len); i++)
    if (fl_list_get (before, i) != fl_list_get (after, i) &&
        !g_str_equal (fl_node_get_name (fl_list_get (before, i)),
                      fl_node_get_name (fl_list_get (after, i))))
      return i;
  return -1;
}

static Subject
find_subject (const FlNames *names, const FlProject *after)
{
  const FlProject *before = names->project;
  int i;

  if ((i = find_renamed (before->items, after->items)) >= 0)
    return (Subject){ FL_MEANING_ITEM, i + 1, names->actor_of_item[i + 1] };
  if ((i = find_renamed (before->actors, after->actors)) >= 0)
    {
      const FlActor *actor = fl_actor_at (before->actors, i);

      return (Subject){ FL_MEANING_ACTOR, actor->number, names->item_of_actor[actor->number] };
    }
  if ((i = find_renamed (before->sprites, after->sprites)) >= 0)
    return (Subject){ FL_MEANING_SPRITE, fl_sprite_at (before->sprites, i)->number, 0 };
  if ((i = find_renamed (before->sounds, after->sounds)) >= 0)
    return (Subject){ FL_MEANING_SOUND, fl_sound_at (before->sounds, i)->number, 0 };
  for (guint r = 0; r < before->rooms->len; r++)
    {
      const FlRoom *room = fl_room_at (before->rooms, r), *now = fl_room_at (after->rooms, r);

      if (!g_str_equal (room->name, now->name))
        return (Subject){ FL_MEANING_ROOM, room->number, 0 };
      if (find_renamed (room->doors, now->doors) >= 0 ||
          find_renamed (room->regions, now->regions) >= 0)
        return (Subject){ FL_MEANING_AREA, room->number, 0 };
    }
  return (Subject){ FL_MEANING_NONE, 0, 0 };
}

/* The number of the item or actor, by @meaning, that gets the new name; else 0. */
static int
get_renamed (const Renaming *self, FlMeaning meaning)
{
  return self->subject.meaning == meaning ? self->subject.number : self->subject.partner;
}

static const char *
compare_word (const Renaming *self, const Logic *logic, const FlMention *mention)
{
  g_autofree char *word =
      fl_word_fold (logic->source + mention->span.start, mention->span.end - mention->span.start);

  return g_str_equal (word, self->old_word)   ? self->old_word
         : g_str_equal (word, self->new_word) ? self->new_word
                                              : NULL;
}

/* Returns whichever of the two words is at @mention, or NULL. */
static inline const char *
get_word (const Renaming *self, const Logic *logic, const FlMention *mention)
{
  return mention->hash == self->old_hash || mention->hash == self->new_hash
             ? compare_word (self, logic, mention)
             : NULL;
}

static gboolean
is_own_role (FlRole role)
{
  return role >= FL_ROLE_FLAG && role <= FL_ROLE_TIMER;
}

static void
add_logic (Renaming *self, const FlProgram *program, const FlRoom *room, const char *source)
{
  const FlUnitResult *result = program == NULL ? NULL
                               : room != NULL  ? &program->rooms[room->number]
                                               : &program->game;
  const FlUse setting = FL_USE_SET | FL_USE_COUNTED;
  Logic logic = { room, source, NULL };

  if (result != NULL && result->summary != NULL &&
      g_str_equal (result->diagnostics->source, source))
    {
      logic.mentions = g_array_ref (result->summary->mentions);
      self->old_is_own |= (fl_summary_get_uses (result->summary, self->old_word) & setting) != 0;
      self->new_is_own |= (fl_summary_get_uses (result->summary, self->new_word) & setting) != 0;
    }
  else
    {
      logic.mentions =
          fl_search_names (source, (const char *[]){ self->old_word, self->new_word, NULL });
      for (guint i = 0; i < logic.mentions->len; i++)
        {
          const FlMention *mention = &g_array_index (logic.mentions, FlMention, i);

          if (mention->role == FL_ROLE_FLAG || mention->role == FL_ROLE_VARIABLE)
            *(get_word (self, &logic, mention) == self->old_word ? &self->old_is_own
                                                                 : &self->new_is_own) = TRUE;
        }
    }
  g_array_append_val (self->logics, logic);
}

/* Where a broken statement gives no hint, a word is taken for the thing that is being renamed. */
static FlRole
get_role (const Renaming *self, const FlMention *mention, const char *word)
{
  static const FlRole roles[] = {
    [FL_MEANING_ACTOR] = FL_ROLE_ACTOR,   [FL_MEANING_ITEM] = FL_ROLE_ITEM,
    [FL_MEANING_SPRITE] = FL_ROLE_SPRITE, [FL_MEANING_ROOM] = FL_ROLE_ROOM,
    [FL_MEANING_SOUND] = FL_ROLE_SOUND,   [FL_MEANING_AREA] = FL_ROLE_AREA,
  };
  const gboolean is_own = word == self->old_word ? self->old_is_own : self->new_is_own;

  if (mention->role >= FL_ROLE_FLAG)
    return mention->role;
  if (is_own)
    return FL_ROLE_VARIABLE;
  if (mention->role == FL_ROLE_VALUE)
    return FL_ROLE_VALUE;
  return fl_keyword_find (word) == NULL ? roles[self->subject.meaning] : FL_ROLE_VARIABLE;
}

/* Has FL_MEANING_NONE unless the word stands for one thing. It is never FL_MEANING_CONSTANT. */
static Referent
look_up (const FlNames *names, const FlRoom *room, const char *word, FlRole role)
{
  FlAstNode node = { FL_OP_NAME, .text = word };

  if (is_own_role (role) || fl_ast_node_look_up (&node, role, room, names) < 0)
    node.meaning = FL_MEANING_NONE;
  else if (node.meaning == FL_MEANING_CONSTANT)
    node.meaning =
        fl_names_find (names, FL_MEANING_ROOM, word) >= 0 ? FL_MEANING_ROOM : FL_MEANING_ACTOR;
  return (Referent){ node.meaning, node.number };
}

static gboolean
is_subject (const Renaming *self, const Logic *logic, Referent node)
{
  const Subject *subject = &self->subject;

  if (node.meaning == FL_MEANING_AREA)
    return subject->meaning == FL_MEANING_AREA &&
           !fl_names_has_area (self->after, logic->room, self->old_word);
  if (node.meaning == subject->meaning)
    return node.number == subject->number;
  return (node.meaning == FL_MEANING_ACTOR || node.meaning == FL_MEANING_ITEM) &&
         subject->partner != 0 && node.number == subject->partner;
}

/* Whether @logic has the old word as the name of a @meaning. */
static gboolean
names_a (const Renaming *self, const Logic *logic, FlMeaning meaning)
{
  for (guint i = 0; i < logic->mentions->len; i++)
    {
      const FlMention *mention = &g_array_index (logic->mentions, FlMention, i);
      const char *word = get_word (self, logic, mention);

      if (word == self->old_word &&
          look_up (self->before, logic->room, word, get_role (self, mention, word)).meaning ==
              meaning)
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_old_word (const Renaming *self, gconstpointer node)
{
  g_autofree char *word = fl_word_from_name (fl_node_get_name (node));

  return g_str_equal (word, self->old_word);
}

static void
rename_areas (const Renaming *self, const FlRoom *room)
{
  for (guint i = 0; i < room->doors->len; i++)
    if (has_old_word (self, fl_door_at (room->doors, i)))
      {
        FlDoor *door = fl_door_edit_at (fl_project_edit_room (self->draft, room->number)->doors, i);

        fl_node_set_string (&door->name, self->new_name);
      }
  for (guint i = 0; i < room->regions->len; i++)
    if (has_old_word (self, fl_region_at (room->regions, i)))
      {
        FlRegion *region =
            fl_region_edit_at (fl_project_edit_room (self->draft, room->number)->regions, i);

        fl_node_set_string (&region->name, self->new_name);
      }
}

/* Areas that one word in logic stands for stay together. */
static void
rename_namesakes (const Renaming *self)
{
  const gboolean everywhere =
      names_a (self, &g_array_index (self->logics, Logic, 0), FL_MEANING_AREA);

  for (guint i = 1; i < self->logics->len; i++)
    {
      const Logic *logic = &g_array_index (self->logics, Logic, i);

      if (everywhere ||
          (logic->room->number == self->subject.number && names_a (self, logic, FL_MEANING_AREA)))
        rename_areas (self, logic->room);
    }
}

/* The starting states of version 1 know an item by its name as the game shows it. */
static char *
dup_shown_name (const char *name)
{
  g_autofree char *encoded = fl_charset_encode_lossy (name);

  return fl_charset_decode (encoded);
}

static void
rename_item (const Renaming *self, guint index)
{
  g_autofree char *old_name =
      dup_shown_name (fl_node_get_name (fl_item_at (self->before->project->items, index)));
  const int id = fl_item_at (self->draft->items, index)->id;
  GPtrArray *states = self->draft->start_states;

  fl_node_set_string (&fl_item_edit_at (self->draft->items, index)->name, self->new_name);
  for (guint i = 0; i < states->len; i++)
    for (guint j = 0; j < fl_start_state_at (states, i)->values->len; j++)
      {
        const FlSavedValue *value = fl_saved_value_at (fl_start_state_at (states, i)->values, j);
        FlSavedValue *draft;

        if (value->kind != FL_VALUE_ITEM ||
            (value->item != 0 ? value->item != id : !g_str_equal (value->name, old_name)))
          continue;
        draft = fl_saved_value_edit_at (fl_start_state_edit_at (states, i)->values, j);
        fl_node_set_string (&draft->name, self->new_name);
        draft->item = id;
      }
}

static void
rename_actor (const Renaming *self, int number)
{
  GPtrArray *actors = self->draft->actors;

  for (guint i = 0; i < actors->len; i++)
    if (fl_actor_at (actors, i)->number == number)
      fl_node_set_string (&fl_actor_edit_at (actors, i)->name, self->new_name);
}

/* Whether the parser takes @word for a name where one in @role stands. */
static gboolean
can_be_written (const char *word, FlRole role)
{
  FlLexer lexer = { word, { 0, strlen (word) } };
  const FlToken token = fl_lexer_next (&lexer);
  const FlKeyword *keyword = fl_keyword_find (word);

  if (token.kind != FL_TOKEN_WORD || token.span.end != lexer.left.end)
    return FALSE;
  return keyword == NULL ||
         (role != FL_ROLE_VALUE && keyword->follows == NULL && !keyword->is_joining &&
          !g_strv_contains ((const char *[]){ "ego", "room", "previous-room", NULL }, word));
}

static gboolean
fail_on_clash (const Renaming *self, GError **error)
{
  g_set_error (error, FL_ERROR, FL_ERROR_AMBIGUOUS,
               _ ("Logic could not tell “%s” from something else of that name"), self->new_name);
  return FALSE;
}

static gboolean
means (const Renaming *self, const Logic *logic, const char *word, FlRole role, Referent node)
{
  const Referent now = look_up (self->after, logic->room, word, role);

  return now.meaning == node.meaning && now.number == node.number;
}

/* A name that would be read as something else gives way to the number, where there is one. */
static gboolean
append_name (const Renaming *self,
             const Logic *logic,
             FlRole role,
             Referent node,
             GString *out,
             GError **error)
{
  if (can_be_written (self->new_word, role))
    {
      g_string_append (out, self->new_word);
      return means (self, logic, self->new_word, role, node) || fail_on_clash (self, error);
    }
  g_string_append_printf (out, "%d", node.number);
  if (node.meaning != FL_MEANING_AREA && node.meaning != FL_MEANING_ITEM)
    return TRUE;
  g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
               _ ("Logic names this, and would not read “%s” as a name"), self->new_name);
  return FALSE;
}

/* A new door or region joins those whose name it is first given. */
static gboolean
has_default_name (const Renaming *self)
{
  g_autofree char *door = fl_word_from_name (_ ("Door"));
  g_autofree char *region = fl_word_from_name (_ ("Region"));
  g_autofree char *stem = g_strdup (self->old_word);

  g_strchomp (g_strdelimit (stem, "-0123456789", ' '));
  return *stem == '\0' || g_str_equal (stem, door) || g_str_equal (stem, region);
}

static guint
count_areas (const FlNames *names, const FlRoom *room, const char *word)
{
  const GArray *places = fl_names_get_areas (names, word);
  guint count = 0;

  for (guint i = 0; places != NULL && i < places->len; i++)
    count += room == NULL || g_array_index (places, FlNamedArea, i).room == room->number;
  return count;
}

/* Whether a mention of areas by @word would take in more of them than it did. */
static gboolean
joins_areas (const Renaming *self, const Logic *logic, const char *word)
{
  return count_areas (self->after, logic->room, self->new_word) >
             count_areas (self->before, logic->room, word) &&
         !has_default_name (self);
}

/* Sets @name to what the mention of @word must become, unless it stays. */
static gboolean
choose_new_word (const Renaming *self,
                 const Logic *logic,
                 const char *word,
                 FlRole role,
                 GString *name,
                 GError **error)
{
  const Referent node = look_up (self->before, logic->room, word, role);
  const gboolean moves = word == self->old_word && is_subject (self, logic, node);

  if (node.meaning == FL_MEANING_NONE)
    return TRUE;
  if (node.meaning == FL_MEANING_AREA && (moves || word == self->new_word) &&
      joins_areas (self, logic, word))
    return fail_on_clash (self, error);
  if (moves)
    return append_name (self, logic, role, node, name, error);
  return means (self, logic, word, role, node) || fail_on_clash (self, error);
}

static gboolean
rewrite (const Renaming *self, const Logic *logic, GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL), name = g_string_new (NULL);
  const char *judged_word = NULL;
  FlRole judged_role = FL_ROLE_KEYWORD;
  guint n_copied = 0;

  for (guint i = 0; i < logic->mentions->len; i++)
    {
      const FlMention *mention = &g_array_index (logic->mentions, FlMention, i);
      const char *word = get_word (self, logic, mention);

      if (word == NULL)
        continue;
      /* Mentions in a row are often alike. */
      if ((word != judged_word || mention->role != judged_role) &&
          !choose_new_word (self, logic, word, get_role (self, mention, word),
                            g_string_truncate (name, 0), error))
        return FALSE;
      judged_word = word;
      judged_role = mention->role;
      if (name->len == 0)
        continue;
      g_string_append_len (out, logic->source + n_copied, mention->span.start - n_copied);
      g_string_append (out, name->str);
      n_copied = mention->span.end;
    }
  if (n_copied > 0)
    fl_node_set_string (logic->room != NULL
                            ? &fl_project_edit_room (self->draft, logic->room->number)->logic
                            : &self->draft->logic,
                        g_string_append (out, logic->source + n_copied)->str);
  return TRUE;
}

static gboolean
is_named_in_logic (const Renaming *self)
{
  for (guint i = 0; i < self->logics->len; i++)
    if (names_a (self, &g_array_index (self->logics, Logic, i), self->subject.meaning))
      return TRUE;
  return FALSE;
}

/* Giving an actor an item's name is how the two are made one, so that is left to new things. */
static gboolean
check_pairs (const Renaming *self, GError **error)
{
  const int item = get_renamed (self, FL_MEANING_ITEM),
            actor = get_renamed (self, FL_MEANING_ACTOR);
  const FlMeaning other = item != 0 ? FL_MEANING_ACTOR : FL_MEANING_ITEM;
  const int namesake = fl_names_find (self->before, other, self->new_word);

  if (*self->new_word == '\0')
    {
      if (self->subject.partner == 0)
        return TRUE;
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID,
                   _ ("An actor that is an item needs a name with a letter or a digit"));
      return FALSE;
    }
  if (item != 0 && fl_names_find (self->after, FL_MEANING_ITEM, self->new_word) != item)
    {
      g_set_error (error, FL_ERROR, FL_ERROR_AMBIGUOUS, _ ("Another item is named “%s”"),
                   self->new_name);
      return FALSE;
    }
  if (namesake == FL_NAME_UNKNOWN ||
      (namesake > 0 && (item == 0 || actor == 0) && !is_named_in_logic (self) &&
       (item != 0 || self->before->actor_of_item[namesake] == 0)))
    return TRUE;
  return fail_on_clash (self, error);
}

static gboolean
check_own_names (const Renaming *self, GError **error)
{
  if (!self->new_is_own || (fl_names_find (self->after, FL_MEANING_ROOM, self->new_word) ==
                                fl_names_find (self->before, FL_MEANING_ROOM, self->new_word) &&
                            fl_names_find (self->after, FL_MEANING_ACTOR, self->new_word) ==
                                fl_names_find (self->before, FL_MEANING_ACTOR, self->new_word)))
    return TRUE;
  g_set_error (error, FL_ERROR, FL_ERROR_AMBIGUOUS, _ ("Logic has a flag or variable named “%s”"),
               self->new_word);
  return FALSE;
}

static gboolean
is_actor_or_item (const Renaming *self)
{
  return self->subject.meaning == FL_MEANING_ACTOR || self->subject.meaning == FL_MEANING_ITEM;
}

static gboolean
rewrite_all (Renaming *self, const FlProgram *program, GError **error)
{
  const FlProject *before = self->before->project;
  g_autoptr (FlProject) renamed = NULL;

  add_logic (self, program, NULL, before->logic);
  for (guint i = 0; i < before->rooms->len; i++)
    {
      const FlRoom *room = fl_room_at (before->rooms, i);

      add_logic (self, program, room, room->logic);
    }
  if (self->subject.meaning == FL_MEANING_AREA)
    rename_namesakes (self);
  renamed = fl_project_copy (self->draft);
  self->after = fl_names_new (renamed);
  if (!check_own_names (self, error) || (is_actor_or_item (self) && !check_pairs (self, error)))
    return FALSE;
  for (guint i = 0; i < self->logics->len; i++)
    if (!rewrite (self, &g_array_index (self->logics, Logic, i), error))
      return FALSE;
  return TRUE;
}

gboolean
fl_rename_in_logic (FlProject *draft,
                    const FlProject *before,
                    const FlProgram *program,
                    const char *old_name,
                    const char *new_name,
                    GError **error)
{
  g_autofree char *name = g_strdup (new_name); /* which may be the draft's own */
  g_auto (Renaming) self = {
    .draft = draft,
    .new_name = name,
    .old_word = fl_word_from_name (old_name),
    .new_word = fl_word_from_name (new_name),
    .before = fl_names_new (before),
    .logics = g_array_new (FALSE, FALSE, sizeof (Logic)),
  };
  int item;

  self.old_hash = g_str_hash (self.old_word);
  self.new_hash = g_str_hash (self.new_word);
  self.subject = find_subject (self.before, draft);
  item = get_renamed (&self, FL_MEANING_ITEM);
  if (item != 0)
    rename_item (&self, item - 1);
  rename_actor (&self, get_renamed (&self, FL_MEANING_ACTOR));
  if (self.subject.meaning != FL_MEANING_NONE && !g_str_equal (self.old_word, self.new_word) &&
      !rewrite_all (&self, program, error))
    return FALSE;
  return item == 0 || fl_item_words_keep (draft, before, item - 1, error);
}
