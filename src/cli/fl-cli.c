#include "fl-cli.h"

#include "fl-agi-sync.h"
#include "fl-ego-view.h"
#include "fl-encoder.h"
#include "fl-error.h"
#include "fl-notes.h"
#include "fl-open.h"
#include "fl-project-file.h"

#include <glib/gi18n.h>
#include <unistd.h>

#define WIPE_LINE "\r\033[K"

char *
fl_cli_make_printable (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *printable = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar character = g_utf8_get_char (at);
      const gboolean is_command = g_unichar_iscntrl (character) && *at != '\n' && *at != '\t';

      g_string_append_unichar (printable, is_command ? '?' : character);
    }
  return g_string_free (printable, FALSE);
}

G_GNUC_PRINTF (1, 0)
static void
print_line (const char *format, va_list arguments)
{
  g_autofree char *raw = g_strdup_vprintf (format, arguments);
  g_autofree char *text = fl_cli_make_printable (raw);

  g_printerr ("%s%s\n", isatty (STDERR_FILENO) ? WIPE_LINE : "", text);
}

void
fl_cli_say (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  print_line (format, arguments);
  va_end (arguments);
}

int
fl_cli_fail (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  print_line (format, arguments);
  va_end (arguments);
  return FL_EXIT_BAD_INPUT;
}

void
fl_cli_say_notes (const char *path, const GPtrArray *notes)
{
  for (guint i = 0; i < notes->len; i++)
    fl_cli_say ("%s: %s", path, (char *) notes->pdata[i]);
}

int
fl_cli_report (const GError *error)
{
  if (g_error_matches (error, FL_ERROR, FL_ERROR_AMBIGUOUS))
    return fl_cli_fail (_ ("%s. Choose with --rules footline or --rules agi."), error->message);
  if (g_error_matches (error, FL_ERROR, FL_ERROR_EXISTS))
    return fl_cli_fail (_ ("%s. Give --force to replace it."), error->message);
  return fl_cli_fail ("%s", error->message);
}

void
fl_cli_show_progress (guint n_done, guint n_steps)
{
  if (!isatty (STDERR_FILENO))
    return;
  g_printerr (WIPE_LINE);
  if (n_done < n_steps)
    g_printerr (_ ("%u of %u done"), n_done, n_steps);
}

int
fl_cli_choose (const char *option, const char *value, const char *const *choices)
{
  g_autofree char *listed = g_strjoinv (", ", (char **) choices);

  for (int i = 0; value != NULL && choices[i] != NULL; i++)
    if (g_ascii_strcasecmp (value, choices[i]) == 0)
      return i;
  if (value == NULL)
    fl_cli_say (_ ("%s is needed, with one of these: %s"), option, listed);
  else
    fl_cli_say (_ ("%s: “%s” is none of these: %s"), option, value, listed);
  return -1;
}

int
fl_cli_choose_effort (const char *value)
{
  static const char *const names[] = { [FL_EFFORT_FAST] = "fast", [FL_EFFORT_BEST] = "best", NULL };

  return value != NULL ? fl_cli_choose ("--effort", value, names) : FL_EFFORT_FAST;
}

gboolean
fl_cli_check_output (const char *value)
{
  if (value != NULL && *value != '\0')
    return TRUE;
  fl_cli_say (_ ("-o is needed, with the place to write to"));
  return FALSE;
}

static gboolean
check_path_count (const FlCliCommand *command, GStrv paths)
{
  const guint n_paths = paths != NULL ? g_strv_length (paths) : 0;

  if (n_paths == 1 || (n_paths > 1 && command->takes_many_paths))
    return TRUE;
  fl_cli_say (_ ("Usage: footline-cli %s %s"), command->name, _ (command->usage));
  return FALSE;
}

gboolean
fl_cli_parse (const FlCliCommand *command,
              char **argv,
              const GOptionEntry *options,
              FlCliArguments *arguments)
{
  g_autofree char *rules = NULL;
  const GOptionEntry common[] = {
    { "rules", 0, 0, G_OPTION_ARG_STRING, &rules, N_ ("The rules of room files that do not say"),
      "footline|agi|agi-v3" },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments->paths, NULL, NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (_ (command->usage));
  g_autofree char *program = g_strconcat ("footline-cli ", command->name, NULL);
  g_auto (GStrv) words = g_strdupv (argv);
  g_autoptr (GError) error = NULL;
  int rules_id;

  g_set_prgname (program);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, common, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, &words, &error))
    {
      fl_cli_say (_ ("%s. See “%s --help”."), error->message, program);
      return FALSE;
    }
  if (rules != NULL)
    {
      if ((rules_id = fl_cli_choose ("--rules", rules, fl_rules_names)) < 0)
        return FALSE;
      arguments->rules = fl_rules_get (rules_id);
    }
  return check_path_count (command, arguments->paths);
}

void
fl_cli_arguments_clear (FlCliArguments *arguments)
{
  g_clear_pointer (&arguments->paths, g_strfreev);
}

FlProject *
fl_cli_open (const char *path, const FlRules *rules)
{
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  g_autoptr (GError) error = NULL;
  FlProject *project = fl_open (path, rules, notes, &error);

  if (project != NULL)
    fl_agi_sync_in_place (&project, path, notes);
  fl_cli_say_notes (path, notes);
  if (project == NULL)
    fl_cli_report (error);
  return project;
}

GBytes *
fl_cli_load_ego_view (const char *path, GError **error)
{
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  GBytes *view = fl_ego_view_load (path, notes, error);

  fl_cli_say_notes (path, notes);
  return view;
}

int
fl_cli_save (const FlProject *project, const char *folder, gboolean force)
{
  g_autoptr (GError) error = NULL;

  if (!force && fl_project_exists (folder))
    return fl_cli_fail (_ ("%s: It holds a project already. Give --force to replace it."), folder);
  return fl_project_save (project, folder, &error) ? FL_EXIT_DONE : fl_cli_report (error);
}
