#include "fl-resolver.h"

#include <glib/gi18n-lib.h>

#include "fl-engine.h"
#include "fl-shadowing.h"
#include "fl-spelling.h"

typedef struct
{
  const FlRoom *room;
  const FlNames *names;
  FlVocabulary *vocabulary;
  FlDiagnostics *diagnostics;
  FlFacts *facts;
} Resolver;

/* What a name in each role may mean, in the order in which that is tried. */
static const struct
{
  FlMeaning meanings[2];
  const char *fix;
} roles[] = {
  [FL_ROLE_ACTOR] = { { FL_MEANING_ACTOR }, N_ ("Add one on the World page.") },
  [FL_ROLE_ITEM] = { { FL_MEANING_ITEM }, N_ ("Add it to the list of items.") },
  [FL_ROLE_THING] = { { FL_MEANING_ACTOR, FL_MEANING_ITEM },
                      N_ ("Add an actor on the World page, or an item to the list of items.") },
  [FL_ROLE_SPRITE] = { { FL_MEANING_SPRITE }, N_ ("Add one on the Sprites page.") },
  [FL_ROLE_ROOM] = { { FL_MEANING_ROOM },
                     N_ ("Give a room’s number, or its name with hyphens for spaces.") },
  [FL_ROLE_AREA] = { { FL_MEANING_ROOM }, N_ ("Draw a region on the World page.") },
};

static const FlTrait traits[FL_N_OPS] = {
  [FL_OP_PUT] = FL_TRAIT_PLACED,
  [FL_OP_DRAW] = FL_TRAIT_PLACED,
  [FL_OP_ERASE] = FL_TRAIT_PLACED,
  [FL_OP_FOLLOW] = FL_TRAIT_FOLLOWS,
  [FL_OP_MOVE] = FL_TRAIT_MOVES,
  [FL_OP_ARRIVED] = FL_TRAIT_MOVES,
  [FL_OP_POSE] = FL_TRAIT_POSES,
  [FL_OP_ANIMATE] = FL_TRAIT_POSES,
  [FL_OP_PLAY] = FL_TRAIT_POSES | FL_TRAIT_PLAYS,
  [FL_OP_FINISHED] = FL_TRAIT_PLAYS,
  [FL_OP_CHANGE] = FL_TRAIT_CHANGES,
};

static void resolve_list (Resolver *self, FlTerm *term);

static void
report_unknown (Resolver *self, const FlTerm *term, FlRole role, const char *typed)
{
  g_autofree char *cause =
      /* Translators: the first %s is a phrase such as “an actor”. */
      g_strdup_printf (_ ("Expected %s, but none is called “%s”."), fl_role_describe (role), typed);
  FlSpelling spelling = { .word = term->text };

  if (self->diagnostics->entries->len >= FL_MAX_DIAGNOSTICS)
    spelling.word = ""; /* nobody will read the suggestion, so let it be quick */
  for (guint i = 0; i < G_N_ELEMENTS (roles[role].meanings); i++)
    if (roles[role].meanings[i] != FL_MEANING_NONE)
      fl_spelling_consider_keys (&spelling, self->names->tables[roles[role].meanings[i]]);
  if (role == FL_ROLE_AREA)
    fl_spelling_consider_keys (&spelling, self->names->tables[FL_MEANING_AREA]);

  if (role == FL_ROLE_AREA && fl_names_get_areas (self->names, term->text) != NULL)
    fl_diagnostics_error (self->diagnostics, term->span,
                          _ ("“%s” is in another room. Use that room’s logic, or the game’s."),
                          typed);
  else if (spelling.best != NULL)
    /* Translators: the first %s is a sentence that gives the cause. */
    fl_diagnostics_error (self->diagnostics, term->span, _ ("%s Did you mean “%s”?"), cause,
                          spelling.best);
  else
    fl_diagnostics_error (self->diagnostics, term->span, "%s %s", cause, _ (roles[role].fix));
}

static void
report_failure (Resolver *self, const FlTerm *term, FlRole role, int found)
{
  g_autofree char *typed = fl_diagnostics_quote (self->diagnostics, term->span);

  if (found == FL_NAME_AMBIGUOUS)
    fl_diagnostics_error (self->diagnostics, term->span,
                          _ ("More than one thing is called “%s”. Rename one, or give its number."),
                          typed);
  else if (term->op == FL_OP_NUMBER && roles[role].meanings[0] == FL_MEANING_ACTOR)
    fl_diagnostics_warn (self->diagnostics, term->span,
                         _ ("No actor has the number %s, so this has no effect. Add that actor."),
                         typed);
  else
    report_unknown (self, term, role, typed);
}

