#include "fl-saver.h"

#include "fl-dialogs.h"
#include "fl-error.h"
#include "fl-file.h"
#include "fl-project-file.h"
#include "fl-recent.h"

#include <glib/gi18n.h>

#define RELOAD_OFFER_SECONDS 15

typedef void (*SaveFunc) (FlSaver *self);

struct _FlSaver
{
  GObject parent_instance;

  FlWindow *window; /* owns this */
  FlSession *session;
  FlOrigin origin;
  char *path_to_replace; /* if the artist agrees; nullable */
  char *reported_stamp;  /* of the last change on disk that the artist was told of */

  gboolean writing;
  SaveFunc next_save; /* chosen while writing; nullable */
  FlThenFunc then;
  gpointer then_owner;
};

G_DEFINE_FINAL_TYPE (FlSaver, fl_saver, G_TYPE_OBJECT)

typedef struct
{
  const FlProject *project;
  char *path;
  char *stamp; /* to find there, or NULL for any; afterwards, the new one */
} Job;

static void save_as (FlSaver *self);
static void write_to (FlSaver *self, const char *path, const char *stamp);

void
fl_origin_clear (FlOrigin *self)
{
  g_clear_pointer (&self->home, g_free);
  g_clear_pointer (&self->stamp, g_free);
  g_clear_pointer (&self->name, g_free);
}

static void
set_origin (FlSaver *self, const char *home, const char *stamp, const char *name)
{
  FlOrigin origin = { g_strdup (home), g_strdup (stamp), g_strdup (name) };

  fl_origin_clear (&self->origin);
  self->origin = origin;
  fl_session_set_path (self->session, origin.home);
}

void
fl_saver_begin (FlSaver *self, const FlProject *project, const FlOrigin *origin)
{
  g_clear_pointer (&self->path_to_replace, g_free); /* the question was about other work */
  set_origin (self, origin->home, origin->stamp, origin->name);
  fl_session_open (self->session, project);
}

const FlOrigin *
fl_saver_get_origin (FlSaver *self)
{
  return &self->origin;
}

static gboolean
is_room_file (const char *path)
{
  return fl_file_has_suffix (path, FL_ROOM_SUFFIX) && !g_file_test (path, G_FILE_TEST_IS_DIR);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  fl_node_unref (job->project);
  g_free (job->path);
  g_free (job->stamp);
  g_free (job);
}

/* Returns the stamp that @path has now, unless it is still @stamp or @path has gone. */
static char *
dup_changed_stamp (const char *path, const char *stamp)
{
  g_autofree char *now = fl_project_take_stamp (path);

  return !g_str_equal (now, stamp) && g_file_test (path, G_FILE_TEST_EXISTS)
             ? g_steal_pointer (&now)
             : NULL;
}

static void
write_in_thread (GTask *task, gpointer saver, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  g_autofree char *changed = job->stamp != NULL ? dup_changed_stamp (job->path, job->stamp) : NULL;
  GError *error = NULL;

  if (changed != NULL)
    g_set_error_literal (&error, FL_ERROR, FL_ERROR_CHANGED, job->path);
  else if (is_room_file (job->path) ? fl_room_file_save (job->project, job->path, &error)
                                    : fl_project_save (job->project, job->path, &error))
    {
      g_free (job->stamp);
      job->stamp = fl_project_take_stamp (job->path);
    }

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
on_place_answered (const char *answer, gpointer saver)
{
  FlSaver *self = saver;

  if (g_str_equal (answer, "replace") && self->path_to_replace != NULL)
    write_to (self, self->path_to_replace, NULL);
  else if (g_str_equal (answer, "elsewhere"))
    save_as (self);
}

static void
ask_to_replace (FlSaver *self, const char *path, const char *heading, const char *body)
{
  const FlQuestion question = {
    .heading = heading,
    .body = body,
    .answers = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                 { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
                 { "elsewhere", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED } },
  };

  g_free (self->path_to_replace);
  self->path_to_replace = g_strdup (path);
  fl_ask (GTK_WIDGET (self->window), &question, on_place_answered, self);
}

static void
report_failure (FlSaver *self, const char *path, const GError *error)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *body = NULL;

  if (!g_error_matches (error, FL_ERROR, FL_ERROR_CHANGED))
    {
      fl_show_error (GTK_WIDGET (self->window), _ ("Could Not Save"), error);
      return;
    }
  body = g_strdup_printf (_ ("Another program has changed “%s” since it was opened or saved here. "
                             "Replacing it loses those changes."),
                          name);
  ask_to_replace (self, path, _ ("Changed on Disk"), body);
}

