#include "fl-play-offer.h"

#include "fl-dialogs.h"

#include <glib/gi18n.h>

#define PLAYER "footline-player"
#define OFFER_SECONDS 10

/* It lies beside the editor, whether they are installed or not. */
static char *
dup_player_path (void)
{
  g_autofree char *editor = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = editor != NULL ? g_path_get_dirname (editor) : NULL;

  return folder != NULL ? g_build_filename (folder, PLAYER, NULL) : g_strdup (PLAYER);
}

static void
on_play_clicked (const char *path, gpointer shell)
{
  g_autofree char *player = dup_player_path ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, &error, player, path, NULL);

  if (process == NULL)
    fl_show_error (shell, _ ("Could Not Start the Player"), error);
}

void
fl_offer_to_play (FlShell *shell, const char *name, const char *path)
{
  g_autofree char *markup = g_markup_printf_escaped (_ ("Exported %s"), name);
  g_autofree char *file = g_canonicalize_filename (path, NULL);
  AdwToast *toast = adw_toast_new (markup);

  adw_toast_set_button_label (toast, _ ("_Play"));
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_set_timeout (toast, OFFER_SECONDS);
  fl_toast_set_reply (toast, on_play_clicked, file, shell);
  fl_shell_add_toast (shell, toast);
}
