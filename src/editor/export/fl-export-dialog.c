#include "fl-export-dialog.h"

#include "fl-dialogs.h"
#include "fl-error.h"
#include "fl-export-form.h"
#include "fl-notes.h"
#include "fl-play-offer.h"

#include <glib/gi18n.h>

struct _FlExportDialog
{
  AdwWindow parent_instance;

  FlSession *session;
  FlExportJob *job; /* NULL unless one is running */
  gboolean writes_back;

  /* Owned by the template. */
  FlExportForm *form;
  GtkButton *export_button;
  GtkProgressBar *progress_bar;
};

G_DEFINE_FINAL_TYPE (FlExportDialog, fl_export_dialog, ADW_TYPE_WINDOW)

static void start (FlExportDialog *self, gboolean replace);

static void
update_controls (FlExportDialog *self)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self->form), self->job == NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->export_button),
                            self->job == NULL && fl_export_form_is_complete (self->form));
  gtk_widget_set_visible (GTK_WIDGET (self->progress_bar), self->job != NULL);
}

static void
on_progress (FlExportDialog *self, guint n_done, guint n_rooms)
{
  g_autofree char *text = g_strdup_printf (
      ngettext ("%u of %u room done", "%u of %u rooms done", n_rooms), n_done, n_rooms);

  gtk_progress_bar_set_fraction (self->progress_bar, (double) n_done / n_rooms);
  gtk_progress_bar_set_text (self->progress_bar, text);
}

static void
on_replace_answered (const char *reply, gpointer self)
{
  if (g_str_equal (reply, "replace") && gtk_widget_get_visible (self))
    start (self, TRUE);
}

static void
ask_about_conflict (FlExportDialog *self, const GError *error)
{
  const FlQuestion question = {
    .heading = _ ("Replace the Other Tool’s Work?"),
    .body = error->message,
    .answers = { { "keep", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                 { "replace", _ ("_Write Mine"), ADW_RESPONSE_DESTRUCTIVE } },
  };

  fl_ask (GTK_WIDGET (self), &question, on_replace_answered, self);
}

static void
report_failure (FlExportDialog *self, const GError *error)
{
  const FlQuestion question = {
    .heading = _ ("Replace It?"),
    .body = error->message,
    .answers = { { "keep", _ ("_Keep"), ADW_RESPONSE_DEFAULT },
                 { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE } },
  };

  if (g_error_matches (error, FL_ERROR, FL_ERROR_EXISTS))
    fl_ask (GTK_WIDGET (self), &question, on_replace_answered, self);
  else if (g_error_matches (error, FL_ERROR, FL_ERROR_CHANGED))
    ask_about_conflict (self, error);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    fl_show_error (GTK_WIDGET (self),
                   self->writes_back ? _ ("Could Not Write Back") : _ ("Could Not Export"), error);
}

/* The game has moved, or was unpacked from its zip. */
static void
remember_game_folder (FlExportDialog *self, const char *folder)
{
  g_autoptr (FlProject) project = fl_project_copy (fl_session_get_project (self->session));

  if (project->source == NULL || g_str_equal (project->source->folder, folder) ||
      !g_utf8_validate (folder, -1, NULL))
    return;
  fl_node_set_string (&((FlAgiSource *) fl_node_edit (&project->source))->folder, folder);
  fl_session_commit (self->session, project, _ ("Change the Game’s Folder"));
}

/* Exporting rooms gives one note for each file that was backed up, which may be hundreds. */
static void
report_backups (FlExportDialog *self, const GPtrArray *notes)
{
  if (notes->len == 1)
    fl_session_notice (self->session, _ ("Exported. %s"), (const char *) notes->pdata[0]);
  else
    fl_session_notice (
        self->session,
        ngettext ("Exported. %u old file is kept, with “~” at the end of its name.",
                  "Exported. %u old files are kept, with “~” at the end of their names.",
                  notes->len),
        notes->len);
}

static void
report_success (FlExportDialog *self, const GPtrArray *notes)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  g_autofree char *name = fl_export_form_describe_files (self->form);
  /* Writing back always has one thing to say, about the backup. */
  const gboolean has_news = notes->len > (self->writes_back ? 1 : 0);
  const gboolean is_game =
      fl_format_holds_game (fl_export_form_get_request (self->form).options.format);
  g_autofree char *path = fl_export_form_dup_path (self->form);
  g_autofree char *text = fl_notes_join (notes);

  if (self->writes_back)
    remember_game_folder (self, path);
  if (!is_game && notes->len > 0)
    report_backups (self, notes);
  else if (has_news)
    fl_show_message (GTK_WIDGET (parent), self->writes_back ? _ ("Written Back") : _ ("Exported"),
                     text);
  else if (self->writes_back)
    fl_session_notice (self->session, _ ("Written back. %s"), text);
  else if (is_game)
    fl_offer_to_play (FL_SHELL (parent), name, path);
  else
    fl_session_notice (self->session, _ ("Exported %s"), name);
}

