#include "fl-cli.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

static const FlCliCommand *const commands[] = {
  &fl_command_new,   &fl_command_convert, &fl_command_import, &fl_command_export,
  &fl_command_check, &fl_command_play,    &fl_command_merge,  &fl_command_trace,
};

static char *
describe_commands (void)
{
  GString *text = g_string_new (_ ("Usage: footline-cli COMMAND …\n\nCommands:\n"));

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (text, "  %s %s\n      %s\n", commands[i]->name, _ (commands[i]->usage),
                            _ (commands[i]->summary));
  g_string_append (text, _ ("\n"
                            "Options:\n"
                            "  -h, --help   Show this text; after a command, show its options\n"
                            "  --version    Show the version\n"
                            "\n"
                            "Exit status: 0 done; 1 an expectation failed, a check found an "
                            "error or a merge has conflicts; 2 bad usage or input."));
  return g_string_free (text, FALSE);
}

/* A report that was cut short, as by a full disk, must not pass for a whole one. */
static int
check_printed (int status)
{
  if (fflush (stdout) == 0 && !ferror (stdout))
    return status;
  return fl_cli_fail (_ ("Standard output could not be written."));
}

int
main (int argc, char **argv)
{
  g_autofree char *help = NULL;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, FL_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  help = describe_commands ();
  if (argc < 2)
    return fl_cli_fail ("%s", help);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (argv[1], commands[i]->name))
      return check_printed (commands[i]->run (commands[i], argv + 1));
  if (g_str_equal (argv[1], "--version"))
    g_print ("footline-cli %s\n", FL_VERSION);
  else if (g_str_equal (argv[1], "--help") || g_str_equal (argv[1], "-h"))
    g_print ("%s\n", help);
  else
    return fl_cli_fail (_ ("There is no command “%s”. See “footline-cli --help”."), argv[1]);
  return FL_EXIT_DONE;
}
