#include "fl-phrases.h"

#include <glib/gi18n-lib.h>

#include "fl-registers.h"
#include "fl-walker.h"

#define PHRASE(OP, text, ...)                                                                      \
  {                                                                                                \
    .op = FL_OP_##OP, .pattern = text, __VA_ARGS__                                                 \
  }

/* Their elements are filled in on first use. */
static FlPhrase phrases[] = {
  PHRASE (RESERVED, "ROOM", .number = FL_VAR_ROOM),
  PHRASE (RESERVED, "PREVIOUS-ROOM", .number = FL_VAR_PREVIOUS_ROOM),
  PHRASE (RESERVED, "SCORE", .number = FL_VAR_SCORE),
  PHRASE (RESERVED, "MAX-SCORE", .number = FL_VAR_MAX_SCORE),
  PHRASE (RESERVED, "EGO-EDGE", .number = FL_VAR_EGO_EDGE),
  PHRASE (RESERVED, "OBJHIT-EDGE", .number = FL_VAR_EDGE_ACTOR),
  PHRASE (RESERVED, "EDGEOBJ-HIT", .number = FL_VAR_ACTOR_EDGE),
  PHRASE (NUMBER, "TOP", .number = FL_EDGE_CODE_TOP),
  PHRASE (NUMBER, "RIGHT", .number = FL_EDGE_CODE_RIGHT),
  PHRASE (NUMBER, "BOTTOM", .number = FL_EDGE_CODE_BOTTOM),
  PHRASE (NUMBER, "LEFT", .number = FL_EDGE_CODE_LEFT),
  PHRASE (NUMBER, "NORTH", .number = FL_DIRECTION_N),
  PHRASE (NUMBER, "NORTH-EAST", .number = FL_DIRECTION_NE),
  PHRASE (NUMBER, "EAST", .number = FL_DIRECTION_E),
  PHRASE (NUMBER, "SOUTH-EAST", .number = FL_DIRECTION_SE),
  PHRASE (NUMBER, "SOUTH", .number = FL_DIRECTION_S),
  PHRASE (NUMBER, "SOUTH-WEST", .number = FL_DIRECTION_SW),
  PHRASE (NUMBER, "WEST", .number = FL_DIRECTION_W),
  PHRASE (NUMBER, "NORTH-WEST", .number = FL_DIRECTION_NW),
  PHRASE (RANDOM, "RANDOM number number"),
  PHRASE (X_OF, "X-OF actor"),
  PHRASE (Y_OF, "Y-OF actor"),
  PHRASE (DIRECTION_OF, "DIRECTION-OF actor"),
  PHRASE (CEL_OF, "CEL-OF actor"),
  PHRASE (DISTANCE, "DISTANCE actor actor"),

  PHRASE (STATE, "ENTERED", .number = FL_FLAG_NEW_ROOM),
  PHRASE (STATE, "STARTED", .number = FL_FLAG_FIRST_CYCLE),
  PHRASE (STATE, "LEAVING", .number = FL_FLAG_LEAVING),
  PHRASE (STATE, "SWIMMING", .number = FL_FLAG_SWIMMING),
  PHRASE (STATE, "JUMPING", .number = FL_FLAG_JUMPING),
  PHRASE (STATE, "DUCKING", .number = FL_FLAG_DUCKING),
  PHRASE (STATE, "ON-TRIGGER", .number = FL_FLAG_EGO_ON_TRIGGER),
  PHRASE (STATE, "HIDDEN", .number = FL_FLAG_EGO_HIDDEN),
  PHRASE (SAID, "SAID sentence"),
  PHRASE (HAS, "HAS item"),
  PHRASE (HERE, "thing HERE"),
  PHRASE (IN, "thing IN [ROOM] place"),
  PHRASE (NEAR, "actor NEAR actor [WITHIN value]"),
  PHRASE (HITS, "actor HITS edge"),
  PHRASE (MOVING, "actor MOVING"),
  PHRASE (ARRIVED, "actor ARRIVED"),
  PHRASE (FINISHED, "actor FINISHED"),
  PHRASE (CROWDED, "CROWDED"),
  PHRASE (CHANCE, "CHANCE percentage"),
  PHRASE (EVERY, "EVERY period [SECONDS]"),
  PHRASE (DONE, "timer DONE"),
  PHRASE (RUNNING, "timer RUNNING"),
  PHRASE (SOUND_PLAYING, "SOUND-PLAYING sound"),
  PHRASE (SOUND_FINISHED, "SOUND-FINISHED sound"),

  PHRASE (ASSIGN, "ASSIGN variable value"),
  PHRASE (ADD, "ADD value TO variable"),
  PHRASE (SUBTRACT, "SUBTRACT value FROM variable"),
  PHRASE (SET, "SET flag"),
  PHRASE (CLEAR, "CLEAR flag"),
  PHRASE (TOGGLE, "TOGGLE flag"),
  PHRASE (AWARD, "AWARD number FOR flag"),
  PHRASE (START, "START timer value [SECONDS]"),
  PHRASE (CANCEL, "CANCEL timer"),
  PHRASE (PRINT, "PRINT text"),
  PHRASE (DISPLAY, "DISPLAY text"),
  PHRASE (SHAKE, "SHAKE"),
  PHRASE (PLAY_SOUND, "PLAY-SOUND sound"),
  PHRASE (STOP_SOUND, "STOP-SOUND"),
  PHRASE (STOP_MUSIC, "STOP-MUSIC"),
  PHRASE (END_GAME, "DIE text"),
  PHRASE (END_GAME, "WIN text"),
  PHRASE (GO_TO, "GO TO room [AT x y]"),
  PHRASE (STAY, "STAY"),
  PHRASE (TAKE, "TAKE item"),
  PHRASE (DROP, "DROP item"),
  PHRASE (PUT, "PUT thing IN [ROOM] room [AT x y]"),
  PHRASE (DRAW, "DRAW actor [AT x y]"),
  PHRASE (ERASE, "ERASE thing"),
  PHRASE (JUMP, "JUMP"),
  PHRASE (DUCK, "DUCK"),
  PHRASE (LOCK, "LOCK CONTROLS"),
  PHRASE (UNLOCK, "UNLOCK CONTROLS"),

  PHRASE (OPEN_GATES, "OPEN GATES [FOR actor]"),
  PHRASE (CLOSE_GATES, "CLOSE GATES [FOR actor]"),
  PHRASE (MOVE, "MOVE actor TO x y"),
  PHRASE (WALK, "WALK actor direction"),
  PHRASE (WANDER, "WANDER actor"),
  PHRASE (FOLLOW, "FOLLOW actor"),
  PHRASE (STOP, "STOP actor"),
  PHRASE (FACE, "FACE actor direction"),
  PHRASE (SPEED, "SPEED actor step"),
  PHRASE (KEEP, "KEEP actor [ON] ANYWHERE|LAND|WATER"), /* in the order of FlHabitat */
  PHRASE (GHOST, "GHOST actor"),
  PHRASE (SOLID, "SOLID actor"),
  PHRASE (PRIORITY, "PRIORITY actor priority"),
  PHRASE (CHANGE, "CHANGE actor TO sprite"),
  PHRASE (POSE, "POSE actor loop cel"),
  PHRASE (PLAY, "PLAY actor [loop]"),
  PHRASE (ANIMATE, "ANIMATE actor [loop]"),
};