static void
on_done (GObject *job, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (FlExportDialog) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) notes = fl_export_job_finish (result, &error);

  g_clear_object (&self->job);
  /* The editor's window may have closed, and taken this one with it. */
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  update_controls (self);
  if (notes == NULL)
    {
      report_failure (self, error);
      return;
    }
  report_success (self, notes);
  gtk_window_destroy (GTK_WINDOW (self));
}

/* @replace is the artist’s answer to a question. Writing back needs none unless it conflicts. */
static void
start (FlExportDialog *self, gboolean replace)
{
  g_autofree char *path = NULL;
  FlExportRequest request;

  if (!fl_shell_merge_disk_changes (FL_SHELL (gtk_window_get_transient_for (GTK_WINDOW (self)))))
    return;
  fl_export_form_update (self->form, self->session);
  path = fl_export_form_dup_path (self->form);
  request = fl_export_form_get_request (self->form);
  request.path = path;
  request.options.replace = replace || self->writes_back;
  request.options.stops_at_conflicts = !replace;
  request.options.origin = fl_session_get_path (self->session);
  self->job = fl_export_job_start (&request, on_done, g_object_ref (self));
  g_signal_connect_object (self->job, "progress", G_CALLBACK (on_progress), self,
                           G_CONNECT_SWAPPED);
  on_progress (self, 0, request.room != NULL ? 1 : request.project->rooms->len);
  update_controls (self);
}

static void
on_export_clicked (FlExportDialog *self)
{
  if (self->job != NULL)
    return;
  fl_export_form_remember (self->form);
  start (self, FALSE);
}

/* The dialog stays until the job has said whether it wrote anything. */
static gboolean
fl_export_dialog_close_request (GtkWindow *window)
{
  FlExportDialog *self = FL_EXPORT_DIALOG (window);

  if (self->job == NULL)
    return GTK_WINDOW_CLASS (fl_export_dialog_parent_class)->close_request (window);
  fl_export_job_cancel (self->job);
  return GDK_EVENT_STOP;
}

static void
fl_export_dialog_finalize (GObject *object)
{
  g_object_unref (FL_EXPORT_DIALOG (object)->session);
  G_OBJECT_CLASS (fl_export_dialog_parent_class)->finalize (object);
}

static void
fl_export_dialog_class_init (FlExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fl_export_dialog_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = fl_export_dialog_close_request;
  g_type_ensure (FL_TYPE_EXPORT_FORM);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               FL_RESOURCE_PATH "/ui/export/export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, FlExportDialog, form);
  gtk_widget_class_bind_template_child (widget_class, FlExportDialog, export_button);
  gtk_widget_class_bind_template_child (widget_class, FlExportDialog, progress_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_export_clicked);
}

static void
fl_export_dialog_init (FlExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

FlExportDialog *
fl_export_dialog_present (FlShell *shell)
{
  FlExportDialog *self = g_object_new (FL_TYPE_EXPORT_DIALOG, "transient-for", shell, NULL);

  fl_shell_finish_edits (shell);
  self->session = g_object_ref (fl_shell_get_session (shell));
  g_signal_connect_object (self->form, "changed", G_CALLBACK (update_controls), self,
                           G_CONNECT_SWAPPED);
  fl_export_form_fill (self->form, self->session);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (self->export_button));
  gtk_window_present (GTK_WINDOW (self));
  return self;
}

void
fl_export_dialog_choose (FlExportDialog *self, FlFormat format)
{
  g_return_if_fail (FL_IS_EXPORT_DIALOG (self));
  fl_export_form_choose (self->form, format);
}

void
fl_export_dialog_offer_write_back (FlExportDialog *self)
{
  g_return_if_fail (FL_IS_EXPORT_DIALOG (self));

  self->writes_back = TRUE;
  gtk_window_set_title (GTK_WINDOW (self), _ ("Write Back"));
  gtk_button_set_label (self->export_button, _ ("_Write Back"));
  fl_export_form_offer_write_back (self->form);
}
