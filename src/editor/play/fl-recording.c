#include "fl-recording.h"

#include "fl-dialogs.h"
#include "fl-file.h"
#include "fl-recorder.h"

#include <glib/gi18n.h>

struct _FlRecording
{
  GObject parent_instance;
  FlLiveGame *game;
  GtkWidget *preview;
  FlRecorder *recorder; /* NULL unless it is active */
  GBytes *script;       /* while the artist chooses where it goes */
  gboolean replays;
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
    fl_recorder_add_place (self->recorder, get_engine (self));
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
on_path_chosen (const char *path, gpointer owner)
{
  FlRecording *self = owner;
  FlSession *session = fl_live_game_get_session (self->game);
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GError) error = NULL;

  if (!fl_file_write (path, self->script, &error))
    fl_show_error (self->preview, _ ("Could Not Save the Script"), error);
  else if (self->replays)
    fl_session_notice (session, _ ("Saved “%s”."), name);
  else
    fl_tell (self->preview, _ ("The Script Plays Differently"),
             _ ("It was saved, but does not end where you did. A script holds keys and walks only, "
                "and not edits, starting states or changes to variables."));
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
  char *text;

  if (get_engine (self) == NULL)
    return;
  text = fl_recorder_write (recorder, fl_builder_get_game (fl_live_game_get_builder (self->game)),
                            get_engine (self), &self->replays);
  g_bytes_unref (self->script);
  self->script = g_bytes_new_take (text, strlen (text));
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
  g_bytes_unref (self->script);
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
