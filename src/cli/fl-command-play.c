#include "fl-agi-finder.h"
#include "fl-builder.h"
#include "fl-cli.h"
#include "fl-ego-view.h"
#include "fl-file.h"
#include "fl-notes.h"
#include "fl-open.h"
#include "fl-playtest.h"
#include "fl-warnings.h"

#include <glib/gi18n.h>
#include <stdio.h>

static GArray *
load_script (const char *path, GError **error)
{
  g_autoptr (GBytes) source = fl_file_read (path, error);
  GArray *script;

  if (source == NULL)
    return NULL;
  script = fl_script_parse (source, error);
  if (script == NULL)
    fl_error_prefix_path (path, error);
  return script;
}

static void
say_warnings (const char *path, const FlProgram *program)
{
  g_autoptr (GPtrArray) warnings = fl_program_list_warnings (program);

  for (guint i = 0; i < warnings->len; i++)
    fl_cli_say ("%s: %s", path, ((const FlWarning *) warnings->pdata[i])->text);
}

/* Returns NULL, having said why. */
static FlGame *
open_game (const FlCliArguments *arguments, GBytes *ego_view)
{
  const char *path = arguments->paths[0];
  g_autoptr (FlProject) project = NULL;
  g_autoptr (FlBuilder) builder = fl_builder_new ();
  g_autoptr (GError) error = NULL;
  FlGame *game;

  if (!fl_open_is_document (path))
    game = fl_game_open (path, &error);
  else
    {
      project = fl_cli_open (path, arguments->rules);
      if (project == NULL)
        return NULL;
      if (ego_view != NULL && project->source == NULL)
        fl_project_set_ego_view (project, ego_view);
      game = fl_builder_build (builder, project, &error);
      if (game == NULL)
        fl_error_prefix_source_path (path, project, &error);
      else
        say_warnings (path, fl_builder_get_program (builder));
    }
  if (game == NULL)
    fl_cli_report (error);
  return game;
}

/* A finished game does not say which view is ego's until it has started. */
static FlEngine *
start_engine (FlGame *game, guint32 seed, GBytes *ego_view, GError **error)
{
  FlEngine *engine = fl_engine_new (game, seed, error);
  FlActorState ego;

  if (engine == NULL || ego_view == NULL)
    return engine;
  fl_engine_get_actor (engine, FL_EGO, &ego);
  fl_engine_free (engine);
  fl_game_set_resource (game, FL_RESOURCE_VIEW, ego.view, ego_view);
  return fl_engine_new (game, seed, error);
}

static void
print_line (const char *line, gpointer user_data)
{
  /* JSON is UTF-8 in any locale, so this is not g_print(). */
  puts (line);
  fflush (stdout);
}

static int
play (FlGame *game, FlEngine *engine, const GArray *script, const char *script_path)
{
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  const FlPlaytest playtest = {
    .game = game, .engine = engine, .print = print_line, .notes = notes
  };
  g_autoptr (GError) error = NULL;
  const gboolean passed = fl_playtest_run (&playtest, script, &error);

  fl_cli_say_notes (script_path, notes);
  if (passed)
    return FL_EXIT_DONE;
  fl_error_prefix_path (script_path, &error);
  fl_cli_report (error);
  return error->domain == FL_PLAYTEST_ERROR ? FL_EXIT_FOUND_FAULT : FL_EXIT_BAD_INPUT;
}

static int
load_and_play (const FlCliArguments *arguments,
               const char *script_path,
               const char *ego_path,
               guint32 seed)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) script = load_script (script_path, &error);
  g_autoptr (GBytes) ego_view = NULL;
  g_autoptr (FlGame) game = NULL;
  g_autoptr (FlEngine) engine = NULL;

  if (script != NULL && ego_path != NULL)
    ego_view = fl_cli_load_ego_view (ego_path, &error);
  if (error != NULL)
    return fl_cli_report (error);
  game = open_game (arguments, ego_view);
  if (game == NULL)
    return FL_EXIT_BAD_INPUT;

  engine = start_engine (game, seed, ego_view, &error);
  if (engine != NULL)
    return play (game, engine, script, script_path);
  fl_error_prefix_path (arguments->paths[0], &error);
  return fl_cli_report (error);
}

static int
run (const FlCliCommand *command, char **argv)
{
  g_autofree char *script_path = NULL, *ego_path = NULL, *seed_text = NULL;
  const GOptionEntry options[] = {
    { "script", 0, 0, G_OPTION_ARG_FILENAME, &script_path, N_ ("The playtest script to run"),
      N_ ("FILE") },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_ ("The seed for chance; 0 unless given"),
      "N" },
    FL_CLI_EGO_VIEW_OPTION (&ego_path),
    G_OPTION_ENTRY_NULL,
  };
  g_auto (FlCliArguments) arguments = { 0 };
  guint64 seed = 0;

  if (!fl_cli_parse (command, argv, options, &arguments))
    return FL_EXIT_BAD_INPUT;
  if (script_path == NULL)
    return fl_cli_fail (_ ("Name a playtest script with --script."));
  if (seed_text != NULL && !g_ascii_string_to_unsigned (seed_text, 10, 0, G_MAXUINT32, &seed, NULL))
    return fl_cli_fail (_ ("--seed takes a number from 0 to %u, not “%s”."), G_MAXUINT32,
                        seed_text);
  return load_and_play (&arguments, script_path, ego_path, seed);
}

const FlCliCommand fl_command_play = {
  .name = "play",
  .usage = N_ ("PATH --script FILE [--seed N] [--ego-view IMAGE]"),
  .summary = N_ ("Play a project, a room, an exported game or an AGI game by a script"),
  .run = run,
};
