#include "fl-export-actions.h"

#include "fl-dialogs.h"
#include "fl-export-dialog.h"
#include "fl-game-watcher.h"
#include "fl-scummvm.h"

#include <glib/gi18n.h>

struct _FlExportActions
{
  GObject parent_instance;
  FlShell *shell;       /* which owns this */
  GWeakRef scummvm_job; /* so that two clicks make one run */
};

G_DEFINE_FINAL_TYPE (FlExportActions, fl_export_actions, G_TYPE_OBJECT)

static void
show_export_dialog (GSimpleAction *action, GVariant *parameter, gpointer shell)
{
  fl_export_dialog_present (shell);
}

static void
write_back (GSimpleAction *action, GVariant *parameter, gpointer shell)
{
  fl_export_dialog_offer_write_back (fl_export_dialog_present (shell));
}

static void
export_picture (GSimpleAction *action, GVariant *parameter, gpointer shell)
{
  fl_export_dialog_choose (fl_export_dialog_present (shell), FL_FORMAT_PICTURE);
}

static void
run_in_scummvm (GSimpleAction *action, GVariant *parameter, gpointer actions)
{
  FlExportActions *self = actions;
  g_autoptr (FlExportJob) job = g_weak_ref_get (&self->scummvm_job);

  if (job != NULL)
    return;
  job = fl_scummvm_run (self->shell);
  g_weak_ref_set (&self->scummvm_job, job);
}

static void
follow_project (FlShell *shell)
{
  fl_shell_enable (shell, "write-back",
                   fl_session_get_project (fl_shell_get_session (shell))->source != NULL);
}

static void
fl_export_actions_finalize (GObject *object)
{
  g_weak_ref_clear (&FL_EXPORT_ACTIONS (object)->scummvm_job);
  G_OBJECT_CLASS (fl_export_actions_parent_class)->finalize (object);
}

static void
fl_export_actions_class_init (FlExportActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_export_actions_finalize;
}

static void
fl_export_actions_init (FlExportActions *self)
{
}

static void
on_conflicts_answered (const char *reply, gpointer shell)
{
  if (g_str_equal (reply, "theirs"))
    fl_game_watcher_take_theirs (fl_session_get_game_watcher (fl_shell_get_session (shell)));
}

static void
ask_about_conflicts (FlShell *shell, const char *conflicts)
{
  g_autofree char *body =
      g_strdup_printf (_ ("Another tool has changed what was also edited here: %s."), conflicts);
  const FlQuestion question = {
    .heading = _ ("Which Version Should the Project Have?"),
    .body = body,
    .answers = { { "ours", _ ("_Keep Mine"), ADW_RESPONSE_DEFAULT },
                 { "theirs", _ ("_Take Theirs"), ADW_RESPONSE_DEFAULT } },
  };

  fl_ask (GTK_WIDGET (shell), &question, on_conflicts_answered, shell);
}

FlExportActions *
fl_export_actions_new (FlShell *shell)
{
  static const GActionEntry entries[] = {
    { .name = "export", .activate = show_export_dialog },
    { .name = "export-picture", .activate = export_picture },
    { .name = "write-back", .activate = write_back },
  };
  static const GActionEntry run = { .name = "run-in-scummvm", .activate = run_in_scummvm };
  FlExportActions *self = g_object_new (FL_TYPE_EXPORT_ACTIONS, NULL);

  self->shell = shell;
  g_action_map_add_action_entries (G_ACTION_MAP (shell), entries, G_N_ELEMENTS (entries), shell);
  g_action_map_add_action_entries (G_ACTION_MAP (shell), &run, 1, self);
  fl_shell_enable (shell, "run-in-scummvm", fl_scummvm_is_installed ());
  g_signal_connect_object (fl_shell_get_session (shell), "changed", G_CALLBACK (follow_project),
                           shell, G_CONNECT_SWAPPED);
  follow_project (shell);
  g_signal_connect_object (fl_session_get_game_watcher (fl_shell_get_session (shell)), "conflicted",
                           G_CALLBACK (ask_about_conflicts), shell, G_CONNECT_SWAPPED);
  return self;
}
