/*
 * Usage: rig AGI_FOLDER SCRIPT OUT_FOLDER [--hold]
 *
 * Writes a copy of an exported game that plays a playtest script by itself and logs every cycle,
 * then plays those files in Footline's engine and prints the log. Windows would wait for a key, so
 * they are logged too. With --hold the game stands still at the end, rather than quit.
 */

#include <stdio.h>

#include "fl-agi-files.h"
#include "fl-agi-finder.h"
#include "fl-instruction.h"
#include "fl-logic.h"
#include "fl-operand.h"
#include "fl-registers.h"
#include "fl-script.h"
#include "fl-test.h"

/* The compiler hands out numbers from below. */
enum
{
  DRIVER = 254,
  VAR_COUNT_HIGH = 250,
  VAR_COUNT_LOW,
  VAR_X,
  VAR_Y,
  VAR_VIEW,
  VAR_CEL,
  SENTENCE_STRING = 1,
  COUNT_BASE = 100,
};

static void
log_cycle (FlAssembler *code)
{
  FL_EMIT (code, ASSIGNN, FL_VAR_CYCLE_DELAY, 0);
  FL_IF (code, FL_IS (ISSET, FL_FLAG_NEW_ROOM))
    {
      FL_EMIT (code, RETURN);
    }
  FL_EMIT (code, INCREMENT, VAR_COUNT_LOW);
  FL_IF (code, FL_IS (EQUALN, VAR_COUNT_LOW, COUNT_BASE))
    {
      FL_EMIT (code, ASSIGNN, VAR_COUNT_LOW, 0);
      FL_EMIT (code, INCREMENT, VAR_COUNT_HIGH);
    }
  FL_EMIT (code, GET_POSN, FL_EGO, VAR_X, VAR_Y);
  FL_EMIT (code, CURRENT_VIEW, FL_EGO, VAR_VIEW);
  FL_EMIT (code, CURRENT_CEL, FL_EGO, VAR_CEL);
  FL_EMIT (code, LOG,
           fl_assembler_add_message (code, "@cycle %v250%v251|2 room %v0 x %v252 y %v253 "
                                           "score %v3 view %v254 cel %v255"));
}

static void
carry_out (FlAssembler *code, const FlScriptLine *command)
{
  if (command->verb == FL_VERB_WALK)
    FL_EMIT (code, ASSIGNN, FL_VAR_EGO_DIRECTION, command->direction);
  else if (command->verb == FL_VERB_EGO)
    FL_EMIT (code, REPOSITION_TO, FL_EGO, command->position.x, command->position.y);
  else if (command->verb == FL_VERB_TYPE)
    {
      FL_EMIT (code, SET_STRING, SENTENCE_STRING, fl_assembler_add_message (code, command->text));
      FL_EMIT (code, PARSE, SENTENCE_STRING);
    }
}

static void
carry_out_at (FlAssembler *code, int cycle, const FlScriptLine *command)
{
  FL_IF (code, FL_IS (EQUALN, VAR_COUNT_HIGH, cycle / COUNT_BASE),
         FL_IS (EQUALN, VAR_COUNT_LOW, cycle % COUNT_BASE))
    {
      if (command != NULL)
        carry_out (code, command);
      else
        FL_EMIT (code, QUIT, 1);
    }
}

/* Returns the number of cycles that it takes. */
static int
add_driver (FlGame *game, const GArray *script, gboolean hold)
{
  g_autoptr (FlAssembler) code = fl_assembler_new ();
  g_autoptr (GBytes) logic = NULL;
  int cycle = 1;

  log_cycle (code);
  for (guint i = 0; i < script->len; i++)
    {
      const FlScriptLine *command = &g_array_index (script, FlScriptLine, i);

      carry_out_at (code, cycle, command);
      cycle += command->verb == FL_VERB_TYPE ? 1 : command->n_cycles;
      if (command->verb == FL_VERB_WALK)
        carry_out_at (code, cycle, &(FlScriptLine){ .verb = FL_VERB_WALK });
    }
  if (!hold)
    carry_out_at (code, cycle, NULL);
  logic = fl_assembler_finish (code, NULL);
  fl_game_set_resource (game, FL_RESOURCE_LOGIC, DRIVER, logic);
  return cycle;
}

static void
rig_logic (FlGame *game, guint8 number, GBytes *resource)
{
  g_autoptr (FlLogic) logic = fl_logic_decode (resource, NULL);
  g_autoptr (GBytes) rigged = NULL;
  GByteArray *code = g_byte_array_new ();
  FlInstructionIter iter = fl_instruction_iter_start (game, number);
  guint shift;

  if (number == FL_MAIN_LOGIC)
    g_byte_array_append (code, FL_BYTES (FL_ACTION_CALL, DRIVER));
  shift = code->len;
  g_byte_array_append (code, g_bytes_get_data (logic->code, NULL), g_bytes_get_size (logic->code));
  while (fl_instruction_iter_next_action (&iter))
    if (iter.current.code == FL_ACTION_PRINT)
      {
        char **text = (char **) &logic->messages->pdata[iter.current.arguments[0] - 1];
        g_autofree char *plain = g_strdelimit (*text, "\n", '/');

        code->data[iter.offset + shift] = FL_ACTION_LOG;
        *text = g_strconcat (*plain == '@' ? "" : "@", plain, NULL);
      }
  g_bytes_unref (logic->code);
  logic->code = g_byte_array_free_to_bytes (code);
  rigged = fl_logic_encode (logic, NULL);
  fl_game_set_resource (game, FL_RESOURCE_LOGIC, number, rigged);
}

static void
write_game (const FlGame *game, const char *folder)
{
  g_autoptr (GHashTable) files = fl_agi_files_encode (game, NULL);
  GHashTableIter iter;
  gpointer name, bytes;

  g_mkdir_with_parents (folder, 0700);
  for (g_hash_table_iter_init (&iter, files); g_hash_table_iter_next (&iter, &name, &bytes);)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      g_file_set_contents (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
    }
}

static void
print_log (const char *folder, int n_cycles)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FlGame) game = fl_game_open (folder, &error);
  g_autoptr (FlEngine) engine = fl_engine_new (game, 0, &error);
  g_autofree char *log = NULL;

  for (int cycle = 0; cycle < n_cycles && error == NULL; cycle++)
    fl_engine_tick (engine, &error);
  g_assert_no_error (error);
  log = fl_engine_take_log (engine);
  fputs (log, stdout);
}

int
main (int argc, char **argv)
{
  g_autoptr (FlGame) game = fl_game_open (argv[1], NULL);
  g_autoptr (GBytes) source = fl_test_read (argv[2]);
  g_autoptr (GArray) script = fl_script_parse (source, NULL);
  int n_cycles;

  for (int number = 0; number < FL_N_RESOURCE_NUMBERS; number++)
    if (fl_game_get_resource (game, FL_RESOURCE_LOGIC, number) != NULL)
      rig_logic (game, number, fl_game_get_resource (game, FL_RESOURCE_LOGIC, number));
  n_cycles = add_driver (game, script, argc > 4);
  write_game (game, argv[3]);
  print_log (argv[3], n_cycles);
  return 0;
}
