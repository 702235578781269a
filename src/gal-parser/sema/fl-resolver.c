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
  FlSummary *summary;
} Resolver;

/* What a name in each role may mean, in the order in which that is tried. */
static const struct
{
  FlMeaning meanings[2];
  const char *fix;
} roles[] = {
  [FL_ROLE_ACTOR] = { { FL_MEANING_ACTOR }, N_ ("Add one on the World page.") },
  [FL_ROLE_ITEM] = { { FL_MEANING_ITEM }, N_ ("Add it to the list of items.") },
  [FL_ROLE_ACTOR_OR_ITEM] = { { FL_MEANING_ACTOR, FL_MEANING_ITEM },
                              N_ ("Add an actor on the World page, or an item to the list of "
                                  "items.") },
  [FL_ROLE_SPRITE] = { { FL_MEANING_SPRITE }, N_ ("Add one on the Sprites page.") },
  [FL_ROLE_SOUND] = { { FL_MEANING_SOUND }, N_ ("Add one on the Sounds page.") },
  [FL_ROLE_ROOM] = { { FL_MEANING_ROOM },
                     N_ ("Give a room’s number, or its name with hyphens for spaces.") },
  [FL_ROLE_AREA] = { { FL_MEANING_ROOM }, N_ ("Draw a region on the World page.") },
};

static const FlActorUse actor_uses[FL_N_OPS] = {
  [FL_OP_PUT] = FL_ACTOR_USE_PLACED,
  [FL_OP_DRAW] = FL_ACTOR_USE_PLACED,
  [FL_OP_ERASE] = FL_ACTOR_USE_PLACED,
  [FL_OP_FOLLOW] = FL_ACTOR_USE_FOLLOWS,
  [FL_OP_MOVE] = FL_ACTOR_USE_MOVES,
  [FL_OP_ARRIVED] = FL_ACTOR_USE_MOVES,
  [FL_OP_POSE] = FL_ACTOR_USE_POSES,
  [FL_OP_ANIMATE] = FL_ACTOR_USE_POSES,
  [FL_OP_PLAY] = FL_ACTOR_USE_POSES | FL_ACTOR_USE_PLAYS,
  [FL_OP_FINISHED] = FL_ACTOR_USE_PLAYS,
  [FL_OP_CHANGE] = FL_ACTOR_USE_CHANGES,
};

static void resolve_list (Resolver *self, FlAstNode *node);

static void
report_unknown (Resolver *self, const FlAstNode *node, FlRole role, const char *typed)
{
  g_autofree char *cause =
      /* Translators: the first %s is a phrase such as “an actor”. */
      g_strdup_printf (_ ("Expected %s, but none is called “%s”."), fl_role_describe (role), typed);
  FlSpelling spelling = { .word = node->text };

  if (self->diagnostics->entries->len >= FL_MAX_DIAGNOSTICS)
    spelling.word = ""; /* nobody will read the suggestion, so let it be quick */
  for (guint i = 0; i < G_N_ELEMENTS (roles[role].meanings); i++)
    if (roles[role].meanings[i] != FL_MEANING_NONE)
      fl_spelling_consider_keys (&spelling, self->names->tables[roles[role].meanings[i]]);
  if (role == FL_ROLE_AREA)
    fl_spelling_consider_keys (&spelling, self->names->tables[FL_MEANING_AREA]);

  if (role == FL_ROLE_AREA && fl_names_get_areas (self->names, node->text) != NULL)
    fl_diagnostics_error (self->diagnostics, node->span,
                          _ ("“%s” is in another room. Use that room’s logic, or the game’s."),
                          typed);
  else if (spelling.best != NULL)
    /* Translators: the first %s is a sentence that gives the cause. */
    fl_diagnostics_error (self->diagnostics, node->span, _ ("%s Did you mean “%s”?"), cause,
                          spelling.best);
  else
    fl_diagnostics_error (self->diagnostics, node->span, "%s %s", cause, _ (roles[role].fix));
}