static const char *const joining_words[] = { "IF", "WHEN", "THEN", "ELSE", "AND", "OR", "NOT" };

static const struct
{
  const char *word;
  FlRole role;
  int min, max;
} placeholders[] = {
  { "value", FL_ROLE_VALUE, 0, G_MAXUINT8 },
  { "x", FL_ROLE_VALUE, 0, FL_ROOM_WIDTH - 1 },
  { "y", FL_ROLE_VALUE, 0, FL_ROOM_HEIGHT - 1 },
  { "direction", FL_ROLE_VALUE, FL_DIRECTION_NONE, FL_DIRECTION_NW },
  { "edge", FL_ROLE_VALUE, FL_EDGE_CODE_TOP, FL_EDGE_CODE_LEFT },
  { "percentage", FL_ROLE_VALUE, 0, 100 },
  { "loop", FL_ROLE_VALUE, 0, G_MAXUINT8 },
  { "cel", FL_ROLE_VALUE, 0, G_MAXUINT8 },
  { "number", FL_ROLE_NUMBER, 0, G_MAXUINT8 },
  { "period", FL_ROLE_NUMBER, 1, G_MAXUINT8 },
  { "step", FL_ROLE_NUMBER, 1, 16 },
  { "priority", FL_ROLE_NUMBER, 0, FL_MAX_PRIORITY },
  { "text", .role = FL_ROLE_TEXT },
  { "sentence", .role = FL_ROLE_SENTENCE },
  { "flag", .role = FL_ROLE_FLAG },
  { "variable", .role = FL_ROLE_VARIABLE },
  { "timer", .role = FL_ROLE_TIMER },
  { "actor", .role = FL_ROLE_ACTOR },
  { "item", .role = FL_ROLE_ITEM },
  { "thing", .role = FL_ROLE_ACTOR_OR_ITEM },
  { "sprite", .role = FL_ROLE_SPRITE },
  { "sound", .role = FL_ROLE_SOUND },
  { "room", .role = FL_ROLE_ROOM },
  { "place", .role = FL_ROLE_AREA },
};

