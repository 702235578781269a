#include "fl-opener.h"

#include "fl-dialogs.h"
#include "fl-drop-target.h"
#include "fl-error.h"
#include "fl-image-file.h"
#include "fl-job.h"
#include "fl-open.h"
#include "fl-project-file.h"
#include "fl-recent.h"

#include <glib/gi18n.h>

/* Reading that takes longer than this many milliseconds says so, and can be cancelled. */
#define PATIENCE 400

typedef struct
{
  char *path; /* NULL for a project that is built in */
  const FlRules *rules;
  FlProject *project;
  FlOrigin origin;
  FlSaveCache *cache; /* nullable */
  GPtrArray *notes;
  int room_id; /* of the room to show first, or FL_NO_ID */
  char *image; /* to trace in the new project; nullable */
  GError *error;
} Job;

struct _FlOpener
{
  GObject parent_instance;

  FlShell *shell; /* owns this */
  FlSaver *saver;
  Job *job;          /* has been read, and waits until the present work is safe */
  char *unread_path; /* could not be read, and a question is about it */
  FlJob *reading;
  guint patience_source;
  AdwToast *progress;
};

G_DEFINE_FINAL_TYPE (FlOpener, fl_opener, G_TYPE_OBJECT)

static guint read_signal;

static void start (FlOpener *self, const char *path, const FlRules *rules);

static void
job_clear (gpointer data)
{
  Job *job = data;

  g_free (job->path);
  fl_node_unref (job->project);
  fl_origin_clear (&job->origin);
  g_clear_pointer (&job->cache, fl_save_cache_unref);
  g_clear_pointer (&job->notes, g_ptr_array_unref);
  g_clear_error (&job->error);
  g_free (job->image);
}

/* Takes what @job holds. */
static Job *
job_steal (Job *job)
{
  Job *copy = g_memdup2 (job, sizeof *job);

  *job = (Job){ 0 };
  return copy;
}

static void
job_free (gpointer job)
{
  job_clear (job);
  g_free (job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Job, job_free)

static void
trace (FlOpener *self, const char *image)
{
  g_autofree char *uri = g_filename_to_uri (image, NULL, NULL);

  fl_session_set_page (fl_shell_get_session (self->shell), FL_PAGE_ROOM);
  gtk_widget_activate_action (GTK_WIDGET (self->shell), "win.trace-file", "s", uri);
}

static void
show_notes (FlOpener *self, GPtrArray *notes)
{
  g_autofree char *body = g_strjoinv ("\n\n", (char **) notes->pdata);

  fl_show_message (GTK_WIDGET (self->shell), _ ("Opened, with Remarks"), body);
}

static void
show_room (FlOpener *self, const FlProject *project, int id)
{
  for (guint i = 0; i < project->rooms->len; i++)
    {
      const FlRoom *room = fl_room_at (project->rooms, i);

      if (fl_node_get_id (room) == id)
        fl_session_switch_room (fl_shell_get_session (self->shell), room->number);
    }
}

static void
install (gpointer opener)
{
  FlOpener *self = opener;
  g_autoptr (Job) job = g_steal_pointer (&self->job);
  const char *home = job->origin.home;
  g_autofree char *etag = home != NULL ? fl_project_dup_etag (home) : NULL;

  /* The present work may just have been saved there. */
  if (g_strcmp0 (etag, job->origin.etag) != 0)
    {
      start (self, job->path, job->rules);
      return;
    }
  fl_recent_remember_room (fl_shell_get_session (self->shell));
  fl_saver_begin (self->saver, job->project, &job->origin, job->cache);
  show_room (self, job->project,
             job->room_id != FL_NO_ID ? job->room_id : fl_recent_get_room_id (home));
  fl_session_set_page (fl_shell_get_session (self->shell), FL_PAGE_ROOM);
  if (job->path != NULL)
    fl_recent_add (home != NULL ? home : job->path);
  if (job->image != NULL)
    trace (self, job->image);
  g_signal_emit (self, read_signal, 0);
  if (job->notes != NULL && job->notes->len > 0)
    show_notes (self, job->notes);
}

static void
install_when_safe (FlOpener *self, Job *job)
{
  g_clear_pointer (&self->job, job_free);
  self->job = job_steal (job);
  fl_saver_confirm_discard (self->saver, install, self);
}

/* Takes @project. */
static void
begin_with (FlOpener *self, FlProject *project, const char *image)
{
  fl_opener_cancel (self);
  install_when_safe (self,
                     &(Job){ .project = project, .room_id = FL_NO_ID, .image = g_strdup (image) });
}

static void
on_rules_chosen (const char *answer, gpointer opener)
{
  FlOpener *self = opener;
  const FlRules *rules = fl_rules_find (answer);

  if (rules != NULL)
    start (self, self->unread_path, rules);
}

static void
ask_for_rules (FlOpener *self)
{
  const FlQuestion question = {
    .heading = _ ("Which Rules Is This Room For?"),
    .body = _ ("Its priority image has blue, green or cyan in it. Under Footline’s rules those are "
               "bands 1 to 3. Under Sierra’s AGI they are gates, triggers and water."),
    .answers = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                 { "agi", _ ("_AGI"), ADW_RESPONSE_DEFAULT },
                 { "footline", _ ("_Footline"), ADW_RESPONSE_DEFAULT } },
  };

  fl_ask (GTK_WIDGET (self->shell), &question, on_rules_chosen, self);
}

