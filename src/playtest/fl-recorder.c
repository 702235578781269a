#include "fl-recorder.h"

#include "fl-charset.h"
#include "fl-keys.h"
#include "fl-playtest.h"

typedef enum
{
  EVENT_CYCLE,
  EVENT_STEERING,
  EVENT_KEY,
  EVENT_ROOM,
  EVENT_POSITION,
} EventKind;

typedef struct
{
  EventKind kind;
  int value; /* a direction, key or room */
  FlPoint position;
  gboolean waiting; /* for the player, or showing a message that “walk” and “type” would close */
} Event;

struct _FlRecorder
{
  GArray *events;
  GArray *expectations; /* of FlScriptLine */
};

/* A script in the making. */
typedef struct
{
  GArray *script;
  gboolean gathers_sentences; /* else each key is written as it was pressed */
  GString *keys;              /* the names of those pressed since the last cycle */
  GString *typed;             /* the input line, in the game's character set */
  char *sentence;             /* entered since the last cycle; nullable */
  gboolean may_walk;          /* no message was open at the last steering */
} Writer;

FlRecorder *
fl_recorder_new (void)
{
  FlRecorder *self = g_new (FlRecorder, 1);

  self->events = g_array_new (FALSE, FALSE, sizeof (Event));
  self->expectations = fl_script_new ();
  return self;
}

void
fl_recorder_free (FlRecorder *self)
{
  g_array_unref (self->events);
  g_array_unref (self->expectations);
  g_free (self);
}

static void
add_event (FlRecorder *self, const FlEngine *engine, EventKind kind, int value)
{
  Event event = { kind, value,
                  .waiting =
                      fl_engine_is_waiting (engine) || fl_engine_get_message (engine) != NULL };
  FlActorState ego;

  fl_engine_get_actor (engine, FL_EGO, &ego);
  event.position = ego.position;
  g_array_append_val (self->events, event);
}

void
fl_recorder_add_steering (FlRecorder *self, const FlEngine *engine, FlDirection direction)
{
  add_event (self, engine, EVENT_STEERING, direction);
}

void
fl_recorder_add_key (FlRecorder *self, const FlEngine *engine, FlKey key)
{
  add_event (self, engine, EVENT_KEY, key);
}

void
fl_recorder_add_cycle (FlRecorder *self)
{
  g_return_if_fail (self != NULL);
  g_array_append_vals (self->events, &(Event){ .kind = EVENT_CYCLE }, 1);
}

void
fl_recorder_add_room (FlRecorder *self, const FlEngine *engine)
{
  add_event (self, engine, EVENT_ROOM, fl_engine_get_room (engine));
}

void
fl_recorder_add_position (FlRecorder *self, const FlEngine *engine)
{
  add_event (self, engine, EVENT_POSITION, 0);
}

void
fl_recorder_finish (FlRecorder *self, const FlEngine *engine)
{
  static const FlStateField expected[] = { FL_STATE_ROOM, FL_STATE_X, FL_STATE_Y, FL_STATE_SCORE,
                                           FL_STATE_MESSAGE };

  g_return_if_fail (self != NULL);

  g_array_set_size (self->expectations, 0);
  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      const FlScriptLine line = { .verb = FL_VERB_EXPECT,
                                  .field = expected[i],
                                  .text = fl_state_to_text (engine, expected[i]) };

      g_array_append_val (self->expectations, line);
    }
}

static void
emit (Writer *writer, FlScriptLine command)
{
  g_array_append_val (writer->script, command);
}

/* The command that many from the end, if it has that verb. */
static FlScriptLine *
look_back (const Writer *writer, guint distance, FlVerb verb)
{
  FlScriptLine *command;

  if (distance > writer->script->len)
    return NULL;
  command = &g_array_index (writer->script, FlScriptLine, writer->script->len - distance);
  return command->verb == verb ? command : NULL;
}

static void
write_cycle (Writer *writer)
{
  FlScriptLine *wait = look_back (writer, 1, FL_VERB_WAIT);

  if (writer->sentence != NULL)
    emit (writer,
          (FlScriptLine){ .verb = FL_VERB_TYPE, .text = g_steal_pointer (&writer->sentence) });
  else if (writer->keys->len > 0)
    {
      emit (writer,
            (FlScriptLine){ .verb = FL_VERB_KEY, .text = g_strdup (writer->keys->str + 1) });
      g_string_truncate (writer->keys, 0);
    }
  else if (wait != NULL && wait->n_cycles < FL_MAX_SCRIPT_CYCLES)
    wait->n_cycles++;
  else
    emit (writer, (FlScriptLine){ .verb = FL_VERB_WAIT, .n_cycles = 1 });
}

/* Steering, waiting and steering again is a walk. */
static void
write_steering (Writer *writer, const Event *event)
{
  const FlScriptLine *wait = look_back (writer, 1, FL_VERB_WAIT);
  FlScriptLine *steer = look_back (writer, 2, FL_VERB_STEER);
  const gboolean walked =
      wait != NULL && steer != NULL && steer->direction != FL_DIRECTION_NONE && writer->may_walk;

  if (walked)
    {
      steer->verb = FL_VERB_WALK;
      steer->n_cycles = wait->n_cycles;
      g_array_set_size (writer->script, writer->script->len - 1);
    }
  if (!walked || event->value != FL_DIRECTION_NONE)
    emit (writer, (FlScriptLine){ .verb = FL_VERB_STEER, .direction = event->value });
  writer->may_walk = !event->waiting;
}