static void
on_written (GObject *saver, GAsyncResult *result, gpointer unused)
{
  FlSaver *self = FL_SAVER (saver);
  const Job *job = g_task_get_task_data (G_TASK (result));
  g_autofree char *name = g_filename_display_basename (job->path);
  g_autoptr (GError) error = NULL;

  self->writing = FALSE;
  if (!g_task_propagate_boolean (G_TASK (result), &error))
    {
      report_failure (self, job->path, error);
      return;
    }
  set_origin (self, job->path, job->stamp, NULL);
  fl_session_set_saved (self->session, job->project);
  fl_recent_add (job->path);
  fl_session_notice (self->session, _ ("Saved “%s”"), name);

  if (self->next_save != NULL)
    self->next_save (self);
  else if (self->then != NULL)
    fl_saver_protect (self, self->then, self->then_owner); /* there may be newer edits */
}

static void
write_to (FlSaver *self, const char *path, const char *stamp)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_written, NULL);
  Job *job = g_new (Job, 1);

  *job = (Job){ fl_node_ref (fl_session_get_project (self->session)), g_strdup (path),
                g_strdup (stamp) };
  self->writing = TRUE;
  self->next_save = NULL;
  g_task_set_task_data (task, job, job_free);
  g_task_run_in_thread (task, write_in_thread);
}

/* A project that still has the title that it began with takes the name of its folder. */
static void
give_title (FlSaver *self, const char *path)
{
  g_autoptr (FlProject) starter = fl_project_new_starter ();
  g_autoptr (FlProject) draft = fl_project_copy (fl_session_get_project (self->session));
  g_autofree char *name = g_filename_display_basename (path);

  if (is_room_file (path) || !g_str_equal (draft->title, starter->title))
    return;
  fl_node_set_string (&draft->title, name);
  fl_session_commit (self->session, draft, _ ("Name the Game"));
}

static void
on_place_chosen (const char *chosen, gpointer saver)
{
  FlSaver *self = saver;
  g_autofree char *last = g_path_get_basename (chosen);
  g_autofree char *path =
      g_str_equal (last, FL_PROJECT_FILE) ? g_path_get_dirname (chosen) : g_strdup (chosen);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *body = g_strdup_printf (_ ("“%s” already holds a project."), name);

  if (g_strcmp0 (path, self->origin.home) == 0)
    write_to (self, path, self->origin.stamp);
  else if (fl_project_exists (path))
    ask_to_replace (self, path, _ ("Replace the Project?"), body);
  else
    {
      give_title (self, path);
      write_to (self, path, NULL);
    }
}

/* A room that came on its own stays a room file while it fits in one. */
static char *
suggest_name (FlSaver *self)
{
  const FlProject *project = fl_session_get_project (self->session);
  const char *home = self->origin.home;
  const gboolean lone = home != NULL ? is_room_file (home) : self->origin.name != NULL;
  g_autofree char *name = home != NULL                ? g_filename_display_basename (home)
                          : self->origin.name != NULL ? g_utf8_make_valid (self->origin.name, -1)
                                                      : g_strdup (project->title);

  if (fl_file_has_suffix (name, FL_ROOM_SUFFIX))
    name[strlen (name) - strlen (FL_ROOM_SUFFIX)] = '\0';
  g_strdelimit (name, G_DIR_SEPARATOR_S, '-');
  return g_strconcat (name, lone && fl_room_file_can_hold (project) ? FL_ROOM_SUFFIX : "", NULL);
}

static void
save_as (FlSaver *self)
{
  g_autofree char *name = suggest_name (self);
  g_autofree char *folder = self->origin.home ? g_path_get_dirname (self->origin.home) : NULL;
  const FlFileRequest request = {
    .title = is_room_file (name) ? _ ("Save Room") : _ ("Save Project as a Folder"),
    .action = GTK_FILE_CHOOSER_ACTION_SAVE,
    .name = name,
    .folder = folder,
  };

  if (self->writing)
    self->next_save = save_as;
  else
    fl_choose_file (GTK_WIDGET (self->window), &request, on_place_chosen, self);
}