static int
look_up_by_role (FlTerm *term, FlRole role, const FlRoom *room, const FlNames *names)
{
  int found = FL_NAME_UNKNOWN;

  term->meaning = FL_MEANING_AREA;
  if (role == FL_ROLE_AREA && term->op == FL_OP_NAME && fl_names_has_area (names, room, term->text))
    return 0;
  for (guint i = 0; i < G_N_ELEMENTS (roles[role].meanings) && found == FL_NAME_UNKNOWN; i++)
    {
      term->meaning = roles[role].meanings[i];
      if (term->op == FL_OP_NAME && term->meaning != FL_MEANING_NONE)
        found = fl_names_find (names, term->meaning, term->text);
      else if (fl_names_has_number (names, term->meaning, term->number))
        found = term->number;
    }
  if (found >= 0)
    term->number = found;
  else
    term->meaning = FL_MEANING_NONE;
  return found;
}

/* The number of the room or actor that @word names. */
static int
find_constant (const FlNames *names, const char *word)
{
  const int room = fl_names_find (names, FL_MEANING_ROOM, word);
  const int actor = fl_names_find (names, FL_MEANING_ACTOR, word);

  if (room != FL_NAME_UNKNOWN && actor != FL_NAME_UNKNOWN)
    return FL_NAME_AMBIGUOUS;
  return room != FL_NAME_UNKNOWN ? room : actor;
}

int
fl_term_look_up (FlTerm *term, FlRole role, const FlRoom *room, const FlNames *names)
{
  int found;

  if (role != FL_ROLE_VALUE)
    return look_up_by_role (term, role, room, names);
  found = find_constant (names, term->text);
  term->meaning = found >= 0 ? FL_MEANING_CONSTANT : FL_MEANING_OWN;
  term->number = MAX (found, 0);
  return found;
}

static int
resolve_mention (Resolver *self, FlTerm *term, FlRole role)
{
  if (term->op == FL_OP_NAME)
    g_array_append_vals (self->facts->mentions,
                         &(FlMention){ term->span, g_str_hash (term->text), role }, 1);
  return fl_term_look_up (term, role, self->room, self->names);
}

static void
resolve_editor_name (Resolver *self, FlTerm *term, FlRole role)
{
  const int found = resolve_mention (self, term, role);

  if (found < 0)
    report_failure (self, term, role, found);
}

static void
resolve_value_name (Resolver *self, FlTerm *term)
{
  const int found = resolve_mention (self, term, FL_ROLE_VALUE);

  if (found == FL_NAME_AMBIGUOUS)
    report_failure (self, term, FL_ROLE_ROOM, found);
  else if (found == FL_NAME_UNKNOWN)
    fl_facts_note (self->facts, term->text, FL_USE_READ, term->span);
}

static void
resolve_own_name (Resolver *self, FlTerm *term, FlRole role, const FlTerm *phrase)
{
  FlUse use = role == FL_ROLE_FLAG ? FL_USE_SET : FL_USE_COUNTED;
  FlUsage *usage;

  if (role == FL_ROLE_TIMER)
    use = phrase->op == FL_OP_START ? FL_USE_STARTED : FL_USE_TIMED;
  else if (find_constant (self->names, term->text) != FL_NAME_UNKNOWN)
    fl_diagnostics_error (self->diagnostics, term->span,
                          _ ("“%s” is a room or an actor. Choose another name, such as “%s-done”."),
                          term->text, term->text);
  term->meaning = FL_MEANING_OWN;
  usage = fl_facts_note (self->facts, term->text, use, term->span);
  if (phrase->op == FL_OP_AWARD)
    {
      usage->uses |= FL_USE_AWARDED;
      usage->award = MAX (usage->award, phrase->arguments[0]->number);
    }
}

static void
resolve_sentence (Resolver *self, const FlTerm *term)
{
  g_autoptr (GError) error = NULL;
  FlGroups groups;

  if (!fl_vocabulary_read (self->vocabulary, term->text, &groups, self->facts->words, &error))
    fl_diagnostics_error (self->diagnostics, term->span, "%s", error->message);
}