/* Returns FALSE if @key is no part of a sentence. */
static gboolean
gather (Writer *writer, FlKey key)
{
  GString *typed = writer->typed;

  if (fl_key_is_character (key))
    g_string_append_c (typed, (char) key);
  else if (key == FL_ENGINE_KEY_BACKSPACE && typed->len > 0)
    g_string_truncate (typed, typed->len - 1);
  else if (key == FL_ENGINE_KEY_ENTER && typed->len > 0 && writer->sentence == NULL)
    {
      writer->sentence = fl_charset_decode (typed->str);
      g_string_truncate (typed, 0);
    }
  else
    return FALSE;
  return TRUE;
}

static void
write_key (Writer *writer, const Event *event)
{
  g_autofree char *name = fl_key_to_name (event->value);

  if ((!writer->gathers_sentences || event->waiting || !gather (writer, event->value)) &&
      name != NULL)
    g_string_append_printf (writer->keys, " %s", name);
}

static void
write_event (Writer *writer, const Event *event)
{
  if (event->kind == EVENT_CYCLE)
    write_cycle (writer);
  else if (event->kind == EVENT_STEERING)
    write_steering (writer, event);
  else if (event->kind == EVENT_KEY)
    write_key (writer, event);
  else if (event->kind == EVENT_ROOM)
    emit (writer,
          (FlScriptLine){ .verb = FL_VERB_ROOM, .text = g_strdup_printf ("%d", event->value) });

  if (event->kind != EVENT_ROOM && event->kind != EVENT_POSITION)
    return;
  /* Of a drag, only the end matters. */
  if (look_back (writer, 1, FL_VERB_EGO) != NULL)
    g_array_set_size (writer->script, writer->script->len - 1);
  emit (writer, (FlScriptLine){ .verb = FL_VERB_EGO, .position = event->position });
}

static char *
write_script (const FlRecorder *self, gboolean gathers_sentences)
{
  g_autoptr (GArray) script = fl_script_new ();
  g_autoptr (GString) keys = g_string_new (NULL), typed = g_string_new (NULL);
  Writer writer = { script, gathers_sentences, keys, typed, NULL, FALSE };

  for (guint i = 0; i < self->events->len; i++)
    write_event (&writer, &g_array_index (self->events, Event, i));
  for (guint i = 0; i < self->expectations->len; i++)
    {
      FlScriptLine line = g_array_index (self->expectations, FlScriptLine, i);

      line.text = g_strdup (line.text);
      emit (&writer, line);
    }
  g_free (writer.sentence);
  return fl_script_write (script);
}

static gboolean
passes (const char *text, FlGame *game)
{
  g_autoptr (GBytes) source = g_bytes_new_static (text, strlen (text));
  g_autoptr (GArray) script = fl_script_parse (source, NULL);
  g_autoptr (FlEngine) engine = fl_engine_new (game, 0, NULL);

  return script != NULL && engine != NULL &&
         fl_playtest_run (&(FlPlaytest){ .game = game, .engine = engine }, script, NULL);
}

/* Sentences read better than keys, but a game may have acted on the keys one by one. */
char *
fl_recorder_write (const FlRecorder *self, FlGame *game, gboolean *replays)
{
  g_autofree char *readable = write_script (self, TRUE);
  g_autofree char *literal = NULL;

  *replays = passes (readable, game);
  if (*replays)
    return g_steal_pointer (&readable);
  literal = write_script (self, FALSE);
  *replays = passes (literal, game);
  return *replays ? g_steal_pointer (&literal) : g_steal_pointer (&readable);
}

/* A fault is no error here: the game stood still from then on, and so does its replay. */
static void
replay_event (FlEngine *engine, const Event *event)
{
  if (event->kind == EVENT_CYCLE)
    fl_engine_tick (engine, NULL);
  else if (event->kind == EVENT_STEERING)
    fl_engine_steer (engine, event->value);
  else if (event->kind == EVENT_KEY)
    fl_engine_press_key (engine, event->value);
  else if (event->kind == EVENT_POSITION || fl_engine_enter_room (engine, event->value, NULL))
    fl_engine_place_ego (engine, event->position);
}

gboolean
fl_recorder_replay (const FlRecorder *self,
                    FlGame *game,
                    FlRecorderFrameFunc show,
                    gpointer user_data,
                    gboolean *replays,
                    GError **error)
{
  g_return_val_if_fail (self != NULL && show != NULL, FALSE);

  g_autoptr (FlEngine) engine = fl_engine_new (game, 0, error);

  if (engine == NULL)
    return FALSE;
  for (guint i = 0; i < self->events->len; i++)
    {
      const Event *event = &g_array_index (self->events, Event, i);

      if (event->kind == EVENT_CYCLE && !show (engine, FALSE, user_data, error))
        return FALSE;
      replay_event (engine, event);
    }
  if (!show (engine, TRUE, user_data, error))
    return FALSE;
  *replays =
      fl_playtest_run (&(FlPlaytest){ .game = game, .engine = engine }, self->expectations, NULL);
  return TRUE;
}
