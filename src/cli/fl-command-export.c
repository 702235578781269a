#include "fl-cli.h"
#include "fl-losses.h"
#include "fl-notes.h"
#include "fl-open.h"
#include "fl-output.h"
#include "fl-picture-cache.h"
#include "fl-program.h"

#include <glib/gi18n.h>

static void
show_progress (guint n_done, guint n_rooms, gpointer user_data)
{
  fl_cli_show_progress (n_done, n_rooms);
}

static int
write_game (const FlCliArguments *arguments, const char *output, FlExportOptions options)
{
  g_autoptr (FlProject) project = fl_cli_open (arguments->paths[0], arguments->rules);
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  g_autofree char *cache_folder = fl_picture_cache_dup_folder ();
  g_autoptr (GError) error = NULL;

  if (project == NULL)
    return FL_EXIT_BAD_INPUT;
  options.cache_folder = cache_folder;
  options.origin = arguments->paths[0];
  options.progress = show_progress;
  if (!fl_output_game (project, output, &options, notes, &error))
    {
      if (error->domain == FL_LOGIC_ERROR)
        fl_error_prefix_source_path (arguments->paths[0], project, &error);
      return fl_cli_report (error);
    }
  fl_losses_list (project, NULL, options.format, notes);
  fl_cli_say_notes (output, notes);
  return FL_EXIT_DONE;
}

static int
run (const FlCliCommand *command, char **argv)
{
  static const char *const formats[] = { [FL_FORMAT_GAME] = "game", [FL_FORMAT_AGI] = "agi", NULL };
  g_autofree char *to = NULL, *output = NULL, *effort_name = NULL;
  gboolean force = FALSE;
  const GOptionEntry options[] = {
    { "to", 0, 0, G_OPTION_ARG_STRING, &to,
      N_ ("One file for footline-player, or a folder for AGI interpreters"), "game|agi" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The file or folder to write"),
      N_ ("OUT") },
    FL_CLI_EFFORT_OPTION (&effort_name),
    FL_CLI_FORCE_OPTION (&force),
    G_OPTION_ENTRY_NULL,
  };
  g_auto (FlCliArguments) arguments = { 0 };
  int format, effort;

  if (!fl_cli_parse (command, argv, options, &arguments) ||
      (format = fl_cli_choose ("--to", to, formats)) < 0 ||
      (effort = fl_cli_choose_effort (effort_name)) < 0 || !fl_cli_check_output (output))
    return FL_EXIT_BAD_INPUT;
  return write_game (&arguments, output,
                     (FlExportOptions){ .format = format, .effort = effort, .replace = force });
}

const FlCliCommand fl_command_export = {
  .name = "export",
  .usage = N_ ("PATH --to game|agi -o OUT [--effort fast|best]"),
  .summary = N_ ("Build a game from a project or a room, or write an AGI game back"),
  .run = run,
};
