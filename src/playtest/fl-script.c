#include "fl-script.h"

#include "fl-error.h"
#include "fl-keys.h"

#include <glib/gi18n-lib.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define BLANKS " \t"

enum
{
  MAX_ARGUMENTS = 2,
};

typedef enum
{
  ARGUMENT_NONE,
  ARGUMENT_X,
  ARGUMENT_Y,
  ARGUMENT_DIRECTION,
  ARGUMENT_CYCLES,
  ARGUMENT_FIELD,
  /* These take the rest of the line. Only a value may be empty. */
  ARGUMENT_KEYS,
  ARGUMENT_TEXT,
  ARGUMENT_VALUE,
} Argument;

static const struct
{
  const char *name;
  const char *example;
  Argument arguments[MAX_ARGUMENTS];
} verbs[] = {
  [FL_VERB_ROOM] = { "room", "room 2", { ARGUMENT_TEXT } },
  [FL_VERB_EGO] = { "ego", "ego 80 120", { ARGUMENT_X, ARGUMENT_Y } },
  [FL_VERB_WALK] = { "walk", "walk ne 10", { ARGUMENT_DIRECTION, ARGUMENT_CYCLES } },
  [FL_VERB_STEER] = { "steer", "steer ne", { ARGUMENT_DIRECTION } },
  [FL_VERB_WAIT] = { "wait", "wait 10", { ARGUMENT_CYCLES } },
  [FL_VERB_KEY] = { "key", "key enter", { ARGUMENT_KEYS } },
  [FL_VERB_TYPE] = { "type", "type open door", { ARGUMENT_TEXT } },
  [FL_VERB_STATE] = { "state", "state", { ARGUMENT_NONE } },
  [FL_VERB_LOG] = { "log", "log", { ARGUMENT_NONE } },
  [FL_VERB_EXPECT] = { "expect", "expect score 5", { ARGUMENT_FIELD, ARGUMENT_VALUE } },
  [FL_VERB_FRAME] = { "frame", "frame well.png", { ARGUMENT_TEXT } },
  [FL_VERB_SCREEN] = { "screen", "screen well.png", { ARGUMENT_TEXT } },
};

static void
clear_command (gpointer command)
{
  g_free (((FlScriptLine *) command)->text);
}

GArray *
fl_script_new (void)
{
  GArray *script = g_array_new (FALSE, FALSE, sizeof (FlScriptLine));

  g_array_set_clear_func (script, clear_command);
  return script;
}

/* Ends the first word of @rest in place, and moves on to the next. A comment has no words. */
static const char *
take_word (char **rest)
{
  char *word = *rest + strspn (*rest, BLANKS);
  char *end;

  if (*word == '#')
    *word = '\0';
  end = word + strcspn (word, BLANKS);
  *rest = end + (*end != '\0');
  *end = '\0';
  return word;
}

/* Whether a word of @text begins @at, and is a “#” after any number of backslashes. */
static gboolean
is_lone_hash (const char *text, const char *at)
{
  if (at != text && strchr (BLANKS, at[-1]) == NULL)
    return FALSE;
  at += strspn (at, "\\");
  return *at == '#' && strchr (BLANKS, at[1]) != NULL;
}

/*
 * Text may hold a “#”, as in “Room #2”, so here a comment begins only at one that stands alone.
 * A backslash before that makes it text.
 */
static char *
take_text (char **rest)
{
  GString *text = g_string_new (NULL);
  char *at = *rest;

  for (; *at != '\0'; at++)
    if (!is_lone_hash (*rest, at))
      g_string_append_c (text, *at);
    else if (*at == '#')
      break;
  *at = '\0';
  *rest = at;
  return g_strstrip (g_string_free (text, FALSE));
}

static gboolean
parse_number (const char *word, int max, int *number, GError **error)
{
  gint64 value;

  if (!g_ascii_string_to_signed (word, 10, 0, max, &value, NULL))
    {
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("“%s” is not a number from 0 to %d"), word,
                   max);
      return FALSE;
    }
  *number = (int) value;
  return TRUE;
}

/* Returns -1 if @word is none of the NULL-terminated @names. */
static int
choose (const char *word, const char *const *names, GError **error)
{
  g_autofree char *list = NULL;

  for (int i = 0; names[i] != NULL; i++)
    if (g_ascii_strcasecmp (word, names[i]) == 0)
      return i;
  list = g_strjoinv (", ", (char **) names);
  g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("“%s” is not one of: %s"), word, list);
  return -1;
}

static gboolean
check_keys (const char *text, GError **error)
{
  g_auto (GStrv) names = g_strsplit_set (text, BLANKS, -1);

  for (char **name = names; *name != NULL; name++)
    if (**name != '\0' && fl_key_from_name (*name) == 0)
      {
        g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("There is no key “%s”"), *name);
        return FALSE;
      }
  return TRUE;
}

