#include "fl-cli.h"
#include "fl-project-file.h"

#include <glib/gi18n.h>

static int
run (const FlCliCommand *command, char **argv)
{
  gboolean sample = FALSE, force = FALSE;
  const GOptionEntry options[] = {
    { "sample", 0, 0, G_OPTION_ARG_NONE, &sample, N_ ("Start from the sample game"), NULL },
    FL_CLI_FORCE_OPTION (&force),
    G_OPTION_ENTRY_NULL,
  };
  g_auto (FlCliArguments) arguments = { 0 };
  g_autoptr (FlProject) project = NULL;

  if (!fl_cli_parse (command, argv, options, &arguments))
    return FL_EXIT_BAD_INPUT;
  project = sample ? fl_project_new_sample () : fl_project_new_starter ();
  if (arguments.rules != NULL)
    project->rules = arguments.rules->id;
  if (!sample)
    {
      g_autofree char *folder = g_canonicalize_filename (arguments.paths[0], NULL);
      g_autofree char *title = g_filename_display_basename (folder);

      fl_node_set_string (&project->title, title);
      project->game_id = fl_id_new ();
    }
  return fl_cli_save (project, arguments.paths[0], force);
}

const FlCliCommand fl_command_new = {
  .name = "new",
  .usage = N_ ("DIR [--sample]"),
  .summary = N_ ("Make a project with one blank room, or a copy of the sample"),
  .run = run,
};
