#include "fl-agi-finder.h"
#include "fl-latin-shortcuts.h"
#include "fl-player-window.h"

#include <glib/gi18n.h>
#include <locale.h>

#define PROJECT_FILE "project.footline"

enum
{
  EXIT_BAD_INPUT = 2,
};

typedef struct
{
  GStrv paths;
  gboolean draws_rooms;
  gboolean shows_errors;
  gboolean shows_version;
  FlGame *game;
} Launch;

static void
launch_clear (Launch *launch)
{
  g_strfreev (launch->paths);
  g_clear_pointer (&launch->game, fl_game_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Launch, launch_clear)

static gboolean
parse_arguments (Launch *launch, int argc, char **argv, GError **error)
{
  const GOptionEntry entries[] = {
    { "draw-rooms", 0, 0, G_OPTION_ARG_NONE, &launch->draws_rooms,
      N_ ("Draw each room instruction by instruction on entering it"), NULL },
    { "show-errors", 0, 0, G_OPTION_ARG_NONE, &launch->shows_errors,
      N_ ("Say in a window why a game cannot be opened"), NULL },
    { "version", 0, 0, G_OPTION_ARG_NONE, &launch->shows_version, N_ ("Show the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &launch->paths, NULL, N_ ("GAME") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);

  g_option_context_set_summary (context,
                                _ ("Plays an exported game, or an AGI game’s folder or zip."));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return FALSE;
  if (launch->shows_version || (launch->paths != NULL && launch->paths[1] == NULL))
    return TRUE;
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                       _ ("Name one game to play. See “footline-player --help”."));
  return FALSE;
}

/* The player links no compiler, so it can only say what to do with a project. */
static FlGame *
open_game (const char *path, GError **error)
{
  g_autofree char *inside = g_build_filename (path, PROJECT_FILE, NULL);
  FlGame *game = fl_game_open (path, error);

  if (game == NULL &&
      g_file_test (g_str_has_suffix (path, PROJECT_FILE) ? path : inside, G_FILE_TEST_EXISTS))
    {
      g_clear_error (error);
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("%s: It is a project. Export it first, from the editor or with “footline-cli "
                      "export”."),
                   path);
    }
  return game;
}

static void
on_activate (GtkApplication *application, const Launch *launch)
{
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      ADW_COLOR_SCHEME_PREFER_DARK);
  fl_latin_shortcuts_install ();
  /* An accelerator, so that the game, which takes other chords, does not get it first. */
  gtk_application_set_accels_for_action (application, "window.close",
                                         (const char *[]){ "<Control>q", NULL });
  gtk_window_present (
      fl_player_window_new (application, launch->game, launch->paths[0], launch->draws_rooms));
}

/* For a double click, after which nobody sees standard error. Returns once the alert is closed. */
static void
show_error (const GError *error)
{
  g_autofree char *body = g_utf8_make_valid (error->message, -1);
  GtkWidget *dialog;

  if (!gtk_init_check ())
    return;
  adw_init ();
  dialog = adw_message_dialog_new (NULL, _ ("Could Not Open"), body);
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  gtk_window_present (GTK_WINDOW (dialog));
  while (g_list_model_get_n_items (gtk_window_get_toplevels ()) > 0)
    g_main_context_iteration (NULL, TRUE);
}

int
main (int argc, char **argv)
{
  g_auto (Launch) launch = { 0 };
  g_autoptr (AdwApplication) application = NULL;
  g_autoptr (GError) error = NULL;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, FL_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  if (parse_arguments (&launch, argc, argv, &error) && !launch.shows_version)
    launch.game = open_game (launch.paths[0], &error);
  if (error != NULL)
    {
      g_printerr ("footline-player: %s\n", error->message);
      if (launch.shows_errors)
        show_error (error);
      return EXIT_BAD_INPUT;
    }
  if (launch.shows_version)
    {
      g_print ("footline-player %s\n", FL_VERSION);
      return EXIT_SUCCESS;
    }

  application = adw_application_new (FL_APP_ID ".Player", G_APPLICATION_NON_UNIQUE);
  g_signal_connect (application, "activate", G_CALLBACK (on_activate), &launch);
  return g_application_run (G_APPLICATION (application), 0, NULL);
}