static void
report_failure (Resolver *self, const FlAstNode *node, FlRole role, int found)
{
  g_autofree char *typed = fl_diagnostics_quote (self->diagnostics, node->span);

  if (found == FL_NAME_AMBIGUOUS)
    fl_diagnostics_error (self->diagnostics, node->span,
                          _ ("More than one thing is called “%s”. Rename one, or give its number."),
                          typed);
  else if (node->op == FL_OP_NUMBER && roles[role].meanings[0] == FL_MEANING_ACTOR)
    fl_diagnostics_warn (self->diagnostics, node->span,
                         _ ("No actor has the number %s, so this has no effect. Add that actor."),
                         typed);
  else
    report_unknown (self, node, role, typed);
}

static int
look_up_by_role (FlAstNode *node, FlRole role, const FlRoom *room, const FlNames *names)
{
  int found = FL_NAME_UNKNOWN;

  node->meaning = FL_MEANING_AREA;
  if (role == FL_ROLE_AREA && node->op == FL_OP_NAME && fl_names_has_area (names, room, node->text))
    return 0;
  for (guint i = 0; i < G_N_ELEMENTS (roles[role].meanings) && found == FL_NAME_UNKNOWN; i++)
    {
      node->meaning = roles[role].meanings[i];
      if (node->op == FL_OP_NAME && node->meaning != FL_MEANING_NONE)
        found = fl_names_find (names, node->meaning, node->text);
      else if (fl_names_has_number (names, node->meaning, node->number))
        found = node->number;
    }
  if (found >= 0)
    node->number = found;
  else
    node->meaning = FL_MEANING_NONE;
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
fl_ast_node_look_up (FlAstNode *node, FlRole role, const FlRoom *room, const FlNames *names)
{
  int found;

  g_return_val_if_fail (node != NULL, 0);

  if (role != FL_ROLE_VALUE)
    return look_up_by_role (node, role, room, names);
  found = find_constant (names, node->text);
  node->meaning = found >= 0 ? FL_MEANING_CONSTANT : FL_MEANING_VARIABLE;
  node->number = MAX (found, 0);
  return found;
}

static int
resolve_mention (Resolver *self, FlAstNode *node, FlRole role)
{
  if (node->op == FL_OP_NAME)
    g_array_append_vals (self->summary->mentions,
                         &(FlMention){ node->span, g_str_hash (node->text), role }, 1);
  return fl_ast_node_look_up (node, role, self->room, self->names);
}

static void
resolve_editor_name (Resolver *self, FlAstNode *node, FlRole role)
{
  const int found = resolve_mention (self, node, role);

  if (found < 0)
    report_failure (self, node, role, found);
}

static void
resolve_value_name (Resolver *self, FlAstNode *node)
{
  const int found = resolve_mention (self, node, FL_ROLE_VALUE);

  if (found == FL_NAME_AMBIGUOUS)
    report_failure (self, node, FL_ROLE_ROOM, found);
  else if (found == FL_NAME_UNKNOWN)
    fl_summary_add_use (self->summary, node->text, FL_USE_READ, node->span);
}

static void
resolve_own_name (Resolver *self, FlAstNode *node, FlRole role, const FlAstNode *phrase)
{
  FlUse use = role == FL_ROLE_FLAG ? FL_USE_SET : FL_USE_COUNTED;
  FlUsage *usage;

  if (role == FL_ROLE_TIMER)
    use = phrase->op == FL_OP_START ? FL_USE_STARTED : FL_USE_TIMED;
  else if (find_constant (self->names, node->text) != FL_NAME_UNKNOWN)
    fl_diagnostics_error (self->diagnostics, node->span,
                          _ ("“%s” is a room or an actor. Choose another name, such as “%s-done”."),
                          node->text, node->text);
  node->meaning = FL_MEANING_VARIABLE;
  usage = fl_summary_add_use (self->summary, node->text, use, node->span);
  if (phrase->op == FL_OP_AWARD)
    {
      usage->uses |= FL_USE_AWARDED;
      usage->award = MAX (usage->award, phrase->arguments[0]->number);
    }
}

static void
resolve_sentence (Resolver *self, const FlAstNode *node)
{
  g_autoptr (GError) error = NULL;
  FlGroups groups;

  if (!fl_vocabulary_read (self->vocabulary, node->text, &groups, self->summary->words, &error))
    fl_diagnostics_error (self->diagnostics, node->span, "%s", error->message);
}

static void
resolve_argument (Resolver *self, FlAstNode *phrase, const FlElement *element)
{
  FlAstNode *node = phrase->arguments[element->argument];
  FlRole role = element->role;

  if (node == NULL || role == FL_ROLE_CHOICE)
    return;
  if (role == FL_ROLE_AREA && phrase->arguments[1] != NULL)
    role = FL_ROLE_ROOM;

  if (node->op == FL_OP_RESERVED)
    self->summary->assigns_max_score |=
        role == FL_ROLE_VARIABLE && node->number == FL_VAR_MAX_SCORE;
  else if (role >= FL_ROLE_ACTOR)
    resolve_editor_name (self, node, role);
  else if (role >= FL_ROLE_FLAG)
    resolve_own_name (self, node, role, phrase);
  else if (role == FL_ROLE_SENTENCE)
    resolve_sentence (self, node);
  else if (node->op != FL_OP_NUMBER)
    resolve_list (self, node);
  else if (node->number < element->min || node->number > element->max)
    fl_diagnostics_error (self->diagnostics, node->span,
                          _ ("This is out of range. Give a value from %d to %d."), element->min,
                          element->max);
}

/* Returns why the phrase cannot be used with the things that it names, or NULL. */
static const char *
find_misuse (const FlAstNode *node, FlActorOrItem thing)
{
  const gboolean is_unseen = thing.actor == FL_NO_ACTOR && thing.item != FL_NO_ITEM;

  if (node->op == FL_OP_PUT && thing.actor == FL_EGO)
    return _ ("Ego cannot be put in a room. Use “GO TO room”.");
  if ((node->op == FL_OP_FOLLOW || node->op == FL_OP_WANDER) && thing.actor == FL_EGO)
    return _ ("Ego cannot do this. Name the actor that is to follow ego, or to wander.");
  if (is_unseen && ((node->op == FL_OP_PUT && node->arguments[3] != NULL) ||
                    (node->op == FL_OP_IN && node->arguments[2]->meaning == FL_MEANING_AREA)))
    return _ ("This item has a room but no position. Add an actor with the same name.");
  if (node->op == FL_OP_RANDOM && node->arguments[0]->number > node->arguments[1]->number)
    return _ ("RANDOM takes the lower number first. Swap the two.");
  return NULL;
}

static int
get_command_room (const Resolver *self, const FlAstNode *node)
{
  const FlAstNode *room;

  if (node->op != FL_OP_GO_TO && node->op != FL_OP_PUT)
    return self->room != NULL ? self->room->number : FL_ANY_ROOM;
  room = node->arguments[node->op == FL_OP_PUT ? 2 : 0];
  return room->meaning == FL_MEANING_ROOM ? room->number : FL_ANY_ROOM;
}

/* Returns -1 if it is not given, or is known only in play. */
static int
get_plain_number (const FlAstNode *argument)
{
  return argument != NULL && argument->op == FL_OP_NUMBER ? argument->number : -1;
}

static void
record_command (Resolver *self, const FlAstNode *node, int actor)
{
  const gboolean takes_position = node->op == FL_OP_GO_TO || node->op == FL_OP_PUT ||
                                  node->op == FL_OP_DRAW || node->op == FL_OP_MOVE;
  FlActorCommand command = {
    .op = node->op, .span = node->span, .actor = actor, .loop = -1, .cel = -1
  };

  if (actor == FL_NO_ACTOR || (!takes_position && node->op < FL_OP_OPEN_GATES))
    return;
  command.room = get_command_room (self, node);
  if (takes_position)
    {
      const FlAstNode *x = node->arguments[node->n_arguments - 2];
      const FlAstNode *y = node->arguments[node->n_arguments - 1];

      command.has_position = x != NULL && x->op == FL_OP_NUMBER && y->op == FL_OP_NUMBER;
      if (command.has_position)
        command.position = (FlPoint){ x->number, y->number };
    }
  if (node->op == FL_OP_POSE || node->op == FL_OP_PLAY || node->op == FL_OP_ANIMATE)
    command.loop = get_plain_number (node->arguments[1]);
  if (node->op == FL_OP_POSE)
    command.cel = get_plain_number (node->arguments[2]);
  g_array_append_val (self->summary->commands, command);
}

static void
resolve_phrase (Resolver *self, FlAstNode *node)
{
  const FlProject *project = self->names->project;
  FlActorOrItem thing = { FL_NO_ACTOR, FL_NO_ITEM };
  const char *misuse;

  for (guint i = 0; i < node->phrase->n_elements; i++)
    if (node->phrase->elements[i].role != FL_ROLE_KEYWORD)
      resolve_argument (self, node, &node->phrase->elements[i]);
  if (node->n_arguments > 0)
    thing = fl_names_get_actor_or_item (self->names, node->arguments[0]);
  if (thing.actor != FL_NO_ACTOR)
    self->summary->actor_uses[thing.actor] |= actor_uses[node->op];
  record_command (self, node, node->op == FL_OP_GO_TO ? FL_EGO : thing.actor);

  misuse = find_misuse (node, thing);
  if (misuse != NULL)
    fl_diagnostics_error (self->diagnostics, node->span, "%s", misuse);
  if ((node->op == FL_OP_JUMP && project->jump_sprite == FL_NO_SPRITE) ||
      (node->op == FL_OP_DUCK && project->duck_sprite == FL_NO_SPRITE))
    fl_diagnostics_warn (self->diagnostics, node->span,
                         _ ("Ego has no sprite for this. Choose one on the Sprites page."));
}

/* A number that is never 0 is most likely half of what was meant. */
static void
check_conditions (Resolver *self, const FlAstNode *node)
{
  for (; node != NULL; node = node->next)
    if (node->meaning == FL_MEANING_CONSTANT)
      fl_diagnostics_error (self->diagnostics, node->span,
                            _ ("A room or actor is no condition. Write “ROOM = %s” or “%s HERE”."),
                            node->text, node->text);
}

static void
resolve_list (Resolver *self, FlAstNode *node)
{
  for (; node != NULL; node = node->next)
    if (node->phrase != NULL)
      resolve_phrase (self, node);
    else if (node->op == FL_OP_NAME)
      resolve_value_name (self, node);
    else
      {
        for (guint i = 0; i < node->n_arguments; i++)
          resolve_list (self, node->arguments[i]);
        if (node->op == FL_OP_IF || node->op == FL_OP_WHEN ||
            (node->op >= FL_OP_AND && node->op <= FL_OP_NOT))
          check_conditions (self, node->arguments[0]);
      }
}

static const FlAstNode *
find_op (const FlAstNode *list, FlOp op)
{
  while (list != NULL && list->op != op)
    list = list->next;
  return list;
}

/* Such a window would open again as soon as it was closed. */
static void
check_else (Resolver *self, const FlAstNode *action)
{
  for (; action != NULL && action->op == FL_OP_IF; action = action->arguments[2])
    {
      const FlAstNode *condition = action->arguments[0];
      const FlAstNode *print = find_op (action->arguments[2], FL_OP_PRINT);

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

FlSummary *
fl_syntax_resolve (FlSyntax *syntax,
                   const FlRoom *room,
                   const FlNames *names,
                   FlVocabulary *vocabulary,
                   FlDiagnostics *diagnostics)
{
  Resolver self = { room, names, vocabulary, diagnostics, fl_summary_new () };

  g_return_val_if_fail (syntax != NULL, NULL);

  for (FlAstNode *statement = syntax->statements; statement != NULL; statement = statement->next)
    {
      const guint n_errors = diagnostics->n_errors;

      resolve_list (&self, statement->arguments[0]);
      check_else (&self, statement->arguments[0]);
      statement->is_broken = diagnostics->n_errors > n_errors;
    }
  check_file_was_read (&self, syntax);
  fl_syntax_check_shadowing (syntax, vocabulary, diagnostics);
  g_array_sort (self.summary->mentions, compare_mentions);
  return self.summary;
}