static void
resolve_argument (Resolver *self, FlTerm *phrase, const FlElement *element)
{
  FlTerm *term = phrase->arguments[element->argument];
  FlRole role = element->role;

  if (term == NULL || role == FL_ROLE_CHOICE)
    return;
  if (role == FL_ROLE_AREA && phrase->arguments[1] != NULL)
    role = FL_ROLE_ROOM;

  if (term->op == FL_OP_RESERVED)
    self->facts->assigns_max_score |= role == FL_ROLE_VARIABLE && term->number == FL_VAR_MAX_SCORE;
  else if (role >= FL_ROLE_ACTOR)
    resolve_editor_name (self, term, role);
  else if (role >= FL_ROLE_FLAG)
    resolve_own_name (self, term, role, phrase);
  else if (role == FL_ROLE_SENTENCE)
    resolve_sentence (self, term);
  else if (term->op != FL_OP_NUMBER)
    resolve_list (self, term);
  else if (term->number < element->min || term->number > element->max)
    fl_diagnostics_error (self->diagnostics, term->span,
                          _ ("This is out of range. Give a value from %d to %d."), element->min,
                          element->max);
}

/* Returns why the phrase cannot be used with the things that it names, or NULL. */
static const char *
find_misuse (const FlTerm *term, FlActorOrItem thing)
{
  const gboolean is_unseen = thing.actor == FL_NO_ACTOR && thing.item != FL_NO_ITEM;

  if (term->op == FL_OP_PUT && thing.actor == FL_EGO)
    return _ ("Ego cannot be put in a room. Use “GO TO room”.");
  if ((term->op == FL_OP_FOLLOW || term->op == FL_OP_WANDER) && thing.actor == FL_EGO)
    return _ ("Ego cannot do this. Name the actor that is to follow ego, or to wander.");
  if (is_unseen && ((term->op == FL_OP_PUT && term->arguments[3] != NULL) ||
                    (term->op == FL_OP_IN && term->arguments[2]->meaning == FL_MEANING_AREA)))
    return _ ("This item has a room but no position. Add an actor with the same name.");
  if (term->op == FL_OP_RANDOM && term->arguments[0]->number > term->arguments[1]->number)
    return _ ("RANDOM takes the lower number first. Swap the two.");
  return NULL;
}

static int
get_order_room (const Resolver *self, const FlTerm *term)
{
  const FlTerm *room;

  if (term->op != FL_OP_GO_TO && term->op != FL_OP_PUT)
    return self->room != NULL ? self->room->number : FL_ANY_ROOM;
  room = term->arguments[term->op == FL_OP_PUT ? 2 : 0];
  return room->meaning == FL_MEANING_ROOM ? room->number : FL_ANY_ROOM;
}

static void
note_order (Resolver *self, const FlTerm *term, int actor)
{
  const gboolean takes_position = term->op == FL_OP_GO_TO || term->op == FL_OP_PUT ||
                                  term->op == FL_OP_DRAW || term->op == FL_OP_MOVE;
  FlOrder order = { .op = term->op, .span = term->span, .actor = actor };

  if (actor == FL_NO_ACTOR || (!takes_position && term->op < FL_OP_OPEN_GATES))
    return;
  order.room = get_order_room (self, term);
  if (takes_position)
    {
      const FlTerm *x = term->arguments[term->n_arguments - 2];
      const FlTerm *y = term->arguments[term->n_arguments - 1];

      order.has_position = x != NULL && x->op == FL_OP_NUMBER && y->op == FL_OP_NUMBER;
      if (order.has_position)
        order.position = (FlPoint){ x->number, y->number };
    }
  g_array_append_val (self->facts->orders, order);
}