static void
ask_to_outgrow (FlSaver *self)
{
  const FlQuestion question = {
    .heading = _ ("Save as a Project?"),
    .body = _ ("A room file holds one room and nothing else, and this work has grown past that. "
               "A project is a folder that holds all of it."),
    .answers = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                 { "elsewhere", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED } },
  };

  fl_ask (GTK_WIDGET (self->window), &question, on_place_answered, self);
}

static void
save (FlSaver *self)
{
  const char *home = self->origin.home;

  if (self->writing)
    self->next_save = save;
  else if (home == NULL)
    save_as (self);
  else if (is_room_file (home) && !fl_room_file_can_hold (fl_session_get_project (self->session)))
    ask_to_outgrow (self);
  else
    write_to (self, home, self->origin.stamp);
}

static void
go_on (FlSaver *self)
{
  FlThenFunc then = self->then;

  self->then = NULL;
  if (then != NULL)
    then (self->then_owner);
}

static void
on_unsaved_answered (const char *answer, gpointer saver)
{
  if (g_str_equal (answer, "save"))
    save (saver);
  else if (g_str_equal (answer, "discard"))
    go_on (saver);
}

static void
ask_to_save (FlSaver *self)
{
  const FlProject *project = fl_session_get_project (self->session);
  g_autofree char *body = g_strdup_printf (
      project->source != NULL
          ? _ ("“%s” has changes that are not saved in a Footline project. Those that you have "
               "written back stay in the game; the rest are lost if you discard them.")
          : _ ("“%s” has changes that are not saved. They are lost if you discard them."),
      project->title);
  const FlQuestion question = {
    .heading = _ ("Save Changes?"),
    .body = body,
    .answers = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                 { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                 { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED } },
  };

  fl_ask (GTK_WIDGET (self->window), &question, on_unsaved_answered, self);
}

void
fl_saver_protect (FlSaver *self, FlThenFunc then, gpointer owner)
{
  fl_window_finish_edits (self->window);
  self->then = then;
  self->then_owner = owner;
  if (self->writing)
    return;
  if (fl_session_get_modified (self->session))
    ask_to_save (self);
  else
    go_on (self);
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer saver)
{
  FlSaver *self = saver;

  fl_window_finish_edits (self->window);
  self->then = NULL;
  if (g_str_equal (g_action_get_name (G_ACTION (action)), "save"))
    save (self);
  else
    save_as (self);
}

/* Coming back to the window is when a checkout or a text editor may have changed the files. */
static void
on_active_changed (FlSaver *self)
{
  g_autofree char *stamp = NULL;
  AdwToast *toast;

  if (self->writing || self->origin.home == NULL ||
      !gtk_window_is_active (GTK_WINDOW (self->window)))
    return;
  stamp = dup_changed_stamp (self->origin.home, self->origin.stamp);
  if (stamp == NULL || g_strcmp0 (stamp, self->reported_stamp) == 0)
    return;
  g_free (self->reported_stamp);
  self->reported_stamp = g_steal_pointer (&stamp);

  toast = adw_toast_new (_ ("Another program has changed this project"));
  adw_toast_set_button_label (toast, _ ("_Reload"));
  adw_toast_set_action_name (toast, "win.reload");
  adw_toast_set_timeout (toast, RELOAD_OFFER_SECONDS);
  fl_window_add_toast (self->window, toast);
}

static void
fl_saver_finalize (GObject *object)
{
  FlSaver *self = FL_SAVER (object);

  g_object_unref (self->session);
  fl_origin_clear (&self->origin);
  g_free (self->path_to_replace);
  g_free (self->reported_stamp);
  G_OBJECT_CLASS (fl_saver_parent_class)->finalize (object);
}

static void
fl_saver_class_init (FlSaverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fl_saver_finalize;
}

static void
fl_saver_init (FlSaver *self)
{
}

FlSaver *
fl_saver_new (FlWindow *window)
{
  static const GActionEntry entries[] = {
    { .name = "save", .activate = on_save },
    { .name = "save-as", .activate = on_save },
  };
  FlSaver *self = g_object_new (FL_TYPE_SAVER, NULL);

  self->window = window;
  self->session = g_object_ref (fl_window_get_session (window));
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (window, "notify::is-active", G_CALLBACK (on_active_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