static void
on_image_answered (const char *answer, gpointer opener)
{
  FlOpener *self = opener;

  if (g_str_equal (answer, "new"))
    begin_with (self, fl_project_new_starter (), self->unread_path);
  else if (g_str_equal (answer, "here"))
    trace (self, self->unread_path);
}

static void
offer_to_trace (FlOpener *self, const GError *error)
{
  GActionGroup *actions = G_ACTION_GROUP (self->shell);
  const gboolean has_work = g_action_group_get_action_enabled (actions, "save");
  g_autofree char *body = g_utf8_make_valid (error->message, -1);
  const FlQuestion question = {
    .heading = _ ("Trace This Image?"),
    .body = body,
    .answers = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                 { "new", _ ("In a _New Project"),
                   has_work ? ADW_RESPONSE_DEFAULT : ADW_RESPONSE_SUGGESTED },
                 { has_work ? "here" : NULL, _ ("In This _Room"), ADW_RESPONSE_SUGGESTED } },
  };

  fl_ask (GTK_WIDGET (self->shell), &question, on_image_answered, self);
}

static void
report_failure (FlOpener *self, const char *path, const GError *error)
{
  g_signal_emit (self, read_signal, 0);
  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    fl_recent_remove (path);
  g_free (self->unread_path);
  self->unread_path = g_strdup (path);

  if (g_error_matches (error, FL_ERROR, FL_ERROR_AMBIGUOUS))
    ask_for_rules (self);
  else if (error->domain == FL_IMAGE_ERROR)
    offer_to_trace (self, error);
  else
    fl_show_error (GTK_WIDGET (self->shell), _ ("Could Not Open"), error);
}

static void
on_read (gpointer opener, gpointer data)
{
  Job *job = data;

  fl_opener_cancel (opener);
  if (job->project != NULL)
    install_when_safe (opener, job);
  else
    report_failure (opener, job->path, job->error);
}

static void
read_in_thread (gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  g_autofree char *project_folder = NULL;
  const char *path;

  if (job->path == NULL)
    {
      job->project = fl_project_new_sample ();

      return;
    }
  project_folder = fl_room_file_dup_project (job->path, &job->room_id);
  path = project_folder != NULL ? project_folder : job->path;
  /* The etag comes first, so that a change during the reading shows as one. */
  job->origin.home = fl_open_dup_home (path);
  if (job->origin.home != NULL)
    job->origin.etag = fl_project_dup_etag (job->origin.home);
  else
    job->origin.name = fl_open_dup_name (job->path);

  if (job->origin.home != NULL && fl_project_exists (job->origin.home))
    {
      job->cache = fl_save_cache_new ();
      job->project = fl_project_load_cached (job->origin.home, job->cache, job->notes, &job->error);
    }
  else
    job->project = fl_open (path, job->rules, job->notes, &job->error);
}

