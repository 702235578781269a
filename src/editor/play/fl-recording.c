#include "fl-recording.h"

#include "fl-dialogs.h"
#include "fl-file.h"
#include "fl-job.h"
#include "fl-notes.h"
#include "fl-project-file.h"
#include "fl-receipt.h"
#include "fl-walk-gif.h"

#include <glib/gi18n.h>

/* A finished recording, which is tried on a game of its own, on another thread. */
typedef struct
{
  FlRecorder *recorder;
  const FlProject *project;
  gboolean runs_real_game;
  char *path;
  char *origin; /* the project's own path; nullable */
  GPtrArray *notes;
  gboolean replays;
  GError *error;
} Take;

struct _FlRecording
{
  GObject parent_instance;
  FlLiveGame *game;
  GtkWidget *preview;
  FlRecorder *recorder; /* NULL unless it is active */
  Take take;            /* empty but while the artist chooses where it goes */
};

G_DEFINE_FINAL_TYPE (FlRecording, fl_recording, G_TYPE_OBJECT)

enum
{
  PROP_ACTIVE = 1,
};

static const FlEngine *
get_engine (FlRecording *self)
{
  return fl_playback_get_engine (fl_live_game_get_playback (self->game));
}

static void
on_steered (FlRecording *self, FlDirection direction)
{
  if (self->recorder != NULL)
    fl_recorder_add_steering (self->recorder, get_engine (self), direction);
}

static void
on_key_pressed (FlRecording *self, guint key)
{
  if (self->recorder != NULL)
    fl_recorder_add_key (self->recorder, get_engine (self), key);
}

static void
on_ticked (FlRecording *self)
{
  if (self->recorder != NULL)
    fl_recorder_add_cycle (self->recorder);
}

static void
on_moved (FlRecording *self, FlLiveMove move)
{
  if (self->recorder == NULL || get_engine (self) == NULL)
    return;
  if (move == FL_MOVE_RESTART)
    {
      fl_recorder_free (self->recorder);
      self->recorder = fl_recorder_new ();
    }
  else if (move == FL_MOVE_ROOM)
    fl_recorder_add_room (self->recorder, get_engine (self));
  else
    fl_recorder_add_position (self->recorder, get_engine (self));
}

static void
on_session_changed (FlRecording *self, FlChange change)
{
  if (self->recorder == NULL || !(change & FL_CHANGE_OPENED))
    return;
  g_clear_pointer (&self->recorder, fl_recorder_free);
  g_object_notify (G_OBJECT (self), "active");
}

static void
clear_take (gpointer data)
{
  Take *take = data;

  g_clear_pointer (&take->recorder, fl_recorder_free);
  fl_node_unref (take->project);
  g_free (take->path);
  g_free (take->origin);
  g_clear_pointer (&take->notes, g_ptr_array_unref);
  g_clear_error (&take->error);
  *take = (Take){ 0 };
}

static void
save_script (Take *take, FlGame *game)
{
  char *text = fl_recorder_write (take->recorder, game, &take->replays);
  g_autoptr (GBytes) script = g_bytes_new_take (text, strlen (text));

  fl_file_write (take->path, script, &take->error);
}

static void
save_gif (Take *take, FlGame *game, GCancellable *cancellable)
{
  g_autofree char *writer = fl_project_dup_exporter_id (take->origin);
  g_autoptr (GBytes) gif =
      fl_animate_walk (take->recorder, game, &take->replays, cancellable, &take->error);

  if (gif != NULL)
    fl_replace_with_backup (take->path, gif, writer, take->notes, &take->error);
  else
    fl_error_prefix_path (take->path, &take->error);
}

static void
save_in_thread (gpointer data, GCancellable *cancellable)
{
  Take *take = data;
  g_autoptr (FlBuilder) builder = fl_builder_new ();

  fl_builder_set_stand_in (builder, !take->runs_real_game);
  fl_builder_update (builder, take->project, NULL, NULL);
  if (fl_file_has_suffix (take->path, FL_GIF_SUFFIX))
    save_gif (take, fl_builder_get_game (builder), cancellable);
  else
    save_script (take, fl_builder_get_game (builder));
}

static void choose_path (FlRecording *self);

static void
on_retry_answered (const char *reply, gpointer owner)
{
  FlRecording *self = owner;

  if (g_str_equal (reply, "retry"))
    choose_path (self);
  else
    clear_take (&self->take);
}

