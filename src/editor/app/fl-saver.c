#include "fl-saver.h"

#include "fl-dialogs.h"
#include "fl-error.h"
#include "fl-file.h"
#include "fl-notes.h"
#include "fl-project-file.h"
#include "fl-recent.h"

#include <glib/gi18n.h>

#define MAX_CONFLICTS_SHOWN 8

typedef void (*SaveFunc) (FlSaver *self);

struct _FlSaver
{
  GObject parent_instance;

  FlShell *shell; /* owns this */
  FlSession *session;
  const FlOrigin *origin; /* the session's */
  char *path_to_replace;  /* if the artist agrees; nullable */

  gboolean merge_pending; /* the files may have changed, while it was a bad time to look */
  guint idle_source;
  char *reported;        /* the conflicts or the error that the artist was last told of */
  gboolean asking;       /* about those conflicts */
  SaveFunc after_answer; /* nullable */

  FlSaveCache *cache;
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
  char *etag; /* to find there, or NULL for any; afterwards, the new one */
  FlSaveCache *cache;
} Job;

static void save (FlSaver *self);
static void save_as (FlSaver *self);
static void merge_when_idle (FlSaver *self);
static void resume_merging (FlSaver *self);
static void write_to (FlSaver *self, const char *path, const char *etag);

/* @base (nullable) is what the origin holds. */
static void
watch_origin (FlSaver *self, const FlProject *base)
{

  g_clear_pointer (&self->reported, g_free);
  fl_session_watch_origin (self->session, base);
  if (self->origin->home != NULL)
    g_signal_connect_object (fl_session_get_monitor (self->session), "changed",
                             G_CALLBACK (merge_when_idle), self, G_CONNECT_SWAPPED);
}

static void
begin (FlSaver *self,
       const FlProject *project,
       const FlOrigin *origin,
       const FlProject *base,
       FlSaveCache *cache)
{
  g_clear_pointer (&self->path_to_replace, g_free); /* the question was about other work */
  fl_save_cache_unref (self->cache);
  self->cache = cache != NULL ? fl_save_cache_ref (cache) : fl_save_cache_new ();
  self->merge_pending = FALSE;
  fl_session_set_origin (self->session, origin->home, origin->etag, origin->name);
  watch_origin (self, base);
  fl_session_open (self->session, project);
}

void
fl_saver_begin (FlSaver *self, const FlProject *project, const FlOrigin *origin, FlSaveCache *cache)
{
  begin (self, project, origin, project, cache);
}

FlSaveCache *
fl_saver_get_cache (FlSaver *self)
{
  g_return_val_if_fail (FL_IS_SAVER (self), NULL);

  return self->cache;
}

void
fl_saver_recover (FlSaver *self,
                  const FlProject *project,
                  const FlOrigin *origin,
                  const FlProject *base)
{
  begin (self, project, origin, base, NULL);
  fl_session_set_saved (self->session, NULL);
  self->merge_pending = base != NULL;
  resume_merging (self);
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
  g_free (job->etag);
  fl_save_cache_unref (job->cache);
  g_free (job);
}

