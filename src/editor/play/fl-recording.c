#include "fl-recording.h"

#include "fl-dialogs.h"
#include "fl-file.h"
#include "fl-job.h"
#include "fl-recorder.h"

#include <glib/gi18n.h>

/* A finished recording, which is tried on a game of its own, on another thread. */
typedef struct
{
  FlRecorder *recorder;
  const FlProject *project;
  gboolean runs_real_game;
  char *path;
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
  g_clear_error (&take->error);
  *take = (Take){ 0 };
}

static void
save_in_thread (gpointer data, GCancellable *cancellable)
{
  Take *take = data;
  g_autoptr (FlBuilder) builder = fl_builder_new ();
  g_autoptr (GBytes) script = NULL;

  char *text;

  fl_builder_set_stand_in (builder, !take->runs_real_game);
  fl_builder_update (builder, take->project, NULL, NULL);
  text = fl_recorder_write (take->recorder, fl_builder_get_game (builder), &take->replays);
  script = g_bytes_new_take (text, strlen (text));
  fl_file_write (take->path, script, &take->error);
}

static void
on_saved (gpointer recording, gpointer data)
{
  GtkWidget *preview = FL_RECORDING (recording)->preview;
  const Take *take = data;
  FlSession *session = fl_live_game_get_session (FL_RECORDING (recording)->game);
  g_autofree char *name = g_filename_display_basename (take->path);

  if (take->error != NULL)
    fl_show_error (preview, _ ("Could Not Save the Script"), take->error);
  else if (take->replays)
    fl_session_notice (session, _ ("Saved “%s”."), name);
  else
    fl_show_message (
        preview, _ ("The Script Plays Differently"),
        _ ("It was saved, but does not end where you did. A script holds keys and walks only, "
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
  fl_job_start (NULL, self, &type, &self->take);
  self->take = (Take){ 0 };
}

static void
finish (FlRecording *self)
{
  g_autoptr (FlRecorder) recorder = g_steal_pointer (&self->recorder);
  const FlFileRequest request = {
    .title = _ ("Save Playtest Script"),
    .action = GTK_FILE_CHOOSER_ACTION_SAVE,
    /* Translators: a file name; keep its ending. */
    .name = _ ("walk.play"),
  };

  if (get_engine (self) == NULL)
    return;
  fl_recorder_finish (recorder, get_engine (self));
  clear_take (&self->take);
  self->take = (Take){
    .recorder = g_steal_pointer (&recorder),
    .project = fl_node_ref (fl_session_get_project (fl_live_game_get_session (self->game))),
    .runs_real_game = fl_live_game_is_real (self->game),
  };
  fl_choose_file (self->preview, &request, on_path_chosen, self);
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