static gboolean
parse_word (FlScriptLine *command, Argument argument, const char *word, GError **error)
{
  int choice;

  if (argument == ARGUMENT_X)
    return parse_number (word, FL_ROOM_WIDTH - 1, &command->position.x, error);
  if (argument == ARGUMENT_Y)
    return parse_number (word, FL_ROOM_HEIGHT - 1, &command->position.y, error);
  if (argument == ARGUMENT_CYCLES)
    return parse_number (word, FL_MAX_SCRIPT_CYCLES, &command->n_cycles, error);

  choice = choose (word, argument == ARGUMENT_FIELD ? fl_state_names : fl_direction_names, error);
  if (argument == ARGUMENT_FIELD)
    command->field = choice;
  else
    command->direction = MAX (choice, 0);
  return choice >= 0;
}

static gboolean
fail_usage (const FlScriptLine *command, GError **error)
{
  g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("“%s” is written as in “%s”"),
               verbs[command->verb].name, verbs[command->verb].example);
  return FALSE;
}

static gboolean
parse_argument (FlScriptLine *command, Argument argument, char **rest, GError **error)
{
  if (argument < ARGUMENT_KEYS)
    {
      const char *word = take_word (rest);

      return *word != '\0' ? parse_word (command, argument, word, error)
                           : fail_usage (command, error);
    }
  command->text = take_text (rest);
  if (*command->text == '\0' && argument != ARGUMENT_VALUE)
    return fail_usage (command, error);
  return argument != ARGUMENT_KEYS || check_keys (command->text, error);
}

static int
find_verb (const char *word, GError **error)
{
  const char *names[G_N_ELEMENTS (verbs) + 1] = { NULL };

  for (guint i = 0; i < G_N_ELEMENTS (verbs); i++)
    names[i] = verbs[i].name;
  return choose (word, names, error);
}

static gboolean
parse_line (GArray *script, char *rest, guint line, GError **error)
{
  const char *word = take_word (&rest);
  FlScriptLine *command;
  int verb;

  if (*word == '\0')
    return TRUE;
  verb = find_verb (word, error);
  if (verb < 0)
    return FALSE;

  g_array_append_vals (script, &(FlScriptLine){ .line = line, .verb = verb }, 1);
  command = &g_array_index (script, FlScriptLine, script->len - 1);
  for (int i = 0; i < MAX_ARGUMENTS && verbs[verb].arguments[i] != ARGUMENT_NONE; i++)
    if (!parse_argument (command, verbs[verb].arguments[i], &rest, error))
      return FALSE;
  return *take_word (&rest) == '\0' || fail_usage (command, error);
}

static gboolean
parse_raw_line (GArray *script, const char *start, gsize length, guint line, GError **error)
{
  g_autofree char *text = g_strndup (start, length);

  if (!g_utf8_validate_len (start, length, NULL))
    {
      g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("This is not UTF-8 text"));
      return FALSE;
    }
  return parse_line (script, text + (g_str_has_prefix (text, BYTE_ORDER_MARK) ? 3 : 0), line,
                     error);
}

GArray *
fl_script_parse (GBytes *source, GError **error)
{
  g_autoptr (GArray) script = fl_script_new ();
  gsize size;
  const char *text = g_bytes_get_data (source, &size);
  gsize start = 0;

  for (guint line = 1; start < size; line++)
    {
      gsize end = start;

      while (end < size && text[end] != '\n' && text[end] != '\r')
        end++;
      if (!parse_raw_line (script, text + start, end - start, line, error))
        {
          g_prefix_error (error, _ ("line %u: "), line);
          return NULL;
        }
      start = end + 1 + (end + 1 < size && text[end] == '\r' && text[end + 1] == '\n');
    }
  return g_steal_pointer (&script);
}

static void
write_text (GString *script, const char *text)
{
  g_string_append_c (script, ' ');
  for (const char *at = text; *at != '\0'; at++)
    {
      if (is_lone_hash (text, at))
        g_string_append_c (script, '\\');
      g_string_append_c (script, *at);
    }
}

static void
write_argument (GString *text, const FlScriptLine *command, Argument argument)
{
  if (argument == ARGUMENT_X || argument == ARGUMENT_Y)
    g_string_append_printf (text, " %d",
                            argument == ARGUMENT_X ? command->position.x : command->position.y);
  else if (argument == ARGUMENT_CYCLES)
    g_string_append_printf (text, " %d", command->n_cycles);
  else if (argument == ARGUMENT_DIRECTION)
    g_string_append_printf (text, " %s", fl_direction_names[command->direction]);
  else if (argument == ARGUMENT_FIELD)
    g_string_append_printf (text, " %s", fl_state_names[command->field]);
  else if (argument != ARGUMENT_NONE && *command->text != '\0')
    write_text (text, command->text);
}

char *
fl_script_write (const GArray *script)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < script->len; i++)
    {
      const FlScriptLine *command = &g_array_index (script, FlScriptLine, i);

      g_string_append (text, verbs[command->verb].name);
      for (int j = 0; j < MAX_ARGUMENTS; j++)
        write_argument (text, command, verbs[command->verb].arguments[j]);
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}
