#include "fl-agi-import.h"
#include "fl-cli.h"
#include "fl-notes.h"

#include <glib/gi18n.h>

static int
run (const FlCliCommand *command, char **argv)
{
  g_autofree char *folder = NULL;
  gboolean force = FALSE;
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &folder, N_ ("The project folder to make"),
      N_ ("PROJECT_DIR") },
    FL_CLI_FORCE_OPTION (&force),
    G_OPTION_ENTRY_NULL,
  };
  g_auto (FlCliArguments) arguments = { 0 };
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  g_autoptr (FlProject) project = NULL;
  g_autoptr (GError) error = NULL;

  if (!fl_cli_parse (command, argv, options, &arguments) || !fl_cli_check_output (folder))
    return FL_EXIT_BAD_INPUT;
  project = fl_agi_import (arguments.paths[0], notes, &error);
  fl_cli_say_notes (arguments.paths[0], notes);
  return project != NULL ? fl_cli_save (project, folder, force) : fl_cli_report (error);
}

const FlCliCommand fl_command_import = {
  .name = "import",
  .usage = N_ ("AGI_DIR -o PROJECT_DIR"),
  .summary = N_ ("Make a project from an AGI game, which is left as it is"),
  .run = run,
};