/* A walk that is too long for a GIF can still be saved as a script. */
static void
offer_retry (FlRecording *self, Take *take)
{
  const FlQuestion question = {
    .heading = _ ("Could Not Save the Recording"),
    .body = take->error->message,
    .answers = { { "discard", _ ("_Discard"), ADW_RESPONSE_DEFAULT },
                 { "retry", _ ("_Save As…"), ADW_RESPONSE_SUGGESTED } },
  };

  /* A later recording is waiting for its own path. */
  if (self->take.recorder != NULL)
    {
      fl_show_error (self->preview, question.heading, take->error);
      return;
    }
  self->take = (Take){
    .recorder = g_steal_pointer (&take->recorder),
    .project = g_steal_pointer (&take->project),
    .runs_real_game = take->runs_real_game,
  };
  fl_ask (self->preview, &question, on_retry_answered, self);
}

static void
on_saved (gpointer recording, gpointer data)
{
  FlRecording *self = recording;
  Take *take = data;
  FlSession *session = fl_live_game_get_session (self->game);
  g_autofree char *name = g_filename_display_basename (take->path);

  if (take->error != NULL)
    {
      offer_retry (self, take);
      return;
    }
  if (take->notes->len > 0)
    fl_session_notice (session, _ ("Saved “%s”. %s"), name, (const char *) take->notes->pdata[0]);
  else if (take->replays)
    fl_session_notice (session, _ ("Saved “%s”."), name);
  if (!take->replays)
    fl_show_message (
        self->preview, _ ("The Recording Plays Differently"),
        _ ("It was saved, but does not end where you did. A recording holds keys and walks only, "
           "and not edits, starting states or changes to variables."));
}

static void
on_path_chosen (const char *path, gpointer owner)
{
  static const FlJobType type = { sizeof (Take), save_in_thread, on_saved, clear_take };
  FlRecording *self = owner;

  if (self->take.recorder == NULL)
    return;
  self->take.path = g_strdup (path);
  self->take.origin = g_strdup (fl_session_get_path (fl_live_game_get_session (self->game)));
  self->take.notes = fl_notes_new ();
  fl_job_start (NULL, self, &type, &self->take);
  self->take = (Take){ 0 };
}

static void
choose_path (FlRecording *self)
{
  const FlFileRequest request = {
    .title = _ ("Save as a Playtest Script (.play) or an Animation (.gif)"),
    .action = GTK_FILE_CHOOSER_ACTION_SAVE,
    /* Translators: a file name; keep its ending. */
    .name = _ ("walk.play"),
  };

  fl_choose_file (self->preview, &request, on_path_chosen, self);
}

static void
finish (FlRecording *self)
{
  g_autoptr (FlRecorder) recorder = g_steal_pointer (&self->recorder);

  if (get_engine (self) == NULL)
    return;
  fl_recorder_finish (recorder, get_engine (self));
  clear_take (&self->take);
  self->take = (Take){
    .recorder = g_steal_pointer (&recorder),
    .project = fl_node_ref (fl_session_get_project (fl_live_game_get_session (self->game))),
    .runs_real_game = fl_live_game_is_real (self->game),
  };
  choose_path (self);
}

/* A script begins with a new game, so the recording does too. */
static void
begin (FlRecording *self)
{
  self->recorder = fl_recorder_new ();
  fl_live_game_restart_here (self->game);
  gtk_widget_grab_focus (self->preview);
}

static void
fl_recording_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, FL_RECORDING (object)->recorder != NULL);
}

static void
fl_recording_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FlRecording *self = FL_RECORDING (object);

  if (g_value_get_boolean (value) && self->recorder == NULL)
    begin (self);
  else if (!g_value_get_boolean (value) && self->recorder != NULL)
    finish (self);
}

static void
fl_recording_finalize (GObject *object)
{
  FlRecording *self = FL_RECORDING (object);

  g_clear_pointer (&self->recorder, fl_recorder_free);
  clear_take (&self->take);
  g_object_unref (self->game);
  G_OBJECT_CLASS (fl_recording_parent_class)->finalize (object);
}

static void
fl_recording_class_init (FlRecordingClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = fl_recording_get_property;
  object_class->set_property = fl_recording_set_property;
  object_class->finalize = fl_recording_finalize;
  g_object_class_install_property (
      object_class, PROP_ACTIVE,
      g_param_spec_boolean ("active", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
fl_recording_init (FlRecording *self)
{
}

FlRecording *
fl_recording_new (FlLiveGame *game, GtkWidget *preview)
{
  g_return_val_if_fail (FL_IS_LIVE_GAME (game), NULL);

  FlRecording *self = g_object_new (FL_TYPE_RECORDING, NULL);
  FlPlayback *playback = fl_live_game_get_playback (game);

  self->game = g_object_ref (game);
  self->preview = preview;
  g_signal_connect_object (playback, "steered", G_CALLBACK (on_steered), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "key-pressed", G_CALLBACK (on_key_pressed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "ticked", G_CALLBACK (on_ticked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (fl_live_game_get_session (game), "changed",
                           G_CALLBACK (on_session_changed), self, G_CONNECT_SWAPPED);
  return self;
}