static void
write_in_thread (GTask *task, gpointer saver, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  g_autofree char *etag = job->etag != NULL ? fl_project_dup_etag (job->path) : NULL;
  GError *error = NULL;

  if (g_strcmp0 (etag, job->etag) != 0)
    g_set_error_literal (&error, FL_ERROR, FL_ERROR_CHANGED, job->path);
  else if (is_room_file (job->path)
               ? fl_room_file_save (job->project, job->path, &error)
               : fl_project_save_cached (job->project, job->path, job->cache, &error))
    {
      g_free (job->etag);
      job->etag = fl_project_dup_etag (job->path);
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
ask_to_write (FlSaver *self, const char *path, const char *heading, const char *body)
{
  const gboolean exists = g_file_test (path, G_FILE_TEST_EXISTS);
  const FlQuestion question = {
    .heading = heading,
    .body = body,
    .answers = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                 { "replace", exists ? _ ("_Replace") : _ ("Save _There Again"),
                   exists ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_DEFAULT },
                 { "elsewhere", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED } },
  };

  g_free (self->path_to_replace);
  self->path_to_replace = g_strdup (path);
  fl_ask (GTK_WIDGET (self->shell), &question, on_place_answered, self);
}

static void
ask_about_unreadable (FlSaver *self, const GError *error)
{
  g_autofree char *name = g_filename_display_basename (self->origin->home);
  g_autofree char *cause = g_utf8_make_valid (error->message, -1);
  g_autofree char *body =
      g_strdup_printf (_ ("Another program has changed “%s” in a way that cannot be taken in. "
                          "Replacing it loses those changes.\n\n%s"),
                       name, cause);

  ask_to_write (self, self->origin->home, _ ("Changed on Disk"), body);
}

static void
ask_about_missing (FlSaver *self)
{
  g_autofree char *path = g_filename_display_name (self->origin->home);
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” has been moved or deleted since it was opened or saved."), path);

  ask_to_write (self, self->origin->home, _ ("No Longer There"), body);
}

/* Follows a rename. Returns FALSE if the work has no home, or that has gone. */
static gboolean
locate (FlSaver *self)
{
  const char *path;

  if (fl_session_get_monitor (self->session) == NULL ||
      !fl_project_monitor_locate (fl_session_get_monitor (self->session)))
    return FALSE;
  path = fl_project_monitor_get_path (fl_session_get_monitor (self->session));
  if (!g_str_equal (path, self->origin->home))
    {
      fl_recent_remove (self->origin->home);
      fl_recent_add (path);
      fl_session_set_origin (self->session, path, self->origin->etag, NULL);
    }
  return TRUE;
}

static char *
describe_conflicts (const GPtrArray *conflicts)
{
  GString *text = g_string_new (_ ("Both you and another program have changed:"));
  const guint n_shown = MIN (conflicts->len, MAX_CONFLICTS_SHOWN),
              n_more = conflicts->len - n_shown;

  g_string_append_c (text, '\n');
  for (guint i = 0; i < n_shown; i++)
    g_string_append_printf (text, "\n%s", (const char *) conflicts->pdata[i]);
  if (n_more > 0)
    g_string_append_printf (g_string_append_c (text, '\n'),
                            ngettext ("and %u other thing", "and %u other things", n_more), n_more);
  g_string_append_printf (text, "\n\n%s", _ ("All other changes are kept, whichever you choose."));
  return g_string_free (text, FALSE);
}

/* The room that is being edited may have had to take another number. */
static void
commit_in_place (FlSaver *self, const FlProject *merged)
{
  const int id = fl_node_get_id (fl_session_get_room (self->session));

  fl_session_commit (self->session, merged, _ ("Changes on Disk"));
  for (guint i = 0; i < merged->rooms->len; i++)
    {
      const FlRoom *room = fl_room_at (merged->rooms, i);

      if (fl_node_get_id (room) == id)
        fl_session_switch_room (self->session, room->number);
    }
}

static void
tell_of_merge (FlSaver *self, GPtrArray *notes)
{
  g_autofree char *body = NULL;

  if (notes->len == 0)
    {
      fl_session_notice (self->session, _ ("Another program’s changes were taken in"));
      return;
    }
  g_ptr_array_add (notes, NULL);
  body = g_strjoinv ("\n\n", (char **) notes->pdata);
  fl_show_message (GTK_WIDGET (self->shell), _ ("Changes Taken In, with Remarks"), body);
}

/*
 * Takes in the changes on disk as one undo step, if the conflicts are none or those that the artist
 * was @asked about (nullable). Otherwise @error is set, or @conflicts describes them.
 */
static gboolean
take_in (FlSaver *self, FlPrefer prefer, const char *asked, char **conflicts, GError **error)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) notes = fl_notes_new ();
  const FlProject *work = fl_session_get_project (self->session);
  g_autoptr (FlProject) merged = fl_project_monitor_merge (fl_session_get_monitor (self->session),
                                                           work, prefer, found, notes, error);

  *conflicts = found->len > 0 ? describe_conflicts (found) : NULL;
  if (merged == NULL || (*conflicts != NULL && g_strcmp0 (*conflicts, asked) != 0))
    return FALSE;
  self->merge_pending = FALSE;
  g_clear_pointer (&self->reported, g_free);
  fl_project_monitor_accept (fl_session_get_monitor (self->session));
  if (g_str_equal (fl_project_monitor_get_etag (fl_session_get_monitor (self->session)),
                   self->origin->etag))
    return TRUE;
  fl_session_set_origin (self->session, self->origin->home,
                         fl_project_monitor_get_etag (fl_session_get_monitor (self->session)),
                         NULL);
  fl_session_set_saved (self->session,
                        fl_project_monitor_get_base (fl_session_get_monitor (self->session)));
  if (merged != work)
    {
      commit_in_place (self, merged);
      tell_of_merge (self, notes);
    }
  return TRUE;
}

