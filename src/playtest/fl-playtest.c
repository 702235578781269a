#include "fl-playtest.h"

#include "fl-charset.h"
#include "fl-error.h"
#include "fl-keys.h"
#include "fl-png.h"

#include <glib/gi18n-lib.h>

enum
{
  MAX_MESSAGES_IN_A_ROW = 100, /* a game may print one in every cycle */
};

G_DEFINE_QUARK (fl_playtest_error, fl_playtest_error)

static char *
fold (const char *name)
{
  g_autofree char *tidy = fl_state_tidy_text (name);
  g_autofree char *normal = g_utf8_normalize (tidy, -1, G_NORMALIZE_DEFAULT);

  return g_utf8_casefold (normal != NULL ? normal : "", -1);
}

/* Returns -1 if no room has that number or name. */
static int
find_room (const FlGame *game, const char *text)
{
  g_autofree char *wanted = fold (text);
  guint64 number;

  if (g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT8, &number, NULL))
    return fl_game_get_resource (game, FL_RESOURCE_LOGIC, number) != NULL ? (int) number : -1;
  for (int room = 0; room < FL_N_RESOURCE_NUMBERS; room++)
    {
      const char *name = fl_game_get_room_name (game, room);
      g_autofree char *folded = name != NULL ? fold (name) : NULL;

      if (g_strcmp0 (folded, wanted) == 0)
        return room;
    }
  return -1;
}

static gboolean
enter_room (const FlPlaytest *self, const char *text, GError **error)
{
  const int room = find_room (self->game, text);

  if (room < 0)
    g_set_error (error, FL_ERROR, FL_ERROR_INVALID, _ ("There is no room “%s”"), text);
  return room >= 0 && fl_engine_enter_room (self->engine, room, error);
}

static gboolean
pass_cycles (FlEngine *engine, int n_cycles, GError **error)
{
  for (int i = 0; i < n_cycles; i++)
    if (!fl_engine_tick (engine, error))
      return FALSE;
  return TRUE;
}

static void
close_messages (FlEngine *engine)
{
  for (int i = 0; i < MAX_MESSAGES_IN_A_ROW && fl_engine_get_message (engine) != NULL; i++)
    fl_engine_close_message (engine);
}

static gboolean
walk (FlEngine *engine, const FlScriptLine *command, GError **error)
{
  close_messages (engine);
  fl_engine_steer (engine, command->direction);
  if (!pass_cycles (engine, command->n_cycles, error))
    return FALSE;
  fl_engine_steer (engine, FL_DIRECTION_NONE);
  return TRUE;
}

static gboolean
press_keys (FlEngine *engine, const char *text, GError **error)
{
  g_auto (GStrv) names = g_strsplit_set (text, " \t", -1);

  for (char **name = names; *name != NULL; name++)
    fl_engine_press_key (engine, fl_key_from_name (*name));
  return fl_engine_tick (engine, error);
}

static gboolean
type (FlEngine *engine, const char *sentence, GError **error)
{
  close_messages (engine);
  fl_engine_enter_sentence (engine, sentence);
  return fl_engine_tick (engine, error);
}

/* As the game would show it, so that a message can be copied from logic with its curly quotes. */
static char *
spell_as_shown (const char *message)
{
  g_autofree char *encoded = fl_charset_encode (message, NULL);

  return encoded != NULL ? fl_charset_decode (encoded) : g_strdup (message);
}

static gboolean
expect (const FlEngine *engine, const FlScriptLine *command, GError **error)
{
  g_autofree char *actual = fl_state_to_text (engine, command->field);
  g_autofree char *written = command->field == FL_STATE_MESSAGE
                                 ? spell_as_shown (command->text)
                                 : g_ascii_strdown (command->text, -1);
  g_autofree char *expected = fl_state_tidy_text (written);

  if (g_str_equal (actual, expected))
    return TRUE;
  /* Translators: the first %s is a field of the game's state, such as "score". */
  g_set_error (error, FL_PLAYTEST_ERROR, FL_PLAYTEST_ERROR_UNEXPECTED,
               _ ("Expected %s to be “%s”, but it is “%s”"), fl_state_names[command->field],
               expected, actual);
  return FALSE;
}

static void
print_state (const FlPlaytest *self)
{
  g_autofree char *line = fl_state_to_json (self->engine);

  if (self->print != NULL)
    self->print (line, self->user_data);
}

static void
print_log (const FlPlaytest *self)
{
  g_autofree char *log = fl_engine_take_log (self->engine);

  if (*log != '\0' && self->print != NULL)
    self->print (g_strchomp (log), self->user_data);
}

static gboolean
run_command (const FlPlaytest *self, const FlScriptLine *command, GError **error)
{
  FlEngine *engine = self->engine;

  switch (command->verb)
    {
    case FL_VERB_ROOM:
      return enter_room (self, command->text, error);
    case FL_VERB_EGO:
      fl_engine_place_ego (engine, command->position);
      break;
    case FL_VERB_WALK:
      return walk (engine, command, error);
    case FL_VERB_STEER:
      fl_engine_steer (engine, command->direction);
      break;
    case FL_VERB_WAIT:
      return pass_cycles (engine, command->n_cycles, error);
    case FL_VERB_KEY:
      return press_keys (engine, command->text, error);
    case FL_VERB_TYPE:
      return type (engine, command->text, error);
    case FL_VERB_STATE:
      print_state (self);
      break;
    case FL_VERB_LOG:
      print_log (self);
      break;
    case FL_VERB_EXPECT:
      return expect (engine, command, error);
    case FL_VERB_FRAME:
      return fl_png_save (command->text, fl_engine_get_frame (engine), FL_ROOM_WIDTH,
                          FL_ROOM_HEIGHT, self->notes, error);
    case FL_VERB_SCREEN:
      return fl_png_save (command->text, fl_engine_get_screen (engine), FL_SCREEN_WIDTH,
                          FL_SCREEN_HEIGHT, self->notes, error);
    }
  return TRUE;
}

gboolean
fl_playtest_run (const FlPlaytest *self, const GArray *script, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (!fl_engine_catch_up (self->engine, error))
    return FALSE;
  for (guint i = 0; i < script->len; i++)
    {
      const FlScriptLine *command = &g_array_index (script, FlScriptLine, i);

      if (!run_command (self, command, error) || !fl_engine_catch_up (self->engine, error))
        {
          g_prefix_error (error, _ ("line %u: "), command->line);
          return FALSE;
        }
    }
  return TRUE;
}