static void
show_progress (gpointer opener)
{
  FlOpener *self = opener;

  self->patience_source = 0;
  self->progress = adw_toast_new (_ ("Opening…"));
  adw_toast_set_timeout (self->progress, 0);
  adw_toast_set_priority (self->progress, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_set_button_label (self->progress, _ ("_Cancel"));
  adw_toast_set_action_name (self->progress, "win.cancel-opening");
  fl_shell_add_toast (self->shell, g_object_ref (self->progress));
}

void
fl_opener_cancel (FlOpener *self)
{
  fl_job_cancel (&self->reading);
  g_clear_handle_id (&self->patience_source, g_source_remove);
  if (self->progress != NULL)
    adw_toast_dismiss (self->progress);
  g_clear_object (&self->progress);
}

/* With no @path, it opens the sample. */
static void
start (FlOpener *self, const char *path, const FlRules *rules)
{
  static const FlJobType type = { sizeof (Job), read_in_thread, on_read, job_clear };
  const Job job = { .path = g_strdup (path),
                    .rules = rules,
                    .notes = g_ptr_array_new_null_terminated (0, g_free, TRUE),
                    .room_id = FL_NO_ID };

  fl_opener_cancel (self);

  if (gtk_widget_get_visible (GTK_WIDGET (self->shell)))
    self->patience_source = g_timeout_add_once (PATIENCE, show_progress, self);
  fl_job_start (&self->reading, self, &type, &job);
}

void
fl_opener_open (FlOpener *self, GFile *file, const FlRules *rules)
{
  if (g_file_peek_path (file) != NULL)
    {
      start (self, g_file_peek_path (file), rules);
      return;
    }
  g_signal_emit (self, read_signal, 0);
  fl_show_not_local (GTK_WIDGET (self->shell));
}

static void
on_path_chosen (const char *path, gpointer opener)
{
  start (opener, path, NULL);
}

static void
on_image_chosen (const char *path, gpointer opener)
{
  begin_with (opener, fl_project_new_starter (), path);
}

static void
on_new (GSimpleAction *action, GVariant *parameter, gpointer opener)
{
  begin_with (opener, fl_project_new_starter (), NULL);
}

static void
on_open_sample (GSimpleAction *action, GVariant *parameter, gpointer opener)
{
  start (opener, NULL, NULL);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer opener)
{
  g_autofree char *patterns = g_strconcat (
      FL_PROJECT_FILE " *" FL_ROOM_SUFFIX " *.pic *.agp picture.* *.bin words.tok *.zip ",
      fl_image_file_get_patterns (), NULL);
  const FlFileRequest request = {
    .title = _ ("Open a Project or Room"),
    .action = GTK_FILE_CHOOSER_ACTION_OPEN,
    .filter_name = _ ("Projects, rooms and pictures"),
    .patterns = patterns,
  };

  fl_choose_file (GTK_WIDGET (FL_OPENER (opener)->shell), &request, on_path_chosen, opener);
}

static void
on_open_agi (GSimpleAction *action, GVariant *parameter, gpointer opener)
{
  const FlFileRequest request = {
    .title = _ ("Open an AGI Game’s Folder"),
    .action = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
  };

  fl_choose_file (GTK_WIDGET (FL_OPENER (opener)->shell), &request, on_path_chosen, opener);
}

static void
on_new_from_image (GSimpleAction *action, GVariant *parameter, gpointer opener)
{
  const FlFileRequest request = {
    .title = _ ("Choose an Image to Trace"),
    .action = GTK_FILE_CHOOSER_ACTION_OPEN,
    .filter_name = _ ("Images"),
    .patterns = fl_image_file_get_patterns (),
  };

  fl_choose_file (GTK_WIDGET (FL_OPENER (opener)->shell), &request, on_image_chosen, opener);
}

static void
on_open_path (GSimpleAction *action, GVariant *parameter, gpointer opener)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (g_variant_get_string (parameter, NULL));

  fl_opener_open (opener, file, NULL);
}

static void
on_cancel_opening (GSimpleAction *action, GVariant *parameter, gpointer opener)
{
  fl_opener_cancel (opener);
}

static void
fl_opener_finalize (GObject *object)
{
  FlOpener *self = FL_OPENER (object);

  g_clear_pointer (&self->job, job_free);
  g_free (self->unread_path);
  g_object_unref (self->saver);
  G_OBJECT_CLASS (fl_opener_parent_class)->finalize (object);
}

static void
fl_opener_class_init (FlOpenerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_opener_finalize;
  read_signal =
      g_signal_new ("read", FL_TYPE_OPENER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
fl_opener_init (FlOpener *self)
{
}

FlOpener *
fl_opener_new (FlShell *shell, FlSaver *saver)
{
  static const GActionEntry entries[] = {
    { .name = "new", .activate = on_new },
    { .name = "new-from-image", .activate = on_new_from_image },
    { .name = "open", .activate = on_open },
    { .name = "open-sample", .activate = on_open_sample },
    { .name = "open-agi", .activate = on_open_agi },
    { .name = "open-path", .activate = on_open_path, .parameter_type = "s" },
    { .name = "cancel-opening", .activate = on_cancel_opening },
  };
  FlOpener *self = g_object_new (FL_TYPE_OPENER, NULL);

  self->shell = shell;
  self->saver = g_object_ref (saver);
  g_action_map_add_action_entries (G_ACTION_MAP (shell), entries, G_N_ELEMENTS (entries), self);
  fl_drop_target_install (shell, self);
  return self;
}