static FlElement
read_element (const char *text)
{
  const gboolean is_optional = text[0] == '[' && g_str_has_suffix (text, "]");
  g_autofree char *bare = g_strstrip (g_strdelimit (g_strdup (text), "[]", ' '));
  FlElement element = { .words = g_strsplit (bare, "|", -1) };

  element.role = is_optional || element.words[1] != NULL ? FL_ROLE_CHOICE : FL_ROLE_KEYWORD;
  for (guint i = 0; i < G_N_ELEMENTS (placeholders); i++)
    if (g_str_equal (bare, placeholders[i].word))
      {
        element.role = placeholders[i].role;
        element.min = placeholders[i].min;
        element.max = placeholders[i].max;
      }
  return element;
}

static void
read_pattern (FlPhrase *phrase)
{
  g_auto (GStrv) words = g_strsplit (phrase->pattern, " ", -1);
  guint8 n_arguments = 0, opened = 0;

  phrase->n_elements = g_strv_length (words);
  for (guint8 i = 0; i < phrase->n_elements; i++)
    {
      phrase->elements[i] = read_element (words[i]);
      if (phrase->elements[i].role != FL_ROLE_KEYWORD)
        phrase->elements[i].argument = n_arguments++;
      if (words[i][0] == '[')
        opened = i;
      if (g_str_has_suffix (words[i], "]"))
        phrase->elements[opened].optional_run = i - opened + 1;
    }
}

static FlKeyword *
add_keyword (GHashTable *keywords, const char *word, FlGrammarClass part)
{
  g_autofree char *folded = g_ascii_strdown (word, -1);

  if (!g_hash_table_contains (keywords, folded))
    g_hash_table_insert (keywords, g_strdup (folded),
                         g_memdup2 (&(FlKeyword){ .part = part }, sizeof (FlKeyword)));
  return g_hash_table_lookup (keywords, folded);
}

static gpointer
prepare (gpointer data)
{
  GHashTable *keywords = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < G_N_ELEMENTS (joining_words); i++)
    add_keyword (keywords, joining_words[i], FL_GRAMMAR_CONDITION)->is_joining = TRUE;
  add_keyword (keywords, "EGO", FL_GRAMMAR_VALUE);
  for (FlPhrase *phrase = phrases; phrase < phrases + G_N_ELEMENTS (phrases); phrase++)
    {
      const FlElement *elements = phrase->elements;
      const FlGrammarClass part = fl_op_get_class (phrase->op);

      read_pattern (phrase);
      for (guint i = 0; i < phrase->n_elements; i++)
        for (GStrv word = elements[i].words; elements[i].role <= FL_ROLE_CHOICE && *word; word++)
          add_keyword (keywords, *word, part);
      if (elements[0].role == FL_ROLE_KEYWORD)
        add_keyword (keywords, elements[0].words[0], part)->begins = phrase;
      else
        add_keyword (keywords, elements[1].words[0], part)->follows = phrase;
    }
  return keywords;
}

GHashTable *
fl_keywords_get (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, prepare, NULL);
}

const FlPhrase *
fl_phrases_get (guint *n_phrases)
{
  fl_keywords_get ();
  *n_phrases = G_N_ELEMENTS (phrases);
  return phrases;
}

const FlKeyword *
fl_keyword_find (const char *word)
{
  return g_hash_table_lookup (fl_keywords_get (), word);
}

const char *
fl_role_describe (FlRole role)
{
  static const char *const descriptions[] = {
    [FL_ROLE_VALUE] = N_ ("a value"),
    [FL_ROLE_NUMBER] = N_ ("a number"),
    [FL_ROLE_TEXT] = N_ ("a text in double quotes"),
    [FL_ROLE_SENTENCE] = N_ ("a sentence in double quotes"),
    [FL_ROLE_FLAG] = N_ ("a flag"),
    [FL_ROLE_VARIABLE] = N_ ("a variable"),
    [FL_ROLE_TIMER] = N_ ("a timer"),
    [FL_ROLE_ACTOR] = N_ ("an actor"),
    [FL_ROLE_ITEM] = N_ ("an item"),
    [FL_ROLE_ACTOR_OR_ITEM] = N_ ("an actor or item"),
    [FL_ROLE_SPRITE] = N_ ("a sprite"),
    [FL_ROLE_SOUND] = N_ ("a sound"),
    [FL_ROLE_ROOM] = N_ ("a room"),
    [FL_ROLE_AREA] = N_ ("a region, door or room"),
  };

  return _ (descriptions[role]);
}