static void
resolve_phrase (Resolver *self, FlTerm *term)
{
  const FlProject *project = self->names->project;
  FlActorOrItem thing = { FL_NO_ACTOR, FL_NO_ITEM };
  const char *misuse;

  for (guint i = 0; i < term->phrase->n_elements; i++)
    if (term->phrase->elements[i].role != FL_ROLE_KEYWORD)
      resolve_argument (self, term, &term->phrase->elements[i]);
  if (term->n_arguments > 0)
    thing = fl_names_get_thing (self->names, term->arguments[0]);
  if (thing.actor != FL_NO_ACTOR)
    self->facts->traits[thing.actor] |= traits[term->op];
  note_order (self, term, term->op == FL_OP_GO_TO ? FL_EGO : thing.actor);

  misuse = find_misuse (term, thing);
  if (misuse != NULL)
    fl_diagnostics_error (self->diagnostics, term->span, "%s", misuse);
  if ((term->op == FL_OP_JUMP && project->jump_sprite == FL_NO_SPRITE) ||
      (term->op == FL_OP_DUCK && project->duck_sprite == FL_NO_SPRITE))
    fl_diagnostics_warn (self->diagnostics, term->span,
                         _ ("Ego has no sprite for this. Choose one on the Sprites page."));
}

/* A number that is never 0 is most likely half of what was meant. */
static void
check_conditions (Resolver *self, const FlTerm *term)
{
  for (; term != NULL; term = term->next)
    if (term->meaning == FL_MEANING_CONSTANT)
      fl_diagnostics_error (self->diagnostics, term->span,
                            _ ("A room or actor is no condition. Write “ROOM = %s” or “%s HERE”."),
                            term->text, term->text);
}

static void
resolve_list (Resolver *self, FlTerm *term)
{
  for (; term != NULL; term = term->next)
    if (term->phrase != NULL)
      resolve_phrase (self, term);
    else if (term->op == FL_OP_NAME)
      resolve_value_name (self, term);
    else
      {
        for (guint i = 0; i < term->n_arguments; i++)
          resolve_list (self, term->arguments[i]);
        if (term->op == FL_OP_IF || term->op == FL_OP_WHEN ||
            (term->op >= FL_OP_AND && term->op <= FL_OP_NOT))
          check_conditions (self, term->arguments[0]);
      }
}

static const FlTerm *
find_op (const FlTerm *list, FlOp op)
{
  while (list != NULL && list->op != op)
    list = list->next;
  return list;
}

/* Such a window would open again as soon as it was closed. */
static void
check_else (Resolver *self, const FlTerm *action)
{
  for (; action != NULL && action->op == FL_OP_IF; action = action->arguments[2])
    {
      const FlTerm *condition = action->arguments[0];
      const FlTerm *print = find_op (action->arguments[2], FL_OP_PRINT);

      if (condition->op == FL_OP_AND)
        condition = condition->arguments[0];
      if (find_op (condition, FL_OP_SAID) == NULL)
        return;
      if (print != NULL)
        fl_diagnostics_warn (self->diagnostics, print->span,
                             _ ("This prints in every cycle in which nothing is typed. Give the "
                                "SAID an IF of its own, and put the rest inside it."));
    }
}

static int
compare_mentions (gconstpointer a, gconstpointer b)
{
  return (int) ((const FlMention *) a)->span.start - (int) ((const FlMention *) b)->span.start;
}

/* Text that is typed in place of such a file takes over from it. */
static void
check_file_was_read (Resolver *self, const FlSyntax *syntax)
{
  const FlUnreadLogic *unread =
      self->room != NULL ? self->room->unread_logic : self->names->project->unread_logic;

  if (unread != NULL && *syntax->source == '\0')
    fl_diagnostics_error (
        self->diagnostics, (FlSpan){ 0 },
        /* Translators: the second %s is a sentence that gives the cause. */
        _ ("“%s” cannot be read (%s). Make it a UTF-8 text file in another editor."), unread->name,
        unread->cause);
}

FlFacts *
fl_syntax_resolve (FlSyntax *syntax,
                   const FlRoom *room,
                   const FlNames *names,
                   FlVocabulary *vocabulary,
                   FlDiagnostics *diagnostics)
{
  Resolver self = { room, names, vocabulary, diagnostics, fl_facts_new () };

  for (FlTerm *statement = syntax->statements; statement != NULL; statement = statement->next)
    {
      const guint n_errors = diagnostics->n_errors;

      resolve_list (&self, statement->arguments[0]);
      check_else (&self, statement->arguments[0]);
      statement->is_broken = diagnostics->n_errors > n_errors;
    }
  check_file_was_read (&self, syntax);
  fl_syntax_check_shadowing (syntax, vocabulary, diagnostics);
  g_array_sort (self.facts->mentions, compare_mentions);
  return self.facts;
}