static void ask_about_conflicts (FlSaver *self, const char *conflicts);

static void
on_conflicts_answered (const char *answer, gpointer saver)
{
  FlSaver *self = saver;
  const FlPrefer prefer = g_str_equal (answer, "theirs") ? FL_PREFER_THEIRS : FL_PREFER_OURS;
  g_autofree char *conflicts = NULL;
  g_autoptr (GError) error = NULL;

  self->asking = FALSE;
  resume_merging (self);
  if (g_str_equal (answer, "cancel") || !locate (self))
    return;
  if (!take_in (self, prefer, self->reported, &conflicts, &error))
    {
      if (error != NULL)
        ask_about_unreadable (self, error);
      else
        ask_about_conflicts (self, conflicts); /* there are new ones */
    }
  else if (self->after_answer != NULL)
    self->after_answer (self);
}

static void
ask_about_conflicts (FlSaver *self, const char *conflicts)
{
  const FlQuestion question = {
    .heading = _ ("Changed Here and on Disk"),
    .body = conflicts,
    .answers = { { "cancel", _ ("Decide _Later"), ADW_RESPONSE_DEFAULT },
                 { "theirs", _ ("Take _Theirs"), ADW_RESPONSE_DEFAULT },
                 { "ours", _ ("Keep _Mine"), ADW_RESPONSE_DEFAULT } },
  };

  if (self->asking)
    return;
  g_free (self->reported);
  self->reported = g_strdup (conflicts);
  self->asking = TRUE;
  fl_ask (GTK_WIDGET (self->shell), &question, on_conflicts_answered, self);
}

/* Returns FALSE if the artist must answer first. @retry (nullable) is called after a merge. */
static gboolean
take_in_or_ask (FlSaver *self, SaveFunc retry)
{
  g_autofree char *conflicts = NULL;
  g_autoptr (GError) error = NULL;

  if (take_in (self, FL_PREFER_OURS, NULL, &conflicts, &error))
    return TRUE;
  self->after_answer = retry;
  if (error != NULL)
    ask_about_unreadable (self, error);
  else
    ask_about_conflicts (self, conflicts);
  return FALSE;
}

gboolean
fl_saver_merge_disk_changes (FlSaver *self)
{
  g_return_val_if_fail (FL_IS_SAVER (self), FALSE);

  return self->writing || !locate (self) || take_in_or_ask (self, NULL);
}

/* A problem waits until the artist is back in this window, and is then told once. */
static void
merge_when_idle (FlSaver *self)
{
  g_autofree char *conflicts = NULL;
  g_autoptr (GError) error = NULL;

  self->merge_pending = self->writing || self->asking || fl_session_is_in_gesture (self->session);
  if (self->merge_pending || !locate (self) ||
      take_in (self, FL_PREFER_OURS, NULL, &conflicts, &error) ||
      !gtk_window_is_active (GTK_WINDOW (self->shell)) ||
      g_strcmp0 (self->reported, error != NULL ? error->message : conflicts) == 0)
    return;
  self->after_answer = NULL;
  if (error == NULL)
    {
      ask_about_conflicts (self, conflicts);
      return;
    }
  g_free (self->reported);
  self->reported = g_strdup (error->message);
  fl_session_notice (self->session, _ ("Changes on disk were not taken in: %s"), error->message);
}

static gboolean
on_idle (gpointer saver)
{
  FlSaver *self = saver;

  self->idle_source = 0;
  merge_when_idle (self);
  return G_SOURCE_REMOVE;
}

/* The session is not changed from within its own signal. */
static void
resume_merging (FlSaver *self)
{
  if (self->merge_pending && self->idle_source == 0 && !fl_session_is_in_gesture (self->session))
    self->idle_source = g_idle_add (on_idle, self);
}

static void
on_written (GObject *saver, GAsyncResult *result, gpointer unused)
{
  FlSaver *self = FL_SAVER (saver);
  const Job *job = g_task_get_task_data (G_TASK (result));
  g_autofree char *name = g_filename_display_basename (job->path);
  g_autoptr (GError) error = NULL;

  self->writing = FALSE;
  resume_merging (self);
  if (!g_task_propagate_boolean (G_TASK (result), &error))
    {
      if (g_error_matches (error, FL_ERROR, FL_ERROR_CHANGED))
        save (self);
      else
        fl_show_error (GTK_WIDGET (self->shell), _ ("Could Not Save"), error);
      return;
    }
  fl_session_set_origin (self->session, job->path, job->etag, NULL);
  watch_origin (self, job->project);
  fl_session_set_saved (self->session, job->project);
  fl_recent_add (job->path);
  fl_session_notice (self->session, _ ("Saved “%s”"), name);

  if (self->next_save != NULL)
    self->next_save (self);
  else if (self->then != NULL)
    fl_saver_confirm_discard (self, self->then, self->then_owner); /* there may be newer edits */
}

static void
write_to (FlSaver *self, const char *path, const char *etag)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_written, NULL);
  Job *job = g_new (Job, 1);

  *job = (Job){ fl_node_ref (fl_session_get_project (self->session)), g_strdup (path),
                g_strdup (etag), fl_save_cache_ref (self->cache) };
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
  draft->game_id = fl_id_new ();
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

  if (locate (self) && g_str_equal (path, self->origin->home))
    save (self);
  else if (fl_project_exists (path))
    ask_to_write (self, path, _ ("Replace the Project?"), body);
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
  const char *home = self->origin->home;
  const gboolean lone = home != NULL ? is_room_file (home) : self->origin->name != NULL;
  g_autofree char *name = home != NULL                 ? g_filename_display_basename (home)
                          : self->origin->name != NULL ? g_utf8_make_valid (self->origin->name, -1)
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
  g_autofree char *folder = self->origin->home ? g_path_get_dirname (self->origin->home) : NULL;
  const FlFileRequest request = {
    .title = is_room_file (name) ? _ ("Save Room") : _ ("Save Project as a Folder"),
    .action = GTK_FILE_CHOOSER_ACTION_SAVE,
    .name = name,
    .folder = folder,
  };

  if (self->writing)
    self->next_save = save_as;
  else
    fl_choose_file (GTK_WIDGET (self->shell), &request, on_place_chosen, self);
}

static void
ask_to_outgrow (FlSaver *self)
{
  const FlQuestion question = {
    .heading = _ ("Save as a Project?"),
    .body = _ ("A room file holds one room of limited size, and this work has grown past that. "
               "A project is a folder that holds all of it."),
    .answers = { { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                 { "elsewhere", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED } },
  };

  fl_ask (GTK_WIDGET (self->shell), &question, on_place_answered, self);
}

static void
save_at_home (FlSaver *self)
{
  if (is_room_file (self->origin->home) &&
      !fl_room_file_can_hold (fl_session_get_project (self->session)))
    ask_to_outgrow (self);
  else
    write_to (self, self->origin->home, self->origin->etag);
}

static void
save (FlSaver *self)
{
  if (self->writing)
    self->next_save = save;
  else if (self->origin->home == NULL)
    save_as (self);
  else if (!locate (self))
    ask_about_missing (self);
  else if (take_in_or_ask (self, save))
    save_at_home (self);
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

  fl_ask (GTK_WIDGET (self->shell), &question, on_unsaved_answered, self);
}

void
fl_saver_confirm_discard (FlSaver *self, FlThenFunc then, gpointer owner)
{
  fl_shell_finish_edits (self->shell);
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

  fl_shell_finish_edits (self->shell);
  self->then = NULL;
  if (g_str_equal (g_action_get_name (G_ACTION (action)), "save"))
    save (self);
  else
    save_as (self);
}

/* Changes that were made from another computer are not signalled, but are found here. */
static void
on_active_changed (FlSaver *self)
{
  if (gtk_window_is_active (GTK_WINDOW (self->shell)))
    merge_when_idle (self);
}

static void
fl_saver_finalize (GObject *object)
{
  FlSaver *self = FL_SAVER (object);

  g_object_unref (self->session);
  fl_save_cache_unref (self->cache);

  g_free (self->path_to_replace);

  g_clear_handle_id (&self->idle_source, g_source_remove);
  g_free (self->reported);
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
  self->cache = fl_save_cache_new ();
}

FlSaver *
fl_saver_new (FlShell *shell)
{
  static const GActionEntry entries[] = {
    { .name = "save", .activate = on_save },
    { .name = "save-as", .activate = on_save },
  };
  FlSaver *self = g_object_new (FL_TYPE_SAVER, NULL);

  self->shell = shell;
  self->session = g_object_ref (fl_shell_get_session (shell));
  self->origin = fl_session_get_origin (self->session);
  g_action_map_add_action_entries (G_ACTION_MAP (shell), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (resume_merging), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (shell, "notify::is-active", G_CALLBACK (on_active_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
